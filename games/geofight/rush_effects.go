package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

// effects are the lights of a Rush, which change nothing. Their places are on the floor plan.
type effects struct {
	sparks *display.Particles
	shake  display.Shake
	arcs   [12]lightning
	shocks [6]shockwave
	next   int // of both

	shipPain, chestPain, gain float32 // these fade from 1
}

type lightning struct {
	from, to display.Vec
	left     float32
}

type shockwave struct {
	at          display.Vec
	colour      display.Color
	reach, left float32
}

func newEffects() effects { return effects{sparks: display.NewParticles(1100)} }

func (f *effects) update() {
	f.sparks.Update()
	f.shake.Update()
	f.shipPain, f.chestPain, f.gain = max(f.shipPain-0.025, 0), max(f.chestPain-0.025, 0), max(f.gain-0.07, 0)
	for i := range f.arcs {
		f.arcs[i].left -= 0.1
	}
	for i := range f.shocks {
		f.shocks[i].left -= 0.045
	}
}

func (f *effects) draw(c *display.Canvas) {
	f.sparks.Draw(c)
	for i, a := range f.arcs {
		if a.left > 0 {
			drawLightning(c, a.from, a.to, i, display.Cyan.Mix(display.White, 0.5).Fade(a.left))
		}
	}
	for _, s := range f.shocks {
		if s.left > 0 {
			radius := s.reach * (0.2 + 0.8*display.EaseOut(1-s.left))
			drawOrbit(c, s.at, radius, max(radius-40, 0), s.colour.Fade(0.8*s.left))
		}
	}
}

func drawLightning(c *display.Canvas, from, to display.Vec, seed int, colour display.Color) {
	const pieces = 7
	side, last := to.Sub(from).Unit().Normal(), from
	for i := 1; i <= pieces; i++ {
		next := from.Lerp(to, float32(i)/pieces)
		if i < pieces {
			next = next.Add(side.Scale(16*display.Scatter(seed, i) - 8))
		}
		beam(c, last, next, 4.5, colour, colour)
		last = next
	}
}

func (f *effects) arc(from, to display.Vec) {
	f.next++
	f.arcs[f.next%len(f.arcs)] = lightning{from, to, 1}
}

func (f *effects) shock(at display.Vec, colour display.Color, reach float32) {
	f.next++
	f.shocks[f.next%len(f.shocks)] = shockwave{at, colour, reach, 1}
}

func (f *effects) spray(at display.Vec, colour display.Color, count int, speed float32) {
	f.sparks.Add(display.Burst{At: at, Count: count, Color: colour, Speed: speed, Life: int(10 + 3*speed), Size: 4, Drag: 0.06, Streak: 4})
}

// pop is a small ring that grows to some width.
func (f *effects) pop(at display.Vec, colour display.Color, width float32) {
	f.sparks.Add(display.Burst{At: at, Count: 1, Color: colour, Life: 14, Size: width / 4, Grow: width / 16, Sprite: ringSprite})
}

// burst is an explosion, whose force goes from under 1 for a mite to 5 for a boss.
func (v *rushView) burst(at display.Vec, colour display.Color, force float32) {
	v.fx.sparks.Add(display.Burst{At: at, Count: 1, Color: colour.Mix(display.White, 0.5), Life: 8, Size: 70 * force, Sprite: flashSprite})
	v.fx.pop(at, colour.Fade(0.7), 80*force)
	v.fx.sparks.Add(display.Burst{At: at, Count: int(26 * force * force), Color: colour, Speed: 7 + 4*force, Life: 52, Size: 5.5, Drag: 0.05, Streak: 5})
	v.grid.disturb(at, colour, 170*force, 10+8*force)
	v.stage.Shake(&v.fx.shake, min(force*force, 14))
}

// celebrate sets off fireworks round the arena while a stage is over, and more of them after a boss.
func (v *rushView) celebrate() {
	g, gap := v.game, int32(14)
	if g.AtBoss() {
		gap = 7
	}
	if g.Phase != siege.Cleared || g.Frozen > 0 || v.stage.Waiting || g.PhaseTicks%gap != 1 {
		return
	}
	at, colour := v.floor.From.Inset(70).At(display.Scatter(v.ticks, 0), display.Scatter(v.ticks, 1)), kindLooks[v.ticks%int(siege.Boss)].colour
	v.fx.sparks.Add(display.Burst{At: at, Count: 90, Color: colour, Speed: 9, Life: 70, Size: 7, Drag: 0.05, Gravity: 0.03, Streak: 4})
	v.grid.disturb(at, colour, 260, 16)
	v.playAt(at, hitCue, 12)
}

func (v *rushView) leaveTrail(s *siege.Ship) {
	if s.At == s.Was || s.Down() || v.stage.Waiting || v.game.Phase == siege.Out {
		return
	}
	trail := display.Burst{At: v.plan.place(s.Was), Count: 1, Color: seatColours[s.Seat].Fade(0.6), Speed: 0.5, Life: 24, Size: 13}
	if s.InFlight() {
		trail.Count, trail.Size, trail.Color = 2, 52, display.Cyan
	}
	v.fx.sparks.Add(trail)
}
