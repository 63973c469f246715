package pixeekapi

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"marquee/internal/names"
)

func FuzzAScoreIsRefusedForACauseOrReadsBackTheSame(f *testing.F) {
	for _, body := range []string{`{"player": "BOT", "score": 12}`, "\ufeff" + `{"score": 1e3, "player": " \u0000", "x": []}`, `{"player": 1}`, `null`} {
		f.Add(body)
	}
	read := func(body string) (string, int64, error) { return readScore(io.NopCloser(strings.NewReader(body))) }
	f.Fuzz(func(t *testing.T, body string) {
		player, points, err := read(body)
		if _, told := errors.AsType[refusal](err); told {
			return
		}
		if err != nil || player != names.Clean(player) || points < 0 || points > math.MaxInt32 {
			t.Fatalf("read %q and %d: %v", player, points, err)
		}
		written, _ := json.Marshal(map[string]any{"player": player, "score": points})
		if samePlayer, samePoints, err := read(string(written)); samePlayer != player || samePoints != points {
			t.Errorf("%s reads as %q and %d: %v", written, samePlayer, samePoints, err)
		}
	})
}
