package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
)

const (
	platformOffset = 44
	targetSide     = 80 // of a switch or a tunnel place, on the screen
)

// target is what a finger aims at. It is as large on every screen, however small the railway is drawn.
func (s *scene) target(node int) display.Rect {
	return display.Around(s.sites[node].at, targetSide/s.zoom, targetSide/s.zoom)
}

func (s *scene) drawUnderTrains(c *display.Canvas, index int) {
	l, site := s.railway.Level, &s.sites[index]
	switch node := &l.Nodes[index]; {
	case node.Kind == level.Switch && node.Matters:
		s.drawSwitch(c, index, s.lampColour(index, display.Green))
	case node.Kind == level.Switch || node.Kind == level.Crossing:
		s.drawCoveredRails(c, &l.Pieces[node.Ways[0]])
	case node.Kind == level.Station:
		s.drawStation(c, index)
	case node.Kind == level.Buffer:
		lay(c, bufferSprite, site.at.Sub(site.facing.Scale(25)), site.facing.Scale(-1), display.White)
	case node.Kind == level.Mouth && site.shown < 1:
		s.drawPlace(c, index)
	}
}

// drawPlace marks where a mouth can be built.
func (s *scene) drawPlace(c *display.Canvas, index int) {
	site := &s.sites[index]
	c.Mark("place", index, s.target(index))
	c.Stamp(lampSprite, site.at, 0.94+0.2*site.pop, display.Amber)
	c.Stamp(archIcon, site.at, 1, display.Amber.Fade(0.6+0.4*display.Pulse(s.seconds(), 0.7)))
}

func (s *scene) drawOverTrains(c *display.Canvas, index int) {
	switch node, site := &s.railway.Level.Nodes[index], &s.sites[index]; {
	case node.Kind == level.Entry:
		c.SpriteAlong(shedSprite, site.at, shedSprite.Size.Scale(1+0.1*site.pop), site.facing, display.White)
	case node.Kind == level.Mouth && site.shown > 0:
		s.drawMouth(c, index, s.railway.Holder(index) != level.None)
	}
}

func (s *scene) drawMouth(c *display.Canvas, index int, locked bool) {
	site, icon, lamp := &s.sites[index], archIcon, display.Amber
	c.Mark("mouth", index, s.target(index))
	if locked {
		icon, lamp = lockIcon, display.Dim
		c.Mark("lock", index, s.target(index))
	}
	c.SpriteAlong(mouthSprite, site.at, mouthSprite.Size.Scale(site.shown*(1+0.25*site.pop)), site.facing, display.White)
	badge := site.at.Sub(site.facing.Scale(9))
	c.Stamp(discSprite, badge, 0.6*site.shown, lamp)
	c.Stamp(icon, badge, 0.75*site.shown, display.Ground)
}

// lampColour greys a control while a train holds it.
func (s *scene) lampColour(node int, free display.Color) display.Color {
	if s.railway.Holder(node) != level.None {
		return display.Dim
	}
	return free
}

// drawSwitch draws a lamp with a thick arrow, which bends along the branch that is set and sticks out over it.
func (s *scene) drawSwitch(c *display.Canvas, index int, lamp display.Color) {
	l, site := s.railway.Level, &s.sites[index]
	first, second := &l.Pieces[l.Nodes[index].Ways[0]], &l.Pieces[l.Nodes[index].Ways[1]]
	var shaft [6]display.Vec
	for i := range shaft {
		offset := games.Whole(12 + 10*i)
		shaft[i] = s.point(first.Pose(offset).At).Lerp(s.point(second.Pose(offset).At), site.shown)
	}
	heading := s.turn.Way(first.Pose(first.Curve.Length).Heading.Float().Lerp(second.Pose(second.Curve.Length).Heading.Float(), site.shown).Unit())
	tip := shaft[len(shaft)-1].Add(heading.Scale(9))

	c.Mark("switch", index, s.target(index))
	c.Mark("arrow", index, display.Around(tip, 8, 8))
	c.Stamp(lampSprite, site.at, 0.94+0.2*site.pop, lamp)
	c.SpriteAlong(arrowheadSprite, tip.Add(heading), arrowheadSprite.Size.Scale(1.35), heading, display.Ground)
	c.Stroke(shaft[:], false, 12, display.White)
	lay(c, arrowheadSprite, tip, heading, display.White)
}

func (s *scene) drawStation(c *display.Canvas, index int) {
	site, station := &s.sites[index], looks[s.railway.Level.Nodes[index].Colour]
	along, swell := site.facing.Normal().Scale(-1), 1+0.15*site.pop
	c.Mark("station", index, s.target(index))
	lay(c, platformSprite, site.at, along, display.White.Mix(station.colour, 0.3))
	house := site.at.Add(site.facing.Scale(10))
	c.Stamp(stationSprite, house, swell, station.colour)
	c.Stamp(station.symbol, house.Add(display.V(0, 10*swell)), swell, display.Ground)

	places, place := [level.MaxWaiting]float32{-54, 54, -86, 86}, 0
	for colour := range level.Coal {
		for range s.railway.Waiting(index, colour) {
			hop := 4 * display.Pulse(s.seconds()+0.3*float32(place), 1.4)
			at := site.at.Add(along.Scale(places[place])).Sub(display.V(0, 2+hop))
			c.Mark("passenger", index, display.Around(at, 34, 46))
			c.Stamp(passengerSprite, at, 1.1, looks[colour].colour)
			c.Stamp(looks[colour].symbol, at.Add(display.V(0, 8)), 0.62, display.Ground)
			place++
		}
	}
}
