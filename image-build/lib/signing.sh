# shellcheck shell=bash
# The key that signs updates. It lives outside the checkout, is made at first use, and is then reused.

KEYS=${MARQUEE_KEYS:-${XDG_CONFIG_HOME:-$HOME/.config}/marquee}
KEY=$KEYS/update-key.pem
CERTIFICATE=$KEYS/update-certificate.pem

need_signing_key() {
	[ -f "$CERTIFICATE" ] && return
	[ ! -e "$KEY" ] || fail "$KEY is there, but $CERTIFICATE is not; restore it from your backup"
	say "making a signing key in $KEYS. Back it up: cabinets flashed from here trust it."
	install -d -m 700 "$KEYS"
	openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 36500 \
		-subj "/CN=Marquee updates $(openssl rand -hex 4)" -keyout "$KEY" -out "$CERTIFICATE" 2>/dev/null
}
