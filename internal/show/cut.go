package show

import (
	"cmp"
	"context"

	"marquee/display"
	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// Cut is a run that has been wound on to its highlight, and has no view yet.
type Cut struct {
	match  *playback.Match
	inputs *run.Reader
}

// FindCut winds a run on to its most exciting stretch of so many ticks. It plays the run twice, so keep it off the frame loop.
func FindCut(ctx context.Context, game *games.Game, recorded *run.Run, ticks int) (*Cut, error) {
	start, err := playback.Highlight(ctx, game, recorded, ticks)
	if err != nil {
		return nil, err
	}
	match, err := playback.Start(game, recorded.Header)
	if err != nil {
		return nil, err
	}
	inputs := recorded.Inputs()
	for match.Ticks < start && ctx.Err() == nil {
		match.Step(inputs.Next())
	}
	return &Cut{match, inputs}, ctx.Err()
}

// DemoRun has expert bots play the first so many ticks of a new game. Keep it off the frame loop.
func DemoRun(ctx context.Context, game *games.Game, header run.Header, ticks int) (*run.Run, error) {
	match, err := playback.Start(game, header)
	if err != nil {
		return nil, err
	}
	match.Mode.MaxTicks = min(cmp.Or(match.Mode.MaxTicks, ticks), ticks)
	file, err := match.Simulate(ctx, match.Bots(games.Expert))
	if err != nil {
		return nil, err
	}
	return run.Decode(file)
}

// Header is that of the run.
func (c *Cut) Header() run.Header { return c.match.Header }

// Show plays the run from the cut on. A cut can be shown once.
func (c *Cut) Show(canvas *display.Canvas, options Options) (*Replay, error) {
	options.Watching = true
	s, err := New(c.match, canvas, options)
	if err != nil {
		return nil, err
	}
	return &Replay{Show: s, next: c.inputs.Next}, nil
}
