// Package display builds each frame as a list of triangles, in pure Go.
//
// A Canvas has the screen's Shape: 1280x720 units at 16:9. What is drawn goes to one of four
// layers, each of which is one draw call; inside a layer, later covers earlier.
// Glyphs and sprites are painted at the screen's own resolution when first used.
package display

// Layer is one draw call. Layers cover each other in the order of their values.
type Layer uint8

// The layers.
const (
	Back   Layer = iota // where drawing starts
	Photos              // only Canvas.Picture draws here
	Light               // adds its colour to what is below: glows and sparks
	Front               // the top bar, and whatever must cover pictures and light

	layerCount
)

// Vertex is a corner of a triangle, in pixels of the upright picture.
// It is laid out as SDL_Vertex is.
type Vertex struct {
	At    Vec
	Color Color
	UV    Vec
}

// Batch is one layer's triangles.
type Batch struct {
	Vertices []Vertex
	Indices  []int32
}

// State is how drawing is placed, clipped and faded; see Canvas.Save.
type State struct {
	layer   Layer
	origin  Vec     // pixels
	zoom    float32 // pixels a unit
	clip    Rect    // pixels
	clipped bool    // by Clip, and not only by the canvas's edge
	opacity float32
	veil    veil
	size    Vec // of the canvas, or of the one nested in it
}

// Canvas collects one frame. It belongs to the frame loop.
type Canvas struct {
	state    State
	size     Vec     // units
	scale    float32 // pixels a unit, with no zoom
	ground   Color
	batches  [layerCount]Batch
	atlas    atlas
	font     *typeface
	pictures Pictures
	path     []Vec // scratch for round shapes

	inspecting bool
	marks      []Mark
	solids     []Solid
}

// NewCanvas returns a canvas of 1280x720 for a screen with so many pixels to a unit.
func NewCanvas(scale float32) *Canvas {
	c := &Canvas{size: Vec{Width, Height}, font: newTypeface()}
	c.Begin(scale)
	return c
}

// Begin starts an empty frame.
func (c *Canvas) Begin(scale float32) {
	if scale != c.scale || c.atlas.full {
		c.Repaint()
	}
	c.scale = scale
	c.state, c.ground = c.plainState(), Ground
	for i := range c.batches {
		batch := &c.batches[i]
		batch.Vertices, batch.Indices = batch.Vertices[:0], batch.Indices[:0]
	}
	c.marks, c.solids = c.marks[:0], c.solids[:0]
}

func (c *Canvas) plainState() State {
	return State{zoom: c.scale, clip: Rect{0, 0, c.size.X * c.scale, c.size.Y * c.scale}, opacity: 1, size: c.size}
}

// Backdrop covers the canvas with one opaque colour. As the first thing in a frame it costs no
// fill rate, because the screen is cleared to it; moved, faded or later, it is an ordinary box.
func (c *Canvas) Backdrop(colour Color) {
	if c.state == c.plainState() && len(c.batch().Indices) == 0 {
		c.ground = colour
		return
	}
	c.Fill(c.Whole(), colour)
}

// ClearColor returns the colour that lies under the frame's triangles.
func (c *Canvas) ClearColor() Color { return c.ground }

// Repaint forgets the glyphs and sprites painted so far, as when their texture was lost.
// Call it between frames.
func (c *Canvas) Repaint() { c.atlas.reset() }

// Scale returns the screen's pixels to a unit.
func (c *Canvas) Scale() float32 { return c.scale }

// Batch returns a layer's triangles, valid until the next Begin.
func (c *Canvas) Batch(layer Layer) Batch { return c.batches[layer] }

// Save returns the state, for `defer c.Restore(c.Save())`.
func (c *Canvas) Save() State { return c.state }

// Restore goes back to a saved state.
func (c *Canvas) Restore(state State) { c.state = state }

// On chooses the layer for what follows.
func (c *Canvas) On(layer Layer) { c.state.layer = layer }

// Move shifts what follows.
func (c *Canvas) Move(by Vec) { c.state.origin = c.toPixels(by) }

// Zoom scales what follows about a point that stays put.
func (c *Canvas) Zoom(about Vec, by float32) {
	fixed := c.toPixels(about)
	c.state.zoom *= by
	c.state.origin = fixed.Sub(about.Scale(c.state.zoom))
}

// Fit zooms and moves so that a drawing made for one box fills another, centred and undistorted.
func (c *Canvas) Fit(drawing, into Rect) {
	c.Move(into.Centre().Sub(drawing.Centre()))
	c.Zoom(drawing.Centre(), min(into.W/drawing.W, into.H/drawing.H))
}

// Fade multiplies the opacity of what follows.
func (c *Canvas) Fade(share float32) { c.state.opacity *= Clamp(share, 0, 1) }

// Clip keeps what follows inside a box. Upright boxes, sprites, pictures and text are
// cut at its edge; turned ones, lines and polygons are only dropped when wholly outside.
func (c *Canvas) Clip(box Rect) {
	c.state.clip, c.state.clipped = c.state.clip.Intersect(c.boxToPixels(box)), true
}

func (c *Canvas) toPixels(p Vec) Vec { return c.state.origin.Add(p.Scale(c.state.zoom)) }

func (c *Canvas) boxToPixels(box Rect) Rect {
	corner := c.toPixels(Vec{box.X, box.Y})
	return Rect{corner.X, corner.Y, box.W * c.state.zoom, box.H * c.state.zoom}
}

func (c *Canvas) faded(colour Color) Color {
	if c.state.opacity < 1 {
		return colour.Fade(c.state.opacity)
	}
	return colour
}

func (c *Canvas) batch() *Batch { return &c.batches[c.state.layer] }

// upright adds a box, given in pixels, cut to the clip and shaded from top to bottom.
func (c *Canvas) upright(batch *Batch, box, uv Rect, top, bottom Color) {
	cut := box.Intersect(c.state.clip)
	if cut.W <= 0 || cut.H <= 0 || top.A|bottom.A == 0 {
		return
	}
	from := uv.At((cut.X-box.X)/box.W, (cut.Y-box.Y)/box.H)
	to := uv.At((cut.Right()-box.X)/box.W, (cut.Bottom()-box.Y)/box.H)
	top, bottom = c.faded(top), c.faded(bottom)
	batch.quad(
		Vertex{Vec{cut.X, cut.Y}, top, from},
		Vertex{Vec{cut.Right(), cut.Y}, top, Vec{to.X, from.Y}},
		Vertex{Vec{cut.Right(), cut.Bottom()}, bottom, to},
		Vertex{Vec{cut.X, cut.Bottom()}, bottom, Vec{from.X, to.Y}},
	)
}

// turned adds a box of some size whose x axis points along a unit vector.
func (c *Canvas) turned(batch *Batch, centre, size, along Vec, uv Rect, tint Color) {
	centre, size = c.toPixels(centre), size.Scale(c.state.zoom/2)
	if tint.A == 0 || !c.state.clip.Inset(-Abs(size.X)-Abs(size.Y)).Contains(centre) {
		return
	}
	x, y := along.Scale(size.X), along.Normal().Scale(size.Y)
	tint = c.faded(tint)
	batch.quad(
		Vertex{centre.Sub(x).Sub(y), tint, Vec{uv.X, uv.Y}},
		Vertex{centre.Add(x).Sub(y), tint, Vec{uv.Right(), uv.Y}},
		Vertex{centre.Add(x).Add(y), tint, Vec{uv.Right(), uv.Bottom()}},
		Vertex{centre.Sub(x).Add(y), tint, Vec{uv.X, uv.Bottom()}},
	)
}

func (b *Batch) quad(first, second, third, fourth Vertex) {
	n := int32(len(b.Vertices))
	b.Vertices = append(b.Vertices, first, second, third, fourth)
	b.join(n, n+1, n+2, n+3)
}

// join makes two triangles of four vertices that go round a quad.
func (b *Batch) join(first, second, third, fourth int32) {
	b.Indices = append(b.Indices, first, second, third, first, third, fourth)
}
