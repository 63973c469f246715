package geofight

import (
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/games/geofight/rules/siege"
	"marquee/input"
)

const (
	dashRadius = 50
	tapTicks   = 14 // a second thumb that lifts sooner has tapped
)

// hand is one player's controls in a Rush. One thumb is enough: it steers, and the ship fires by itself. A second aims or dashes.
type hand struct {
	controls
	area      display.Rect // where its fingers come down
	steerSide display.Rect // the half of that which steers, once two thumbs have been used
	button    display.Rect // for the dash
	rest      float32      // across the screen, where the ghost of a stick waits
	paired    bool
	aimed     int  // ticks for which the second thumb has been down
	steered   bool // by touch, at some time
}

func (h *hand) layOut(layout *games.Layout, seat, seats int) {
	steering, corner := 0, float32(1)
	if layout.LeftHanded {
		steering, corner = 1, 0
	}
	h.area = layout.Screen.Column(seat, seats, 0)
	h.steerSide = h.area.Column(steering, 2, 0)
	h.rest = h.steerSide.Centre().X
	if seats > 1 { // the buttons keep to the outer corners
		corner, h.rest = float32(seat), h.area.Centre().X
	}
	h.button = square(h.area.Inset(dashRadius+14).At(corner, 1), dashRadius)
	h.letGo()
}

func (h *hand) letGo() { h.walk.held, h.aim.held = false, false }

// Control gives one player every control. Of two, each has a pad and half of the screen; the first also has the rest.
func (v *rushView) Control(frame *input.Frame, in *games.Input) {
	for seat := range v.game.Ships {
		h, pad := &v.hands[seat], frame.Pad()
		if len(v.game.Ships) > 1 {
			pad = frame.Pads[seat]
		}
		tapped := h.readFingers(frame.Pointers, v.layout.Pause)
		if seat == 0 {
			h.readMouse(frame, pad)
			h.dial.follow(frame.Spin, pad.Held.Has(input.A), v.game.Ships[0].Aim)
			h.ball.follow(frame.Roll)
		}
		v.orders(seat, pad, frame.Pointers).Write(in, seat)
		if tapped || pad.Pressed.Has(input.B) {
			in.Add(games.Move{Seat: int32(seat), Kind: siege.Dash})
		}
	}
	if v.game.Phase == siege.Choosing {
		v.tapCards(frame.Pointers, in)
	}
}

func (v *rushView) orders(seat int, pad input.Pad, pointers []input.Pointer) rules.Orders {
	h := &v.hands[seat]
	walk, aim := display.Vec(pad.Lean()).Add(h.ball.lean).Add(h.walk.lean().Scale(1/fullLean)), display.Vec(pad.Aim).Add(h.aim.lean())
	o := rules.Orders{Walk: rules.Limit(v.plan.order(walk), games.One), Firing: pad.Held.Has(input.A) || h.aim.held}
	o.Firing = o.Firing || h.walk.held && len(v.game.Enemies) > 0
	switch {
	case aim != display.Vec{}:
		o.Aim, o.Aiming, o.Firing = v.plan.order(aim).Angle(), true, true
	case h.mouseAims:
		o.Aim, o.Aiming = v.plan.order(h.mouse.Sub(v.floor.Point(v.plan.place(v.game.Ships[seat].At)))).Angle(), true
		o.Firing = slices.ContainsFunc(pointers, func(p input.Pointer) bool { return p.Mouse })
	case h.dial.left > 0:
		o.Aim, o.Aiming = h.dial.aim(), true
	}
	return o
}

// readFingers moves the sticks, and reports whether a finger has asked for a dash.
func (h *hand) readFingers(pointers []input.Pointer, pause display.Rect) (dash bool) {
	h.walk.follow(pointers)
	h.aim.follow(pointers)
	h.aimed++
	for _, p := range pointers {
		switch start := display.Vec(p.Start); {
		case p.Mouse || !h.area.Contains(start) || pause.Contains(start) || h.walk.owns(p):
		case h.walk.held && h.button.Inset(-12).Contains(start):
			dash = dash || p.Pressed
		case h.aim.owns(p):
			dash = dash || p.Tapped() && h.aimed < tapTicks
		default:
			dash = h.grip(p, pointers) || dash
		}
	}
	if h.walk.held && h.aim.lean() != (display.Vec{}) {
		h.paired = true
		if !h.steerSide.Contains(display.Vec(h.walk.start)) && h.steerSide.Contains(display.Vec(h.aim.start)) {
			h.walk, h.aim = h.aim, h.walk // the aiming thumb came down first
		}
	}
	return dash
}

// grip gives a new finger a stick, and reports whether it was a second one that has already tapped.
func (h *hand) grip(p input.Pointer, pointers []input.Pointer) (tapped bool) {
	stick := &h.walk
	if h.walk.held || h.paired && !h.steerSide.Contains(display.Vec(p.Start)) {
		stick = &h.aim
	}
	if stick.held {
		return false
	}
	*stick = thumbStick{held: true, finger: p.ID, start: p.Start, base: display.Vec(p.Start)}
	stick.follow(pointers)
	h.steered = true
	if stick == &h.aim {
		h.aimed = 0
	}
	return stick == &h.aim && p.Tapped()
}

// tapCards leaves out a tap that is meant as a dash.
func (v *rushView) tapCards(pointers []input.Pointer, in *games.Input) {
	for _, p := range pointers {
		for place := range v.game.Offer {
			if p.Tapped() && v.card(place).Contains(display.Vec(p.Start)) && !v.steersBeside(p) {
				in.Add(games.Move{Kind: siege.Choose, A: int32(place)})
			}
		}
	}
}

func (v *rushView) steersBeside(p input.Pointer) bool {
	return slices.ContainsFunc(v.hands[:], func(h hand) bool { return h.aim.owns(p) && h.walk.lean() != display.Vec{} })
}

func (v *rushView) drawHands(c *display.Canvas) {
	if v.stage.Watching || v.game.Phase == siege.Out {
		return
	}
	if h := &v.hands[0]; h.mouseAims {
		stamp(c, sightSprite, h.mouse, rightwards, paintZoom, playerColour)
	}
	if v.stage.Device != input.Touch {
		return
	}
	for seat := range v.game.Ships {
		v.hands[seat].draw(c, seat, v.dashCharge(&v.game.Ships[seat]), v.seconds())
	}
}

// draw shows the sticks under the thumbs. Until one is used, a ghost of it circles.
func (h *hand) draw(c *display.Canvas, seat int, charge, seconds float32) {
	colour := seatColours[seat]
	if h.walk.held {
		drawStick(c, h.walk.base, h.walk.tip, moveSprite, colour.Fade(0.4))
	} else if !h.steered {
		home := xy(h.rest, h.area.H*0.68)
		drawStick(c, home, home.Add(display.Polar(2*seconds, 34)), moveSprite, colour.Fade(0.6))
		c.Mark("stick.walk", seat, square(home, stickReach))
	}
	if h.aim.held {
		drawStick(c, h.aim.base, h.aim.tip, sightSprite, colour.Fade(0.4))
	}
	at := h.button.Centre()
	c.Ring(at, dashRadius, 2, colour.Fade(0.3))
	if charge > 0 {
		c.Arc(at, dashRadius, -display.Turn/4, display.Turn*charge, 5, colour.Fade(0.6))
	}
	c.Stamp(dashIcon, at, 1.2, colour.Fade(0.25+0.55*float32(int(charge))))
	c.Mark("dash", seat, h.button)
}
