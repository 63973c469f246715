package player

import (
	"marquee/display"
	"marquee/internal/wire"
)

// tournament is a contest that the venue's operator runs.
type tournament struct {
	wire.Tournament
	arcade *Arcade
	choice choice
}

// runningTournament finds one that is on now, in a game that this cabinet offers and by the rules that it has.
func runningTournament(arcade *Arcade) (*tournament, bool) {
	now, _ := arcade.Settings.Now()
	for _, contest := range arcade.Server.Status().Venue.Tournaments {
		game := findGame(arcade, contest.Game)
		if game == nil || now.Before(contest.Starts) || !now.Before(contest.Ends) {
			continue
		}
		if mode, found := game.Mode(contest.Mode); found && mode.Version == contest.Version {
			return &tournament{contest, arcade, choice{game: game, difficulty: contest.Difficulty}.withMode(mode)}, true
		}
	}
	return nil, false
}

func (t *tournament) invitation() string {
	return t.arcade.Text("tournament.play", "Game", t.arcade.Words(t.choice.game).Text("title"))
}

func (t *tournament) ticket() ticket {
	offer := ticket{
		colour: display.RGB(0x9B3DF0), icon: crownIcon, heading: t.arcade.Showable(t.Name), text: t.invitation(),
		contest: true, action: func() { start(t.arcade, t.choice) },
	}
	if len(t.Standings) > 0 {
		offer.leader = t.Standings[0]
	}
	return offer
}
