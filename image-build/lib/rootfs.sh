# shellcheck shell=bash
# The root file system, the same on a flashed card and in an update.

. image-build/lib/kernel.sh
. image-build/lib/programs.sh
. image-build/lib/signing.sh

ROOT_MIB=1200

# build_root FILE writes an ext4 image, and the list of its packages as FILE.packages.
build_root() {
	local file=$1 ours=$WORK/ours debian unsquashfs
	need_signing_key
	debian=$(image-build/root.sh)
	unsquashfs=$(unpack_debian "squashfs-tools liblzo2-2") # for RAUC to read a bundle's manifest

	mkdir "$ours"
	install_kernel "$ours"
	cp -a "$unsquashfs/usr" "$ours/"
	install_cabinet arm64 "$ours"
	cp -r image-build/overlay/. "$ours/"
	sed -i "s/@KERNEL@/$KERNEL/" "$ours/etc/rauc/system.conf"
	cp -r systemd/image/*.service* "$ours/usr/lib/systemd/system/"
	cp systemd/image/marquee-update.rules "$ours/usr/lib/udev/rules.d/90-marquee-update.rules"
	install -Dm644 systemd/watchdog.conf "$ours/etc/systemd/system.conf.d/marquee.conf"
	install -m644 "$CERTIFICATE" "$ours/usr/share/marquee/update-certificate.pem"
	printf '{"format": 1, "version": "%s", "build": "%s"}\n' "$VERSION" "$BUILD" >"$ours/usr/share/marquee/release.json"
	touch -d "@$BUILD" "$ours/usr/lib/clock-epoch"
	chmod -R go=u-w "$ours" # whatever umask the checkout was made with

	say "assembling the root"
	fakeroot image-build/assemble.sh "$debian" "$ours" "$file"
	[ "$(stat -c %s "$file")" -le $((ROOT_MIB << 20)) ] || fail "the root has outgrown its $ROOT_MIB MiB slot"
	cat {"$(kernel_packages)","$(unpack_debian busybox-static)","$unsquashfs"}/packages.txt >>"$file.packages"
}
