package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
	"marquee/input"
)

// fingerReach is how far on the screen from a control's middle a touch still counts; the nearest control takes it.
const fingerReach = 72

// cursor is the frame that a stick moves from control to control.
type cursor struct {
	nodes   []int // the switches and tunnel places that matter
	focus   int   // an index in nodes
	frame   display.Vec
	waiting bool // for a countdown, in which a hand would invite touches that do nothing
	stick   bool // the player uses one, so the focus shows
}

// controls is the player's side of the picture: the focus, the hurry button and the teaching hand.
type controls struct {
	cursor

	hurryButton display.Rect // on the screen
	hurrying    bool
}

func (k *controls) arrange(s *scene) {
	l := s.railway.Level
	k.nodes, k.focus = k.nodes[:0], 0
	entry := s.sites[l.Trains[0].Entry].at
	for i, node := range l.Nodes {
		if !node.Matters {
			continue
		}
		k.nodes = append(k.nodes, i)
		if s.sites[i].at.Sub(entry).Length() < k.focused(s).at.Sub(entry).Length() {
			k.focus = len(k.nodes) - 1
		}
	}
	if len(k.nodes) > 0 {
		k.frame = k.focused(s).at
	}
}

// placeHurryButton takes the clear place nearest to the bottom corner on the side of the player's hand.
func (k *controls) placeHurryButton(s *scene, l *layout) {
	const margin, steps = 6, 8
	room, side := l.Field.Inset(targetSide/2+margin), float32(1)
	if l.LeftHanded {
		side = 0
	}
	least := float32(-1)
	try := func(inwards, up, cost float32) {
		box := display.Around(room.At(display.Abs(side-inwards), 1-up), targetSide, targetSide)
		cost += s.crowding(l.onScreen.Back().Box(box))
		if least < 0 || cost < least {
			k.hurryButton, least = box, cost
		}
	}
	for i := range steps {
		share := float32(i) / steps
		try(0, share, share)
		try(share*0.4, 0, share)
	}
}

func (k *cursor) focused(s *scene) *site { return &s.sites[k.nodes[k.focus]] }

func (k *cursor) update(s *scene, stage *games.Stage) {
	k.stick, k.waiting = !stage.Device.Points(), stage.Waiting
	if len(k.nodes) > 0 {
		k.frame = k.frame.Lerp(k.focused(s).at, 0.45)
	}
}

// Control acts as a finger comes down, not as it lifts, because trains do not wait.
func (v *view) Control(frame *input.Frame, in *games.Input) {
	k, pad := &v.controls, frame.Pad()
	k.hurrying = pad.Held.Has(input.B)
	for _, pointer := range frame.Pointers {
		at := display.Vec(pointer.Start)
		touched, distance := k.nearest(v.scene, v.layout.onScreen.Back().Point(at))
		switch {
		case k.hurryButton.Contains(at), distance > fingerReach && k.hurryButton.Inset(-12).Contains(at):
			k.hurrying = true
		case pointer.Pressed && distance <= fingerReach && v.layout.Field.Contains(at) && !v.layout.Pause.Contains(at):
			k.focus = touched
			k.activate(in)
		}
	}
	if len(k.nodes) > 0 {
		v.steer(pad, in)
	}
	if k.hurrying {
		in.Held[0] |= rules.Hurry
	}
}

func (v *view) steer(pad input.Pad, in *games.Input) {
	k := &v.controls
	if k.moveFocus(v.scene, pad) {
		v.stage.Play(cursorCue, 0)
	}
	if pad.Pressed.Has(input.A) {
		k.activate(in)
	}
}

// moveFocus follows the stick or a spinner, and reports whether the focus has moved.
func (k *cursor) moveFocus(s *scene, pad input.Pad) bool {
	next := display.Toward(s.target(k.nodes[k.focus]), pad.Repeated, len(k.nodes), func(i int) (display.Rect, bool) {
		return s.target(k.nodes[i]), true
	})
	if next < 0 {
		next = display.Along(s.inTravelOrder(s.target(k.nodes[k.focus])), pad.Turn, len(k.nodes), func(i int) (display.Rect, bool) {
			return s.inTravelOrder(s.target(k.nodes[i])), true
		})
	}
	if next >= 0 {
		k.focus = next
	}
	return next >= 0
}

// inTravelOrder moves a box so that a spinner takes the controls along the railway's length, as trains meet them.
func (s *scene) inTravelOrder(box display.Rect) display.Rect {
	if s.turn.Turned {
		return box
	}
	return display.R(box.Y, box.X, box.H, box.W)
}

func (k *controls) activate(in *games.Input) {
	in.Add(games.Move{Kind: rules.Activate, A: int32(k.nodes[k.focus])})
}

func (k *controls) nearest(s *scene, at display.Vec) (index int, distance float32) {
	distance = mapSize.X
	for i, node := range k.nodes {
		apart := s.sites[node].at.Sub(at).Length() * s.zoom
		if apart < distance {
			index, distance = i, apart
		}
	}
	return index, distance
}

// drawFocus lies under the control, so that it hides no arrow.
func (k *cursor) drawFocus(c *display.Canvas, s *scene) {
	if !k.stick || len(k.nodes) == 0 {
		return
	}
	box := display.Around(k.frame, 112, 112).Inset(-3 * display.Pulse(s.seconds(), 1.5))
	c.Mark("focus", k.nodes[k.focus], s.target(k.nodes[k.focus]))
	c.Round(box, 30, display.Green.Fade(0.35))
	c.Outline(box, 30, 6, display.Ink)
}

// lesson returns the control that the level still has to teach, or none.
func (k *controls) lesson(s *scene) int {
	if k.waiting || s.railway.State != railway.Running {
		return level.None
	}
	for _, node := range k.nodes {
		if lesson := &s.railway.Level.Nodes[node]; lesson.Taught && s.railway.Active(node) == lesson.Active {
			return node
		}
	}
	return level.None
}

func (v *view) drawLesson(c *display.Canvas) {
	k, node := &v.controls, v.controls.lesson(v.scene)
	if node == level.None {
		return
	}
	button := ""
	if k.stick && k.nodes[k.focus] == node {
		button = "A"
	}
	target := v.layout.onScreen.Box(v.scene.target(node))
	c.Mark("lesson", node, target)
	v.captions.Take(v.scene.drawHand(c, target.Centre(), v.layout.turn.Way(xy(0, 1)), button))
}

// drawHand shows, with no words, a hand that taps a place on the screen, or else a button. It comes from
// the side of the track, so that it hides no arrow, and returns what it covers.
func (s *scene) drawHand(c *display.Canvas, at, side display.Vec, button string) display.Rect {
	const tapTicks = 60
	beat := float32(s.ticks%tapTicks) / tapTicks
	lift := display.Pulse(beat, 1)
	c.Ring(at, 34+30*display.EaseOut(beat), 5, display.White.Fade(1-beat))
	along := side.Normal().Scale(-1)
	if button != "" {
		drawButtonBadge(c, at.Add(side.Scale(86)), button, 1.3+0.3*lift)
	} else {
		lay(c, handSprite, at.Add(along.Scale(14+10*lift)).Add(side.Scale(52+20*lift)), along, display.White)
	}
	return display.Around(at.Add(along.Scale(10)).Add(side.Scale(60)), 110, 110)
}

func (k *controls) drawHurryButton(c *display.Canvas) {
	at, fill, ink := k.hurryButton.Centre(), display.Panel.Fade(0.85), display.Ink
	if k.hurrying {
		fill, ink = display.Green, display.Ground
	}
	c.Mark("hurry", 0, k.hurryButton)
	c.Round(k.hurryButton.Inset(2), display.ButtonRadius, fill)
	c.Outline(k.hurryButton.Inset(2), display.ButtonRadius, 3, display.Green)
	c.Stamp(display.PlayIcon, at.Sub(display.V(11, 0)), 0.9, ink)
	c.Stamp(display.PlayIcon, at.Add(display.V(10, 0)), 0.9, ink)
	if k.stick {
		drawButtonBadge(c, k.hurryButton.At(0.2, 0.2), "B", 0.9)
	}
}

func drawButtonBadge(c *display.Canvas, at display.Vec, letter string, scale float32) {
	defer c.Restore(c.Save())
	colour := display.Green
	if letter == "B" {
		colour = display.Pink
	}
	c.Zoom(at, scale)
	c.Stamp(discSprite, at, 0.52, colour)
	c.Text(letter, display.Around(at, level.CellSide, level.CellSide), display.Style{Size: display.SmallestText, Color: display.Ground})
}
