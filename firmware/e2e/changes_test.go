package e2e

import (
	"strings"
	"testing"
	"time"

	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/input"
	"marquee/internal/run"
	"marquee/internal/testenv/programs"
)

// set changes a setting under the players' feet, as the operator can from the server.
func set(t *testing.T, r *rig.Rig, id, value string) {
	t.Helper()
	if err := r.Live.Set(id, value); err != nil {
		t.Fatal(err)
	}
	r.Tick(2)
}

func TestASnapshotFromFreePlayBuysNoGameOnceCoinsAreNeeded(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.OpenOptions("geofight")
	r.Choose(r.Words(gameByID("geofight")).Text("mode.practice"))
	say(r, "setup.play")
	r.WaitForPlay()
	r.Pause()
	say(r, "pause.save", "pause.end", "pause.end")
	r.WaitFor("carousel", 1)
	r.MustSay("Saved games")
	set(t, r, "cabinet.free_play", "no")
	say(r, "preferences.title")
	r.Back()
	if r.Says("Saved games") {
		t.Error("the snapshot is still on offer")
	}
}

func TestADailyChallengeCannotBeCarriedIntoTheNextDay(t *testing.T) {
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	r := rig.Start(t, rig.Options{Settings: "[cabinet]\ntimezone = UTC", Machine: clockAt(&now, true)})
	r.OpenOptions("geofight")
	say(r, "daily.title", "setup.play")
	r.WaitForPlay()
	r.Pause()
	now = now.Add(24 * time.Hour)
	say(r, "pause.retire")
	r.WaitFor("results", 5)
	r.Tick(4 * games.TicksPerSecond)
	say(r, "results.again")
	r.WaitForPlay()
	r.Pause()
	say(r, "pause.later")
	r.MustSay("Saved games")
	if !strings.HasSuffix(string(storedSaves(t, r)[0].Board), "daily=2031-06-02") {
		t.Errorf("playing again played %+v", storedSaves(t, r))
	}
	now = now.Add(24 * time.Hour)
	say(r, "preferences.title")
	r.Back()
	if r.Says("Saved games") {
		t.Error("yesterday's challenge can be resumed")
	}
}

func TestAChangeOfSettingsReachesTheCarouselAndLeavesAttractModeSilent(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.WaitFor("carousel", 1)
	set(t, r, "cabinet.games_off", "trax")
	if len(r.Named("trax")) > 0 || len(r.Named("trains")) == 0 {
		t.Error("a game that is switched off still has its card")
	}
	r.WaitFor("attract", 60)
	set(t, r, "coins.price", "2")
	if r.Visitor.Sound || r.Visitor.Music || r.Visitor.Vibration {
		t.Errorf("attract mode has %+v", r.Visitor)
	}
}

func TestACoinInThePauseAllowsARestart(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[cabinet]\nfree_play = no"})
	r.Chip.Wait(time.Second) // pulses at power-up do not count
	r.Press(input.Coin)
	playCard(r, "bricks")
	r.WaitForPlay()
	r.Pause()
	r.Press(input.Coin)
	say(r, "pause.restart")
	r.WaitForPlay()
	if r.Credits.Held() != 0 {
		t.Errorf("%d credits are left", r.Credits.Held())
	}
}

func TestAnOnlineMatchThatAPowerCutStoppedIsRefunded(t *testing.T) {
	data := t.TempDir()
	kept, err := store.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	header := run.Header{ID: run.NewID(), Game: "trax", Setup: games.Setup{Mode: "versus", Online: true}}
	_, err = kept.AddCoins(t.Context(), 1, 1)
	if err == nil {
		err = kept.Begin(t.Context(), store.Run{ID: string(header.ID), Game: "trax", Mode: "versus", Board: header.Board(gameByID("trax")).Key()}, header.Bytes(), 1)
	}
	if err != nil || kept.Close() != nil {
		t.Fatal("could not leave a match in play:", err)
	}
	r := rig.Start(t, rig.Options{Data: data, Settings: "[cabinet]\nfree_play = no"})
	r.WaitFor("carousel", 1)
	r.MustSay("1 CREDIT")
	if len(storedSaves(t, r)) > 0 {
		t.Error("the match is still kept")
	}
}

func TestARunFromAnotherOfTheVenuesCabinetsCanBeWatched(t *testing.T) {
	server := programs.StartServer(t, "")
	venue, elsewhere := server.AddVenue("Arcade"), t.TempDir()
	programs.Run(t, programs.Cabinet(t), "sim", "bricks", "--difficulty", "easy", "--data", elsewhere, "--player", "BOT")
	programs.Run(t, programs.Cabinet(t), "sync", "--data", elsewhere, "--settings", venue.Settings(t, server.URL))
	server.Settled(venue, 1)
	eachHands(t, rig.Options{Settings: settingsFor(t, venue, server.URL)}, func(t *testing.T, r *rig.Rig) {
		awaitServer(t, r)
		programs.Await(t, "the venue's boards", func() bool { return len(r.Sync.State().Venue.Boards) > 0 })
		r.OpenOptions("bricks")
		r.Choose("Classic")
		say(r, "scores.title", "scores.venue")
		r.Choose("BOT")
		r.WaitFor("watch", 1)
		r.MustSay("BOT · ", "to stop watching")
	})
}
