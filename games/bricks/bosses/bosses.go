// Package bosses draws the four who end the worlds of Bricks' Rush. They are outlined shapes, which need no texture.
package bosses

import "marquee/display"

// Pose is how a boss stands.
type Pose struct {
	At      display.Vec
	Weak    display.Vec
	Fists   [2]display.Vec
	Look    display.Vec // the way to the ball, of length 1
	Open    float32     // its weak point, from 0 to 1
	Flash   float32     // after a hit, from 1 to 0
	Rage    float32     // from 0 to 1
	Seconds float32
}

// The bosses, in the worlds' order.
const (
	Robot = iota
	Angler
	Giant
	Eye
)

// Draw draws a boss.
func Draw(c *display.Canvas, who int, pose Pose) {
	defer c.Restore(c.Save())
	c.Move(pose.At)
	f := figure{c, pose, pose.Weak.Sub(pose.At)}
	switch who {
	case Robot:
		f.robot()
	case Angler:
		f.angler()
	case Giant:
		f.giant()
	default:
		f.eye()
	}
}

// figure draws round the boss's own centre.
type figure struct {
	c *display.Canvas
	Pose
	weak display.Vec
}

var (
	rgb = display.RGB
	v   = display.V

	outline = rgb(0x0B0618)
	sides   = [...]float32{-1, 1}
)

func (f *figure) lit(colour display.Color) display.Color {
	return colour.Mix(display.White, 0.8*f.Flash)
}

// glare is the colour of eyes and cracks, which turns red with rage.
func (f *figure) glare(calm display.Color) display.Color { return calm.Mix(rgb(0xFF3040), f.Rage) }

// shape fills a convex outline of up to eight corners, shaded from top to bottom.
func (f *figure) shape(top, bottom display.Color, points ...display.Vec) {
	high, low := points[0].Y, points[0].Y
	for _, p := range points {
		high, low = min(high, p.Y), max(low, p.Y)
	}
	var corners [8]display.Corner
	for i, p := range points {
		corners[i] = display.Corner{At: p, Color: f.lit(top.Mix(bottom, (p.Y-high)/max(low-high, 1)))}
	}
	f.c.Facet(corners[:len(points)]...)
	f.c.Stroke(points, true, 4, outline)
}

// block is a shape like a box with its corners cut.
func (f *figure) block(box display.Rect, cut float32, top, bottom display.Color) {
	left, right, high, low := box.X, box.Right(), box.Y, box.Bottom()
	f.shape(top, bottom, v(left+cut, high), v(right-cut, high), v(right, high+cut), v(right, low-cut),
		v(right-cut, low), v(left+cut, low), v(left, low-cut), v(left, high+cut))
}

func (f *figure) ball(centre display.Vec, radius float32, middle, rim display.Color) {
	f.c.Cloud(display.Around(centre, 2*radius, 2*radius), f.lit(middle), f.lit(rim))
	f.c.Ring(centre, radius, 4, outline)
}

// core is a weak point. Open, it has sights that turn round it, so that it is told by more than its colour.
func (f *figure) core(radius float32) {
	beat := display.Pulse(f.Seconds, 1.5)
	if f.Open > 0.05 {
		glow := 2 * radius * (1.7 + 0.3*beat) * f.Open
		f.c.Cloud(display.Around(f.weak, glow, glow), rgb(0xFFE45C), rgb(0xFFB000).Fade(0))
		f.sights(f.weak, radius+12+4*beat)
	}
	f.ball(f.weak, radius, rgb(0x8A4A1A).Mix(display.White, f.Open), rgb(0x4A1A0A).Mix(rgb(0xFFB800), f.Open))
}

func (f *figure) sights(centre display.Vec, radius float32) {
	for i := range 4 {
		f.c.Arc(centre, radius, 1.5*f.Seconds+float32(i)*display.Turn/4, display.Turn/7, 5, display.White.Fade(f.Open))
	}
}
