package verifier_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/bricks"
	"marquee/games/catalog"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/tutorial/moles"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
	"marquee/server/internal/verifier"
)

// goldenRuns reads the golden runs in the folders that match a pattern, by their paths.
func goldenRuns(t *testing.T, folders string) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	for _, path := range must.Get(filepath.Glob("../../../" + folders + "/testdata/golden/*.run")) {
		files[path] = must.Get(os.ReadFile(path))
	}
	if len(files) == 0 {
		t.Fatalf("%s has no golden runs", folders)
	}
	return files
}

// honestClaim is what a cabinet that has this game would say of a run, and whether the run can rank.
func honestClaim(t *testing.T, game *games.Game, file []byte) (claim store.Score, ranks bool) {
	t.Helper()
	match := must.Get(playback.Replay(t.Context(), game, must.Get(run.Decode(file))))
	return claimOf(servertest.Record(match, file, "Zoe", time.Now())), match.Mode.Ranked && !match.Header.Custom()
}

func TestEveryGoldenRunPassesTheJudge(t *testing.T) {
	all := append(catalog.All(), moles.Game)
	for _, folders := range []string{"games/*", "internal/tutorial/moles"} {
		for path, file := range goldenRuns(t, folders) {
			id := must.Get(run.DecodeHeader(file)).Game
			claim, ranks := honestClaim(t, all[slices.IndexFunc(all, func(g *games.Game) bool { return g.ID == id })], file)
			want := map[bool]store.Status{true: store.Verified, false: store.Unverified}[ranks]
			if got := verifier.Judge(t.Context(), all, claim, file); got.Status != want {
				t.Errorf("%s: %+v, want %s", path, got, want)
			}
		}
	}
}

// timeLimit ends another game's rules early.
type timeLimit struct {
	games.Rules
	left int
}

func (r *timeLimit) Step(in *games.Input, out *games.Events) {
	r.left--
	r.Rules.Step(in, out)
}

func (r *timeLimit) Status() games.Status {
	status := r.Rules.Status()
	if r.left == 0 {
		status.Outcome = games.Lost
	}
	return status
}

func TestEarlierRunsStillVerifyOnTheirOwnBoards(t *testing.T) {
	classic, _ := bricks.Game.Mode("classic")
	campaign, _ := bricks.Game.Mode("campaign")
	withOption, shorter := classic, classic
	withOption.Version, withOption.Earlier = 2, []games.Mode{classic}
	withOption.Options = []games.Option{{ID: "paddle", Values: []string{"wide", "narrow"}, Scored: true}}
	shorter.Version, shorter.Earlier, shorter.MaxTicks = 2, []games.Mode{classic}, 300
	shorter.New = func(setup games.Setup) (games.Rules, error) {
		return &timeLimit{must.Get(classic.New(setup)), shorter.MaxTicks}, nil
	}
	for name, change := range map[string]struct {
		modes, retired []games.Mode
		firstBoard     string // of a new game in the first mode
	}{
		"an option is added":  {[]games.Mode{withOption, campaign}, nil, "bricks/classic/normal/2/paddle=wide"},
		"a mode is shortened": {[]games.Mode{shorter, campaign}, nil, "bricks/classic/normal/2"},
		"a mode is retired":   {[]games.Mode{campaign}, []games.Mode{classic}, "bricks/campaign/normal/1"},
	} {
		t.Run(name, func(t *testing.T) {
			later := *bricks.Game
			unchanged := slices.DeleteFunc(slices.Clone(later.Modes), func(mode games.Mode) bool { return mode.ID == classic.ID || mode.ID == campaign.ID })
			later.Modes, later.Retired = slices.Concat(change.modes, unchanged), change.retired
			for path, file := range goldenRuns(t, "games/bricks") {
				claim, ranks := honestClaim(t, bricks.Game, file) // the judge compares its board too
				if got := verifier.Judge(t.Context(), []*games.Game{&later}, claim, file); ranks && got.Status != store.Verified {
					t.Errorf("%s: %+v", path, got)
				}
			}
			fresh := servertest.Play(&later, run.Header{}, games.Idle, "Zoe", time.Now())
			got := verifier.Judge(t.Context(), []*games.Game{&later}, claimOf(fresh), fresh.Score.RunFile)
			if got.Status != store.Verified || string(fresh.Score.Board) != change.firstBoard {
				t.Errorf("a new game on %s: %+v", fresh.Score.Board, got)
			}
		})
	}
}
