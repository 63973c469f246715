package bricks

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules"
)

// sheet is the box in which the help's pictures are drawn, before they are fitted.
var sheet = display.R(0, 0, 400, 340)

var help = []games.HelpPage{
	{ID: "play", Picture: games.Sketch(sheet, drawPlaying)},
	{ID: "meteor", Picture: games.Sketch(sheet, drawMeteorHelp)},
	{ID: "boss", Picture: games.Sketch(sheet, drawBossHelp)},
	{ID: "tiles", Picture: games.Sketch(sheet, drawTilesHelp)},
	{ID: "aim", Picture: games.Sketch(sheet, drawAiming)},
	{ID: "rewards", Picture: games.Sketch(sheet, rewardChart(rules.ExtraLife, rules.Longer, rules.Shorter))},
	{ID: "bricks", Picture: games.Sketch(sheet, brickChart("cba", "zyx", "d*d", "EEE"))},
	{ID: "rare", Picture: games.Sketch(sheet, brickChart("BLP", "g!g", "###", "@@@"))},
	{ID: "powers", Picture: games.Sketch(sheet, rewardChart(rules.MultiBall, rules.Sticky, rules.Slow, rules.Piercing, rules.Laser))},
	{ID: "lightning", Picture: games.Sketch(sheet, drawLightning)},
}

// rally is where a pictured ball is: up to one brick after another, and back to the paddle.
func rally(seconds float32) (at display.Vec, flight int, paddleX float32) {
	const flightSeconds, underWall, onPaddle = 1.5, 150, 292
	time := seconds/flightSeconds + float32(len(rallyColumns)) + 0.2
	flight = int(time)
	phase := time - float32(flight)
	landing := func(n int) float32 { return 110 + float32(n%len(rallyColumns)*2%5)*45 }
	from, to := display.V(landing(flight), onPaddle), display.V(landing(flight+1), onPaddle)
	top := display.V(rallyBrick(3, rallyColumns[flight%len(rallyColumns)]).Centre().X, underWall)
	paddleX = display.Lerp(from.X, to.X, display.EaseInOut(phase*1.2))
	if phase < 0.5 {
		return from.Lerp(top, 2*phase), flight - 1, paddleX
	}
	return top.Lerp(to, 2*phase-1), flight, paddleX
}

var rallyColumns = [...]int{3, 1, 4, 0, 2}

func rallyBrick(row, column int) display.Rect {
	return display.R(10, 6, 380, 136).Row(row, 4, 5).Column(column, 5, 5)
}

func drawRally(c *display.Canvas, seconds float32) {
	var path [9]display.Vec
	for age := range path {
		path[age], _, _ = rally(seconds - float32(age)/30)
	}
	_, hits, paddleX := rally(seconds)
	for row := range 4 {
		for column := range 5 {
			gone := row == 3 && (column == rallyColumns[hits%5] || column == rallyColumns[(hits+4)%5])
			if box := rallyBrick(row, column); !gone {
				c.Sprite(plainSkins[row].sprite(box), box, 0, display.White)
			}
		}
	}
	drawComet(c, path[:], 1, display.Pink)
	c.Halo(path[0], 30, display.Pink)
	drawBall(c, path[0])
	drawPaddle(c, display.Around(display.V(paddleX, 312), 130, 20), display.Pink)
}

func drawPlaying(c *display.Canvas, seconds float32) {
	drawRally(c, seconds)
	_, _, paddleX := rally(seconds)
	for _, side := range [...]float32{-1, 1} {
		c.SpriteAlong(display.RightIcon, display.V(paddleX+side*92, 312), display.V(side*32, 32), display.V(1, 0), display.Dim)
	}
}

func drawAiming(c *display.Canvas, seconds float32) {
	const reach = 90
	box := display.Around(display.V(200, 290), 2*reach, 20)
	flight := func(spot float32) (from, along display.Vec) {
		return display.V(200+spot*reach, 270), rules.CourseFrom(games.Fixed(spot * float32(games.One))).Velocity(games.One).Float()
	}
	for _, spot := range [...]float32{-0.9, -0.45, 0.45, 0.9} {
		from, along := flight(spot)
		c.Line(from, from.Add(along.Scale(260-150*display.Abs(spot))), 2, slate)
	}
	spot := 0.9 * display.Sin(seconds*1.3)
	from, along := flight(spot)
	tip := from.Add(along.Scale(260 - 150*display.Abs(spot)))
	c.Line(from, tip, 5, display.Yellow)
	c.SpriteAlong(display.RightIcon, tip, display.V(40, 40), along, display.Yellow)
	drawPaddle(c, box, display.Pink)
	drawBall(c, from)
}

// rewardChart shows rewards one under another, in the order in which the page's text names them.
func rewardChart(rewards ...rules.Reward) func(*display.Canvas, float32) {
	return func(c *display.Canvas, seconds float32) {
		for i, shown := range rewards {
			row := sheet.Row(i, len(rewards), 0)
			drawReward(c, shown, row.At(0.16, 0.5), 1.4)
			drawEffect(c, shown, row.At(0.66, 0.5), display.Pulse(seconds, 0.5))
		}
	}
}

// drawEffect acts out a reward as its swing goes from 0 to 1.
func drawEffect(c *display.Canvas, shown rules.Reward, at display.Vec, swing float32) {
	offset := func(x, y float32) display.Vec { return at.Add(display.V(x, y)) }
	switch shown {
	case rules.Longer:
		drawPaddle(c, display.Around(at, 150+50*swing, 20), display.Pink)
	case rules.Shorter:
		drawPaddle(c, display.Around(at, 150-50*swing, 20), display.Pink)
	case rules.ExtraLife:
		for i, size := range [...]float32{44, 44, 44, 44 * display.EaseBack(2*swing)} {
			c.Sprite(display.HeartIcon, display.Around(offset(50*float32(i)-75, 0), size, size), 0, display.Pink)
		}
	case rules.MultiBall:
		for i := range 3 {
			drawBall(c, offset(float32(i-1)*(24+50*swing), 0))
		}
	case rules.Sticky:
		drawPaddle(c, display.Around(offset(60*swing-30, 10), 130, 20), moss)
		drawBall(c, offset(60*swing-10, -10))
	case rules.Slow:
		c.Halo(offset(40*swing-20, 0), 32, blue)
		drawBall(c, offset(40*swing-20, 0))
	case rules.Piercing:
		for i := range 3 {
			box := display.Around(offset(64*float32(i-1), 0), 60, 28)
			c.Sprite(plainSkins[4].sprite(box), box, 0, display.White.Fade((box.X-at.X+130-220*swing)/30+0.3))
		}
		c.Halo(offset(220*swing-110, 0), 32, display.Orange)
		drawBall(c, offset(220*swing-110, 0))
	default:
		drawPaddle(c, display.Around(offset(0, 18), 130, 20), display.Pink)
		for _, x := range [...]float32{-52, 52} {
			c.Round(display.Around(offset(x, -2-18*swing), 5, 20), 2, display.Violet)
		}
	}
}

// brickChart shows rows of bricks, in the order in which the page's text names them.
func brickChart(rows ...string) func(*display.Canvas, float32) {
	return func(c *display.Canvas, _ float32) {
		for row, letters := range rows {
			for column := range len(letters) {
				shown, cell := rules.NewBrick(letters[column], rules.Box{}), sheet.Row(row, len(rows), 0).Column(column, len(letters), 0)
				drawBrick(c, &shown, display.Around(cell.Centre(), 116, 34))
			}
		}
	}
}

func drawLightning(c *display.Canvas, seconds float32) {
	strength := 1 - display.Fraction(seconds/1.5)
	for row, letters := range [...]string{"E.E", "EfE", "EEE"} {
		for column := range len(letters) {
			if shown := rules.NewBrick(letters[column], rules.Box{}); shown.Standing() {
				drawBrick(c, &shown, display.R(55, 190, 290, 112).Row(row, 3, 5).Column(column, 3, 5))
			}
		}
	}
	drawBolt(c, display.V(200, 20), display.V(200, 246), strength)
	c.Halo(display.V(200, 246), 90, display.Cyan.Fade(strength))
}
