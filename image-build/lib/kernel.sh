# shellcheck shell=bash
# The kernel, the Pi's firmware and the initramfs. KERNEL names the archive that they come from.

KERNEL=${KERNEL:-debian}

# kernel_packages prints a folder with the kernel, device trees and firmware unpacked in it.
kernel_packages() {
	case $KERNEL in
	debian)
		unpack_debian "linux-image-arm64/$SUITE-backports raspi-firmware firmware-brcm80211"
		;;
	raspberrypi)
		local archive=${RASPBERRYPI_MIRROR:-http://archive.raspberrypi.com/debian}
		[ -f "${RASPBERRYPI_KEYRING:-}" ] ||
			fail "set RASPBERRYPI_KEYRING to a copy of raspberrypi-archive-keyring.gpg (see docs/reference/image.md)"
		cached packages unpack "deb [signed-by=$(realpath "$RASPBERRYPI_KEYRING")] $archive $SUITE main" \
			"linux-image-rpi-v8 raspi-firmware firmware-brcm80211"
		;;
	*) fail "KERNEL is '$KERNEL', but must be debian or raspberrypi" ;;
	esac
}

# Modules for hardware that no Pi has. They are compressed, so they would cost their full size in the download.
UNUSED_MODULES=(
	drivers/{accel,ata,atm,comedi,firewire,iio,infiniband,media/{dvb-frontends,i2c,pci,platform,tuners,usb},mtd,nvme,target,xen}
	drivers/gpu/drm/{amd,i915,msm,nouveau,radeon,xe} drivers/net/{can,dsa}
	drivers/net/ethernet/{amd,broadcom/{bnx2x,bnxt},cavium,chelsio,hisilicon,intel,marvell,mellanox,qlogic,sfc}
	drivers/scsi/{lpfc,mpt3sas,qla2xxx} fs/{btrfs,ceph,f2fs,gfs2,nfs,nfsd,ocfs2,smb,xfs}
)

# install_kernel ROOT puts the kernel, its modules and its initramfs into a root.
install_kernel() {
	local root=$1 tree
	tree=$(cached kernel lay_out_kernel "$(kernel_packages)" "${UNUSED_MODULES[*]}")
	cp -a "$tree/." "$root/"
	make_initramfs "$root" "$(ls "$root/usr/lib/modules")"
}

lay_out_kernel() {
	local packages=$1 unused=$2 root=$3 modules version
	mkdir -p "$root"/{boot,usr/share/doc}
	modules=$(find "$packages" -type d -path '*lib/modules/*' -prune)
	[ -d "$modules" ] || fail "the $KERNEL packages do not hold exactly one kernel"
	version=$(basename "$modules")

	gzip -dcf "$(find "$packages" -type f -name 'vmlinuz*')" >"$root/boot/kernel"
	mkdir -p "$root/usr/lib/modules/$version" "$root/usr/lib/firmware"
	cp -a "$modules"/{kernel,modules.*} "$root/usr/lib/modules/$version/"
	(cd "$root/usr/lib/modules/$version/kernel" && xargs rm -rf <<<"$unused")
	depmod --basedir "$root/usr" "$version"

	cp -an "$packages"/{,usr/}lib/firmware/* "$root/usr/lib/firmware/"
	cp -an "$packages"/usr/share/doc/* "$root/usr/share/doc/"
	# Raspberry Pi's package leaves this link to a script of its own.
	local radio=$root/usr/lib/firmware/cypress/cyfmac43455-sdio
	[ ! -e "$radio-standard.bin" ] || ln -sf cyfmac43455-sdio-standard.bin "$radio.bin"
}

# What it takes to reach the card and the watchdog, on a Pi and in QEMU. A kernel may have any of them built in.
EARLY_MODULES=(
	fixed gpio-regulator bcm2835 sdhci-iproc virtio_blk
	ext4 overlay vfat nls_cp437 nls_ascii nls_utf8 bcm2835_wdt i6300esb
)

make_initramfs() {
	local root=$1 version=$2 tree=$WORK/initramfs name module
	mkdir -p "$tree"/{bin,dev,proc,modules}
	cp "$(unpack_debian busybox-static)/usr/bin/busybox" "$tree/bin/"
	install image-build/boot/init "$tree/init"

	for name in "${EARLY_MODULES[@]}"; do
		modprobe --config /dev/null --dirname "$root/usr" --set-version "$version" --show-depends --quiet "$name" || true
	done | awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
		name=$(basename "$module" .xz)
		xz -dcf "$module" >"$tree/modules/$name"
		echo "$name"
	done >"$tree/modules/order"

	(cd "$tree" && find . | sort | cpio --quiet --create --format=newc --owner=0:0) >"$root/boot/initramfs"
}
