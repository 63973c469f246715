package show_test

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/bricks"
	"marquee/internal/show"
)

func demo(t *testing.T, options show.Options) *show.Replay {
	t.Helper()
	replay, err := show.NewDemo(bricks.Game, games.Setup{}, display.NewCanvas(1), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(replay.Close)
	return replay
}

func TestACuePlaysOnceATickAtMost(t *testing.T) {
	var pitches []int
	replay, cue := demo(t, show.Options{Play: func(_ *games.Cue, semitones int, _ float32) { pitches = append(pitches, semitones) }}), new(games.Cue)
	replay.Stage.Play(cue, 1)
	replay.Stage.Play(cue, 2)
	replay.Stage.Play(new(games.Cue), 3)
	replay.Rest()
	replay.Stage.Play(cue, 4)
	if !slices.Equal(pitches, []int{1, 3, 4}) {
		t.Errorf("it played %v", pitches)
	}
}

func TestAViewIsToldWhileTheRulesWait(t *testing.T) {
	replay, waited := demo(t, show.Options{}), 0
	replay.StartCountdown()
	for replay.Tick(); replay.Stage.Waiting; replay.Tick() {
		waited++
	}
	if waited != 3*games.TicksPerSecond || replay.Match.Ticks != 1 {
		t.Errorf("it waited for %d ticks, up to tick %d of the rules", waited, replay.Match.Ticks)
	}
}

func TestACueIsHeardFromItsPlaceOnTheCanvas(t *testing.T) {
	var pans []float32
	replay := demo(t, show.Options{Play: func(_ *games.Cue, _ int, pan float32) { pans = append(pans, pan) }})
	across := func(shares ...float32) {
		for _, share := range shares {
			replay.Stage.PlayAt(new(games.Cue), 0, share*replay.Stage.Screen.W)
		}
	}
	across(-3, 0.25, 0.5, 1)
	replay.Place(display.R(640, 0, 640, 360))
	across(0, 0.5)
	if want := []float32{-1, -0.5, 0, 1, 0, 0.5}; !slices.Equal(pans, want) {
		t.Errorf("got %v, want %v", pans, want)
	}
}

// conductor is a view that chooses a tune and a mood in its second tick.
type conductor struct {
	games.View
	stage *games.Stage
	tune  *games.Tune
	ticks int
}

func (c *conductor) Update([]games.Event) {
	c.stage.Play(new(games.Cue), 0)
	if c.ticks >= 2 {
		c.stage.Tune, c.stage.Mood = c.tune, games.Boss
	}
	c.ticks++
}

func TestTheMusicFollowsTheViewAndASeekIsSilent(t *testing.T) {
	type choice struct {
		tune *games.Tune
		mood games.Mood
	}
	var heard []choice
	game, own, cues := *bricks.Game, new(games.Tune), 0
	game.View = func(_ games.Rules, stage *games.Stage) games.View { return &conductor{stage: stage, tune: own} }
	replay, err := show.NewDemo(&game, games.Setup{}, display.NewCanvas(1), show.Options{
		Play:  func(*games.Cue, int, float32) { cues++ },
		Music: func(tune *games.Tune, mood games.Mood) { heard = append(heard, choice{tune, mood}) },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer replay.Close()
	replay.Tick()
	cues = 0
	replay.Seek(100)
	replay.Tick()
	if want := []choice{{game.Music, 0}, {own, games.Boss}}; !slices.Equal(heard, want) || cues != 1 {
		t.Errorf("got %v and %d cues, want %v and 1", heard, cues, want)
	}
}
