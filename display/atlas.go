package display

import (
	"image"
	"slices"
)

// PageSize is the side of both textures in pixels: the most that a Pi 3 takes.
const PageSize = 2048

// Page is a texture. The Photos layer reads PicturePage, and the others AtlasPage.
type Page uint8

// The pages.
const (
	AtlasPage Page = iota
	PicturePage
)

// Patch is pixels on their way to a page: RGBA, not premultiplied, row after row.
type Patch struct {
	Page   Page
	Bounds image.Rectangle
	Pixels []byte
}

// Patches hands over what must reach the textures before this frame is drawn, in
// order. The pixels are valid only during the call. The canvas keeps no copy of a page.
func (c *Canvas) Patches(upload func(Patch)) {
	c.atlas.pending.drain(upload)
	c.pictures.pending.drain(upload)
}

// patchQueue lays its patches' pixels in buffers of patchBuffer bytes and keeps the last, so that painting seldom allocates.
type patchQueue struct {
	patches []Patch
	pixels  []byte
}

const patchBuffer = 1 << 19

// add queues a picture with its edge repeated once all round, so that smoothing never
// reads a neighbour. corner is where that border starts.
func (q *patchQueue) add(page Page, corner image.Point, picture *image.NRGBA) {
	size := picture.Rect.Size()
	if needed := (size.X + 2) * (size.Y + 2) * 4; needed > cap(q.pixels)-len(q.pixels) {
		q.pixels = make([]byte, 0, max(needed, patchBuffer))
	}
	start := len(q.pixels)
	for y := -1; y <= size.Y; y++ {
		row := picture.Pix[min(max(y, 0), size.Y-1)*picture.Stride:][:size.X*4]
		q.pixels = append(append(append(q.pixels, row[:4]...), row...), row[len(row)-4:]...)
	}
	bounds := image.Rect(0, 0, size.X+2, size.Y+2).Add(corner)
	q.patches = append(q.patches, Patch{page, bounds, q.pixels[start:]})
}

func (q *patchQueue) drain(upload func(Patch)) {
	for _, patch := range q.patches {
		upload(patch)
	}
	q.empty()
}

func (q *patchQueue) empty() {
	clear(q.patches)
	q.patches, q.pixels = q.patches[:0], q.pixels[:0]
	if cap(q.pixels) > 2*patchBuffer {
		q.pixels = nil
	}
}

// atlas packs glyphs and sprites on shelves. When it fills up, what did not fit is
// missing for one frame, and the next starts afresh with what is then in use.
type atlas struct {
	shelves []shelf
	full    bool
	pending patchQueue
	scratch image.NRGBA

	solid   Rect // plain white
	sprites map[*Sprite]cutout
	corners map[cornerShape]Rect
	glyphs  map[glyphKey]glyph
}

type shelf struct{ top, height, used int }

func (a *atlas) reset() {
	a.shelves, a.full = a.shelves[:0], false
	a.pending.empty()
	a.sprites, a.corners, a.glyphs = map[*Sprite]cutout{}, map[cornerShape]Rect{}, make(map[glyphKey]glyph, 512)

	white := a.blank(image.Pt(4, 4))
	for i := range white.Pix {
		white.Pix[i] = 255
	}
	a.solid = a.add(white).Inset(1.0 / PageSize)
}

// blank returns a transparent picture to paint on, valid until the next call.
func (a *atlas) blank(size image.Point) *image.NRGBA {
	bytes := size.X * size.Y * 4
	pixels := slices.Grow(a.scratch.Pix[:0], bytes)[:bytes]
	clear(pixels)
	a.scratch = image.NRGBA{Pix: pixels, Stride: size.X * 4, Rect: image.Rectangle{Max: size}}
	return &a.scratch
}

// add places a picture and returns its texture coordinates, which are empty if it did not fit.
func (a *atlas) add(picture *image.NRGBA) Rect {
	size := picture.Rect.Size()
	corner, fits := a.reserve(size.X+2, size.Y+2)
	if !fits {
		a.full = true
		return Rect{}
	}
	a.pending.add(AtlasPage, corner, picture)
	return textureBox(image.Rect(1, 1, size.X+1, size.Y+1).Add(corner))
}

func (a *atlas) reserve(width, height int) (image.Point, bool) {
	const grain = 8 // similar heights share a shelf
	height = (height + grain - 1) / grain * grain
	top := 0
	for i := range a.shelves {
		s := &a.shelves[i]
		if s.height >= height && s.height <= height*3/2 && s.used+width <= PageSize {
			s.used += width
			return image.Pt(s.used-width, s.top), true
		}
		top = s.top + s.height
	}
	if top+height > PageSize || width > PageSize {
		return image.Point{}, false
	}
	a.shelves = append(a.shelves, shelf{top, height, width})
	return image.Pt(0, top), true
}

func textureBox(pixels image.Rectangle) Rect {
	return Rect{
		float32(pixels.Min.X) / PageSize, float32(pixels.Min.Y) / PageSize,
		float32(pixels.Dx()) / PageSize, float32(pixels.Dy()) / PageSize,
	}
}
