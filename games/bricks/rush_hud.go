package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules/worlds"
)

// hud is the figures round a Rush's field: where each lies, and how it is moving.
type hud struct {
	scoreBox, lives, place display.Rect
	multiplier, meteor     display.Rect
	perks, timers          display.Rect

	score         int64   // counts up to the real one
	chain, meter  float32 // as shares of a step and of the whole
	gauge         float32 // the wall's strain or the boss's health
	behind        float32 // 1 while a ball is behind the wall
	drift         float32 // how far the current has run
	multiplierPop float32 // from 1 to 0 after a gain, and from -1 after a loss
	meteorPop     float32
	refusal       float32

	sparks    [24]spark
	nextSpark int
}

// spark is points on their way to the score.
type spark struct {
	from   display.Vec
	colour display.Color
	left   float32
}

func (v *rushView) layOut() {
	const column, above, below = 196, 124, 140
	screen, h := v.stage.Screen, &v.hud
	field, beside := fitField(rushField.Size(), screen, column, above, below)
	v.field = display.Mapping{From: rushField, To: field}
	v.stage.HintAt = v.field.Point(display.V(rushField.W/2, 580))
	if beside {
		h.layOutBeside(screen, field)
	} else {
		h.layOutStacked(screen, field, v.stage.Pause)
	}
	// The meteor is for the hand that does not steer.
	if v.stage.LeftHanded {
		h.meteor.X, h.multiplier.X = screen.W-h.meteor.Right(), screen.W-h.multiplier.Right()
	}
}

func (h *hud) layOutBeside(screen, field display.Rect) {
	width := min(field.X-28, 300)
	left, right := display.R(field.X-18-width, field.Y+8, width, field.H-16), display.R(field.Right()+18, field.Y+76, width, field.H-84)
	dial := min(width, 200)
	h.scoreBox, left = left.CutTop(104)
	h.lives, left = left.CutTop(56)
	h.timers, _ = left.CutTop(240)
	h.timers = display.Around(h.timers.Centre(), 80, h.timers.H)
	h.place, right = right.CutTop(96)
	h.perks, _ = right.CutTop(150)
	y := min(field.Bottom(), screen.H) - 24 - dial/2
	h.meteor, h.multiplier = display.Around(display.V(left.Centre().X, y), dial, dial), display.Around(display.V(right.Centre().X, y), dial, dial)
}

func (h *hud) layOutStacked(screen, field, pause display.Rect) {
	top := display.R(field.X+8, max(field.Y-132, 8), min(field.W, pause.X-field.X)-16, 104)
	h.scoreBox, top = top.CutLeft(0.45 * top.W)
	h.place = top.Pad(8, 4)
	foot := display.R(field.X+8, field.Bottom()+8, field.W-16, screen.H-field.Bottom()-16)
	dial := min(foot.H, 190)
	y := foot.Bottom() - dial/2 - min((foot.H-dial)/2, 24)
	h.meteor, h.multiplier = display.Around(display.V(foot.X+dial/2, y), dial, dial), display.Around(display.V(foot.Right()-dial/2, y), dial, dial)
	middle := foot.Pad(dial+8, 0)
	h.lives, middle = middle.CutTop(52)
	if middle.H < 150 {
		h.timers, h.perks = middle.Column(0, 2, 8), middle.Column(1, 2, 8)
		return
	}
	h.timers, h.perks = middle.CutTop(84)
	h.timers = display.Around(h.timers.Centre(), 230, h.timers.H)
}

func (h *hud) update(g *worlds.Game) {
	h.score = display.CountUp(h.score, g.Score)
	chain := float32(g.Chain) / float32(g.ChainNeeded())
	if g.Multiplier >= g.TopMultiplier() {
		chain = 1
	}
	gauge := g.Wall.Strain().Float()
	if g.AtBoss() {
		gauge = float32(g.Boss.Health) / float32(max(g.Boss.Whole, 1))
	}
	behind := false
	for i := range g.Balls {
		behind = behind || g.Balls[i].Live && g.Balls[i].Behind
	}
	h.chain, h.gauge = display.Approach(h.chain, chain, 0.25), display.Approach(h.gauge, gauge, 0.2)
	h.meter = display.Approach(h.meter, float32(g.Meter)/worlds.Cell, 0.25)
	h.behind = display.Approach(h.behind, oneIf(behind), 0.15)
	h.drift += g.Hazards.Current.Float()
	h.multiplierPop, h.meteorPop, h.refusal = display.Approach(h.multiplierPop, 0, 0.08), display.Approach(h.meteorPop, 0, 0.1), display.Approach(h.refusal, 0, 0.1)
	for i := range h.sparks {
		h.sparks[i].left = max(h.sparks[i].left-0.04, 0)
	}
}

func (h *hud) sendSpark(from display.Vec, colour display.Color) {
	h.sparks[h.nextSpark] = spark{from, colour, 1}
	h.nextSpark = (h.nextSpark + 1) % len(h.sparks)
}

func (v *rushView) drawHUD(c *display.Canvas, seconds float32) {
	g, h := v.game, &v.hud
	v.drawScore(c)
	v.drawStages(c, seconds)
	size := min(h.lives.W/worlds.MostLives, 46)
	for i := range int(g.Lives) {
		heart := display.Around(h.lives.Centre().Add(display.V(size*(float32(i)-float32(g.Lives-1)/2), 0)), size, size)
		c.Mark("life", i, heart)
		heart = heart.Scaled(1 + 0.2*oneIf(g.Lives == 1)*display.Pulse(seconds, 1.5))
		c.Sprite(display.HeartIcon, heart.Inset(-4), 0, display.Ground)
		c.Sprite(display.HeartIcon, heart.Inset(1), 0, display.Pink.Mix(display.White, 0.2))
	}
	v.drawMultiplier(c)
	v.drawMeteor(c, seconds)
	row := timerRow{box: h.timers}
	for gift := range worlds.TimedGifts {
		if g.Has(gift) {
			row.add(c, &giftTokens[gift], float32(g.Timers[gift])/worlds.GiftTicks)
		}
	}
	v.drawPerksHeld(c)
}

func (v *rushView) drawScore(c *display.Canvas) {
	h := &v.hud
	figure, rest := h.scoreBox.CutTop(64)
	look := whiteLetters
	if best := v.stage.Best; best > 0 {
		if h.score > best {
			look = goldLetters
		}
		var buffer [64]byte
		text := display.AppendNumber(append(append(buffer[:0], v.stage.Text("bar.best")...), ' '), max(best, h.score))
		c.Lettering(string(text), display.Around(rest.Centre(), rest.W, 22), display.Letters{Top: look.Bottom, Bottom: look.Bottom, Edge: display.Ground})
	}
	look.Slant, look.Depth = goldLetters.Slant, goldLetters.Depth
	drawFigure(c, "", h.score, figure.Pad(0, 4), look)

	defer c.Restore(c.Save())
	c.On(display.Light)
	for _, s := range h.sparks {
		if s.left > 0 {
			c.Stamp(glowSprite, s.from.Lerp(figure.Centre(), (1-s.left)*(1-s.left)), 0.45, s.colour.Mix(display.White, 0.4))
		}
	}
}

// drawStages names the world, over a pip for each of its walls and a star for its boss.
func (v *rushView) drawStages(c *display.Canvas, seconds float32) {
	g := v.game
	name, pips := v.hud.place.CutTop(0.52 * v.hud.place.H)
	c.Lettering(v.stage.Text(worldNames[g.World()]), name.Pad(0, 7), titleLetters(v.place.Accent()))
	reached := int(g.Stage % worlds.StagesInWorld)
	for i := range worlds.StagesInWorld {
		at, colour, size := pips.Centre().Add(display.V(48*float32(i-1), 0)), slate, float32(1)
		if i == reached {
			colour, size = display.White, 1.1+0.15*display.Pulse(seconds, 1)
		} else if i < reached {
			colour = v.place.Accent()
		}
		if i == worlds.StagesInWorld-1 {
			c.Sprite(display.StarIcon, display.Around(at, 44*size, 44*size), 0, display.Ground)
			c.Sprite(display.StarIcon, display.Around(at, 32*size, 32*size), 0, colour)
		} else {
			brick := display.Around(at, 28*size, 16*size)
			c.Sky(brick.Inset(-3), display.Ground, display.Ground)
			c.Sky(brick, colour, colour)
		}
	}
}

// drawDial draws a round plate and returns the radius for a ring on it.
func drawDial(c *display.Canvas, box display.Rect) (radius float32) {
	c.Disc(box.Centre(), box.W/2, display.Ground.Fade(0.8))
	return box.W/2 - 12
}

func (v *rushView) drawMultiplier(c *display.Canvas) {
	g, h := v.game, &v.hud
	box := h.multiplier.Scaled(0.86)
	centre, radius := box.Centre(), drawDial(c, box)
	heat := display.Cyan.Mix(display.Yellow, float32(g.Multiplier-1)/4).Mix(display.Pink, float32(g.Multiplier-5)/3).Mix(display.Red, -h.multiplierPop)
	c.Ring(centre, radius, 10, midnight)
	if h.chain > 0 {
		c.Arc(centre, radius, -display.Turn/4, display.Turn*h.chain, 10, heat)
	}
	drawFigure(c, "×", int64(g.Multiplier), display.Around(centre, 1.4*radius, 0.85*radius).Scaled(1+0.35*h.multiplierPop), titleLetters(heat))
}

// drawMeteor is the meter and its button: a ring of three cells, round a picture that lights up once one is full.
func (v *rushView) drawMeteor(c *display.Canvas, seconds float32) {
	const gap, sweep = 0.2, display.Turn / worlds.MostCells
	h, ready := &v.hud, oneIf(v.game.Meter >= worlds.Cell)
	c.Mark("meteor", int(v.game.Meter/worlds.Cell), h.meteor)
	box := h.meteor.Moved(display.V(8*h.refusal*display.Sin(40*seconds), 0))
	centre, radius := box.Centre(), drawDial(c, box)
	for cell := range worlds.MostCells {
		from, filled := float32(cell)*sweep+gap/2-display.Turn/4, display.Clamp(h.meter-float32(cell), 0, 1)
		c.Arc(centre, radius, from, sweep-gap, 14, midnight)
		if filled >= 1 {
			c.Arc(centre, radius, from, sweep-gap, 16, display.Yellow)
		} else if filled > 0 {
			c.Arc(centre, radius, from, (sweep-gap)*filled, 7, display.Orange)
		}
	}
	face := (radius - 16) * (1 + 0.05*ready*display.Pulse(seconds, 1.2) + 0.12*h.meteorPop)
	c.Cloud(display.Around(centre, 2*face, 2*face), midnight.Mix(display.Orange, ready), midnight.Mix(display.RGB(0xD0281E), ready))
	c.Ring(centre, face, 2, slate.Mix(display.Yellow, ready))
	c.Stamp(meteorIcon, centre, face/48, slate.Mix(display.White, ready))
}

func (v *rushView) drawPerksHeld(c *display.Canvas) {
	const pitch = 54
	box, held := v.hud.perks, 0
	for _, count := range v.game.Perks {
		held += min(int(count), 1)
	}
	columns, shown := max(min(int(box.W/pitch), held), 1), 0
	for perk, count := range v.game.Perks {
		at := box.At(0.5, 0).Add(display.V(float32(shown%columns)-float32(columns-1)/2, float32(shown/columns)+0.6).Scale(pitch))
		if count == 0 || !box.Contains(at) {
			continue
		}
		shown++
		c.Disc(at, 25, display.Ground.Fade(0.8))
		c.Stamp(perkTokens[perk].icon, at, 0.34, perkTokens[perk].colour)
		for i := range min(count, 4) - 1 {
			c.Ring(at, 24-3*float32(i), 1.5, perkTokens[perk].colour)
		}
	}
}
