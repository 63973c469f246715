// Package sdlscreen shows a display.Canvas through SDL2: rotated, and in
// one draw call a layer. All of it must be called on the thread that called Open.
package sdlscreen

import (
	"errors"
	"fmt"
	"image"
	"sync"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/display"
)

// Options says what to open.
type Options struct {
	Rotate   int         // clockwise: 0, 90, 180 or 270 degrees
	Windowed bool        // else fullscreen: KMSDRM, unless there is a desktop
	Memory   bool        // no display at all, but SDL's software renderer, for Capture
	Size     image.Point // of the window or the memory; 1280x720 if left out

	// Meanwhile, if set, runs on another goroutine while the graphics driver loads, which is the
	// slowest part of starting. It may call the screen's Begin, and no other method. Open waits for it.
	Meanwhile func(*Screen)
}

// Screen is a window, a whole display, or a picture in memory.
type Screen struct {
	window   *sdl.Window
	surface  *sdl.Surface
	renderer *sdl.Renderer
	textures [2]*sdl.Texture // by page, made on first use

	console *console // nil under a desktop, which chooses the mode itself
	picture Picture

	fit     fit
	shown   [len(layers)]display.Batch
	cleared display.Color // under what is in shown
	stale   bool          // the screen may no longer show what is in shown

	// SDL is handed pointers to these, which as locals would be allocated every frame.
	viewport, patch sdl.Rect
	letterbox       [2]sdl.Rect
	pieces          display.Batch
	turned          []display.Vertex
}

// Open opens a screen. It fails while no display is connected, and may be tried again.
func Open(options Options) (*Screen, error) {
	if options.Size == (image.Point{}) {
		options.Size = image.Pt(display.Width, display.Height)
		if options.Rotate%180 != 0 {
			options.Size = image.Pt(display.Height, display.Width)
		}
	}
	s := &Screen{fit: fit{rotate: options.Rotate}}
	open := s.openWindow
	if options.Memory {
		open = s.openMemory
	}
	if err := open(options); err != nil {
		s.Close()
		return nil, fmt.Errorf("opening the screen: %w", err)
	}
	s.Refresh()
	s.describe()
	return s, nil
}

func (s *Screen) openMemory(options Options) (err error) {
	s.surface, err = sdl.CreateRGBSurfaceWithFormat(0, int32(options.Size.X), int32(options.Size.Y), 32, uint32(sdl.PIXELFORMAT_RGB888))
	if err == nil {
		s.renderer, err = sdl.CreateSoftwareRenderer(s.surface)
	}
	return err
}

func (s *Screen) openWindow(options Options) error {
	if err := chooseDriver(); err != nil {
		return err
	}
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return err
	}
	mode, flags, err := s.shape(options)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return err
	}
	width, height := mode.W, mode.H
	if options.Meanwhile != nil {
		var meanwhile sync.WaitGroup
		defer meanwhile.Wait()
		s.fit.resize(image.Pt(int(width), int(height)))
		meanwhile.Go(func() { options.Meanwhile(s) })
	}
	window, err := sdl.CreateWindow("Marquee", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, width, height, flags|sdl.WINDOW_ALLOW_HIGHDPI|sdl.WINDOW_HIDDEN)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return err
	}
	s.window = window
	s.ShowCursor(options.Windowed)
	// Without vsync a Pi 4 or 5 flips pages mid-picture.
	s.renderer, err = sdl.CreateRenderer(window, -1, sdl.RENDERER_PRESENTVSYNC)
	if err != nil {
		return err
	}
	if s.console != nil {
		if err := window.SetDisplayMode(&mode); err != nil {
			return err
		}
	}
	// Making the renderer makes the window anew, and X11 waits 100 ms each time that a shown one comes or goes.
	window.Show()
	return nil
}

// shape returns the size and the kind of window to make.
func (s *Screen) shape(options Options) (mode sdl.DisplayMode, flags uint32, err error) {
	if options.Windowed {
		return sdl.DisplayMode{W: int32(options.Size.X), H: int32(options.Size.Y)}, sdl.WINDOW_RESIZABLE, nil
	}
	if driver, _ := sdl.GetCurrentVideoDriver(); driver == "KMSDRM" {
		mode, err = s.chooseMode()
		return mode, sdl.WINDOW_FULLSCREEN, err
	}
	mode, _ = sdl.GetDesktopDisplayMode(0) // SDL finds the size itself if this fails
	return mode, sdl.WINDOW_FULLSCREEN_DESKTOP, nil
}

// ShowCursor shows or hides the mouse pointer.
func (s *Screen) ShowCursor(visible bool) {
	toggle := sdl.DISABLE
	if visible {
		toggle = sdl.ENABLE
	}
	_, _ = sdl.ShowCursor(toggle) // a display with no cursor has none to hide
}

// Close gives the display back.
func (s *Screen) Close() {
	if s.renderer != nil {
		_ = s.renderer.Destroy() // takes the textures with it
	}
	if s.surface != nil {
		s.surface.Free()
	}
	if s.window != nil {
		_ = s.window.Destroy()
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
	}
	*s = Screen{}
}

// Refresh measures the window again and has the next frame presented. Call it when the window was resized or uncovered.
func (s *Screen) Refresh() {
	if width, height, err := s.renderer.GetOutputSize(); err == nil {
		s.fit.resize(image.Pt(int(width), int(height)))
	}
	s.stale = true
}

// Rotate turns the picture clockwise: 0, 90, 180 or 270 degrees from the panel's own way up.
func (s *Screen) Rotate(degrees int) {
	s.fit.rotate = degrees
	s.Refresh()
}

// Begin starts a frame on a canvas, which takes the screen's shape and scale.
func (s *Screen) Begin(c *display.Canvas) {
	c.Resize(s.fit.size)
	c.Begin(s.fit.scale)
}

// ToCanvas maps a point, given in shares of the panel's width and height, onto the canvas.
func (s *Screen) ToCanvas(x, y float32) display.Vec { return s.fit.toCanvas(x, y) }

// Capture draws a frame and returns its pixels, as they lie on the panel.
func (s *Screen) Capture(c *display.Canvas) (*image.NRGBA, error) {
	if err := errors.Join(s.upload(c), s.draw(c), s.renderer.SetViewport(nil)); err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(image.Rectangle{Max: s.fit.panel})
	return picture, s.renderer.ReadPixels(nil, uint32(sdl.PIXELFORMAT_RGBA32), address(picture.Pix), picture.Stride)
}
