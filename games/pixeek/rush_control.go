package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
	"marquee/input"
)

// cursor is the magnifying glass that a stick steers. A push hops to the next thing, and a held stick glides.
type cursor struct {
	at    display.Vec
	focus int // the thing that A would pick, or hunt.Nothing
	from  int // the one that had the focus as the stick left its middle
	held  int // ticks for which the stick has been held
	shown bool
}

const (
	glideAfter  = 9  // ticks
	slantWithin = 4  // ticks in which a second direction still belongs to the same push
	glideSpeed  = 17 // units a tick

	touchReach   = 0.64 // of a thing's size, from its middle
	answerFavour = 0.72 // a touch between an answer and another thing is taken for the answer
)

// Control implements games.View.
func (v *rushView) Control(frame *input.Frame, in *games.Input) {
	pad := frame.Pad()
	for _, pointer := range frame.Pointers {
		if pointer.Pressed {
			v.touchAt(display.Vec(pointer.Start), in)
		}
	}
	if pad.Pressed.Has(input.B) {
		in.Add(games.Move{Kind: hunt.Hint})
	}
	v.steer(pad)
	if pad.Pressed.Has(input.A) && v.cursor.shown && v.cursor.focus != hunt.Nothing && v.takesTouches() {
		in.Add(games.Move{Kind: hunt.Pick, A: int32(v.cursor.focus)})
	}
	v.cursor.shown = !frame.Device.Points()
}

// takesTouches leaves out a puzzle that is only just coming, which nobody can have meant.
func (v *rushView) takesTouches() bool {
	return v.game.Phase == hunt.Seeking && v.game.PuzzleTicks >= flipTicks
}

func (v *rushView) touchAt(at display.Vec, in *games.Input) {
	v.ripple = ripple{at, v.ticks + rippleTicks}
	if v.perch.Contains(at) {
		in.Add(games.Move{Kind: hunt.Hint})
	}
	if !v.field.Contains(at) || !v.takesTouches() {
		return
	}
	index := v.thingAt(at)
	if index != hunt.Nothing {
		in.Add(games.Move{Kind: hunt.Touch, A: int32(index)})
	}
}

// thingAt returns what a finger means. What has just been found still takes touches, so that a double tap is no mistake.
func (v *rushView) thingAt(at display.Vec) int {
	meant, least := hunt.Nothing, float32(touchReach)
	for i, thing := range v.game.Puzzle().Things() {
		box := v.pose(i).box
		distance := at.Sub(box.Centre()).Length() / box.W
		gone := thing.Found && v.game.Round.Kind != hunt.Differences && v.sinceTouch(i) > wrongTicks
		if gone || distance > touchReach {
			continue
		}
		if thing.Role == hunt.Answer || thing.Role == hunt.Prize && v.game.Puzzle().OffersPrize() {
			distance *= answerFavour
		}
		if distance < least {
			meant, least = i, distance
		}
	}
	return meant
}

// focusable returns a thing's middle, and whether the cursor may rest there. It never gives away one that is missing.
func (v *rushView) focusable(index int) (display.Rect, bool) {
	thing := &v.game.Puzzle().Things()[index]
	return v.pose(index).box.Scaled(0.6), thing.Role != hunt.Scenery && !thing.Found && !thing.Absent
}

func (v *rushView) steer(pad input.Pad) {
	k, count := &v.cursor, len(v.game.Puzzle().Things())
	lean := display.Vec(pad.Lean())
	k.held++
	if lean == (display.Vec{}) {
		k.held = 0
	}
	if k.held > glideAfter {
		k.at = v.field.Inset(30).Nearest(k.at.Add(lean.Scale(glideSpeed / max(lean.Length(), 1))))
	}
	if v.game.Phase != hunt.Seeking {
		k.focus, k.from = hunt.Nothing, hunt.MostThings
		return
	}
	if k.held > glideAfter || k.focus == hunt.Nothing || k.focus >= count || v.game.Puzzle().Things()[k.focus].Found {
		v.moveFocus(v.nearestThing())
	}
	if k.held <= 1 || k.held > slantWithin || k.from >= count {
		k.from = k.focus
	}
	switch {
	case k.held > glideAfter:
		return
	case pad.Pushed().Has(input.Directions):
		v.moveFocus(v.nextThing(k.from, pad.Pushed()|pad.Held))
	case pad.Turn != 0:
		from, _ := v.focusable(k.focus)
		v.moveFocus(display.Along(from, pad.Turn, count, v.focusable))
	}
	k.at = k.at.Lerp(v.pose(k.focus).box.Centre(), 0.45)
}

func (v *rushView) moveFocus(to int) {
	if to == hunt.Nothing || to == v.cursor.focus {
		return
	}
	v.cursor.focus = to
	if v.cursor.shown {
		v.stage.PlayAt(&stepCue, 0, v.cursor.at.X)
	}
}

// nextThing is where a push hops to. Things lie in no rows, so it weighs how near each is against how well it lies in the way.
func (v *rushView) nextThing(from int, stick input.Button) int {
	x, y := stick.Direction()
	origin, way := v.pose(from).box.Centre(), display.V(float32(x), float32(y)).Unit()
	next, least := hunt.Nothing, float32(0)
	for i := range v.game.Puzzle().Things() {
		box, allowed := v.focusable(i)
		to := box.Centre().Sub(origin)
		inLine := to.Unit().Dot(way)
		if i == from || !allowed || inLine < 0.5 {
			continue
		}
		cost := to.Length() / (inLine * inLine * inLine)
		if next == hunt.Nothing || cost < least {
			next, least = i, cost
		}
	}
	return next
}

func (v *rushView) nearestThing() int {
	nearest, least := hunt.Nothing, float32(0)
	for i := range v.game.Puzzle().Things() {
		box, allowed := v.focusable(i)
		distance := box.Centre().Sub(v.cursor.at).Length()
		if allowed && (nearest == hunt.Nothing || distance < least) {
			nearest, least = i, distance
		}
	}
	return nearest
}

func (v *rushView) drawCursor(c *display.Canvas) {
	k := &v.cursor
	if !k.shown || v.veiled() || v.out() {
		return
	}
	const radius = 58
	if k.focus != hunt.Nothing && k.focus < len(v.game.Puzzle().Things()) && v.game.Phase == hunt.Seeking {
		box := v.pose(k.focus).box
		c.Mark("focus", k.focus, box)
		c.Ring(box.Centre(), radius-8, 4, display.White)
	} else {
		c.Fade(0.4)
	}
	grip := display.V(0.7, 0.7)
	c.Line(k.at.Add(grip.Scale(radius)), k.at.Add(grip.Scale(radius+40)), 18, ink)
	c.Line(k.at.Add(grip.Scale(radius)), k.at.Add(grip.Scale(radius+37)), 11, display.Cyan)
	drawEdgedRing(c, k.at, radius, display.Cyan)
}
