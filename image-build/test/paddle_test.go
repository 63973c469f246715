//go:build image

package imagetest

import (
	"bytes"
	"encoding/base64"
	"os"
	"path/filepath"

	"marquee/games"
	"marquee/games/bricks"
	"marquee/games/bricks/rules"
	"marquee/games/bricks/rules/worlds"
	"marquee/internal/database"
	"marquee/internal/playback"
	runs "marquee/internal/run"
)

// side is a wall of Bricks' field, or neither.
type side int

const (
	leftWall side = iota - 1
	neitherWall
	rightWall
)

// Queries for the pieces of a run file.
const (
	runOfScore = `SELECT data FROM films JOIN scores ON seq = score WHERE id = $1`
	runInPlay  = `SELECT data FROM chunks JOIN runs USING (slot) WHERE state = 'playing' ORDER BY seq`
)

// paddleSide replays a run from the cabinet's store, and returns the wall at which it leaves the paddle.
// A screenshot could come between two lives, or after the last; the run holds every tick.
func (g *guest) paddleSide(query string, arguments ...any) side {
	g.t.Helper()
	file := bytes.Join(g.queryStore(query, arguments...), nil)
	if len(file) == 0 {
		return neitherWall
	}
	recorded, err := runs.Decode(file)
	check(g.t, err)
	match, err := playback.Replay(g.t.Context(), bricks.Game, recorded)
	check(g.t, err)
	var place, width games.Fixed
	switch played := match.Rules.(type) {
	case *rules.Rules:
		place, width = played.Paddle.X, rules.FieldWidth
	case *rules.Rush:
		place, width = played.Game.Paddles[0].X, worlds.Width
	}
	switch reach := width / 5; { // a paddle at a wall stays this near it, however it has shrunk since
	case place < reach:
		return leftWall
	case place > width-reach:
		return rightWall
	}
	return neitherWall
}

// queryStore asks a copy of the cabinet's store. The cabinet stands still while that is made, as at a power cut.
func (g *guest) queryStore(query string, arguments ...any) [][]byte {
	g.t.Helper()
	packed, err := base64.StdEncoding.DecodeString(g.sh(`pid=$(systemctl show --value -p MainPID marquee); cd /var/lib/marquee && kill -STOP $pid && cp marquee.db marquee.db-wal /run/; ` +
		`kill -CONT $pid && tar -c -C /run marquee.db marquee.db-wal | gzip -1 | base64`))
	check(g.t, err)
	folder := g.t.TempDir()
	check(g.t, os.WriteFile(filepath.Join(folder, "store.tgz"), packed, 0o600))
	run(g.t, "tar", "-xf", filepath.Join(folder, "store.tgz"), "-C", folder)
	db, err := database.OpenSQLite(filepath.Join(folder, "marquee.db"))
	check(g.t, err)
	defer db.Close()
	rows, err := database.Rows[[]byte](database.On(g.t.Context(), db), query, arguments...)
	check(g.t, err)
	return rows
}
