#!/bin/bash
# Prints the path of a tar file of Debian with packages.txt installed. This is the slow stage,
# since every package's scripts run under emulation, so it holds nothing of ours and is cached.
. image-build/lib/common.sh

# with_arm64 COMMAND... runs a command where arm64 programs can start. A container often has no
# handler for them; root then registers one in a user namespace, which leaves the host as it was.
with_arm64() {
	if arch-test arm64 >/dev/null; then
		"$@"
		return
	fi
	[ "$(id -u)" = 0 ] || fail "arm64 programs do not run here: start systemd-binfmt, or build as root"

	local register='mount -t binfmt_misc none /proc/sys/fs/binfmt_misc &&
		cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register && exec "$@"'
	unshare --user --mount sh -c 'until grep -q . /proc/self/gid_map; do sleep 0.1; done; exec "$@"' - \
		sh -c "$register" - "$@" &
	while [ "/proc/$!/ns/user" -ef /proc/self/ns/user ]; do sleep 0.1; done
	echo "0 0 65536" >"/proc/$!/uid_map"
	echo "0 0 65536" >"/proc/$!/gid_map"
	wait $!
}

bootstrap() {
	local suite=$1 names=$2 tar=$3
	# shellcheck disable=SC2016 # mmdebstrap gives the hook its $1
	with_arm64 mmdebstrap --arch=arm64 --variant=apt --format=tar --include="$names" \
		--dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/info/*' \
		--dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt='path-exclude=/usr/share/doc/*' \
		--dpkgopt='path-include=/usr/share/doc/*/copyright' --dpkgopt=force-unsafe-io \
		--customize-hook='rm -f "$1"/etc/ssh/ssh_host_*' \
		"$suite" - "$(debian_source "$suite")" "$(debian_source "$suite-updates")" \
		"deb [signed-by=$DEBIAN_KEYRING] $SECURITY_MIRROR $suite-security main" >"$tar"
}

cached root bootstrap "$SUITE" "$(sed 's/#.*//' image-build/packages.txt | xargs -n1 | sort | paste -sd,)"
