#!/bin/bash
# main-job.sh VERSION plays Bricks by keys on the installed cabinet, and has the installed server verify the score.
set -euo pipefail
cd "$(mktemp -d)"

finish() {
	[ $? = 0 ] || tail -n 20 ./*.log
	for job in $(jobs -p); do kill "$job"; done
	wait
}
trap finish EXIT

# await COMMAND... repeats a command until it succeeds, for at most five minutes.
await() {
	for _ in $(seq 300); do
		"$@" && return
		sleep 1
	done
	echo "waited in vain for: $*" >&2
	exit 1
}

field() { sed -E "s/.*\"$1\":\"([^\"]*)\".*/\1/" "$2"; }
logged() { grep -qsE "$1" cabinet.log; }
press_until() { logged "$1" || { xdotool key --delay 300 "${@:2}" && false; }; }
verified() { marquee-server export --venue "$(field id venue.json)" | grep "$1" | grep -w verified; }

for program in marquee marquee-server; do
	[ "$($program --version)" = "$1" ] || { echo "$program is $($program --version), not $1" >&2 && exit 1; }
done

marquee-server venue add Arcade >venue.json
marquee-server serve --listen 127.0.0.1:0 >server.json 2>server.log &
await test -s server.json
address=$(field address server.json)
curl --fail --silent --show-error --output /dev/null "$address/static/player.wasm"

cat >marquee.txt <<-TEXT
	[cabinet]
	games_off = pixeek, trains, geofight, trax
	difficulty = hard
	[server]
	url = $address
	join_code = $(field join_code venue.json)
TEXT
marquee --data cabinet --settings marquee.txt 2>cabinet.log &
await logged 'first frame'
await press_until 'playing game=bricks' Return
xdotool keydown Left # with the paddle in a corner, the game is short
await logged 'name=(name|results)'
xdotool keyup Left
await press_until 'score ranked' q Return
await verified "$(sed -nE 's/.*score ranked" id=(\S+).*/\1/p' cabinet.log)"
