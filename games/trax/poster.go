package trax

import (
	"image"

	"marquee/display"
	"marquee/games"
	"marquee/games/scenery"
	"marquee/games/trax/board"
)

// drawPoster is the rabbit and the fox over a game in the garden. It paints no sprite, so the first frame has none to wait for.
func drawPoster(c *display.Canvas, box display.Rect, seconds float32) {
	const roundSeconds = 7
	scene, _ := scenery.PosterScene(box)
	drawGarden(c, box, display.R(box.X, box.Y, 0, 0), 0.8*scene.H/box.H, seconds)
	d, shown := loopDiagram(), image.Rectangle{}
	for _, stretch := range d.lighting.track {
		shown = shown.Union(image.Rectangle{stretch.Point, stretch.Add(image.Pt(1, 1))})
	}
	width := min(0.96*scene.W, 1.42*scene.H)
	t := tilted{middle(shown), display.V(scene.Centre().X, scene.Bottom()-0.24*width), 0.5 * width / float32(shown.Dx())}
	c.Cloud(display.Around(t.centre.Add(display.V(0, 0.14*width)), width, 0.25*width), night, night.Fade(0))

	since := roundSeconds*display.Fraction((seconds+2)/roundSeconds) - 0.6 // the last tile falls from 0 to 1
	mood := 0
	if since > 4 {
		mood = 1
	}
	head, apart := 0.36*width, min(scene.W/2-0.19*width, 0.46*width)
	for seat, player := range [...]face{rabbit, fox} {
		side := sides[seat]
		at := t.centre.Add(display.V(side*apart, -0.19*width-0.7*max(0.42*width-apart, 0)))
		drawRobe(c, at, head, t.centre.Y+0.15*width, [...]display.Color{display.RGB(0x2FA8B8), display.RGB(0xF2A93B)}[seat])
		at.Y += 0.02 * head * display.Sin(2*seconds+side)
		player.draw(c, display.Around(at, head, head), expression{display.V(-side*0.8, 0.6), -int(side) * mood})
	}
	last := len(d.tiles) - 1
	for row := shown.Min.Y; row < shown.Max.Y; row++ { // the nearer cover the edges of the farther
		for i, p := range d.tiles {
			if p.Y == row && p.In(shown) && (i < last || since >= 1) {
				t.drawTile(c, p)
			}
		}
	}
	if since >= 1 {
		t.drawLight(c, d.lighting.track, 3*(since-1))
	} else if since > 0 {
		t.centre.Y -= 0.4 * t.side * (1 - since*since)
		t.drawTile(c, d.tiles[last])
	}
}

// drawRobe draws who sits under a head, down to the floor.
func drawRobe(c *display.Canvas, head display.Vec, size, floor float32, cloth display.Color) {
	at := func(x, y float32) display.Vec { return head.Add(display.V(x, y).Scale(size)) }
	hem := (floor - head.Y) / size
	c.Polygon([]display.Vec{at(-0.18, 0.36), at(0.18, 0.36), at(0.36, 0.56), at(0.5, hem), at(-0.5, hem), at(-0.36, 0.56)}, night)
	c.Polygon([]display.Vec{at(-0.17, 0.38), at(0.17, 0.38), at(0.335, 0.57), at(0.47, hem-0.03), at(-0.47, hem-0.03), at(-0.335, 0.57)}, cloth)
	c.Stroke([]display.Vec{at(-0.17, 0.42), at(0, 0.68), at(0.17, 0.42)}, false, size/16, moonlight)
	c.Line(at(-0.36, 0.78), at(0.36, 0.78), size/9, cloth.Mix(night, 0.55))
}

// tilted is a board seen from a chair.
type tilted struct {
	middle, centre display.Vec // in cells, and on the canvas
	side           float32
}

func (t tilted) at(cell image.Point, within display.Vec) display.Vec {
	p := display.V(float32(cell.X)+0.5, float32(cell.Y)+0.5).Add(within).Sub(t.middle)
	return t.centre.Add(display.V(p.X, 0.72*p.Y).Scale(t.side / (1 - 0.075*p.Y)))
}

func (t tilted) drawTile(c *display.Canvas, p board.Placement) {
	const half = 0.485
	corners := [...]display.Vec{{X: -half, Y: -half}, {X: half, Y: -half}, {X: half, Y: half}, {X: -half, Y: half}}
	for i, corner := range corners {
		corners[i] = t.at(p.Point, corner)
	}
	thickness := display.V(0, 0.16*t.side)
	c.Polygon([]display.Vec{corners[3], corners[2], corners[2].Add(thickness), corners[3].Add(thickness)}, display.RGB(0x0E0A1C))
	c.Polygon(corners[:], bodyLight.Mix(bodyDark, 0.35))
	c.Line(corners[3], corners[2], t.side/50, display.Violet.Fade(0.6))
	for colour := range board.Colour(2) {
		from, to := p.Tile.Track(colour)
		t.drawStretch(c, board.Stretch{Point: p.Point, From: from, To: to}, 0.17, trackColours[colour])
	}
}

func (t tilted) drawStretch(c *display.Canvas, s board.Stretch, width float32, colour display.Color) {
	path := make([]display.Vec, 9)
	if s.From == s.To.Opposite() {
		path = path[:2]
	}
	for i := range path {
		path[i] = t.at(s.Point, alongTrack(s, float32(i)/float32(len(path)-1)))
	}
	c.Stroke(path, false, width*t.side, colour)
}

// drawLight gilds a track over so many of its tiles.
func (t tilted) drawLight(c *display.Canvas, track []board.Stretch, tiles float32) {
	for i, s := range track {
		t.drawStretch(c, s, 0.34, lampLight.Fade(0.45*display.Clamp(tiles-float32(i), 0, 1)))
		t.drawStretch(c, s, 0.17, display.White)
	}
	s := track[int(tiles)%len(track)]
	head := t.at(s.Point, alongTrack(s, display.Fraction(tiles)))
	c.Cloud(display.Around(head, 0.9*t.side, 0.9*t.side), lampLight, lampLight.Fade(0))
	c.Disc(head, 0.13*t.side, display.White)
}

// letterTracks spell the title in tracks of both colours, which cross as they do on the tiles.
var letterTracks = [...]struct {
	colour board.Colour
	path   []display.Vec
}{
	{board.White, []display.Vec{{X: 66, Y: 28}, {X: 66, Y: 120}}},
	{board.Red, []display.Vec{{X: 22, Y: 28}, {X: 110, Y: 28}}},
	{board.Red, []display.Vec{{X: 178, Y: 80}, {X: 212, Y: 120}}},
	{board.White, bend([]display.Vec{{X: 146, Y: 120}, {X: 146, Y: 28}}, display.V(184, 54), 26, -0.25, display.V(146, 80))},
	{board.White, []display.Vec{{X: 252, Y: 88}, {X: 324, Y: 88}}},
	{board.Red, bend([]display.Vec{{X: 252, Y: 120}}, display.V(288, 64), 36, -0.5, display.V(324, 120))},
	{board.White, []display.Vec{{X: 364, Y: 28}, {X: 440, Y: 120}}},
	{board.Red, []display.Vec{{X: 440, Y: 28}, {X: 364, Y: 120}}},
}

// bend goes on with half a circle, clockwise from some share of a turn, and then straight to an end.
func bend(path []display.Vec, centre display.Vec, radius, from float32, end display.Vec) []display.Vec {
	const steps = 14
	for i := range steps + 1 {
		path = append(path, centre.Add(display.Polar(display.Turn*(from+float32(i)/steps/2), radius)))
	}
	return append(path, end)
}

var logo = games.Sketch(display.R(0, 4, 462, 148), func(c *display.Canvas, seconds float32) {
	lay := func(path []display.Vec, down, width float32, colour display.Color) {
		defer c.Restore(c.Save())
		c.Move(display.V(0, down))
		c.Stroke(path, false, width, colour)
		c.Disc(path[0], width/2, colour)
		c.Disc(path[len(path)-1], width/2, colour)
	}
	for _, track := range letterTracks {
		lay(track.path, 6, 42, display.Violet)
	}
	for i, track := range letterTracks {
		colour, gleam := trackColours[track.colour], display.Pulse(seconds-float32(i)/6, 0.4)
		lay(track.path, 0, 35, night)
		lay(track.path, 0, 24, colour.Mix(night, 0.25))
		lay(track.path, -2, 18, colour.Mix(display.White, 0.3*gleam*gleam))
	}
}).AsLogo()
