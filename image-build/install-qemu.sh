#!/bin/bash
# Installs a QEMU that has a touch screen. Debian 12's has none, so there it comes from the
# backports, which are not left among the machine's sources.
set -euo pipefail
[[ $(qemu-system-aarch64 -device help 2>&1) != *virtio-multitouch* ]] || exit 0
grep -qx VERSION_CODENAME=bookworm /etc/os-release || exec scripts/install-packages qemu-system-arm

echo "Installing qemu-system-arm from bookworm-backports" >&2
state=$(mktemp -d)
chmod 755 "$state"
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
trap 'as_root rm -rf "$state"' EXIT
mkdir "$state"/{lists,none}
printf "deb ${DEBIAN_MIRROR:-http://deb.debian.org/debian} %s main\n" bookworm bookworm-backports >"$state/sources.list"
echo "deb ${DEBIAN_SECURITY_MIRROR:-http://deb.debian.org/debian-security} bookworm-security main" >>"$state/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none" -o "Dir::State::Lists=$state/lists")
as_root "${apt[@]}" update
as_root env DEBIAN_FRONTEND=noninteractive "${apt[@]}" install --yes --no-install-recommends -t bookworm-backports qemu-system-arm
