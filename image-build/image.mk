# The SD image, its updates and the Debian packages. docs/building.md and docs/updates.md say how to use them.

CROSS_PACKAGES = mmdebstrap debian-archive-keyring dpkg-dev \
	$(if $(filter arm64,$(shell go env GOHOSTARCH)),gcc-x86-64-linux-gnu,gcc-aarch64-linux-gnu)
IMAGE_PACKAGES = $(CROSS_PACKAGES) qemu-user-static arch-test uidmap fakeroot systemd kmod cpio e2fsprogs dosfstools mtools \
	fdisk u-boot-tools rauc squashfs-tools openssl xz-utils jq
IMAGE_TEST_PACKAGES = netcat-openbsd openssh-client tesseract-ocr apt-utils gpg gpg-agent

.PHONY: image image-test update deb image-packages

image: image-packages
	VERSION=$(VERSION) image-build/card.sh
	image-build/compress.sh

update: image-packages
	VERSION=$(VERSION) image-build/update.sh

deb: packages player
	@scripts/install-packages $(CROSS_PACKAGES)
	VERSION=$(VERSION) image-build/deb.sh

# Tests the image last built. RUN picks tests by name; logs and screenshots go to dist/test.
image-test: image-packages $(if $(wildcard dist/marquee.img),,image)
	@scripts/install-packages $(IMAGE_TEST_PACKAGES)
	@image-build/install-qemu.sh
	rm -f dist/test/*.log
	go test -tags image -count=1 -timeout 4h -v -run '$(RUN)' ./image-build/test

image-packages: packages
	@scripts/install-packages $(IMAGE_PACKAGES)
