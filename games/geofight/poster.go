package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

// figure is a body's outline for the poster and the logo, which draw it in lines so that it is sharp at any size.
// It points right, and every corner can be seen from its origin.
type figure struct {
	colour  display.Color
	corners []display.Vec
}

var (
	shipFigure  = figure{playerColour, []display.Vec{xy(20, 0), xy(-3, 9), xy(-12, 16), xy(-13, 6), xy(-8, 0), xy(-13, -6), xy(-12, -16), xy(-3, -9)}}
	chestFigure = figure{chestColour, []display.Vec{xy(15, -13), xy(15, 13), xy(-15, 13), xy(-15, -13)}}
	bossFigure  = figure{enemyColours[rules.Boss], []display.Vec{xy(20, 0), xy(10, 17.3), xy(-10, 17.3), xy(-20, 0), xy(-10, -17.3), xy(10, -17.3)}}

	enemyFigures = [...]figure{
		{enemyColours[rules.Runner], []display.Vec{xy(15, 0), xy(-10, 12), xy(-10, -12)}},
		{enemyColours[rules.Shooter], []display.Vec{xy(10, -10), xy(10, 10), xy(-10, 10), xy(-10, -10)}},
		{enemyColours[rules.Charger], []display.Vec{xy(17, 0), xy(0, 12), xy(1, 4), xy(-13, 6), xy(-9, 0), xy(-13, -6), xy(1, -4), xy(0, -12)}},
		{enemyColours[rules.Splitter], []display.Vec{xy(13, 0), xy(9, 9), xy(0, 13), xy(-9, 9), xy(-13, 0), xy(-9, -9), xy(0, -13), xy(9, -9)}},
	}
)

func (f *figure) draw(c *display.Canvas, at, along display.Vec, size float32) {
	if size <= 0 {
		return
	}
	var buffer [8]display.Vec
	outline := buffer[:len(f.corners)]
	for i, corner := range f.corners {
		outline[i] = at.Add(along.Scale(corner.X * size)).Add(along.Normal().Scale(corner.Y * size))
	}
	c.Cloud(square(at, 30*size), f.colour.Fade(0.5), f.colour.Fade(0))
	middle, rim := display.Ground.Mix(f.colour, 0.1), display.Ground.Mix(f.colour, 0.55)
	if f == &shipFigure { // the hero is solid, as in the game
		middle, rim = display.White, display.Cyan
	}
	for i, corner := range outline {
		c.Facet(display.Corner{At: at, Color: middle}, display.Corner{At: corner, Color: rim}, display.Corner{At: outline[(i+1)%len(outline)], Color: rim})
	}
	c.Stroke(outline, true, min(2.4*size, 3), f.colour.Mix(display.White, 0.4))
}

// drawPoster is a last stand in deep space, over a floor of light that runs to the horizon.
func drawPoster(c *display.Canvas, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	zoom := min(box.W/300, box.H/290)
	all := display.R(0, 0, box.W/zoom, box.H/zoom)
	c.Clip(box)
	c.Fit(all, box)
	sky, floor := all.CutTop(all.H * 0.68)
	space := sector{display.RGB(0x0A0C3A), display.RGB(0x6A1F9E), display.RGB(0x0A4C94), display.Cyan}
	space.drawNebula(c, sky, xy(seconds*5, 40), 190, seconds)
	c.Stars(sky, int(sky.W*sky.H/2200), seconds, xy(-9, 0), display.White.Fade(0.8))
	space.drawPlanet(c, sky.At(0.14, 0.86), 56, 0.6)
	drawHorizon(c, floor, seconds)

	stage := sky.Inset(24)
	drawPosterBoss(c, stage.Inset(22).At(0.94, 0.04+0.04*display.Sin(seconds)), stage.At(0.45, 0.6), seconds)
	drawSwarm(c, stage, seconds)
	drawLastStand(c, display.Around(stage.At(0.47, 0.56), min(stage.W*0.94, 420), min(stage.H*0.88, 300)), seconds)
}

func drawHorizon(c *display.Canvas, floor display.Rect, seconds float32) {
	const rungs, pitch = 7, 22
	c.Sky(display.R(0, floor.Y-34, floor.W, 34), display.Pink.Fade(0), display.Pink.Fade(0.5))
	c.Sky(floor, display.RGB(0x2A1670), display.RGB(0x0B1040), display.RGB(0x070A26))
	for x := -pitch * float32(int(floor.W/2/pitch)); x < floor.W/2; x += pitch {
		beam(c, floor.At(0.5, 0).Add(xy(x, 0)), floor.At(0.5, 1).Add(xy(4*x, 0)), 1.3, display.Cyan.Fade(0.6), display.Cyan.Fade(0.1))
	}
	for i := range rungs {
		near := (float32(i) + display.Fraction(seconds*0.6)) / rungs
		colour := display.Cyan.Fade(0.6 - 0.5*near)
		beam(c, floor.At(0, near*near), floor.At(1, near*near), 1.3, colour, colour)
	}
	beam(c, floor.At(0, 0), floor.At(1, 0), 2.5, display.Ink, display.Ink)
}

// drawPosterBoss glares at its prey.
func drawPosterBoss(c *display.Canvas, at, prey display.Vec, seconds float32) {
	bossFigure.draw(c, at, display.Polar(seconds*0.5, 1), 1.9)
	drawGlare(c, at, prey.Sub(at).Unit(), 1)
}

// drawSwarm flies a file of small enemies round the rim of a box.
func drawSwarm(c *display.Canvas, box display.Rect, seconds float32) {
	const file = 5
	for i := range file * (1 + int((box.W+box.H)/420)) {
		angle := seconds*0.35 + float32(i/file)*2.4 - float32(i%file)*84/(box.W+box.H)
		round := display.Polar(angle, 1)
		along := xy(-round.Y*box.W, round.X*box.H).Unit()
		enemyFigures[i/file%2*2].draw(c, box.At(0.5+round.X/2, 0.5+round.Y/2), along, 0.55)
	}
}

// drawLastStand has the ship circle the chest, and shoot each enemy in turn as it closes in from the rim of a box.
func drawLastStand(c *display.Canvas, box display.Rect, seconds float32) {
	const duel, coming = 0.8, 5 // the seconds that each is under fire, and how many are in view
	place := func(number int, left float32) display.Vec {
		spoke := display.Polar(float32(number%1024)*1.15, 0.39+0.11*left/coming)
		return box.At(0.5+spoke.X, 0.5+spoke.Y)
	}
	now, progress := int(seconds/duel)+4, display.Fraction(seconds/duel)
	last, target, chest := place(now-1, 0), place(now, 1-progress), box.Centre()
	along := last.Sub(chest).Unit().Lerp(target.Sub(chest).Unit(), display.EaseInOut(progress*3)).Unit()
	ship := chest.Add(xy(along.X*box.W, along.Y*box.H).Scale(0.1)).Add(along.Scale(14))

	chestFigure.draw(c, chest, rightwards, 1)
	c.Line(chest.Add(xy(-15, -3)), chest.Add(xy(15, -3)), 2, chestColour)
	c.Disc(chest.Add(xy(0, -1)), 4, chestColour)
	for ahead := range coming {
		left := float32(ahead+1) - progress
		at := place(now+ahead, left)
		enemyFigures[(now+ahead)%len(enemyFigures)].draw(c, at, chest.Sub(at).Unit(), 1.05*display.EaseOut((coming-left)*2))
	}
	drawBlaze(c, last, enemyFigures[(now-1)%len(enemyFigures)].colour, 70, progress)
	for i := range 6 {
		flown, way := display.Fraction(progress*3+float32(i/3)/2), along.Add(along.Normal().Scale(0.16*float32(i%3-1)))
		head := ship.Add(way.Scale(34 + 70*flown))
		beam(c, head.Sub(way.Scale(22)), head, 3.2, display.Cyan.Fade(0), display.White.Fade(3*(1-flown)))
	}
	shipFigure.draw(c, ship, along, 1.25)
}

// drawBlaze is an explosion, at an age from 0 to 1.
func drawBlaze(c *display.Canvas, at display.Vec, colour display.Color, reach, age float32) {
	const sparks = 22
	grown := reach * display.EaseOut(age)
	c.Cloud(square(at, reach*0.5), display.White.Fade(1-2*age), colour.Fade(0))
	drawOrbit(c, at, grown*0.8, grown*0.6, colour.Fade(0.7*(1-age)))
	for i := range sparks {
		way := display.Polar(float32(i)*display.Turn/sparks, grown*display.Lerp(0.5, 1.1, display.Scatter(i, 0)))
		beam(c, at.Add(way.Scale(0.45)), at.Add(way), 2.4, colour.Fade(0), colour.Mix(display.White, 0.5).Fade(2*(1-age)))
	}
}

var logo = games.Sketch(display.R(0, 0, 600, 200), drawLogo).AsLogo()

// drawLogo has the ship shoot through the title at an enemy on its far side.
func drawLogo(c *display.Canvas, seconds float32) {
	const line = 136
	edge := display.RGB(0x0A0C38)
	beam(c, xy(80, line), xy(540, line), 16+5*display.Pulse(seconds, 1.5), display.White, display.Cyan)
	c.Lettering("GEOMETRY", display.R(70, 0, 480, 76), display.Letters{Top: display.White, Bottom: display.Cyan, Edge: edge, Slant: 0.22, Depth: 0.06})
	drawBlaze(c, xy(540, line), display.Green, 54, display.Fraction(seconds*0.8+0.3))
	c.Lettering("FIGHT", display.R(100, 72, 400, 128), display.Letters{Top: display.Yellow, Bottom: display.Pink, Edge: edge, Slant: 0.22, Depth: 0.07})
	shipFigure.draw(c, xy(58, line+3*display.Sin(seconds*2)), rightwards, 1.9)
	enemyFigures[0].draw(c, xy(542, line), display.Polar(seconds*1.5, 1), 1.8)
}
