#!/bin/bash
# dummy-archive.sh FOLDER writes a signed apt archive of dummies laid out as Raspberry Pi's packages are.
. image-build/lib/common.sh
cd "$1"
kernel=6.0.0+rpt-rpi-v8

# put PACKAGE PATH CONTENT
put() { install -D /dev/stdin "$WORK/$1/$2" <<<"$3"; }

# pack PACKAGE DEPENDS
pack() {
	put "$1" "usr/share/doc/$1/copyright" "none"
	put "$1" DEBIAN/control "$(printf 'Package: %s\nVersion: 1\nArchitecture: arm64\nMaintainer: none\nDescription: dummy\nDepends: %s' "$1" "$2")"
	dpkg-deb --root-owner-group --build "$WORK/$1" . >/dev/null
}

put linux-image-$kernel boot/vmlinuz-$kernel "dummy kernel"
gzip "$WORK/linux-image-$kernel/boot/vmlinuz-$kernel" && mv "$WORK/linux-image-$kernel/boot/vmlinuz-$kernel"{.gz,}
for file in kernel/none modules.order modules.builtin; do
	put linux-image-$kernel "lib/modules/$kernel/$file" ""
done
put linux-image-$kernel usr/lib/linux-image-$kernel/broadcom/bcm2710-rpi-3-b.dtb "dummy tree"
put linux-image-$kernel usr/lib/linux-image-$kernel/overlays/vc4-kms-v3d.dtbo "dummy overlay"
for file in bootcode.bin start{,4}.elf fixup{,4}.dat; do
	put raspi-firmware "usr/lib/raspi-firmware/$file" "dummy firmware"
done
put firmware-brcm80211 usr/lib/firmware/cypress/cyfmac43455-sdio-standard.bin "dummy radio"

pack linux-image-$kernel initramfs-tools
pack linux-image-rpi-v8 linux-image-$kernel
pack raspi-firmware dosfstools
pack firmware-brcm80211 dpkg

index=dists/$SUITE/main/binary-arm64/Packages
mkdir -p "$(dirname "$index")"
apt-ftparchive packages . >"$index"
export GNUPGHOME=$WORK
gpg --quiet --batch --passphrase '' --quick-generate-key "Dummy archive" ed25519
gpg --export >key.gpg
apt-ftparchive -o "APT::FTPArchive::Release::Codename=$SUITE" release "dists/$SUITE" | gpg --clearsign >"$WORK/InRelease"
mv "$WORK/InRelease" "dists/$SUITE/"
gpgconf --kill gpg-agent
