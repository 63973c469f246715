package display

const bannerFade = 10 // ticks

// Banner is a headline on a plate, with a note under it or none. It pops up,
// stays a while and fades. The zero value shows nothing.
type Banner struct {
	title, note string
	accent      Color
	age, life   int
}

// Show puts a headline up for so many ticks.
func (b *Banner) Show(title, note string, accent Color, ticks int) {
	*b = Banner{title, note, accent, 0, ticks}
}

// Dismiss starts the fading now.
func (b *Banner) Dismiss() { b.life = min(b.life, b.age+bannerFade) }

// Showing reports whether there is anything to see.
func (b *Banner) Showing() bool { return b.age < b.life && b.title != "" }

// Update advances one tick.
func (b *Banner) Update() { b.age = min(b.age+1, b.life) }

// Draw draws on the Front layer, in the middle of an area and no wider than it.
func (b *Banner) Draw(c *Canvas, area Rect) {
	if !b.Showing() {
		return
	}
	defer c.Restore(c.Save())
	const titleSize, noteSize, radius = 48, 30, 22
	width, height := max(c.TextWidth(b.title, titleSize), c.TextWidth(b.note, noteSize))+80, float32(76)
	if b.note != "" {
		height += 40
	}
	plate := Around(area.Centre(), min(width, area.W-40), height)
	c.On(Front)
	c.Zoom(plate.Centre(), Lerp(0.6, 1, EaseBack(float32(b.age)/14)))
	c.Fade(float32(min(b.age, b.life-b.age)) / bannerFade)
	c.Glow(plate, radius, 18, b.accent.Fade(0.6))
	c.Round(plate, radius, Panel)
	c.Outline(plate, radius, 3, b.accent)
	c.Text(b.title, Rect{plate.X + 24, plate.Y + 6, plate.W - 48, 64}, Style{Size: titleSize})
	c.Text(b.note, Rect{plate.X + 24, plate.Y + 64, plate.W - 48, 40}, Style{Size: noteSize, Color: Yellow})
}
