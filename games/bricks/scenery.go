package bricks

import "marquee/display"

const (
	railWidth = 6
	starCount = 56
)

var (
	leftPanel  = display.R(16, field.Y+8, field.X-40, field.H-32)
	rightPanel = leftPanel.Moved(display.V(field.Right()+8, 0))
)

// drawStars gives the field depth for a few hundred pixels of fill.
func (v *view) drawStars(c *display.Canvas, between float32) {
	drift, sway := v.seconds(between), field.W/2-v.rules.paddle.x.Float()
	if v.stage.Calm {
		drift, sway = 0, 0
	}
	for i := range starCount {
		near := 1 + float32(i%3)
		x := 24 + float32(i*i*37%913) + sway*near/64
		y := float32(i*211%617) + drift*near*4
		y -= field.H * float32(int(y/field.H))
		c.Sprite(glowSprite, display.Around(display.V(x, y), 3+near*1.5, 3+near*1.5), 0, blue.Mix(display.White, 0.4).Fade(0.2+0.1*near))
	}
}

func (v *view) drawRails(c *display.Canvas) {
	top := display.Pink.Mix(display.Violet, 0.35).Mix(display.Red, v.effects.alarm)
	foot := midnight.Mix(display.Red, v.effects.alarm)
	depth := display.Height - field.Y
	c.Fill(display.R(-railWidth, -railWidth, field.W+2*railWidth, railWidth), top)
	c.Gradient(display.R(-railWidth, 0, railWidth, depth), top, foot)
	c.Gradient(display.R(field.W, 0, railWidth, depth), top, foot)
	c.Gradient(display.R(0, 0, field.W, 12), top.Fade(0.22), top.Fade(0))
	if v.effects.alarm > 0 {
		c.Gradient(display.R(0, depth-48, field.W, 48), display.Red.Fade(0), display.Red.Fade(0.6*v.effects.alarm))
	}
}

func (v *view) drawPanels(c *display.Canvas) {
	r := v.rules
	top := leftPanel.Y
	if len(r.layouts) > 1 {
		number := r.cleared
		if r.wall.left > 0 {
			number++
		}
		drawCounter(c, top, v.stage.Text("panel.wall"), number)
		c.Number("/ ", int64(len(r.layouts)), display.R(leftPanel.X, top+80, leftPanel.W, 30), display.Style{Size: 24, Color: display.Dim})
		top += 140
	}
	drawCounter(c, top, v.stage.Text("panel.left"), r.wall.left)
	v.drawMeter(c, display.R(leftPanel.Centre().X-14, top+96, 28, leftPanel.Bottom()-top-96))
	v.drawTimers(c)
}

func drawCounter(c *display.Canvas, top float32, label string, count int32) {
	c.Text(label, display.R(leftPanel.X-8, top, leftPanel.W+16, 30), display.Style{Size: 24, Color: display.Dim})
	c.Number("", int64(count), display.R(leftPanel.X, top+28, leftPanel.W, 56), display.Style{Size: 48})
}

// drawMeter lights a column of lamps from the foot up as the wall comes down.
func (v *view) drawMeter(c *display.Canvas, box display.Rect) {
	const lamps = 21
	for i := range lamps {
		lit := v.progress*lamps - float32(lamps-1-i)
		lamp := box.Row(i, lamps, 0)
		c.Fill(display.Around(lamp.Centre(), lamp.W, 8), display.Raised.Mix(palette[i/3], lit))
	}
}

// drawTimers shows each reward in force inside a ring that runs out with it.
func (v *view) drawTimers(c *display.Canvas) {
	r := v.rules
	at := display.V(rightPanel.Centre().X, rightPanel.Y+46)
	for timed := longer; timed < timedRewards; timed++ {
		if r.has(timed) {
			drawTimer(c, at, timed.token().icon, timed.token().colour, float32(r.timers[timed])/float32(r.tuning.rewardTicks))
			at.Y += 96
		}
	}
	const warning = 3 * second
	if wait := r.patience() - r.storm.quiet; r.tuning.lightning && r.wall.left > 0 && wait < warning {
		drawTimer(c, at, boltIcon, display.Cyan, 1-float32(max(wait, 0))/warning)
	}
}

func drawTimer(c *display.Canvas, at display.Vec, icon *display.Sprite, colour display.Color, share float32) {
	c.Ring(at, 38, 6, display.Raised)
	c.Arc(at, 38, -display.Turn/4, display.Turn*share, 6, colour)
	drawIcon(c, icon, at, 1.3, colour)
}

// banner is a headline across the lower field, where no wall reaches.
type banner struct {
	title, note string
	age, life   int
}

func (b *banner) show(title, note string, ticks int) { *b = banner{title, note, 0, ticks} }

func (b *banner) update() { b.age = min(b.age+1, b.life) }

func (b *banner) draw(c *display.Canvas) {
	if b.age == b.life {
		return
	}
	defer c.Restore(c.Save())
	box := display.R(40, 410, field.W-80, 76)
	c.On(display.Front)
	c.Zoom(box.Centre(), display.Lerp(0.6, 1, display.EaseBack(float32(b.age)/14)))
	c.Fade(float32(min(b.age, b.life-b.age)) / 10)
	drawShadowed(c, b.title, box, display.Style{Size: 60, Color: display.Ink})
	drawShadowed(c, b.note, display.R(box.X, box.Bottom(), box.W, 40), display.Style{Size: 30, Color: display.Yellow})
}

func drawShadowed(c *display.Canvas, text string, box display.Rect, style display.Style) {
	c.Text(text, box.Moved(display.V(0, 3)), display.Style{Size: style.Size, Color: display.Ground})
	c.Text(text, box, style)
}
