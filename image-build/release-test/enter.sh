#!/bin/bash
# enter.sh DEBIAN GIVEN SCRIPT VERSION GOROOT GOMODCACHE GOCACHE runs a script as a newcomer, in a copy of a
# Debian root that has the folder GIVEN at /given. It needs root, and namespaces of its own.
set -euo pipefail
debian=$1 given=$2 script=$3 version=$4 goroot=$5 modules=$6 cache=$7
root=$given.root

# borrow FOLDER shows a folder of the host's at the same path, since Go's cache goes by paths.
borrow() {
	local layer
	layer=$(mktemp -d "$given.layer.XXXXXX")
	mkdir -p "$layer"/{changes,work} "$root$1"
	mount -t overlay -o "lowerdir=$1,upperdir=$layer/changes,workdir=$layer/work" borrowed "$root$1"
}

cp -a "$debian" "$root"
cp -a "$given" "$root/given"
mount --bind "$root" "$root"
mount -t proc proc "$root/proc"
mount -t tmpfs shm "$root/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666 pts "$root/dev/pts"
cp /etc/hosts "$root/etc/"
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d" # no package starts a service
chroot "$root" useradd --create-home newcomer
echo 'newcomer ALL=NOPASSWD: ALL' >"$root/etc/sudoers.d/newcomer"
chroot "$root" chown -R newcomer /given

if [ "$script" = source.sh ]; then
	borrow "$goroot"
	borrow "$modules"
	borrow "$cache"
	chmod a+x "$root/root" # the caches may lie under it
	chroot "$root" find "$cache" "$modules/cache" \( -type d -o -name trim.txt -o -name lock \) -exec chown newcomer {} +
fi

# Unlike chroot, this leaves Chromium free to make its sandbox.
cd "$root"
pivot_root . mnt
umount --lazy /mnt
cd /home/newcomer
env --ignore-environment --default-signal setpriv --reuid=newcomer --regid=newcomer --init-groups env HOME="$PWD" USER=newcomer \
	PATH="/usr/local/bin:/usr/bin:$goroot/bin" GOMODCACHE="$modules" GOCACHE="$cache" "/given/$script" "$version"
