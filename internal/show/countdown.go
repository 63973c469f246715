package show

import (
	"marquee/display"
	"marquee/games"
)

const countdownTicks = 3 * games.TicksPerSecond

var countCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{{Wave: games.Triangle, From: 440, Length: 0.16, Volume: 0.5}}}

// StartCountdown holds the rules for three seconds, in a mode that has a countdown.
func (s *Show) StartCountdown() {
	if s.Match.Mode.Countdown {
		s.countdown = countdownTicks
	}
}

func (s *Show) countDown() {
	const octave = 12
	if s.countdown%games.TicksPerSecond == 0 {
		s.Stage.Play(countCue, 0)
	}
	s.countdown--
	if s.countdown == 0 {
		s.Stage.Play(countCue, octave)
	}
}

func (s *Show) drawCountdown(c *display.Canvas) {
	if s.countdown == 0 {
		return
	}
	defer c.Restore(c.Save())
	box, accent := s.Stage.Countdown(), s.Match.Game.Accent
	centre, radius := box.Centre(), box.W/2
	number := (s.countdown-1)/games.TicksPerSecond + 1
	left := games.Seconds((s.countdown-1)%games.TicksPerSecond + 1)
	c.Zoom(centre, display.Lerp(0.7, 1, display.EaseBack((1-left)*4)))
	c.Mark("countdown", number, box)
	c.Round(box, radius, display.Ground.Mix(barNight, 0.6).Fade(0.94))
	c.Ring(centre, radius-7, 12, display.Ground.Mix(accent, 0.25))
	c.Arc(centre, radius-7, -display.Turn/4, left*display.Turn, 12, accent)
	c.Ring(centre, radius*(1.5-0.5*left), 4, accent.Fade(left*left))
	look := display.Letters{Top: display.White, Bottom: accent, Edge: display.Ground, Slant: 0.1, Depth: 0.07}
	c.Lettering("123"[number-1:number], box.Scaled(0.62), look)
}
