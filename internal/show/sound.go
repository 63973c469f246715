package show

import (
	"cmp"
	"slices"

	"marquee/display"
	"marquee/games"
)

// sound is where a show's cues and music go.
type sound struct {
	play   func(cue *games.Cue, semitones int, pan float32)
	music  func(tune *games.Tune, mood games.Mood)
	played []*games.Cue // in this tick
	muted  bool
}

// Mute stops the show from playing cues and choosing the music, or lets it again. It returns what held before.
func (s *Show) Mute(muted bool) (was bool) {
	was, s.sound.muted = s.sound.muted, muted
	return was
}

func (s *Show) play(cue *games.Cue, semitones int) { s.sound.playOnce(cue, semitones, 0) }

// playAt pans by the place on the canvas, so that a show in a box is heard from that box.
func (s *Show) playAt(cue *games.Cue, semitones int, x float32) {
	across := s.onCanvas.Point(display.V(x, 0)).X / s.canvas.Whole().W
	s.sound.playOnce(cue, semitones, min(max(2*across-1, -1), 1))
}

func (s *sound) playOnce(cue *games.Cue, semitones int, pan float32) {
	if s.play != nil && !s.muted && !slices.Contains(s.played, cue) {
		s.played = append(s.played, cue)
		s.play(cue, semitones, pan)
	}
}

func (s *Show) followMusic() {
	if s.sound.music != nil && !s.sound.muted && !s.Finished() {
		s.sound.music(cmp.Or(s.Stage.Tune, s.Match.Game.Music), s.Stage.Mood)
	}
}
