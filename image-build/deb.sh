#!/bin/bash
# deb.sh [ARCH...] writes the packages marquee and marquee-server into dist/.
. image-build/lib/common.sh
. image-build/lib/programs.sh

install_server() {
	local arch=$1 root=$2
	say "compiling the server for $arch"
	compile "$arch" ./server/cmd/marquee-server "$root/usr/bin/marquee-server"
	install -Dm644 -t "$root/usr/lib/systemd/system" systemd/marquee-server.service
	install -Dm644 systemd/marquee-server.sysusers "$root/usr/lib/sysusers.d/marquee-server.conf"
	install_licences "$root/usr/share/doc/marquee-server" ./server/cmd/marquee-server
}

# pack NAME ARCH ROOT
pack() {
	local name=$1 arch=$2 root=$3 size
	size=$(du -sk "$root" | cut -f1)
	install -Dm755 -t "$root/DEBIAN" image-build/deb/{postinst,prerm}
	printf 'Version: %s\nArchitecture: %s\nInstalled-Size: %s\n' "$(package_version)" "$arch" "$size" |
		cat "image-build/deb/$name.control" - >"$root/DEBIAN/control"
	dpkg-deb --root-owner-group --build "$root" "$DIST" >&2
}

[ $# -gt 0 ] || set -- arm64 amd64
for arch; do
	install_cabinet "$arch" "$WORK/cabinet-$arch"
	install -Dm755 -t "$WORK/cabinet-$arch/usr/sbin" image-build/deb/marquee-setup
	pack marquee "$arch" "$WORK/cabinet-$arch"
	install_server "$arch" "$WORK/server-$arch"
	pack marquee-server "$arch" "$WORK/server-$arch"
done
