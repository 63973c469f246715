package trains

import (
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
)

// announced reports whether a train is about to enter, and in how many ticks.
func (v *view) announced(train int) (ticks int32, due bool) {
	ticks = v.game.TicksUntil(train)
	return ticks, v.game.Railway.State == railway.Running && train >= v.game.Railway.Entered && ticks <= rules.Notice
}

func (v *view) shed(train int) display.Rect {
	return v.layout.onScreen.Box(v.scene.target(v.game.Railway.Level.Trains[train].Entry))
}

// drawArrivals counts down on each shed to the soonest of its trains, once that is announced.
func (v *view) drawArrivals(c *display.Canvas) {
	trains := v.game.Railway.Level.Trains
	for train, coming := range trains {
		ticks, due := v.announced(train)
		if !due {
			continue
		}
		shed := v.shed(train)
		c.Mark("arrival", train, shed)
		first := !slices.ContainsFunc(trains[v.game.Railway.Entered:train], func(earlier level.Train) bool { return earlier.Entry == coming.Entry })
		if first && !v.stage.Waiting { // one countdown at a time
			drawCountdown(c, shed, ticks)
		}
		v.captions.Take(shed.Inset(12))
	}
}

func drawCountdown(c *display.Canvas, shed display.Rect, ticks int32) {
	c.Stamp(discSprite, shed.Centre(), 0.76, display.Ground)
	c.Arc(shed.Centre(), 24, -display.Turn/4, display.Turn*float32(ticks+1)/(rules.Notice+1), 5, display.Amber)
	c.Number("", int64(max(ticks-1, 0)/games.TicksPerSecond+1), shed, display.Style{Size: 30, Color: display.Amber})
}

// drawConsist draws an announced train in small beside its shed, facing the way it will go.
func (v *view) drawConsist(c *display.Canvas, number int) {
	defer c.Restore(c.Save())
	const shrink, height, distance = 0.8, 48, 58
	train, pitch := &v.game.Railway.Level.Trains[number], railway.CarPitch.Float()
	length, facing := shrink*pitch*float32(len(train.Wagons)+1)+24, v.scene.sites[train.Entry].facing
	heading, wanted := xy(sign(facing.X), 0), display.Around(v.shed(number).Centre().Sub(xy(0, distance)), length, height)
	if v.scene.turn.Turned {
		heading, wanted = xy(0, sign(facing.Y)), display.Around(v.shed(number).Centre().Add(xy(distance, 0)), height, length)
	}
	if !v.place(&v.signs.consists[number], wanted, 25) {
		return
	}
	box := v.signs.consists[number]
	c.Mark("sign", number, box)
	c.Round(box, 16, display.Panel.Fade(0.9))
	c.Outline(box, 16, 2, display.Amber)
	c.Zoom(box.Centre(), shrink)
	front := box.Centre().Add(heading.Scale(pitch * float32(len(train.Wagons)) / 2))
	for i, wagon := range train.Wagons {
		drawWagon(c, wagon, front.Sub(heading.Scale(pitch*float32(i+1))), heading, 0)
	}
	drawEngine(c, train.Class, front, heading, 0)
}

func sign(x float32) float32 {
	if x < -0.01 {
		return -1
	}
	return 1
}
