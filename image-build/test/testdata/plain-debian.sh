#!/bin/bash
# plain-debian.sh FOLDER writes a Debian with nothing of Marquee's in its root: disk.img, kernel and
# initramfs. It has the image's packages, so installing the .deb needs no network. Run it under fakeroot.
. image-build/lib/common.sh
. image-build/lib/kernel.sh
folder=$1 root=$WORK/root

mkdir "$root"
tar -x --numeric-owner --exclude='./dev/*' -f "$(image-build/root.sh)" -C "$root"
install_kernel "$root"
rm "$root"/etc/systemd/system/*.wants/ssh*
install -D -t "$root/boot/firmware" image-build/test/testdata/rig.sh
echo "console=tty1 rootwait" >"$root/boot/firmware/cmdline.txt"
cp "$folder"/marquee*.deb "$root/root/"
mke2fs -q -t ext4 -d "$root" "$folder/disk.img" 2G >/dev/null

# A later archive's /init replaces the image's.
cat >"$WORK/init" <<'EOF'
#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
for module in $(cat /modules/order); do insmod /modules/$module; done
mkdir /new
mount -t ext4 /dev/vda /new
exec switch_root /new /sbin/init
EOF
chmod +x "$WORK/init"
(cd "$WORK" && echo init | cpio --quiet --create --format=newc) | cat "$root/boot/initramfs" - >"$folder/initramfs"
cp "$root/boot/kernel" "$folder/"
