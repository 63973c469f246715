package catalog_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"marquee/games"
	"marquee/internal/playback"
)

var record = flag.Bool("record", false, "record the golden runs that are missing")

// A golden run lies beside the line that says how it ends. Once released, neither file
// ever changes: new rules get a new version, and with it new golden runs.
func TestGoldenRunsEndAsRecorded(t *testing.T) {
	eachMode(t, func(t *testing.T, s subject) {
		folder := filepath.Join("testdata", s.game.ID)
		for i, difficulty := range games.Difficulties() {
			path := filepath.Join(folder, fmt.Sprintf("%s.%s.v%d.run", s.mode.ID, difficulty, s.game.Version))
			if _, err := os.Stat(path); err != nil && *record {
				recordGolden(t, path, s.games(t)[i])
			} else if err != nil {
				t.Errorf("%v; record it with: go test ./games/catalog -run Golden/%s -record", err, s.game.ID)
			}
		}
		paths, _ := filepath.Glob(filepath.Join(folder, s.mode.ID+".*.run"))
		for _, path := range paths {
			match, err := playback.Replay(t.Context(), s.game, decode(t, read(t, path)))
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			if got, want := ending(match.Result()), string(read(t, endingPath(path))); got != want {
				t.Errorf("%s ends as %swant %s", path, got, want)
			}
		}
	})
}

func ending(result playback.Result) string {
	return fmt.Sprintf("score %d, ticks %d, state %s\n", result.Score(), result.Ticks, result.StateHash)
}

func endingPath(runPath string) string { return strings.TrimSuffix(runPath, ".run") + ".end" }

func recordGolden(t *testing.T, path string, game played) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{path: game.file, endingPath(path): []byte(ending(game.result))} {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
