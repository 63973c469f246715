# The SD image, its updates, the Debian packages and a release of them all. docs/builders.md and docs/reference/image.md say how to use them.

CROSS_PACKAGES = mmdebstrap debian-archive-keyring dpkg-dev \
	$(if $(filter arm64,$(shell go env GOHOSTARCH)),gcc-x86-64-linux-gnu,gcc-aarch64-linux-gnu)
IMAGE_PACKAGES = $(CROSS_PACKAGES) qemu-user-static arch-test uidmap fakeroot systemd kmod cpio e2fsprogs dosfstools mtools \
	fdisk u-boot-tools rauc squashfs-tools openssl xz-utils jq device-tree-compiler gpg zip
IMAGE_TEST_PACKAGES = netcat-openbsd openssh-client tesseract-ocr apt-utils gpg-agent unzip

# One time for all that a run of make builds, so that a cabinet does not take its own release for an update.
BUILD := $(shell date +%s)
RELEASE = VERSION=$(VERSION) BUILD=$(BUILD)

.PHONY: dist image card image-test update deb release-test image-packages

dist: image update deb
	$(RELEASE) image-build/gather.sh

image: card
	go run ./image-build/audit dist/marquee.img
	image-build/compress.sh

# The image before it is compressed, which is all that a flasher or a test needs.
card: image-packages
	$(RELEASE) image-build/card.sh

update: image-packages
	$(RELEASE) image-build/update.sh

deb: packages player
	@scripts/install-packages $(CROSS_PACKAGES)
	$(RELEASE) image-build/deb.sh

# Tests the image last built. RUN picks tests by name; logs and screenshots go to dist/test.
image-test: image-packages $(if $(wildcard dist/marquee.img),,card)
	@scripts/install-packages $(IMAGE_TEST_PACKAGES)
	@image-build/install-qemu.sh
	rm -f dist/test/*.log
	go test -tags image -count=1 -timeout 4h -v -run '$(RUN)' ./image-build/test

# Follows the README in a fresh Debian. RUN is packages or source; both by default.
release-test: packages player
	@scripts/install-packages $(CROSS_PACKAGES)
	$(RELEASE) image-build/release-test/run.sh $(RUN)

image-packages: packages
	@scripts/install-packages $(IMAGE_PACKAGES)
