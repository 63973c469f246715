package rules

import (
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules/shift"
)

// A novice is late with one action in this many, and by up to so many steps.
const (
	noviceSlipsOneIn = 5
	noviceDelay      = 4 * games.TicksPerSecond
)

// bot plays a level's own solution.
type bot struct {
	game   *Rules
	skill  games.Skill
	random games.Rand

	level   *level.Level
	attempt int
	plan    []level.Action
	delay   int32 // of the plan's first action
}

// NewBot is games.Game.Bot.
func NewBot(game games.Rules, _ int, skill games.Skill) func(*games.Input) {
	if rush, isRush := game.(*Rush); isRush {
		return shift.NewBot(rush.Game, skill)
	}
	b := &bot{game: game.(*Rules), skill: skill}
	b.random = games.NewRand(b.game.Seed, 1)
	return b.play
}

func (b *bot) play(in *games.Input) {
	now := b.game.Railway
	if now.State != railway.Running {
		return
	}
	if b.level != now.Level || b.attempt != b.game.Attempts {
		b.level, b.attempt, b.plan = now.Level, b.game.Attempts, now.Level.Solution
		for len(b.plan) > 0 && b.plan[0].Due < now.Clock { // it took over in the middle of an attempt
			b.plan = b.plan[1:]
		}
		b.hesitate()
	}
	if len(b.plan) > 0 && b.plan[0].Due+b.delay <= now.Clock {
		in.Add(games.Move{Kind: Activate, A: int32(b.plan[0].Node)})
		b.plan = b.plan[1:]
		b.hesitate()
	}
}

func (b *bot) hesitate() {
	b.delay = 0
	if b.skill == games.Novice && b.random.Chance(1, noviceSlipsOneIn) {
		b.delay = b.random.Between(0, noviceDelay)
	}
}
