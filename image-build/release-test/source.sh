#!/bin/bash
# Runs in a fresh Debian that has Go. It adds git and make, and then follows the README.
set -euo pipefail

apt_get() { sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends "$@" >/dev/null; }

# run_until COMMAND... has `make run` go on until a command succeeds, and then interrupts it as Ctrl-C does.
run_until() {
	set -m
	make run PORT=0 </dev/null >run.out &
	set +m
	until "$@" 2>/dev/null; do
		kill -0 $! || { cat run.out && exit 1; }
		sleep 2
	done
	kill -INT -- -$!
	wait $! || true
	cat run.out
	grep -q '^Dashboard: http' run.out
}

bots_have_ranked() {
	grep -q 'There is no display' run.out &&
		bin/marquee-server export --db .cache/run/server.db --venue "$(cut -d'"' -f4 .cache/run/venue.json)" | grep -w verified >/dev/null
}

apt_get update
apt_get install git make
git clone --quiet file:///given/marquee.git
cd marquee

echo "==> make run, with no display"
run_until bots_have_ranked

echo "==> make test"
make test

echo "==> make run, with a display"
apt_get install curl
Xvfb -displayfd 3 -screen 0 1280x720x24 3>display.out &
until [ -s display.out ]; do sleep 1; done
DISPLAY=:$(cat display.out)
export DISPLAY
run_until grep -q 'first frame' .cache/run/cabinet.log

echo "==> make install"
make install VERSION="$1"
cd
rm -rf marquee /given/marquee.git
/given/main-job.sh "$1"
