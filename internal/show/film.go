package show

import (
	"marquee/display"
	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// Film is a show that plays by itself.
type Film struct {
	*Show
	next func() *games.Input // nil when the film has run out
	cut  bool
}

// NewFilm shows a recorded run.
func NewFilm(game *games.Game, recorded *run.Run, canvas *display.Canvas, options Options) (*Film, error) {
	film, err := newFilm(game, recorded.Header, canvas, options)
	if err == nil {
		film.next = recorded.Inputs().Next
	}
	return film, err
}

// NewDemo shows bots playing a new game.
func NewDemo(game *games.Game, setup games.Setup, canvas *display.Canvas, options Options) (*Film, error) {
	film, err := newFilm(game, run.Header{Setup: setup}, canvas, options)
	if err != nil {
		return nil, err
	}
	var in games.Input
	bots := film.Match.Bots(games.Expert)
	film.next = func() *games.Input {
		in.Reset()
		bots(&in)
		film.Think(&in)
		return &in
	}
	return film, nil
}

func newFilm(game *games.Game, header run.Header, canvas *display.Canvas, options Options) (*Film, error) {
	match, err := playback.Start(game, header)
	if err != nil {
		return nil, err
	}
	options.Watching = true
	s, err := New(match, canvas, options)
	return &Film{Show: s}, err
}

// Tick advances the film by one tick.
func (f *Film) Tick() {
	if f.Ready() && !f.cut {
		if in := f.next(); in != nil {
			f.Step(in)
			return
		}
		f.cut = true
	}
	f.Rest()
}

// Ended reports whether there is no more to see.
func (f *Film) Ended() bool { return f.cut || f.Finished() }

// Seek plays up to a tick of the game at once, waiting for the view as Settle does.
func (f *Film) Seek(tick int) {
	for f.Settle(); f.Match.Ticks < tick && !f.cut && !f.Match.Over(); f.Settle() {
		f.Tick()
	}
}
