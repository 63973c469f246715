package e2e

import (
	"testing"
	"time"

	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/internal/run"
	"marquee/internal/wire"
)

func TestATournamentsCardStartsItInOneTapEvenOfflineAndGoesWhenItEnds(t *testing.T) {
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) { playTournament(t, hands) })
	}
}

func playTournament(t *testing.T, hands rig.Hands) {
	t.Helper()
	now := time.Date(2031, 6, 1, 20, 0, 0, 0, time.UTC)
	leader := []wire.Entry{{Player: "BOT", Points: 9000}}
	r := startInVenue(t, rig.Options{Hands: hands, Machine: clockAt(&now, true)}, wire.Venue{
		Boards: map[run.BoardKey]wire.Board{"bricks/classic/hard/1": {AllTime: leader}},
		Tournaments: []wire.Tournament{{
			Name: "Other rules", Game: "bricks", Version: 99, Mode: "classic", Difficulty: games.Hard, Starts: now.Add(-time.Hour), Ends: now.Add(time.Hour),
		}, {
			Name: "Friday Cup", Game: "bricks", Version: 1, Mode: "classic", Difficulty: games.Hard, Starts: now.Add(-time.Hour), Ends: now.Add(time.Hour), Standings: leader,
		}},
	})
	r.MustSay("Friday Cup", "BOT", "9 000")
	lookInEveryLanguage(r, "tournament")
	r.Choose("Friday Cup")
	r.WaitFor("name", 600)
	say(r, "keyboard.done")
	r.WaitFor("results", 1)
	r.MustSay("#2 in the venue")
	if verifiedRun(t, r).Setup.Difficulty != games.Hard || len(r.Named("qr")) != 1 {
		t.Error("want the tournament's difficulty, and a QR code")
	}
	r.Tick(300)
	lookInEveryLanguage(r, "tournament-results")
	say(r, "scores.title", "scores.venue")
	r.MustSay("BOT", "9 000")
	now = now.Add(2 * time.Hour)
	r.Back()
	r.Back()
	if r.Scene() != "carousel" || r.Says("Friday Cup") {
		t.Errorf("afterwards %s says %q", r.Scene(), r.Texts())
	}
}
