#!/bin/bash
# Checks the shell scripts with shellcheck and the units with systemd-analyze. It builds nothing.
set -euo pipefail
cd "$(dirname "$0")/.."

grep -rlE '^#(!.*sh$| shellcheck shell=)' image-build | xargs shellcheck --external-sources

# The units are checked in a root of their own, where a stand-in answers for each program that the
# image has. systemd-analyze only warns of a misspelt key, so any output is a failure.
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
mkdir -p "$root/usr/lib/systemd" "$root/etc/systemd/system"
cp -a /lib/systemd/system "$root/usr/lib/systemd/"
cp -r systemd/*.service systemd/image/*.service* "$root/etc/systemd/system/"
for program in bin/{marquee,marquee-server,mount,umount,sh,sleep,systemctl,udevadm} lib/marquee/marquee-system; do
	install -D /bin/true "$root/usr/$program"
done

units=$(basename -a systemd/*.service systemd/image/*.service | sed 's/@/@sda1/')
if ! said=$(xargs systemd-analyze verify --root="$root" --man=no --recursive-errors=no <<<"$units" 2>&1) || [ -n "$said" ]; then
	echo "$said" >&2
	exit 1
fi
