package ui

// Ambient is a Scene that may move only to please the eye, for which every other frame is enough.
type Ambient interface {
	// Ambient reports whether that is so in this tick.
	Ambient() bool
}

// HalfRate reports whether the top scene needs only 30 frames a second.
func (s *Shell) HalfRate() bool {
	scene, may := s.Top().(Ambient)
	return may && scene.Ambient()
}
