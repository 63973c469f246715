package bricks

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/scenery"
)

const (
	railWidth = 6
	wipeTicks = 40
)

// court is what every mode is played in: a place that fills the screen, and a shaded field between rails.
type court struct {
	stage *games.Stage
	field display.Mapping // from the rules' units to the canvas
	ticks int
	shake display.Shake

	place, lastPlace scenery.Place
	wipe             int // ticks until the last place has gone
}

// moveTo advances one tick, in a place that may be new.
func (k *court) moveTo(place scenery.Place) {
	k.ticks++
	k.shake.Update()
	k.wipe = max(k.wipe-1, 0)
	if place != k.place {
		k.place, k.lastPlace, k.wipe = place, k.place, wipeTicks
	}
}

func (k *court) seconds(between float32) float32 { return games.Seconds(k.ticks) + between/second }

// play sounds a cue from a place in the field.
func (k *court) play(cue *games.Cue, semitones int, at display.Vec) {
	k.stage.PlayAt(cue, semitones, k.field.Point(at).X)
}

// drawPlace comes first in a frame, since it is all plain triangles.
func (k *court) drawPlace(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	screen, seconds := k.stage.Screen, k.seconds(between)
	if k.stage.Calm {
		seconds = 0
	}
	old, fresh := screen.CutBottom(screen.H * display.EaseInOut(float32(k.wipe)/wipeTicks))
	if state := c.Save(); k.wipe > 0 {
		c.Clip(old)
		c.Veil(k.field.To, k.lastPlace.Shade())
		k.lastPlace.Draw(c, screen, seconds)
		c.Restore(state)
		c.Clip(fresh)
	}
	c.Veil(k.field.To, k.place.Shade())
	k.place.Draw(c, screen, seconds)
}

// enterField makes what follows draw in the rules' units, and draws the rails. alarm turns those red.
func (k *court) enterField(c *display.Canvas, alarm float32) {
	const fadeOut = 40
	field, shade := k.field.From, k.place.Shade()
	c.Fit(field, k.field.To)
	c.Sky(display.R(0, field.H, field.W, fadeOut), shade, shade.Fade(0))
	c.Move(k.shake.Offset())
	rail := k.place.Accent().Mix(display.Red, alarm)
	c.Sky(display.R(-railWidth, -railWidth, field.W+2*railWidth, railWidth), rail.Mix(display.White, 0.6), rail)
	for _, x := range [...]float32{-railWidth, field.W} {
		c.Gradient(display.R(x, 0, railWidth, field.H), rail, rail.Mix(shade, 0.3))
		c.Gradient(display.R(x, field.H, railWidth, fadeOut), rail.Mix(shade, 0.3), rail.Fade(0))
	}
	if alarm > 0 {
		c.Sky(display.R(0, field.H-80, field.W, 100), display.Red.Fade(0), display.Red.Fade(0.6*alarm), display.Red.Fade(0))
	}
}

// fitField returns where a field of some size is largest: between two columns, or else between a strip above and one below.
// With room to spare it lies high, to leave the finger some.
func fitField(size display.Vec, room display.Rect, column, above, below float32) (field display.Rect, beside bool) {
	between := room.Pad(column, railWidth).Moved(display.V(0, railWidth)).Fitted(size)
	stack := display.R(room.X+railWidth, room.Y+above, room.W-2*railWidth, room.H-above-below)
	field = stack.Fitted(size)
	if between.W >= field.W {
		return between, true
	}
	field.Y = stack.Y + (stack.H-field.H)/4
	return field, false
}

// The lettering of figures and labels, which must stand out from any scenery.
var (
	whiteLetters = display.Letters{Top: display.White, Bottom: silver, Edge: display.Ground}
	goldLetters  = display.Letters{Top: display.RGB(0xFFF6B0), Bottom: display.Amber, Edge: display.Ground, Slant: 0.15, Depth: 0.05}
)

func titleLetters(accent display.Color) display.Letters {
	return display.Letters{Top: display.White, Bottom: accent, Edge: display.Ground, Slant: 0.15, Depth: 0.06}
}

func drawFigure(c *display.Canvas, prefix string, n int64, box display.Rect, look display.Letters) {
	var buffer [32]byte
	c.Lettering(string(display.AppendNumber(append(buffer[:0], prefix...), n)), box, look)
}

// drawLabel writes small words with a shadow.
func drawLabel(c *display.Canvas, text string, box display.Rect, style display.Style) {
	shadow := style
	shadow.Color = display.Ground.Fade(0.9)
	c.Text(text, box.Moved(display.V(1, 2)), shadow)
	c.Text(text, box, style)
}

// trail is a ball's last places, newest first.
type trail [12]display.Vec

func (t *trail) follow(at display.Vec, flying bool) {
	copy(t[1:], t[:])
	t[0] = at
	if jumped := at.Sub(t[1]).Length() > 60; jumped || !flying {
		for age := range t {
			t[age] = at
		}
	}
}

// draw draws the ball, at some multiple of its usual size, with its light behind it. It returns where that is.
func (t *trail) draw(c *display.Canvas, between, size float32, glow display.Color) display.Vec {
	var path [len(t) - 1]display.Vec
	for age := range path {
		path[age] = t[age+1].Lerp(t[age], between)
	}
	c.On(display.Light)
	drawComet(c, path[:], size, glow.Fade(0.8))
	c.Halo(path[0], 34*size, glow)
	c.On(display.Front)
	c.Stamp(ballSprite, path[0], size, display.White)
	return path[0]
}

// drawAim dots the way that a ball will go, within a field's width.
func drawAim(c *display.Canvas, from, along display.Vec, width, seconds float32) {
	const dots, pitch = 6, 22
	creep := display.Fraction(2 * seconds)
	for i := range dots {
		far := float32(i) + creep
		if at := from.Add(along.Scale(14 + pitch*far)); at.X > 0 && at.X < width {
			c.Sprite(ballSprite, display.Around(at, 7, 7), 0, display.White.Fade(0.8*(1-far/dots)))
		}
	}
}

func drawShot(c *display.Canvas, at display.Vec) {
	c.Sprite(glowSprite, display.Around(at, 18, 52), 0, display.Violet)
	c.Fill(display.Around(at, 3, 22), display.White)
}
