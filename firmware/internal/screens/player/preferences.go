package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
)

// preferences is the settings that a player may change.
type preferences struct{ page }

func newPreferences(arcade *Arcade) *preferences {
	return &preferences{arcade.newPage("preferences", arcade.Brand.Accent)}
}

// preference is something that a player turns on and off.
type preference struct {
	message string
	icon    *display.Sprite
	on      *bool
}

func (s *preferences) Enter() {
	s.Clear(s.Text("preferences.title"))
	visitor := &s.Visitor
	all := []preference{
		{"preferences.sound", speakerIcon, &visitor.Sound},
		{"preferences.music", notesIcon, &visitor.Music},
		{"preferences.vibration", vibrationIcon, &visitor.Vibration},
		{"preferences.shake", shakeIcon, &visitor.Shake},
		{"preferences.left_handed", leftHandIcon, &visitor.LeftHanded},
	}
	s.DropFooter()
	columns := 3
	if s.Narrow {
		columns = 2
	}
	for i, p := range all {
		s.AddFocused(display.Button{Box: ui.Cell(s.Content, i, len(all), columns), Action: func() { *p.on = !*p.on }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			s.drawPreference(c, p, box, focused)
		}})
	}
}

func (s *preferences) drawPreference(c *display.Canvas, p preference, box display.Rect, focused bool) {
	c.Plate(box, s.Menu.Body, s.Menu.Accent, focused)
	side, colour := min(box.H*0.44, 150), display.Dim
	icon := display.Around(box.At(0.5, 0.3), side, side)
	if *p.on {
		colour = display.Ink
		c.Halo(icon.Centre(), side*0.8, s.Menu.Accent.Fade(0.8))
	}
	c.Sprite(p.icon, icon, 0, colour)
	c.Text(s.Text(p.message), display.Around(box.At(0.5, 0.63), box.W-24, 48), display.Style{Size: 36})
	s.DrawSwitch(c, box.At(0.5, 0.83), *p.on)
}
