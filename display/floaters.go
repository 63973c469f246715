package display

const floaterLife = 50 // ticks

// Floaters are points and words that pop up, rise and fade. The zero value is ready.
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
	for i := range f.all {
		if f.all[i].left > 0 {
			f.all[i].draw(c)
		}
	}
}

func (f *floater) draw(c *Canvas) {
	defer c.Restore(c.Save())
	age := 1 - float32(f.left)/floaterLife
	at := f.at.Add(Vec{0, -48 * EaseOut(age)})
	c.Zoom(at, Lerp(0.6, 1, EaseBack(age*5)))
	c.Fade(3 * (1 - age))
	f.write(c, at.Add(Vec{0, 2}), Ground) // a shadow keeps it legible over a busy field
	f.write(c, at, f.colour)
}

func (f *floater) write(c *Canvas, at Vec, colour Color) {
	box, style := Around(at, 600, 40), Style{Size: 30, Color: colour}
	switch {
	case f.text != "":
		c.Text(f.text, box, style)
	case f.points >= 0:
		c.Number("+", f.points, box, style)
	default:
		c.Number("", f.points, box, style)
	}
}
