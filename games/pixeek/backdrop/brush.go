package backdrop

import (
	"math"

	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
	"marquee/games/scenery"
)

// brush paints in a scene's light. Its smooth shapes are not cut to the frame, so they must lie on the page.
type brush struct {
	c *display.Canvas
	Scene
	frame   display.Rect
	opacity float32
}

// hex is a colour as 0xRRGGBB.
type hex = uint32

func (b brush) lit(colour hex) display.Color {
	return b.Light.on(display.RGB(colour)).Fade(b.opacity)
}

func (b brush) faint(opacity float32) brush {
	b.opacity = opacity
	return b
}

// wave swings between -1 and 1, so many times a second.
func (b brush) wave(rate, phase float32) float32 {
	return display.Sin(b.Seconds*rate*display.Turn + phase)
}

// along turns an x on the page into one that runs on across both pages.
func (b brush) along(x float32) float32 { return x + float32(b.Column)*hunt.PageWidth }

// repeat calls paint for each column of a pattern that the frame shows, with its number and its left edge.
func (b brush) repeat(pitch float32, paint func(i int, x float32)) {
	for i := int(math.Floor(float64(b.along(b.frame.X)/pitch))) - 1; ; i++ {
		x := float32(i)*pitch - b.along(0)
		if x > b.frame.Right() {
			return
		}
		paint(i&0xFFFF, x)
	}
}

// sky fills the frame from its top down to a line, through three colours.
func (b brush) sky(bottom float32, high, middle, low hex) {
	b.c.Sky(display.R(b.frame.X, b.frame.Y, b.frame.W, bottom-b.frame.Y+1), b.lit(high), b.lit(middle), b.lit(low))
}

func (b brush) band(top, bottom float32, upper, lower hex) {
	b.shaded(b.frame.X, top, b.frame.W, bottom-top, upper, lower)
}

func (b brush) floor(top float32, far, near hex) { b.band(top, b.frame.Bottom()+1, far, near) }

func (b brush) box(x, y, w, h float32, colour hex) { b.shaded(x, y, w, h, colour, colour) }

func (b brush) shaded(x, y, w, h float32, upper, lower hex) {
	b.c.Gradient(display.R(x, y, w, h), b.lit(upper), b.lit(lower))
}

// panel is a box with a rim, such as a door.
func (b brush) panel(x, y, w, h, rim float32, edge, inside hex) {
	b.box(x, y, w, h, edge)
	b.box(x+rim, y+rim, w-2*rim, h-2*rim, inside)
}

// hanging is a box from the top of the frame down to a line.
func (b brush) hanging(x, w, bottom float32, colour hex) {
	b.box(x, b.frame.Y, w, bottom-b.frame.Y, colour)
}

// plank is something to stand on, with its shadow.
func (b brush) plank(left, right, top float32, face, edge hex) {
	b.c.Gradient(display.R(left+4, top+10, right-left-8, 16), display.Black.Fade(0.22), display.Color{})
	b.box(left, top-4, right-left, 8, face)
	b.box(left, top+4, right-left, 7, edge)
}

func points(room *[8]display.Vec, coordinates []float32) []display.Vec {
	for i := range len(coordinates) / 2 {
		room[i] = display.V(coordinates[2*i], coordinates[2*i+1])
	}
	return room[:len(coordinates)/2]
}

// flat fills a convex shape, given as x and y in turn, and cuts it to the frame.
func (b brush) flat(colour hex, coordinates ...float32) {
	var room [8]display.Vec
	scenery.Flat(b.c, b.lit(colour), points(&room, coordinates)...)
}

// shape is flat with a smooth edge.
func (b brush) shape(colour hex, coordinates ...float32) {
	var room [8]display.Vec
	b.c.Polygon(points(&room, coordinates), b.lit(colour))
}

// line draws a smooth line through points.
func (b brush) line(colour hex, width float32, coordinates ...float32) {
	var room [8]display.Vec
	b.c.Stroke(points(&room, coordinates), false, width, b.lit(colour))
}

func (b brush) disc(x, y, radius float32, colour hex) {
	b.c.Disc(display.V(x, y), radius, b.lit(colour))
}

func (b brush) oval(x, y, w, h float32, colour hex) {
	scenery.Oval(b.c, display.V(x, y), w, h, 0, b.lit(colour))
}

// glow is a pool of light.
func (b brush) glow(x, y, w, h float32, colour hex) {
	b.c.Cloud(display.Around(display.V(x, y), w, h), b.lit(colour), b.lit(colour).Fade(0))
}

// beam is a shaft of light that widens and fades from one point to another.
func (b brush) beam(x, y, toX, toY, width float32, colour hex) {
	bright := b.lit(colour)
	b.c.Facet(display.Corner{At: display.V(x-width/5, y), Color: bright}, display.Corner{At: display.V(x+width/5, y), Color: bright},
		display.Corner{At: display.V(toX+width/2, toY), Color: bright.Fade(0)}, display.Corner{At: display.V(toX-width/2, toY), Color: bright.Fade(0)})
}

// hills rolls a crest across the frame, at most so far below a line, and fills down to another.
func (b brush) hills(top, depth, bottom, phase float32, upper, lower hex) {
	box := display.R(b.frame.X, top, b.frame.W, bottom-top)
	b.c.Ridge(box, 20, b.lit(upper), b.lit(lower), func(across float32) float32 {
		x := b.along(box.X+across*box.W) / 95
		return 1 - depth/box.H*(0.5+0.34*display.Sin(x+phase)+0.16*display.Sin(2.3*x+2*phase))
	})
}

// specks twinkle above a line, and drift by so many units a second.
func (b brush) specks(bottom float32, count int, drift display.Vec, colour hex) {
	box, _ := b.frame.CutTop(bottom - b.frame.Y)
	b.c.Stars(box, count, b.Seconds+40*float32(b.Side), drift, b.lit(colour))
}

// tiles lays a chequered floor from a line to the bottom of the frame, in rows that grow.
func (b brush) tiles(top float32, light, dark hex) {
	b.floor(top, light, light)
	for row, y, height := 0, top, float32(18); y < b.frame.Bottom(); row, y, height = row+1, y+height, height*1.3 {
		b.repeat(120, func(_ int, x float32) { b.box(x+60*float32(row%2), y, 60, height, dark) })
	}
}

// boards lays planks or paving from a line to the bottom of the frame.
func (b brush) boards(top, length float32, far, near, joint hex) {
	b.floor(top, far, near)
	for row, y, height := 0, top, float32(20); y < b.frame.Bottom(); row, y, height = row+1, y+height, height*1.16 {
		b.band(y, y+2, joint, joint)
		b.repeat(length, func(_ int, x float32) { b.box(x+length*display.Scatter(row, 0), y, 2, height, joint) })
	}
}

// pennants hangs a row of small flags from a line.
func (b brush) pennants(y float32, colours ...hex) {
	b.band(y-1, y+1, 0x5A4050, 0x5A4050)
	b.repeat(40, func(i int, x float32) {
		b.flat(colours[i%len(colours)], x+4, y, x+36, y, x+20+3*b.wave(0.5, float32(i)), y+26)
	})
}
