package shift

import (
	"slices"

	"marquee/games"
	"marquee/games/trains/level"
)

// limits are what makes a bot stand for a person. Times are in ticks.
type limits struct {
	reaction  int32 // between two looks at a screen with nothing to do
	action    int32 // to trace a train's way and touch a control, give or take a quarter
	perTrain  int32 // more, for each train that there is to look through
	foresight int32 // what is further off is not yet noticed
	slips     int   // one touch in so many lands on another switch
	overlooks int   // one train in so many is never noticed
	salutes   bool  // knows how to win a life back
}

var skills = map[games.Skill]limits{
	games.Novice: {reaction: 24, action: 60, perTrain: 6, foresight: 3 * second, slips: 25, overlooks: 40},
	games.Expert: {reaction: 12, action: 33, perTrain: 3, foresight: 4 * second, slips: 60, overlooks: 250, salutes: true},
}

// bot does one thing at a time, the most urgent first.
type bot struct {
	limits
	game     *Game
	random   games.Rand
	forecast Forecast
	chores   []Chore

	intent   games.Move
	reaching bool
	busy     int32
}

// NewBot returns a player of a shift.
func NewBot(game *Game, skill games.Skill) func(*games.Input) {
	b := &bot{limits: skills[skill], game: game, random: games.NewRand(game.Seed, 1), chores: make([]Chore, 0, MaxTrains)}
	return b.play
}

func (b *bot) play(in *games.Input) {
	b.busy--
	if b.busy > 0 {
		return
	}
	if b.reaching {
		b.reaching = false
		in.Add(b.touch())
		return
	}
	b.intent, b.reaching = b.choose()
	b.busy = b.reaction
	if b.reaching {
		b.busy = (b.action + b.perTrain*int32(b.game.running.Count())) * b.random.Between(75, 125) / 100
	}
}

func (b *bot) touch() games.Move {
	if b.random.Chance(1, b.slips) {
		return games.Move{Kind: Throw, A: int32(b.random.Below(len(b.game.Network.Forks)))}
	}
	return b.intent
}

func (b *bot) choose() (move games.Move, found bool) {
	g := b.game
	dangers := b.forecast.Dangers(&g.Traffic)
	b.chores = slices.DeleteFunc(g.AppendChores(b.chores[:0], dangers), b.misses)
	if len(b.chores) > 0 {
		return slices.MinFunc(b.chores, func(one, other Chore) int { return int(one.Ticks - other.Ticks) }).Move, true
	}
	return b.salute()
}

func (b *bot) misses(chore Chore) bool {
	const firstStream = 1 << 16
	attention := games.NewRand(b.game.Seed, firstStream+uint64(b.game.Trains[chore.Train].Number))
	return chore.Ticks > b.foresight || !b.game.patient && attention.Chance(1, b.overlooks)
}

// salute holds a train for the royal one, if a life is missing.
func (b *bot) salute() (move games.Move, found bool) {
	g := b.game
	royal := g.Royal()
	if !b.salutes || royal == nil || royal.Salutes || g.Lives == MostLives || slices.ContainsFunc(g.Signals[:], func(s Signal) bool { return s.Red }) {
		return move, false
	}
	for id := range g.Worked.All() {
		index, ticks := g.Approaching(id)
		if index != level.None && g.Trains[index].Kind == Local && ticks > second && ticks < 2*second {
			return games.Move{Kind: Wave, A: int32(id)}, true
		}
	}
	return move, false
}
