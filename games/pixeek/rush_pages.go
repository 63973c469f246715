package pixeek

import (
	"marquee/display"
	"marquee/games/pixeek/backdrop"
	"marquee/games/pixeek/rules/hunt"
)

const rushFlightTicks = 24

var footShadow = display.Stencil(96, 24, func(p display.Vec) float32 { return display.V(p.X/4, p.Y).Length() - 11 })

// drawPages draws all of the field that needs no texture.
func (v *rushView) drawPages(c *display.Canvas) {
	g, p := v.game, v.game.Puzzle()
	for page, frame := range v.frames {
		onCanvas, column := v.pages[page], int32(page)
		if g.Round.Kind == hunt.Differences { // or the margins would differ too
			frame, column = drawMat(c, frame, onCanvas.To), 0
		}
		state := c.Save()
		c.Fit(pageSheet, onCanvas.To)
		backdrop.Scene{
			Place: g.Round.Place, Side: p.Sides[page], Column: column, Light: v.light, Seconds: v.seconds(),
			Sway: float32(p.Swing) * hunt.Sway(g.PuzzleTicks).Float(),
		}.Draw(c, onCanvas.Back().Box(frame))
		if g.Round.Kind == hunt.Shared && v.showsPuzzle() {
			v.drawRoundCard(c, int32(page))
		}
		c.Restore(state)
		c.Mark("page", page, onCanvas.To)
		if g.Round.Kind == hunt.Differences {
			drawBorder(c, frame, 5, paper)
		}
	}
	v.drawBeams(c)
}

// drawMat papers what a frame has to the left and right of its page, and returns the rest.
func drawMat(c *display.Canvas, frame, page display.Rect) display.Rect {
	const pitch = 48
	left, rest := frame.CutLeft(page.X - frame.X)
	rest, right := rest.CutLeft(page.W)
	for _, mat := range [...]display.Rect{left, right} {
		c.Sky(mat, cardBack, plateColour)
		for x := mat.X + pitch/4; x+pitch/2 < mat.Right(); x += pitch {
			c.Fill(display.R(x, mat.Y, pitch/2, mat.H), accent.Fade(0.1))
		}
	}
	return rest
}

// drawBorder draws a line just inside a box.
func drawBorder(c *display.Canvas, box display.Rect, width float32, colour display.Color) {
	top, _ := box.CutTop(width)
	bottom, _ := box.CutBottom(width)
	left, _ := box.CutLeft(width)
	right, _ := box.CutRight(width)
	for _, edge := range [...]display.Rect{top, bottom, left, right} {
		c.Fill(edge, colour)
	}
}

func (v *rushView) drawRoundCard(c *display.Canvas, page int32) {
	const studs = 12
	centre, radius := pageSheet.Centre(), hunt.CardRadius*display.Lerp(0.9, 1, v.presence(0))
	dusk := 0.5 * share(v.pointed, flipTicks)
	c.Disc(centre, radius-4, paper.Mix(ink, dusk))
	c.Ring(centre, radius, 12, seatColours[page])
	c.Ring(centre, radius+7, 3, ink)
	for i := range studs {
		c.Arc(centre, radius, cardAngle(v.game.Puzzle(), page, v.game.PuzzleTicks)+float32(i)*display.Turn/studs, 0.1, 12, display.White)
	}
}

// drawBeams sweeps the place with searchlights in a chase, and puts rays behind a title.
func (v *rushView) drawBeams(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.Clip(v.field)
	reach, light := max(v.field.W, v.field.H), display.RGB(0xFFF2C0)
	switch {
	case v.game.Phase == hunt.Announcing:
		glow := min(share(int(v.game.PhaseTicks), flipTicks), share(v.phaseLeft(), flipTicks))
		c.Rays(v.showcase().Centre(), 0.5*reach, 12, 0.3*v.seconds(), light.Fade(0.8*glow))
	case v.game.Round.Kind == hunt.Chase && !v.out():
		for _, beam := range v.searchlights() {
			along, aside := beam.way.Scale(reach), beam.way.Normal().Scale(beamSpread*reach)
			c.Facet(display.Corner{At: beam.from, Color: light.Fade(0.65)},
				display.Corner{At: beam.from.Add(along).Sub(aside), Color: light.Fade(0)}, display.Corner{At: beam.from.Add(along).Add(aside), Color: light.Fade(0)})
		}
	}
}

// searchlight is a beam from a point along a unit vector.
type searchlight struct{ from, way display.Vec }

const beamSpread = 0.17 // to each side, as a share of the way along

func (v *rushView) searchlights() (beams [2]searchlight) {
	for side := range beams {
		from := v.field.At(float32(side), 0)
		sweep := 0.1*float32(1-2*side) + 0.4*display.Sin(1.1*v.seconds()+2*float32(side))
		beams[side] = searchlight{from, display.Polar(v.field.Centre().Sub(from).Angle()+sweep, 1)}
	}
	return beams
}

// searchlit is the tint of a thing in a chase: bright in a beam, and moonlit but plain to see outside.
func (v *rushView) searchlit(at display.Vec) display.Color {
	var lit float32
	for _, beam := range v.searchlights() {
		to := at.Sub(beam.from)
		lit = max(lit, 1-(display.Abs(to.Dot(beam.way.Normal()))-beamSpread*to.Dot(beam.way))/50)
	}
	return display.RGB(0xB8B8EC).Mix(display.White, lit)
}

// drawPuzzle draws the things from the back to the front, and then those in flight to the tray.
func (v *rushView) drawPuzzle(c *display.Canvas) {
	if !v.showsPuzzle() {
		return
	}
	defer c.Restore(c.Save())
	c.Move(v.shake.Offset())
	things, leaves := v.game.Puzzle().Things(), v.game.Round.Kind != hunt.Differences
	for i := range things {
		if !things[i].Absent && (!things[i].Found || !leaves) {
			v.drawThing(c, i, &things[i])
		}
	}
	for i := range things {
		if things[i].Found && leaves && v.sinceTouch(i) < rushFlightTicks {
			v.drawFlight(c, i, &things[i])
		}
	}
}

func (v *rushView) drawThing(c *display.Canvas, index int, thing *hunt.Thing) {
	at, grown := v.pose(index), v.presence(thing.X)
	if thing.Role != hunt.Scenery {
		markThing(c, index, thing, at.box)
	}
	if !thing.Afloat {
		foot := v.pages[thing.Page].Point(display.V(0, float32(thing.Y+thing.Size/2-3)))
		c.Sprite(footShadow, display.Around(display.V(at.box.Centre().X, foot.Y), 0.8*grown*at.box.W, 0.13*at.box.W), 0, ink.Fade(0.22))
	}
	left := 1 - share(v.sinceTouch(index), wrongTicks)
	if left > 0 {
		at.angle += 0.3 * left * display.Sin(14*left)
	}
	at.box = at.box.Scaled(grown)
	v.stickers.draw(c, thing.Picture, at, v.tintOf(index, at.box.Centre()))
}

// markThing says what a player sees of a thing.
func markThing(c *display.Canvas, index int, thing *hunt.Thing, box display.Rect) {
	c.Mark("thing", index, box)
	c.Mark(thing.Picture.Word(""), index, box)
	if thing.Upturned {
		c.Mark("upturned", index, box)
	}
	if thing.Mirrored {
		c.Mark("mirrored", index, box)
	}
}

// tintOf darkens all but what is pointed out. A backlit thing shows its colours when it is touched.
func (v *rushView) tintOf(index int, at display.Vec) display.Color {
	switch {
	case v.pointsOut(index):
		return display.White
	case v.game.Round.Kind == hunt.Backlit && v.sinceTouch(index) > wrongTicks:
		return display.RGB(0x140810)
	case v.game.Round.Kind == hunt.Chase && v.pointed == 0:
		return v.searchlit(at)
	}
	return display.White.Mix(display.RGB(0x5A4C66), share(v.pointed, flipTicks))
}

// pointsOut reports whether a hint shows a thing, or the ending shows that it was left.
func (v *rushView) pointsOut(index int) bool {
	thing, hinted := &v.game.Puzzle().Things()[index], v.game.Hinted
	if thing.Role != hunt.Answer || thing.Found {
		return false
	}
	return v.out() || hinted != hunt.Nothing && (hinted == int32(index) || hinted == thing.Twin)
}

// drawFlight lets a find swell where it was, and dive to its card.
func (v *rushView) drawFlight(c *display.Canvas, index int, thing *hunt.Thing) {
	age, at := v.sinceTouch(index), v.pose(index)
	way := share(age-popTicks, rushFlightTicks-popTicks)
	at.box = at.box.Scaled(display.Lerp(1, 1.5, display.EaseBack(share(age, popTicks)))).Lerp(v.landingOf(index), way*way)
	at.angle *= 1 - way
	v.stickers.draw(c, thing.Picture, at, display.White)
}
