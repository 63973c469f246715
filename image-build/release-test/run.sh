#!/bin/bash
# run.sh [packages] [source] tries Marquee as a newcomer meets it, each way in a fresh minimal Debian and as a
# user with sudo. "packages" installs the .deb files; "source" clones the last commit and follows the README.
# The roots borrow this machine's Go and, under a layer that is thrown away, its module and build caches.
. image-build/lib/common.sh
. image-build/lib/programs.sh

[ $# -gt 0 ] || set -- packages source
for way; do
	[[ $way =~ ^(packages|source)$ ]] || fail "RUN is '$way', but must be packages or source"
done
arch=$(dpkg --print-architecture)
suite=${RELEASE_TEST_SUITE:-bookworm}
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)

trap '"${as_root[@]}" rm -rf --one-file-system "$WORK"' EXIT
"${as_root[@]}" mmdebstrap --quiet --variant=minbase --include=sudo --dpkgopt=force-unsafe-io "$suite" "$WORK/debian" \
	"deb $MIRROR $suite main" "deb $SECURITY_MIRROR $suite-security main"

for way; do
	say "trying the $way in a fresh Debian $suite"
	given=$WORK/$way
	install -D -t "$given" image-build/release-test/{"$way",main-job}.sh
	if [ "$way" = packages ]; then
		DIST=$given image-build/deb.sh "$arch"
	else
		git clone --quiet --bare --single-branch . "$given/marquee.git"
	fi
	# When the first process of its namespace ends, nothing that it started or mounted is left.
	"${as_root[@]}" unshare --mount --pid --fork --kill-child image-build/release-test/enter.sh \
		"$WORK/debian" "$given" "$way.sh" "$VERSION" "$(go env GOROOT)" "$(go env GOMODCACHE)" "$(go env GOCACHE)"
	say "the $way passed"
done
