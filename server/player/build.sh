#!/bin/sh
# Builds the browser's replay viewer into a folder; the server embeds server/internal/web/player.
set -eu
GOOS=js GOARCH=wasm go build -ldflags='-s -w' -o "$1/player.wasm" marquee/server/player
gzip --force --no-name "$1/player.wasm"
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$1/"
