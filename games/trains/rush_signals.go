package trains

import (
	"marquee/display"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/shift"
)

// mast is how a signal stands in the picture: a plate in the track, and lamps and a barrier beside it.
type mast struct {
	at, heading, side display.Vec
	shown, shut       float32 // from 0 to 1
}

// plantMast takes the side of the track that has more room.
func (y *yard) plantMast(piece *level.Piece) mast {
	at, heading := y.pose(piece.Pose(piece.Landmark()))
	side := heading.Normal()
	if nearest(at.Sub(side.Scale(70)), y.taken) > nearest(at.Add(side.Scale(70)), y.taken) {
		side = side.Scale(-1)
	}
	return mast{at: at, heading: heading, side: side}
}

func (m *mast) foot() display.Vec {
	return m.at.Add(m.side.Scale(48 + 12*display.Abs(m.side.Y))) // the mast is higher than it is wide
}

func (m *mast) drawPlate(c *display.Canvas) {
	c.Stamp(stopSprite, m.at, m.shown, cream)
	c.Stamp(stopFaceSprite, m.at, m.shown, rgb(0x2A3448).Mix(engineRed, m.shut))
	c.Stamp(display.PauseIcon, m.at, 0.8*m.shown, display.White)
}

// drawBarrier also counts a hold down.
func (m *mast) drawBarrier(c *display.Canvas, signal shift.Signal) {
	if m.shut > 0 {
		c.SpriteAlong(barrierSprite, m.at.Add(m.heading.Scale(7)).Add(m.side.Scale(38*(1-m.shut))), xy(76*m.shut, 16), m.side, display.White)
	}
	if signal.Left > 0 {
		c.Arc(m.at, 41, -display.Turn/4, display.Turn*float32(signal.Left)/shift.HoldTicks, 7, display.White)
	}
	lamp, colour := m.foot().Add(xy(0, lampRise)), display.Green
	if signal.Red {
		lamp, colour = m.foot().Sub(xy(0, lampRise)), display.Red
	}
	c.Stamp(mastSprite, m.foot(), m.shown, display.White)
	c.Stamp(puffSprite, lamp, 1.1*m.shown, colour.Fade(0.35))
	c.Stamp(dotSprite, lamp, 1.6*m.shown, colour)
}

// drawCrowd has commuters stamp their feet, round a clock of their patience.
func drawCrowd(c *display.Canvas, platform *site, crowd shift.Crowd, seconds float32) {
	if crowd.Left == 0 {
		return
	}
	patience := float32(crowd.Left) / float32(crowd.Patience)
	temper, house := display.White.Mix(display.Red, 1.6-3*patience), platform.at.Add(platform.facing.Scale(12))
	c.Mark("crowd", 0, display.Around(house, 96, 96))
	c.Ring(house, 45, 13, display.Ground.Fade(0.8))
	c.Arc(house, 45, -display.Turn/4, display.Turn*patience, 8, temper)
	places := [level.MaxWaiting]float32{-66, 66, -94, 94}
	for i, aside := range places[:crowd.Size()] {
		hop := (14 - 10*patience) * display.Pulse(seconds+0.3*float32(i), 2)
		c.Stamp(passengerSprite, platform.at.Add(platform.facing.Normal().Scale(aside)).Add(platform.facing.Scale(6*float32(i/2))).Sub(xy(0, hop)), 1.05, temper)
	}
}
