#!/bin/bash
# assemble.sh DEBIAN.tar OURS FILE lays our files over Debian's and writes an ext4 image.
# It runs under fakeroot, so that files get their owners with no privilege.
. image-build/lib/common.sh
debian=$1 ours=$2 file=$3
root=$WORK/root

mkdir "$root"
tar -x --numeric-owner --exclude='./dev/*' -f "$debian" -C "$root"
tar -c --owner=0 --group=0 -C "$ours" . | tar -x --keep-directory-symlink -C "$root"
dpkg-query --admindir="$root/var/lib/dpkg" --show >"$file.packages"

systemd-sysusers --root="$root" marquee.conf >/dev/null 2>&1
mkdir -p "$root"/{data,boot/firmware,var/lib/{marquee,marquee-system,systemd/timesync}}
ln -sf /run/NetworkManager/resolv.conf "$root/etc/resolv.conf"

# Nothing may be the same on two cabinets.
: >"$root/etc/machine-id"
rm -f "$root"/var/lib/{dbus/machine-id,systemd/random-seed}
rm -rf "$root"/var/{log,cache}/*

# Only what is named here starts. With no getty and no emergency shell, no prompt can reach the screen.
rm -rf "$root"/etc/systemd/system/*.wants
systemctl --quiet --root="$root" enable marquee marquee-trial marquee-update NetworkManager
systemctl --quiet --root="$root" disable NetworkManager-wait-online NetworkManager-dispatcher
systemctl --quiet --root="$root" mask \
	getty.target getty@.service serial-getty@.service ctrl-alt-del.target systemd-logind.service \
	ldconfig.service systemd-{hwdb-update,journal-catalog-update,sysusers,update-done,firstboot,machine-id-commit}.service \
	systemd-{binfmt,remount-fs,journal-flush,rfkill}.service systemd-rfkill.socket sshd-keygen.service \
	{dev-hugepages,dev-mqueue,sys-kernel-debug,sys-kernel-tracing,sys-fs-fuse-connections}.mount \
	{alsa-restore,alsa-state}.service systemd-tmpfiles-clean.timer proc-sys-fs-binfmt_misc.automount \
	systemd-{creds,hostnamed,initctl,sysext}.socket systemd-ask-password-{console,wall}.path \
	systemd-{hostnamed,user-sessions,udev-load-credentials,tmpfiles-setup-dev-early}.service
systemctl --quiet --root="$root" set-default multi-user.target
mkdir -p "$root/etc/systemd/system-generators"
for generator in systemd-{ssh,gpt-auto,getty,sysv,rc-local,hibernate-resume,tpm2,fstab,run,system-update}-generator; do
	ln -s /dev/null "$root/etc/systemd/system-generators/$generator"
done
# Nor is time spent at boot on devices that a cabinet does not have.
rm "$root"/usr/lib/udev/rules.d/*-{btrfs,camera,cdrom_id,dmi-id,e2scrub,fido-id,infiniband,iocost,memory,sensor}.rules
rm "$root"/usr/lib/udev/rules.d/*-{persistent-{storage-mtd,storage-tape,v4l},probe_mtd,seat,seat-late,uaccess}.rules

# The root is never written, so it needs no journal and no room to grow.
size=$(($(du -sm "$root" | cut -f1) * 104 / 100 + 16))
mke2fs -q -t ext4 -b 4096 -O ^has_journal,^resize_inode -m 0 -N "$(($(find "$root" | wc -l) + 1000))" \
	-L marquee-root -d "$root" "$file" "${size}M" >/dev/null
