package show_test

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/bricks"
	"marquee/internal/show"
)

func demo(t *testing.T, options show.Options) *show.Film {
	t.Helper()
	film, err := show.NewDemo(bricks.Game, games.Setup{}, display.NewCanvas(1), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(film.Close)
	return film
}

func TestACuePlaysOnceATickAtMost(t *testing.T) {
	var pitches []int
	film, cue := demo(t, show.Options{Play: func(_ *games.Cue, semitones int) { pitches = append(pitches, semitones) }}), new(games.Cue)
	film.Stage.Play(cue, 1)
	film.Stage.Play(cue, 2)
	film.Stage.Play(new(games.Cue), 3)
	film.Rest()
	film.Stage.Play(cue, 4)
	if !slices.Equal(pitches, []int{1, 3, 4}) {
		t.Errorf("it played %v", pitches)
	}
}

func TestAViewIsToldWhileTheRulesWait(t *testing.T) {
	film, waited := demo(t, show.Options{}), 0
	film.StartCountdown()
	for film.Tick(); film.Stage.Waiting; film.Tick() {
		waited++
	}
	if waited != 3*games.TicksPerSecond || film.Match.Ticks != 1 {
		t.Errorf("it waited for %d ticks, up to tick %d of the rules", waited, film.Match.Ticks)
	}
}
