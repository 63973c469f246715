package bricks

import "marquee/display"

// effects is all that flies, flashes and fades. Everything in it is small, because fill rate is scarce.
type effects struct {
	field          display.Rect
	shards, sparks *display.Particles
	floaters       display.Floaters
	flares         [32]flare
	next           int
	alarm          float32 // the frame's red after a lost life, from 1 to 0
	party          int     // ticks of fireworks left
	tally          display.Tally
}

type flareShape uint8

const (
	ringFlare flareShape = iota
	glowFlare
	brickFlare
	boltFlare
)

// flare is a light that fades where it is.
type flare struct {
	shape  flareShape
	box    display.Rect
	colour display.Color
	left   float32 // of its life, from 1 to 0
}

func newEffects(field display.Rect) effects {
	return effects{field: field, shards: display.NewParticles(240), sparks: display.NewParticles(240), tally: display.Tally{Gap: 14}}
}

func (e *effects) update() {
	e.shards.Update()
	e.sparks.Update()
	e.floaters.Update()
	e.alarm = display.Approach(e.alarm, 0, 0.05)
	for i := range e.flares {
		e.flares[i].left = max(e.flares[i].left-0.06, 0)
	}
	e.tally.Update(&e.floaters)
	if e.party > 0 {
		e.party--
		if e.party%9 == 0 {
			e.firework(e.party / 9)
		}
	}
}

func (e *effects) add(shape flareShape, box display.Rect, colour display.Color) {
	e.flares[e.next] = flare{shape, box, colour, 1}
	e.next = (e.next + 1) % len(e.flares)
}

func (e *effects) ring(at display.Vec, radius float32, colour display.Color) {
	e.add(ringFlare, display.Around(at, 2*radius, 2*radius), colour)
}

func (e *effects) spray(at, drift display.Vec, count int, colour display.Color) {
	e.sparks.Add(display.Burst{At: at, Drift: drift, Count: count, Color: colour, Speed: 6, Life: 24, Size: 5, Drag: 0.07, Streak: 2.5})
}

func (e *effects) shatter(box display.Rect, colour display.Color) {
	e.add(brickFlare, box, colour)
	e.shards.Add(display.Burst{
		At: box.Centre(), Area: display.V(box.W, box.H), Count: 4 + int(box.W/12), Color: colour, Sprite: shardSprite,
		Speed: 3.5, Drift: display.V(0, -1.5), Gravity: 0.28, Life: 42, Size: 15, Grow: -0.2, Streak: 0.1,
	})
	e.spray(box.Centre(), display.Vec{}, 8, colour)
}

func (e *effects) score(at display.Vec, points int32, colour display.Color) {
	const rise = 52 // they come to rest in the gap that the brick left
	e.tally.Add(at.Add(display.V(0, rise)), int64(points), colour.Mix(display.White, 0.6))
}

func (e *effects) explode(at display.Vec) {
	e.ring(at, 100, display.Orange)
	e.add(glowFlare, display.Around(at, 150, 110), display.Orange)
	e.spray(at, display.Vec{}, 12, display.Yellow)
}

func (e *effects) strike(at display.Vec) {
	e.add(boltFlare, display.R(at.X, 0, 0, at.Y), display.Cyan)
	e.ring(at, 60, display.Cyan)
}

// lightRail lights the rail that faces right (1), left (-1) or down (0).
func (e *effects) lightRail(at display.Vec, faces int32, colour display.Color) {
	box := display.Around(display.V(at.X, 0), 190, 24)
	if faces != 0 {
		box = display.Around(display.V(e.field.W/2-float32(faces)*(e.field.W+railWidth)/2, at.Y), 30, 190)
	}
	e.add(glowFlare, box, colour.Mix(display.White, 0.4))
}

func (e *effects) celebrate() { e.party = 82 }

func (e *effects) firework(n int) {
	const goldenAngle = 2.4
	at := display.V(e.field.W*(0.5+0.4*display.Sin(float32(n)*goldenAngle)), 170+100*display.Sin(float32(n)*4))
	colour := palette[n%(len(palette)-1)]
	e.ring(at, 80, colour)
	e.sparks.Add(display.Burst{At: at, Count: 44, Color: colour, Speed: 9, Life: 50, Size: 7, Drag: 0.06, Gravity: 0.08, Streak: 3})
}

func (e *effects) draw(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.On(display.Light)
	for i := range e.flares {
		if e.flares[i].left > 0 {
			e.flares[i].draw(c)
		}
	}
	e.sparks.Draw(c)
}

func (f *flare) draw(c *display.Canvas) {
	age := display.EaseOut(1 - f.left)
	switch f.shape {
	case ringFlare:
		c.Ring(f.box.Centre(), f.box.W/2*age, 1+5*f.left, f.colour.Fade(f.left))
	case glowFlare:
		c.Sprite(glowSprite, f.box, 0, f.colour.Fade(f.left))
	case brickFlare:
		c.Sprite(flashSkin.sprite(f.box), f.box.Inset(-8*age), 0, f.colour.Mix(display.White, f.left-0.3).Fade(2*f.left-1))
	case boltFlare:
		drawBolt(c, display.V(f.box.X, f.box.Y), display.V(f.box.X, f.box.Bottom()), f.left)
	}
}

func drawBolt(c *display.Canvas, from, to display.Vec, strength float32) {
	var path [9]display.Vec
	for i := range path {
		along := float32(i) / float32(len(path)-1)
		path[i] = from.Lerp(to, along)
		path[i].X += display.Sin(to.X+float32(i)*2.7) * (to.Y - from.Y) / 9 * (1 - along*along)
	}
	c.Stroke(path[:], false, 11*strength, display.Cyan.Fade(0.5*strength))
	c.Stroke(path[:], false, 4*strength, display.White.Fade(strength))
}
