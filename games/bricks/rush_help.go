package bricks

import (
	"marquee/display"
	"marquee/games/bricks/bosses"
	"marquee/games/bricks/rules/worlds"
)

// drawMeteorHelp sends a ball up through a wall, and along its back.
func drawMeteorHelp(c *display.Canvas, seconds float32) {
	const rows, columns, hole = 4, 7, 2
	flight := func(time float32) display.Vec {
		if time < 0.4 {
			return display.V(152, display.Lerp(300, 14, max(time, 0)/0.4))
		}
		return display.V(152+(time-0.4)*380, 14+64*(1-display.Abs(2*display.Fraction((time-0.4)*3.4)-1)))
	}
	time := display.Fraction(seconds / 3)
	ball := flight(time)
	c.Sky(display.R(0, 0, sheet.W, 80), display.Amber.Fade(0.4), display.Amber.Fade(0.05))
	drawFigure(c, "×", worlds.BehindFactor, display.R(14, 18, 70, 40), goldLetters)
	for i := range rows * columns {
		row, column := i/columns, i%columns
		at := display.V(56+48*float32(column), 104+30*float32(row))
		if gone := column == hole && ball.Y < at.Y || row == 0 && column > hole && ball.X > at.X; !gone {
			drawTile(c, worlds.City, &worlds.Brick{Colour: worlds.Colour(row + 2*(row/2))}, at, display.V(1, 0), 1)
		}
	}
	var path [8]display.Vec
	for age := range path {
		path[age] = flight(time - float32(age)/80)
	}
	size := 1 + oneIf(time < 0.4)
	drawComet(c, path[:], size, display.Orange)
	c.Stamp(ballSprite, ball, size, display.White)
	drawPaddle(c, display.Around(display.V(170, 322), 130, 20), display.Pink)
	c.Disc(display.V(340, 286), 46, display.Orange)
	c.Stamp(meteorIcon, display.V(340, 286), 1, display.White)
}

func drawBossHelp(c *display.Canvas, seconds float32) {
	at := display.V(200, 120)
	open := display.EaseInOut(3*display.Pulse(seconds, 0.3) - 0.6)
	bosses.Draw(c, bosses.Robot, bosses.Pose{At: at, Weak: at.Add(display.V(0, 62)), Open: open, Look: display.V(0, 1), Seconds: seconds})
	drawPaddle(c, display.Around(display.V(200, 322), 130, 20), display.Pink)
	drawBall(c, display.V(200, display.Lerp(300, 222, open)))
}

// drawTilesHelp shows the kinds in the order in which the page's text names them.
func drawTilesHelp(c *display.Canvas, _ float32) {
	kinds := [...]worlds.Kind{worlds.Boxed, worlds.Tough, worlds.Bomb, worlds.Keg, worlds.Wire, worlds.Pearl, worlds.Nova, worlds.Steel}
	for i, kind := range kinds {
		shown := worlds.Brick{Kind: kind, Colour: worlds.Green, Hits: kind.Strength()}
		drawTile(c, worlds.City, &shown, sheet.Row(i/2, len(kinds)/2, 0).Column(i%2, 2, 0).Centre(), display.V(1, 0), 2.2)
	}
}
