package display

// The canvas of a 16:9 screen and its top bar, in units. A game that is not of any shape always has this one.
const (
	Width     = 1280
	Height    = 720
	BarHeight = 72
)

// Places on that canvas.
var (
	Whole       = Rect{0, 0, Width, Height}
	BelowBar    = Rect{0, BarHeight, Width, Height - BarHeight}
	PauseButton = Rect{Width - 96, 0, 96, BarHeight}
)

// The palette.
var (
	Ground = RGB(0x0B0E1F)
	Panel  = RGB(0x171C36)
	Raised = RGB(0x232A4D)
	Ink    = RGB(0xF2F5FF)
	Dim    = RGB(0x8A93B8)
	White  = RGB(0xFFFFFF)
	Black  = RGB(0x000000)

	Amber  = RGB(0xFFB627)
	Pink   = RGB(0xFF4F8B)
	Green  = RGB(0x3DDC84)
	Cyan   = RGB(0x29D3FF)
	Violet = RGB(0xB98CFF)
	Red    = RGB(0xFF4D5A)
	Orange = RGB(0xFF8A3D)
	Yellow = RGB(0xFFD23F)
)

// Color is red, green, blue and opacity, not premultiplied.
type Color struct{ R, G, B, A uint8 }

// RGB returns an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Fade multiplies the opacity by a share from 0 to 1.
func (c Color) Fade(share float32) Color {
	c.A = uint8(float32(c.A)*Clamp(share, 0, 1) + 0.5)
	return c
}

// Mix goes from c at 0 to d at 1.
func (c Color) Mix(d Color, t float32) Color {
	t = Clamp(t, 0, 1)
	mix := func(from, to uint8) uint8 { return uint8(Lerp(float32(from), float32(to), t) + 0.5) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// Over returns c laid on top of another colour.
func (c Color) Over(under Color) Color {
	top, bottom := float32(c.A)/255, float32(under.A)/255
	opacity := top + bottom*(1-top)
	if opacity == 0 {
		return under
	}
	mixed := under.Mix(c, top/opacity)
	mixed.A = uint8(opacity*255 + 0.5)
	return mixed
}
