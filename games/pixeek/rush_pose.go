package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

// pose is how a sticker lies.
type pose struct {
	box      display.Rect
	angle    float32
	mirrored bool
}

// poseOf places a thing on its page at a tick of its puzzle. Its life follows from its place alone, so that twins move as one.
func poseOf(p *hunt.Puzzle, t *hunt.Thing, kind hunt.Kind, tick int32, drop float32) pose {
	size, centre := float32(t.Size), display.V(float32(t.X), float32(t.Y))
	angle := float32(t.Tilt) * display.Turn / 360
	if t.Upturned {
		angle += display.Turn / 2
	}
	if kind == hunt.Shared {
		spun, arm := cardAngle(p, t.Page, tick), centre.Sub(pageSheet.Centre())
		centre = pageSheet.Centre().Add(display.Polar(arm.Angle()+spun, arm.Length()))
		return pose{display.Around(centre, size, size), angle + spun, false}
	}
	centre.X += float32(t.Swing) * hunt.Sway(tick).Float()
	centre.Y += drop * size
	own := games.Seconds(int(tick)) + float32(t.X+3*t.Y)/37
	switch {
	case t.Afloat:
		centre.Y += 2.5 * display.Sin(1.7*own)
		angle += 0.04 * display.Sin(1.1*own)
	case t.Role != hunt.Scenery:
		fidget := max(1-12*display.Fraction(own/7), 0) // now and then
		angle += 0.1 * fidget * display.Sin(22*own)
	}
	return pose{display.Around(centre, size, size), angle, t.Mirrored}
}

// cardAngle is how far a round card has spun. The two go opposite ways.
func cardAngle(p *hunt.Puzzle, page, tick int32) float32 {
	return float32(games.Angle((1-2*page)*p.Spin*tick)) * display.Turn / (1 << 16)
}

// pose places one of the puzzle's things on the canvas.
func (v *rushView) pose(index int) pose {
	p := v.game.Puzzle()
	thing := &p.Things()[index]
	at := poseOf(p, thing, v.game.Round.Kind, v.game.PuzzleTicks, v.stickers.entries[thing.Picture].drop)
	at.box = v.pages[thing.Page].Box(at.box)
	return at
}

// sinceTouch counts the ticks since a thing was found or mistaken.
func (v *rushView) sinceTouch(index int) int { return v.ticks - v.touched[index] }

// showsPuzzle reports whether the things are on the pages.
func (v *rushView) showsPuzzle() bool { return v.game.Phase != hunt.Announcing && !v.veiled() }

// presence grows to 1 as a puzzle opens, from its left to its right, and shrinks as it leaves.
func (v *rushView) presence(x int32) float32 {
	const arriving, leaving = 12, 9
	if v.game.Phase == hunt.Cheering {
		return share(v.phaseLeft(), leaving)
	}
	return display.EaseBack(share(int(v.game.PuzzleTicks-x/100)+1, arriving))
}
