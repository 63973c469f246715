package e2e

import (
	"slices"
	"testing"
	"time"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/store"
	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// eachHands runs a flow once by touch alone, and once by stick, A and B alone.
func eachHands(t *testing.T, options rig.Options, flow func(*testing.T, *rig.Rig)) {
	t.Helper()
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			options.Hands = hands
			flow(t, rig.Start(t, options))
		})
	}
}

// say chooses buttons by the ids of the cabinet's messages.
func say(r *rig.Rig, ids ...string) {
	for _, id := range ids {
		r.Choose(r.Text(id))
	}
}

func gameByID(id string) *games.Game {
	game, _ := catalog.Find(id)
	return game
}

// playCard starts a game's first mode that is no Rush, from the home screen.
func playCard(r *rig.Rig, id string) {
	game := gameByID(id)
	if game.Featured().Rush {
		r.ChooseMode(id, game.Modes[slices.IndexFunc(game.Modes, func(mode games.Mode) bool { return !mode.Rush })].ID)
	} else {
		r.ChooseGame(id)
	}
}

// storeBotsScore has a bot play Bricks, and puts its run on the cabinet's board as a player's.
func storeBotsScore(t *testing.T, r *rig.Rig, player string, header run.Header) int64 {
	t.Helper()
	header.ID = run.NewID()
	match, err := playback.Start(gameByID("bricks"), header)
	if err != nil {
		t.Fatal(err)
	}
	runFile, err := match.Simulate(t.Context(), match.Bots(games.Expert))
	if err == nil {
		err = r.Store.Add(t.Context(), stored.RunOf(match), runFile, stored.EndingOf(match.Result()), player)
	}
	if err != nil {
		t.Fatal(err)
	}
	return match.Result().Score()
}

func storedScores(t *testing.T, r *rig.Rig) (scores []store.Score) {
	t.Helper()
	if err := r.Store.EachScore(t.Context(), func(score store.Score) error {
		scores = append(scores, score)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return scores
}

func storedSaves(t *testing.T, r *rig.Rig) []store.Save {
	t.Helper()
	saves, err := r.Store.Saves(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return saves
}

// clockAt is a machine whose clock shows what now points to.
func clockAt(now *time.Time, trusted bool) *store.Machine {
	boot := now.Add(-time.Hour)
	return &store.Machine{BootID: "test", Uptime: func() time.Duration { return now.Sub(boot) }, Clock: func() (time.Time, bool) { return *now, trusted }}
}

func shown(score int64) string { return string(display.AppendNumber(nil, score)) }
