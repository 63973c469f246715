// Package show puts a match on a canvas: the game's view under the shared top bar and
// countdown, with its background jobs. Live play, replays and the browser all use it.
package show

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/background"
	"marquee/internal/playback"
)

// Messages holds the words that the shared screens and every game may use.
//
//go:embed messages
var Messages embed.FS

const usualFinale = 90 // ticks

// Options is what a show takes from the cabinet. The zero value is silent and in English.
type Options struct {
	Language   string
	Names      [2]string
	Folder     fs.FS
	Watching   bool
	Seat       int
	Calm       bool
	LeftHanded bool
	Tutorial   bool
	Best       int64 // the score to beat

	// Play sounds a cue, from -1 on the left of the canvas to 1 on its right.
	Play func(cue *games.Cue, semitones int, pan float32)

	// Music is told the view's tune and mood in every tick, until the show has Finished.
	Music func(tune *games.Tune, mood games.Mood)
}

// Show is a match being shown. It belongs to the frame loop, which each tick
// calls Step if the show is Ready, and else Rest.
type Show struct {
	Match *playback.Match
	Stage games.Stage
	Words *messages.Catalogue

	canvas   *display.Canvas
	box      display.Rect    // given to Place
	onCanvas display.Mapping // from the view's screen
	frame    input.Frame     // scratch for inView

	view      games.View
	jobs      *background.Jobs
	bar       bar
	computer  computer
	countdown int // ticks left
	revivedAt int // the tick of the latest continue
	sinceEnd  int // ticks of the finale

	sound sound
}

// New builds the view of a match, which may be under way. Close it afterwards.
func New(match *playback.Match, canvas *display.Canvas, options Options) (*Show, error) {
	language := cmp.Or(options.Language, "en")
	words, err := messages.Load(language, Messages, match.Game.Files)
	if err != nil {
		return nil, err
	}
	s := &Show{Match: match, Words: words, canvas: canvas, jobs: background.NewJobs()}
	s.sound = sound{play: options.Play, music: options.Music, played: make([]*games.Cue, 0, 32)}
	s.Stage = games.Stage{
		Names: options.Names, Language: language, Folder: options.Folder, Pictures: canvas.Pictures(),
		Watching: options.Watching, Seat: options.Seat, Calm: options.Calm, Text: words.Text, Play: s.play, PlayAt: s.playAt, Go: s.jobs.Go,
		Best: options.Best, Tutorial: options.Tutorial, Finale: usualFinale, Waiting: !s.stopped(),
	}
	s.Stage.LeftHanded = options.LeftHanded
	s.layOut()
	if s.Stage.Folder == nil {
		s.Stage.Folder = embed.FS{}
	}
	s.bar = bar{best: options.Best, score: match.Rules.Status().Shown()}
	canvas.MakeRoom()
	s.view = match.Game.View(match.Rules, &s.Stage)
	s.view.Update(nil)
	s.bar.health, s.bar.badge = s.Stage.Bar.Health, s.Stage.Bar.Badge // else the first frames show an empty meter
	return s, nil
}

// Close stops the view's jobs and the computer's search, without waiting for them.
func (s *Show) Close() { s.jobs.Cancel() }

// Ready reports whether the rules should step in this tick. Those of a Rush that is Down wait for its finale.
func (s *Show) Ready() bool {
	return s.countdown == 0 && !s.Stage.Busy && !s.Match.Over() && (!s.Match.Down() || s.finaleShown())
}

// stopped reports whether play has come to an end, if only until a continue.
func (s *Show) stopped() bool { return s.Match.Over() || s.Match.Down() }

func (s *Show) finaleShown() bool { return s.sinceEnd >= max(s.Stage.Finale, 1) }

// Finished reports whether the game is over and its last moments have been shown.
func (s *Show) Finished() bool { return s.Match.Over() && s.finaleShown() }

// Control lets the view add the players' controls to the coming tick's input.
func (s *Show) Control(frame *input.Frame, in *games.Input) {
	s.Stage.Device = frame.Device
	s.view.Control(s.inView(frame), in)
}

// Step plays one tick.
func (s *Show) Step(in *games.Input) { s.Follow(s.Match.Step(in)) }

// Follow takes the place of Step where another steps the match. It shows that tick's events.
func (s *Show) Follow(events []games.Event) {
	s.Stage.Waiting = false
	s.update(events)
	has := func(kind int32) bool {
		return slices.ContainsFunc(events, func(e games.Event) bool { return e.Kind == kind })
	}
	switch {
	case s.stopped():
		s.countdown = 0
	case has(games.Revived): // the player's hand is still on the offer
		s.countdown, s.revivedAt, s.sinceEnd = countdownTicks, s.Match.Ticks, 0
	case has(games.Breather):
		s.countdown = countdownTicks
	}
}

// Rest lets one tick pass with the rules standing still.
func (s *Show) Rest() {
	s.Stage.Waiting = !s.stopped()
	s.update(nil)
	switch {
	case s.stopped():
		s.sinceEnd++
	case s.countdown > 0:
		s.countDown()
	}
}

func (s *Show) update(events []games.Event) {
	s.jobs.Finish()
	s.layOut()
	s.view.Update(events)
	s.bar.update(s.Match.Rules.Status(), s.Stage.Bar)
	s.followMusic()
	s.sound.played = s.sound.played[:0]
}

// Settle rests until the view is no longer busy and its jobs are done, so that the picture
// does not depend on how fast they ran. It waits, so it is for screenshots and tests.
func (s *Show) Settle() {
	for s.jobs.Wait(); s.Stage.Busy; s.jobs.Wait() {
		s.update(nil)
	}
}

// Draw draws the view, the top bar and any countdown.
func (s *Show) Draw(c *display.Canvas, between float32) {
	if !s.Ready() || s.Match.Down() {
		between = 1
	}
	defer c.Restore(c.Save())
	s.follow()
	c.Nest(s.Stage.Screen.Size(), s.onCanvas.To)
	state := c.Save()
	s.view.Draw(c, between)
	c.Restore(state)
	c.On(display.Front)
	s.drawBar(c)
	s.drawCountdown(c)
	s.drawContinued(c)
}
