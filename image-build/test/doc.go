// Package imagetest boots the built image in QEMU, through U-Boot and the card's own boot script,
// and uses it as a player and an owner would. `make image-test` runs it; the tests need the build
// tag image, and each can run alone.
//
// The image is not changed for this. A test writes only to the card's first partition, as an owner
// can: kernel.txt there starts testdata/rig.sh, which stands in for the wiring.
package imagetest
