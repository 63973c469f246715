package display

import (
	"image"
	"strings"

	"golang.org/x/image/math/fixed"
)

// Letters is how Lettering looks. Its measures are shares of the letters' size.
type Letters struct {
	Top, Bottom Color   // the face, shaded from one to the other
	Edge        Color   // the outline, and the depth under it
	Slant       float32 // to the right, as italics
	Depth       float32 // how far the letters stand out
	Bounce      float32 // how high a wave lifts them
	Seconds     float32 // that wave's clock
}

const (
	outlineWidth = 0.07  // of the size
	thinOutline  = 0.042 // round large figures, whose holes the other would fill
	letterSpace  = 0.03
)

// letteringSizes are the few at which letters are painted, so that a title may grow and shrink for nothing.
var letteringSizes = [...]float32{56, 112}

// Only figures are painted larger, and at no more than so many pixels: all ten then take a sixth of the atlas at most.
const largeFigures, mostFigurePixels = 224, 256

// paintedPixels chooses the size at which a text is painted, to be shown at some size.
func (c *Canvas) paintedPixels(text string, size float32) int32 {
	const stretch = 1.3
	shown, pixels := size*c.state.zoom/c.scale, letteringSizes[0]*c.scale
	if shown > stretch*letteringSizes[0] {
		pixels = letteringSizes[1] * c.scale
	}
	if shown > stretch*letteringSizes[1] && strings.Trim(text, "0123456789 ") == "" {
		pixels = max(pixels, min(largeFigures*c.scale, mostFigurePixels))
	}
	return max(int32(round(pixels)), 1)
}

// Lettering draws one line as a logo: outlined, shaded, and as large as fits a box. The box holds
// capitals and their outline; accents and tails reach out of it. It returns what it has covered.
func (c *Canvas) Lettering(text string, box Rect, look Letters) Rect {
	width := 2*outlineWidth + look.Slant*(capHeight+2*outlineWidth) + c.font.width(text)
	for range text {
		width += letterSpace
	}
	box = box.Fitted(Vec{width, capHeight + 2*outlineWidth + look.Depth + look.Bounce + 0.04})
	size := box.W / width
	c.markText(text, box, box, look.Top, true)

	line := lettering{text: text, size: size, pixels: c.paintedPixels(text, size), look: look}
	pen := Vec{box.X + size*outlineWidth*(1+look.Slant), box.Y + size*(capHeight+outlineWidth+look.Bounce+0.02)}
	if look.Depth > 0 {
		line.draw(c, pen.Add(Vec{0, size * look.Depth}), true, look.Edge, look.Edge)
	}
	line.draw(c, pen, true, look.Edge, look.Edge)
	line.draw(c, pen, false, look.Top, look.Bottom)
	return box
}

type lettering struct {
	text   string
	size   float32
	pixels int32
	look   Letters
}

func (l *lettering) draw(c *Canvas, pen Vec, outline bool, top, bottom Color) {
	if top.A|bottom.A == 0 {
		return
	}
	stretch := l.size / float32(l.pixels)
	var previous letter
	count := float32(0)
	for _, r := range l.text {
		this := c.font.letter(r)
		pen.X += c.font.kern(previous, this) * l.size
		g := c.glyph(glyphKey{r: r, pixels: l.pixels, outline: outline})
		foot := pen.Sub(Vec{0, l.size * l.look.Bounce * Pulse(l.look.Seconds-count/8, 0.7)})
		corner := func(across, down float32) Vertex {
			p := g.box.At(across, down).Scale(stretch)
			colour := bottom.Mix(top, -p.Y/(l.size*capHeight))
			return Vertex{c.toPixels(foot.Add(Vec{p.X - p.Y*l.look.Slant, p.Y})), c.faded(colour), g.uv.At(across, down)}
		}
		if g.uv.W > 0 && c.state.clip.Contains(corner(0.5, 0.5).At) {
			c.batch().quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1))
		}
		pen.X += (this.advance + letterSpace) * l.size
		previous, count = this, count+1
	}
}

// paintOutline paints a glyph that has grown on every side.
func (c *Canvas) paintOutline(key glyphKey) glyph {
	bounds, mask, from, _, _ := c.font.face(key.pixels).Glyph(fixed.Point26_6{}, key.r)
	coverage, drawn := mask.(*image.Alpha)
	if !drawn || bounds.Empty() {
		return glyph{}
	}
	reach := outlineWidth * float32(key.pixels)
	if float32(key.pixels) > letteringSizes[1]*c.scale+1 {
		reach = thinOutline * float32(key.pixels)
	}
	margin := int(reach) + 2
	bounds = bounds.Inset(-margin)
	width, height := bounds.Dx(), bounds.Dy()
	distances := make([]float32, width*height)
	for i := range distances {
		distances[i] = 2 * reach
		if ink := coverage.AlphaAt(from.X+i%width-margin, from.Y+i/width-margin).A; ink > 0 {
			distances[i] = 0.5 - float32(ink)/255
		}
	}
	spread(distances, width)
	picture := c.atlas.blank(bounds.Size())
	for i, distance := range distances {
		copy(picture.Pix[4*i:], []byte{255, 255, 255, uint8(255 * Cover(distance-reach, 1))})
	}
	return glyph{Rect{float32(bounds.Min.X), float32(bounds.Min.Y), float32(width), float32(height)}, c.atlas.add(picture)}
}

// spread lowers each pixel's distance to that of the way through a neighbour, down the picture and up again.
// Those a knight's move away count too, or curves would come out as octagons.
// Rows may run into each other, since their ends are margin.
func spread(distances []float32, width int) {
	const diagonal, knight = 1.414, 2.236
	steps := [...]struct {
		offset int
		length float32
	}{{1, 1}, {width, 1}, {width - 1, diagonal}, {width + 1, diagonal}, {width - 2, knight}, {width + 2, knight}, {2*width - 1, knight}, {2*width + 1, knight}}
	lower := func(i, way int) {
		least := distances[i]
		if least <= 0 { // within the letter
			return
		}
		for s := range steps {
			through := distances[i+way*steps[s].offset] + steps[s].length
			if through < least {
				least = through
			}
		}
		distances[i] = least
	}
	for i := 2*width + 1; i < len(distances); i++ {
		lower(i, -1)
	}
	for i := len(distances) - 2*width - 2; i >= 0; i-- {
		lower(i, 1)
	}
}
