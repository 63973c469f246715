#!/bin/bash
# Runs in a fresh Debian that has neither Go nor the source.
set -euo pipefail

apt_get() { sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends "$@" >/dev/null; }

apt_get update
apt_get install /given/*.deb
marquee games >/dev/null # before the test's own tools can supply a library
apt_get install xvfb xauth xdotool curl
xvfb-run -a -s '-screen 0 800x480x24' /given/main-job.sh "$1"
apt_get purge marquee marquee-server
