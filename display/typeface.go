package display

import (
	_ "embed"
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

//go:generate cp /usr/share/fonts/truetype/play/Play-Bold.ttf font/
//go:embed font/Play-Bold.ttf
var playBold []byte

const (
	capHeight  = 0.66 // of the size; text is centred on its capitals
	lineHeight = 1.3
	metricsEm  = 1024 // the size at which widths are read
)

// typeface measures text in shares of its size, so that a layout is the same on every screen.
type typeface struct {
	font    *sfnt.Font
	buffer  sfnt.Buffer
	letters map[rune]letter
	kerning map[[2]sfnt.GlyphIndex]float32
	faces   map[int32]font.Face
}

type letter struct {
	index   sfnt.GlyphIndex // 0 when the font lacks it
	advance float32
}

func newTypeface() *typeface {
	parsed, err := sfnt.Parse(playBold)
	if err != nil {
		panic("display: the embedded font is damaged: " + err.Error())
	}
	return &typeface{
		font:    parsed,
		letters: make(map[rune]letter, 128),
		kerning: make(map[[2]sfnt.GlyphIndex]float32, 1024),
		faces:   map[int32]font.Face{},
	}
}

// The font is embedded and parses, so its look-ups below fail only by finding nothing, which reads as zero.

func (t *typeface) letter(r rune) letter {
	found, known := t.letters[r]
	if !known {
		found.index, _ = t.font.GlyphIndex(&t.buffer, r)
		advance, _ := t.font.GlyphAdvance(&t.buffer, found.index, fixed.I(metricsEm), font.HintingNone)
		found.advance = float32(advance) / 64 / metricsEm
		t.letters[r] = found
	}
	return found
}

func (t *typeface) kern(left, right letter) float32 {
	pair := [2]sfnt.GlyphIndex{left.index, right.index}
	gap, known := t.kerning[pair]
	if !known {
		kern, _ := t.font.Kern(&t.buffer, left.index, right.index, fixed.I(metricsEm), font.HintingNone)
		gap = float32(kern) / 64 / metricsEm
		t.kerning[pair] = gap
	}
	return gap
}

func (t *typeface) width(text string) (width float32) {
	var previous letter
	for _, r := range text {
		this := t.letter(r)
		width += t.kern(previous, this) + this.advance
		previous = this
	}
	return width
}

func (t *typeface) face(pixels int32) font.Face {
	face, known := t.faces[pixels]
	if !known {
		face, _ = opentype.NewFace(t.font, &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
		t.faces[pixels] = face
	}
	return face
}

type glyphKey struct {
	r       rune
	pixels  int32
	half    int32 // 1 when shifted by half a pixel, which keeps small text evenly spaced
	outline bool  // for Lettering
}

type glyph struct {
	box Rect // in pixels from the pen
	uv  Rect
}

func (c *Canvas) glyph(key glyphKey) glyph {
	found, painted := c.atlas.glyphs[key]
	if !painted {
		found = c.paintGlyph(key)
		c.atlas.glyphs[key] = found
	}
	return found
}

func (c *Canvas) paintGlyph(key glyphKey) glyph {
	if key.outline {
		return c.paintOutline(key)
	}
	bounds, mask, from, _, _ := c.font.face(key.pixels).Glyph(fixed.Point26_6{X: fixed.Int26_6(key.half * 32)}, key.r)
	coverage, drawn := mask.(*image.Alpha)
	if !drawn || bounds.Empty() {
		return glyph{}
	}
	bounds = bounds.Inset(-1) // a clear rim, for when the glyph is scaled
	picture := c.atlas.blank(bounds.Size())
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			pixel := picture.Pix[picture.PixOffset(x, y):]
			pixel[0], pixel[1], pixel[2], pixel[3] = 255, 255, 255, coverage.AlphaAt(from.X+x-1, from.Y+y-1).A
		}
	}
	box := Rect{float32(bounds.Min.X), float32(bounds.Min.Y), float32(bounds.Dx()), float32(bounds.Dy())}
	return glyph{box, c.atlas.add(picture)}
}
