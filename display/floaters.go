package display

const floaterLife = 50 // ticks

// Floaters are points and words that pop up, rise and fade, and never cover each other. The zero value is ready.
type Floaters struct {
	all  [24]floater
	next int
}

type floater struct {
	at     Vec
	text   string
	points int64
	colour Color
	left   int
	row    float32 // how far it has stepped aside for others
}

// Points floats "+75" or "-2".
func (f *Floaters) Points(at Vec, points int64, colour Color) {
	f.add(floater{at: at, points: points, colour: colour})
}

// Text floats a word or two.
func (f *Floaters) Text(at Vec, text string, colour Color) {
	f.add(floater{at: at, text: text, colour: colour})
}

func (f *Floaters) add(one floater) {
	one.left = floaterLife
	f.all[f.next] = one
	f.next = (f.next + 1) % len(f.all)
}

// Update advances one tick.
func (f *Floaters) Update() {
	for i := range f.all {
		f.all[i].left = max(f.all[i].left-1, 0)
	}
}

// Draw draws on the current layer.
func (f *Floaters) Draw(c *Canvas) {
	var captions Captions
	everywhere := c.Whole().Inset(-1e4)
	captions.Clear(everywhere)
	f.DrawAmong(c, &captions, Mapping{c.Whole(), c.Whole()})
}

// DrawAmong is Draw for floaters that give way to other captions, and whose places a mapping takes to the canvas.
func (f *Floaters) DrawAmong(c *Canvas, captions *Captions, onCanvas Mapping) {
	for i := range f.all { // the oldest first, so that a new one never pushes it aside
		one := &f.all[(f.next+i)%len(f.all)]
		if one.left > 0 {
			one.draw(c, captions, onCanvas.Point(one.at))
		}
	}
}

func (f *floater) draw(c *Canvas, captions *Captions, at Vec) {
	defer c.Restore(c.Save())
	const size, margin = 32, 60
	var buffer [32]byte
	text := f.text
	if text == "" {
		digits := buffer[:0]
		if f.points >= 0 {
			digits = append(digits, '+')
		}
		text = string(AppendNumber(digits, f.points))
	}
	age := 1 - float32(f.left)/floaterLife
	box := Around(at.Add(Vec{0, -48 * EaseOut(age)}), 1.1*c.TextWidth(text, size)+8, size)
	if !captions.area.Inset(-margin).Contains(at) || !f.findRoom(captions, &box) {
		return
	}
	c.Zoom(box.Centre(), Lerp(0.6, 1, EaseBack(age*5)))
	c.Fade(3 * (1 - age))
	c.Lettering(text, box.Pad(0, 2), Letters{Top: f.colour.Mix(White, 0.4), Bottom: f.colour, Edge: Ground})
}

// findRoom keeps a floater in its row if it can, and else moves it to the nearest that is free.
func (f *floater) findRoom(captions *Captions, box *Rect) bool {
	const pitch = 40
	for _, row := range [...]float32{f.row, 0, -1, 1, -2, 2, -3, 3} {
		moved := captions.Within(box.Moved(Vec{0, row * pitch}))
		if captions.Free(moved) {
			f.row, *box = row, moved
			captions.Take(moved)
			return true
		}
	}
	return false
}
