package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

// What a Rush draws over its things: rings, crosses, the answer to a touch on nothing, and the alarm.

// ripple answers every touch, also one that hits nothing.
type ripple struct {
	at   display.Vec
	ends int // the view's tick
}

const rippleTicks = 14

func drawEdgedRing(c *display.Canvas, centre display.Vec, radius float32, colour display.Color) {
	c.Ring(centre, radius, 11, ink.Fade(float32(colour.A)/255))
	c.Ring(centre, radius, 6, colour)
}

func (v *rushView) drawMarks(c *display.Canvas) {
	left := share(v.ripple.ends-v.ticks, rippleTicks)
	if left > 0 {
		c.Ring(v.ripple.at, 44-30*left, 4, display.White.Fade(left))
	}
	if !v.showsPuzzle() {
		return
	}
	things := v.game.Puzzle().Things()
	for i := range things {
		v.drawMark(c, i, &things[i])
	}
	v.drawLesson(c)
}

func (v *rushView) drawMark(c *display.Canvas, index int, thing *hunt.Thing) {
	age, stays := v.sinceTouch(index), thing.Found && v.game.Round.Kind == hunt.Differences
	if age >= wrongTicks && !stays && !v.pointsOut(index) {
		return
	}
	box := v.pose(index).box
	centre, radius := box.Centre(), 0.58*box.W
	switch {
	case v.pointsOut(index):
		c.Mark("pointed", index, box)
		drawEdgedRing(c, centre, radius+5*display.Pulse(v.seconds(), 2)+160*(1-display.EaseOut(share(v.pointed, 24))), accent)
	case stays:
		c.Mark("ringed", index, box)
		drawEdgedRing(c, centre, radius*display.EaseBack(share(age, popTicks)), display.Green.Fade(v.presence(0)))
	case thing.Found:
		grown := display.EaseOut(share(age, rushFlightTicks))
		c.Ring(centre, radius*(1+grown), 10*(1-grown), display.White.Fade(1-grown))
	default:
		size := 1.9 * display.EaseBack(share(age, popTicks))
		c.Stamp(display.CrossIcon, centre, 1.2*size, display.White)
		c.Stamp(display.CrossIcon, centre, size, display.Red)
	}
}

// drawLesson leads the eye from the first card to its thing, for a player who asked to be taught or has not got the idea yet.
func (v *rushView) drawLesson(c *display.Canvas) {
	const patience, dots = 3 * second, 9
	g := v.game
	due := v.stage.Tutorial || g.Round.Number == 0 && g.PuzzleTicks >= patience
	if !v.learning || !due || v.out() {
		return
	}
	index := int(g.Puzzle().Asks()[0])
	from, box := v.landingOf(index).At(0.5, 0), v.pose(index).box
	to := box.Centre().Add(from.Sub(box.Centre()).Unit().Scale(0.7 * box.W))
	for i := range dots {
		at := from.Lerp(to, (float32(i)+display.Fraction(2*v.seconds()))/dots)
		c.Disc(at, 9, ink)
		c.Disc(at, 6, accent)
	}
	c.Mark("pointed", index, box)
	drawEdgedRing(c, box.Centre(), 0.62*box.W+6*display.Pulse(v.seconds(), 1.5), accent)
}

// drawAlarm reddens the field's edges in the last seconds, for those who do not hear the beeps.
func (v *rushView) drawAlarm(c *display.Canvas) {
	if !v.urgent() || v.game.Phase != hunt.Seeking {
		return
	}
	red := display.Red.Fade(0.45 + 0.4*display.Pulse(games.Seconds(int(v.game.TicksLeft())), 2))
	outer, inner := v.field, v.field.Inset(34)
	corners := [...]display.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {}}
	for i, to := range corners[1:] {
		from := corners[i]
		c.Facet(display.Corner{At: outer.At(from.X, from.Y), Color: red}, display.Corner{At: outer.At(to.X, to.Y), Color: red},
			display.Corner{At: inner.At(to.X, to.Y), Color: red.Fade(0)}, display.Corner{At: inner.At(from.X, from.Y), Color: red.Fade(0)})
	}
}
