#!/bin/bash
# Writes dist/marquee-VERSION.raucb, a signed update that holds a whole root.
. image-build/lib/common.sh
. image-build/lib/rootfs.sh

build_root "$WORK/root.img"
mkdir "$WORK/bundle"
mv "$WORK/root.img" "$WORK/bundle/"
cat >"$WORK/bundle/manifest.raucm" <<EOF
[update]
compatible=marquee-arm64-$KERNEL
version=$VERSION
build=$BUILD

[bundle]
format=plain

[image.root]
filename=root.img
EOF

say "signing with $KEY"
rauc bundle --cert="$CERTIFICATE" --key="$KEY" --signing-keyring="$CERTIFICATE" \
	--mksquashfs-args='-comp zstd -Xcompression-level 9 -b 256K' "$WORK/bundle" "$WORK/update.raucb" >/dev/null
mv "$WORK/update.raucb" "$DIST/marquee-$VERSION.raucb"
say "wrote $DIST/marquee-$VERSION.raucb"
