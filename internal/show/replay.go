package show

import (
	"marquee/display"
	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// Replay is a show that plays by itself.
type Replay struct {
	*Show
	next func() *games.Input // nil when the replay has run out
	cut  bool
}

// NewReplay shows a recorded run.
func NewReplay(game *games.Game, recorded *run.Run, canvas *display.Canvas, options Options) (*Replay, error) {
	replay, err := newReplay(game, recorded.Header, canvas, options)
	if err == nil {
		replay.next = recorded.Inputs().Next
	}
	return replay, err
}

// NewDemo shows bots playing a new game.
func NewDemo(game *games.Game, setup games.Setup, canvas *display.Canvas, options Options) (*Replay, error) {
	replay, err := newReplay(game, run.Header{Setup: setup}, canvas, options)
	if err != nil {
		return nil, err
	}
	var in games.Input
	bots := replay.Match.Bots(games.Expert)
	replay.next = func() *games.Input {
		in.Reset()
		bots(&in)
		replay.Think(&in)
		return &in
	}
	return replay, nil
}

func newReplay(game *games.Game, header run.Header, canvas *display.Canvas, options Options) (*Replay, error) {
	match, err := playback.Start(game, header)
	if err != nil {
		return nil, err
	}
	options.Watching = true
	s, err := New(match, canvas, options)
	return &Replay{Show: s}, err
}

// Tick advances the replay by one tick.
func (f *Replay) Tick() {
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
func (f *Replay) Ended() bool { return f.cut || f.Finished() }

// Seek plays up to a tick of the game at once and in silence, waiting for the view as Settle does.
func (f *Replay) Seek(tick int) {
	defer f.Mute(f.Mute(true))
	for f.Settle(); f.Match.Ticks < tick && !f.cut && !f.Match.Over(); f.Settle() {
		f.Tick()
	}
}
