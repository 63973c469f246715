package sdlscreen

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/display"
)

var layers = [...]struct {
	layer display.Layer
	page  display.Page
	blend sdl.BlendMode
}{
	{display.Back, display.AtlasPage, sdl.BLENDMODE_BLEND},
	{display.Photos, display.PicturePage, sdl.BLENDMODE_BLEND},
	{display.Light, display.AtlasPage, sdl.BLENDMODE_ADD},
	{display.Front, display.AtlasPage, sdl.BLENDMODE_BLEND},
}

// The two vertex types must be the same size, or one of these overflows.
const (
	_ = unsafe.Sizeof(sdl.Vertex{}) - unsafe.Sizeof(display.Vertex{})
	_ = unsafe.Sizeof(display.Vertex{}) - unsafe.Sizeof(sdl.Vertex{})
)

// Present shows a frame, and reports whether it did: an unchanged frame is skipped.
// Where the display has vsync, showing one waits for it.
func (s *Screen) Present(c *display.Canvas) (bool, error) {
	if err := s.upload(c); err != nil {
		return false, err
	}
	if !s.stale && s.shows(c) {
		return false, nil
	}
	if err := s.draw(c); err != nil {
		return false, err
	}
	s.renderer.Present()
	for i := range layers {
		batch, shown := c.Batch(layers[i].layer), &s.shown[i]
		shown.Vertices = append(shown.Vertices[:0], batch.Vertices...)
		shown.Indices = append(shown.Indices[:0], batch.Indices...)
	}
	s.stale = false
	return true, nil
}

func (s *Screen) shows(c *display.Canvas) bool {
	for i := range layers {
		batch := c.Batch(layers[i].layer)
		if !slices.Equal(batch.Vertices, s.shown[i].Vertices) || !slices.Equal(batch.Indices, s.shown[i].Indices) {
			return false
		}
	}
	return c.ClearColor() == s.cleared
}

func (s *Screen) upload(c *display.Canvas) (failure error) {
	c.Patches(func(patch display.Patch) {
		texture, err := s.texture(patch.Page)
		if err == nil {
			bounds := patch.Bounds
			s.patch = sdl.Rect{X: int32(bounds.Min.X), Y: int32(bounds.Min.Y), W: int32(bounds.Dx()), H: int32(bounds.Dy())}
			err = texture.Update(&s.patch, address(patch.Pixels), 4*bounds.Dx())
		}
		s.stale, failure = true, errors.Join(failure, err)
	})
	return failure
}

func (s *Screen) texture(page display.Page) (_ *sdl.Texture, err error) {
	if s.textures[page] == nil {
		s.textures[page], err = s.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, display.PageSize, display.PageSize)
	}
	return s.textures[page], err
}

func (s *Screen) draw(c *display.Canvas) error {
	picture := s.fit.picture
	s.viewport = sdl.Rect{X: int32(picture.Min.X), Y: int32(picture.Min.Y), W: int32(picture.Dx()), H: int32(picture.Dy())}
	err := errors.Join(s.clear(c.ClearColor()), s.renderer.SetViewport(&s.viewport))
	for _, l := range layers {
		batch := c.Batch(l.layer)
		if err != nil || len(batch.Indices) == 0 {
			continue
		}
		plain := 0
		if l.layer == display.Back {
			plain = c.Plain()
		}
		err = s.drawBatch(batch, plain, l.page, l.blend)
	}
	return err
}

// drawBatch draws the triangles of the first so many indices with no texture.
func (s *Screen) drawBatch(batch display.Batch, plain int, page display.Page, blend sdl.BlendMode) error {
	if s.picture.Renderer == "software" {
		batch = s.inPieces(batch, plain)
	}
	vertices := s.onPanel(batch.Vertices)
	texture, err := s.texture(page)
	if err == nil && plain > 0 {
		err = errors.Join(s.renderer.SetDrawBlendMode(blend), s.renderer.RenderGeometry(nil, vertices, batch.Indices[:plain]))
	}
	if err == nil && plain < len(batch.Indices) {
		err = errors.Join(texture.SetBlendMode(blend), s.renderer.RenderGeometry(texture, vertices, batch.Indices[plain:]))
	}
	return err
}

// clear gives the picture its colour, and keeps any letterbox round it dark.
func (s *Screen) clear(colour display.Color) error {
	s.cleared = colour
	err := errors.Join(s.renderer.SetDrawColor(colour.R, colour.G, colour.B, colour.A), s.renderer.Clear())
	if colour == display.Ground || s.fit.picture.Size() == s.fit.panel {
		return err
	}
	dark, in, width, height := display.Ground, s.viewport, int32(s.fit.panel.X), int32(s.fit.panel.Y)
	s.letterbox = [...]sdl.Rect{{W: width, H: in.Y}, {Y: in.Y + in.H, W: width, H: height - in.Y - in.H}}
	if in.W < width {
		s.letterbox = [...]sdl.Rect{{W: in.X, H: height}, {X: in.X + in.W, W: width - in.X - in.W, H: height}}
	}
	return errors.Join(err, s.renderer.SetViewport(nil), s.renderer.SetDrawColor(dark.R, dark.G, dark.B, dark.A), s.renderer.FillRects(s.letterbox[:]))
}

// onPanel rotates vertices, which costs far less than rotating a finished picture.
func (s *Screen) onPanel(vertices []display.Vertex) []sdl.Vertex {
	if s.fit.rotate != 0 {
		s.turned = append(s.turned[:0], vertices...)
		for i := range s.turned {
			s.turned[i].At = s.fit.turn(s.turned[i].At)
		}
		vertices = s.turned
	}
	return unsafe.Slice((*sdl.Vertex)(address(vertices)), len(vertices))
}

func address[T any](items []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(items)) }
