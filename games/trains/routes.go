package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
)

// drawTunnel dots the way under the ground, in amber while it is free.
func (s *scene) drawTunnel(c *display.Canvas) {
	if !s.railway.HasTunnel() {
		return
	}
	mouths := s.railway.Mouths()
	drawBore(c, &s.sites[mouths[0]], &s.sites[mouths[1]], s.lampColour(mouths[0], display.Amber))
}

func drawBore(c *display.Canvas, from, to *site, colour display.Color) {
	const pitch = 22
	colour = colour.Fade(from.shown * to.shown)
	dots := int(to.at.Sub(from.at).Length() / pitch)
	for i := 1; i < dots; i++ {
		at := from.at.Lerp(to.at, float32(i)/float32(dots))
		c.Stamp(dotSprite, at, 1.3, iron.Fade(0.6))
		c.Stamp(dotSprite, at, 0.9, colour)
	}
}

// drawRoutes lights the track ahead of each engine as the switches are set, from a little before it enters.
func (s *scene) drawRoutes(c *display.Canvas) {
	r := s.railway
	for train, due := range r.Level.Trains {
		if r.State == railway.Running && due.Due-r.Clock <= rules.Notice {
			s.drawRoute(c, train)
		}
	}
}

func (s *scene) drawRoute(c *display.Canvas, train int) {
	const reach = 10 * level.CellSide
	for piece, ahead := range s.railway.Route(train) {
		if ahead > reach*games.One {
			return
		}
		for _, offset := range [...]games.Fixed{piece.Curve.Length / 4, piece.Curve.Length * 3 / 4} {
			if distance := (ahead + offset).Float(); distance > 0 {
				c.Stamp(dotSprite, s.point(piece.Pose(offset).At), 1, display.Green.Fade(3*(1-distance/reach)))
			}
		}
	}
}
