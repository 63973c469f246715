package geofight

import (
	"slices"

	"marquee/display"
	"marquee/games/geofight/rules"
	"marquee/games/geofight/rules/siege"
)

// walls is the scenery of a stage's arena, whose rim is only a line, so that the place shows beyond it.
type walls struct {
	scenery
	rim   scenery
	arena *rules.Arena
}

func (w *walls) follow(arena *rules.Arena, turned bool) {
	if arena == w.arena {
		return
	}
	plan := newFloorPlan(arena, turned)
	all, floor := newScenery(&plan), plan.Bounds().Inset(tile)
	within := func(p display.Vec) bool { return floor.Inset(1).Contains(p) }
	w.arena, w.scenery, w.rim = arena, scenery{}, scenery{}
	w.blocks = slices.DeleteFunc(all.blocks, func(b display.Rect) bool { return !within(b.Centre()) })
	w.lamps = slices.DeleteFunc(all.lamps, func(at display.Vec) bool { return !within(at) })
	for _, e := range all.edges {
		if middle := e.line.Centre(); within(middle) {
			w.edges = append(w.edges, e)
		} else if floor.Inset(-1).Contains(middle) {
			w.rim.edges = append(w.rim.edges, e)
		}
	}
}

func (v *rushView) drawFloor(c *display.Canvas, between float32) {
	g, sky, all := v.game, v.place.sky, window{Rect: v.plan.Bounds()}
	standing := g.Arena == v.walls.arena
	v.grid.shape(all, &v.plan, v.moving(g.Ships[0].Was, g.Ships[0].At, between), sky.wall)
	if standing {
		v.walls.drawSides(c, all, sky)
	}
	if reach := g.FrostReach().Float(); reach > 0 {
		drawOrbit(c, v.chest(), reach, reach-60, frostColour.Fade(0.26))
	}
	v.grid.drawCalm(c, v.floor.Zoom())
	if standing {
		v.walls.drawTops(c, all, sky, v.chest(), v.seconds())
	} else if g.Phase == siege.Arriving {
		v.drawRisingWalls(c)
	}
	sky.wall = sky.wall.Mix(display.Red, v.fx.shipPain)
	v.walls.rim.drawTops(c, all, sky, v.chest(), v.seconds())
	v.grid.drawBent(c)
	v.drawLooming(c)
	v.drawUpgradesHeld(c)
}

// drawRisingWalls shows where the next walls will stand.
func (v *rushView) drawRisingWalls(c *display.Canvas) {
	risen, colour := float32(v.game.PhaseTicks)/siege.ArrivingTicks, v.place.sky.wall
	for i, block := range v.walls.blocks {
		c.Fill(block, colour.Fade(0.25*risen))
		c.Mark("wall.coming", i, block)
	}
	for _, e := range v.walls.edges {
		c.Fill(e.line.Scaled(display.EaseOut(risen)).Inset(-1), colour.Fade(0.6))
	}
}

// drawUpgradesHeld paints them on the floor, along its bottom edge.
func (v *rushView) drawUpgradesHeld(c *display.Canvas) {
	const pitch = 34
	var held float32
	for _, level := range v.game.Upgrades {
		held += float32(min(level, 1))
	}
	at := v.floor.From.At(0.5, 1).Sub(xy(pitch*(held-1)/2, 20))
	for upgrade, level := range v.game.Upgrades {
		if level == 0 {
			continue
		}
		look := &upgradeLooks[upgrade]
		c.Stamp(look.icon, at, 0.3, look.colour.Fade(0.6))
		if level > 1 {
			c.Fill(display.Around(at.Add(xy(0, 16)), 20, 2), look.colour.Fade(0.6))
		}
		at.X += pitch
	}
}

// drawGauge lies on the arena's top edge. A boss's is thick, and parted into its phases.
func (v *rushView) drawGauge(c *display.Canvas) {
	bar, colour := display.Around(v.floor.To.At(0.5, 0), 0.7*v.floor.To.W, 6), v.place.sky.wall.Mix(display.White, 0.5)
	if v.game.BossBody() == nil {
		if v.gauge > 0.01 {
			c.Round(display.Around(bar.Centre(), bar.W*v.gauge, bar.H), 3, colour)
		}
		return
	}
	bar = bar.Pad(0, -4)
	c.Round(bar.Inset(-2), 9, display.Ground)
	for phase := range siege.BossPhases {
		part := bar.Column(phase, siege.BossPhases, 6)
		c.Fill(part, display.Raised)
		part.W *= display.Clamp(v.gauge*siege.BossPhases-float32(phase), 0, 1)
		if part.W > 0 {
			c.Gradient(part, display.White, bossLooks[v.game.World()].colour)
		}
	}
	c.Mark("boss.health", int(v.game.Boss.Phase), bar)
}
