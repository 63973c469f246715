package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/shift"
)

var helpSheet = display.R(0, 0, 480, 360)

var rushHelp = []games.HelpPage{
	{ID: "rush", Picture: dioramas["rush"].draw},
	{ID: "signals", Picture: games.Sketch(helpSheet, drawSignalHelp)},
	{ID: "specials", Picture: games.Sketch(helpSheet, drawSpecialsHelp)},
}

// drawStraight lays track from one point to another.
func drawStraight(c *display.Canvas, from, to display.Vec) {
	sprite, along := trackShapes()[0][0].sprite, to.Sub(from)
	pieces := max(int(along.Length()/level.CellSide+0.5), 1)
	size := xy(along.Length()/float32(pieces)+2, sprite.Size.Y)
	for i := range pieces {
		c.SpriteAlong(sprite, from.Lerp(to, (float32(i)+0.5)/float32(pieces)), size, along.Unit(), display.White)
	}
}

// drawModelTrain draws as much of a train as lies on the sheet.
func drawModelTrain(c *display.Canvas, kind shift.Kind, front, heading display.Vec, wagons ...shift.Wagon) {
	for i, wagon := range wagons {
		at := front.Sub(heading.Scale(56 * float32(i+1)))
		if helpSheet.Inset(30).Contains(at) {
			drawCoach(c, kind, wagon, at, heading, 0)
		}
	}
	if helpSheet.Inset(30).Contains(front) {
		colour := display.White
		if wagons[0].Load == shift.Full {
			colour = looks[wagons[0].Colour].colour
		}
		drawLocomotive(c, kind, colour, front, heading)
	}
}

func full(colour level.Colour) shift.Wagon { return shift.Wagon{Colour: colour, Load: shift.Full} }

// drawSignalHelp holds one train while another crosses its way.
func drawSignalHelp(c *display.Canvas, seconds float32) {
	const speed, touched, stopped, released = 100, 1.2, 1.9, 3.9
	time, crossing := 8*display.Fraction(seconds/8), xy(320, 180)
	signal, state := mast{at: xy(220, 180), heading: xy(1, 0), side: xy(0, -1), shown: 1}, shift.Signal{Red: time > touched && time < released}
	signal.shut = oneIf(state.Red)
	if state.Red && time > stopped {
		state.Left = int32((released - time) * games.TicksPerSecond)
	}
	c.Fill(helpSheet, themes[level.Meadow].sunlit)
	drawStraight(c, xy(30, 180), xy(450, 180))
	drawStraight(c, xy(320, 30), xy(320, 330))
	signal.drawPlate(c)
	drawModelTrain(c, shift.Local, xy(194+speed*(min(time-stopped, 0)+max(time-released, 0)), 180), xy(1, 0), full(level.Red))
	drawModelTrain(c, shift.Local, xy(320, speed*time-80), xy(0, 1), full(level.Blue))
	signal.drawBarrier(c, state)
	lay(c, shedSprite, xy(40, 180), xy(1, 0), display.White)
	lay(c, shedSprite, xy(320, 40), xy(0, 1), display.White)
	lay(c, exitSprite, xy(440, 180), xy(1, 0), display.White)
	lay(c, exitSprite, xy(320, 320), xy(0, 1), display.White)
	if time < touched {
		c.Stamp(warningSprite, crossing, 0.9+0.2*display.Pulse(time, 2), display.White)
	}
	away := display.Abs(time-touched) * 1.5
	c.Stamp(handSprite, signal.at.Add(xy(8+20*min(away, 1), 38+30*min(away, 1))), 1, display.White.Fade(3*(1-away)))
}

// drawSpecialsHelp shows the kinds in the order in which the page's text names them.
func drawSpecialsHelp(c *display.Canvas, seconds float32) {
	c.Fill(helpSheet, themes[level.Meadow].sunlit)
	coal, east := shift.Wagon{Colour: level.Coal}, xy(1, 0)
	line := func(row int) display.Vec {
		y := helpSheet.Row(row, 4, 0).Centre().Y
		drawStraight(c, xy(16, y), xy(464, y))
		return xy(350+40*display.Sin(seconds+2*float32(row)), y)
	}
	drawModelTrain(c, shift.Shuttle, line(0), east, shift.Wagon{Load: shift.Commuters})
	drawModelTrain(c, shift.Express, line(1), east, full(level.Blue))
	drawModelTrain(c, shift.Goods, line(2), east, full(level.Yellow), coal, coal, coal)
	drawModelTrain(c, shift.Royal, line(3), east, full(level.Purple), full(level.Purple), full(level.Purple))
}
