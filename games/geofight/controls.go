package geofight

import (
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/input"
)

const (
	stickReach = 64   // canvas units from a thumb stick's centre to its rim
	deadZone   = 0.18 // of a thumb stick's lean
	fullLean   = 0.65 // gives full speed
	aimSnap    = games.QuarterTurn / 9
)

// thumbStick appears where a thumb comes down, and is dragged along if the thumb strays.
type thumbStick struct {
	held      bool
	finger    int64
	start     input.Point // tells a new touch from an old one with the same id
	base, tip display.Vec
}

func (s *thumbStick) lean() display.Vec {
	lean := s.tip.Sub(s.base).Scale(1.0 / stickReach)
	if !s.held || lean.Length() < deadZone {
		return display.Vec{}
	}
	return lean
}

func (s *thumbStick) follow(pointers []input.Pointer) {
	i := slices.IndexFunc(pointers, func(p input.Pointer) bool { return s.owns(p) && p.Start == s.start })
	s.held = i >= 0
	if !s.held {
		return
	}
	s.tip = display.Vec(pointers[i].At)
	if pull := s.tip.Sub(s.base); pull.Length() > stickReach {
		s.base = s.tip.Sub(pull.Unit().Scale(stickReach))
	}
}

func (s *thumbStick) owns(p input.Pointer) bool { return s.held && !p.Mouse && p.ID == s.finger }

// controls takes every device at once, so a player may change over in the middle of a game.
type controls struct {
	walk, aim thumbStick
	mouseAims bool
	mouse     display.Vec
	dial      dial
	ball      ball
}

// Control turns thumbs, sticks, buttons, the mouse, a spinner and a trackball into orders.
func (v *view) Control(frame *input.Frame, in *games.Input) {
	ctl, pad := &v.controls, frame.Pad()
	ctl.readThumbs(frame, &v.layout)
	ctl.readMouse(frame, pad)
	ctl.dial.follow(frame.Spin, pad.Held.Has(input.A), v.rules.Player.Aim)
	ctl.ball.follow(frame.Roll)

	walk, aim := display.Vec(pad.Lean()), display.Vec(pad.Aim)
	if walk == (display.Vec{}) {
		walk = ctl.ball.lean
	}
	if ctl.walk.held {
		walk = ctl.walk.lean().Scale(1 / fullLean)
	}
	if ctl.aim.held {
		aim = ctl.aim.lean()
	}
	o := rules.Orders{Walk: rules.Limit(v.plan.order(walk), games.One), Firing: pad.Held.Has(input.A) || ctl.aim.held, Hold: pad.Held.Has(input.B)}
	switch {
	case aim != display.Vec{}:
		o.Aim, o.Aiming, o.Firing = v.assist(v.plan.order(aim).Angle()), true, true
	case ctl.mouseAims:
		ship := v.camera.window(1).toScreen(v.ship())
		o.Aim, o.Aiming = v.plan.order(ctl.mouse.Sub(ship)).Angle(), true
		o.Firing = slices.ContainsFunc(frame.Pointers, func(p input.Pointer) bool { return p.Mouse })
	case ctl.dial.left > 0:
		o.Aim, o.Aiming = ctl.dial.aim(), true
	}
	o.Write(in, 0)
}

// readThumbs gives a new finger the stick of its half of the screen, if that is free.
func (ctl *controls) readThumbs(frame *input.Frame, layout *games.Layout) {
	ctl.walk.follow(frame.Pointers)
	ctl.aim.follow(frame.Pointers)
	for _, p := range frame.Pointers {
		if p.Mouse || ctl.walk.owns(p) || ctl.aim.owns(p) || layout.Pause.Contains(display.Vec(p.Start)) {
			continue
		}
		stick := &ctl.aim
		if (p.Start.X < layout.Screen.W/2) != layout.LeftHanded {
			stick = &ctl.walk
		}
		if !stick.held {
			*stick = thumbStick{held: true, finger: p.ID, start: p.Start, base: display.Vec(p.Start)}
			stick.follow(frame.Pointers)
		}
	}
}

func (ctl *controls) readMouse(frame *input.Frame, pad input.Pad) {
	ctl.mouse = display.Vec(frame.Hover)
	switch {
	case pad.Held.Has(input.A) || frame.Device != input.Mouse && frame.Device != input.Keyboard:
		ctl.mouseAims = false
	case frame.Hovered || slices.ContainsFunc(frame.Pointers, func(p input.Pointer) bool { return p.Mouse }):
		ctl.mouseAims = true
	}
}

// assist turns a thumb's aim onto an enemy that it only just misses.
func (v *view) assist(aim games.Angle) games.Angle {
	r := v.rules
	pointing, best, closest := aim.Vec(games.One).Float(), aim, aimSnap.Cos().Float()
	for i := range r.Enemies {
		e := &r.Enemies[i]
		apart := e.At.Sub(r.Player.At)
		if match := apart.Float().Unit().Dot(pointing); match > closest && apart.Within(rules.LockRange) && r.InSight(e) {
			best, closest = apart.Angle(), match
		}
	}
	return best
}
