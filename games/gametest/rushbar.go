package gametest

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv"
)

// Sample is how some games ended. Each list is sorted by itself.
type Sample struct {
	Scores  []int64
	Seconds []int64
	Stages  []int64
}

// Percentile returns a value from a sorted list.
func Percentile(sorted []int64, percent int) int64 { return sorted[(len(sorted)-1)*percent/100] }

// Median is the middle score.
func (s Sample) Median() int64 { return Percentile(s.Scores, 50) }

// Player makes what plays a match: a function that fills in each tick's input.
type Player func(*playback.Match) func(*games.Input)

// Bots plays every seat by the game's own bots.
func Bots(skill games.Skill) Player {
	return func(match *playback.Match) func(*games.Input) { return match.Bots(skill) }
}

// Play plays a set-up to its end with the seeds from 1 on, and logs how that went.
func Play(t *testing.T, game *games.Game, setup games.Setup, seeds int, name string, player Player) (sample Sample) {
	t.Helper()
	for seed := range uint64(seeds) {
		setup.Seed = seed + 1
		match := (&subject{game: game}).start(t, run.Header{Setup: setup})
		var in games.Input
		for play := player(match); !match.Over(); match.Step(&in) {
			in.Reset()
			play(&in)
		}
		status := match.Rules.Status()
		sample.Scores = append(sample.Scores, status.Scores[0])
		sample.Seconds = append(sample.Seconds, int64(match.Ticks/games.TicksPerSecond))
		sample.Stages = append(sample.Stages, int64(status.Progress))
	}
	spread := func(values []int64) [5]int64 {
		slices.Sort(values)
		return [...]int64{values[0], Percentile(values, 10), Percentile(values, 50), Percentile(values, 90), values[len(values)-1]}
	}
	t.Logf("%s (least, 10th, median, 90th, most): %v points, %v s, %v stages", name, spread(sample.Scores), spread(sample.Seconds), spread(sample.Stages))
	return sample
}

// Masher works the controls blindly, through the game's view: the touch screen, or the stick and both buttons.
func Masher(t *testing.T, device input.Device) Player {
	canvas := display.NewCanvas(smallPanel)
	return func(match *playback.Match) func(*games.Input) {
		live, err := show.New(match, canvas, show.Options{})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(live.Close)
		var queue input.Queue
		random := games.NewRand(match.Header.Setup.Seed, 9)
		return func(in *games.Input) {
			live.Rest() // the view keeps up with the rules, though it misses their events
			live.Settle()
			canvas.Patches(func(display.Patch) {}) // or what the view paints would pile up
			if random.Chance(1, 4) {
				queue.Push(mash(&random, device))
			}
			live.Control(queue.Next(), in)
		}
	}
}

func mash(random *games.Rand, device input.Device) input.Event {
	if device == input.Touch {
		kinds := [...]input.Kind{input.PointerDown, input.PointerMove, input.PointerUp}
		at := input.Point{X: float32(random.Below(display.Width)), Y: float32(random.Below(display.Height))}
		return input.Event{Kind: kinds[random.Below(len(kinds))], Device: device, At: at}
	}
	kinds := [...]input.Kind{input.ButtonDown, input.ButtonUp}
	return input.Event{Kind: kinds[random.Below(len(kinds))], Device: device, Button: input.Up << random.Below(6)}
}

// RushBar holds a game's Rush to what every Rush must be: it ends an idle game soon, gives a novice some minutes,
// beats an expert in the end, and pays for skill more than for luck. It plays 100 seeds, or 1,000 if LONG_TESTS is set.
func RushBar(t *testing.T, game *games.Game) {
	const minute = 60
	seeds, setup := testenv.Count(100, 1000), games.Setup{Mode: games.RushID, Difficulty: games.Easy}
	idle := Play(t, game, setup, seeds, "idle", Bots(games.Idle))
	touching := Play(t, game, setup, seeds, "mashing the screen", Masher(t, input.Touch))
	pressing := Play(t, game, setup, seeds, "mashing the buttons", Masher(t, input.Buttons))
	novice := Play(t, game, setup, seeds, "novice", Bots(games.Novice))
	expert := Play(t, game, setup, seeds, "expert", Bots(games.Expert))
	between := func(value, least, most int64) bool { return value >= least && value <= most }
	for rule, holds := range map[string]bool{
		"an idle player is out within a minute":              slices.Max(idle.Seconds) <= minute,
		"mashing makes at most a fifth of a novice's score":  5*max(touching.Median(), pressing.Median()) <= novice.Median(),
		"no novice is out in the first 20 seconds":           slices.Min(novice.Seconds) >= 20,
		"a novice's median game takes 2 to 4 minutes":        between(Percentile(novice.Seconds, 50), 2*minute, 4*minute),
		"nine novices in ten last a minute":                  Percentile(novice.Seconds, 10) >= minute,
		"an expert's median game takes 5 to 10 minutes":      between(Percentile(expert.Seconds, 50), 5*minute, 10*minute),
		"no expert reaches the greatest length":              slices.Max(expert.Seconds) < int64(game.Featured().MaxTicks/games.TicksPerSecond),
		"an expert's median is three times a novice's":       expert.Median() >= 3*novice.Median(),
		"an expert's 10th percentile beats a novice's 90th":  Percentile(expert.Scores, 10) > Percentile(novice.Scores, 90),
		"an expert's 90th is at most 2.5 times its 10th":     2*Percentile(expert.Scores, 90) <= 5*Percentile(expert.Scores, 10),
		"95 in 100 of an expert's scores are like no others": 100*len(slices.Compact(slices.Clone(expert.Scores))) >= 95*seeds,
	} {
		if !holds {
			t.Errorf("it is not so that %s", rule)
		}
	}
	for _, setup.Difficulty = range []string{games.Normal, games.Hard} {
		later := Play(t, game, setup, seeds, "expert from "+setup.Difficulty, Bots(games.Expert))
		if !between(100*later.Median()/expert.Median(), 85, 115) {
			t.Errorf("on the one leaderboard, %s is worth %d to an expert and easy %d", setup.Difficulty, later.Median(), expert.Median())
		}
	}
}
