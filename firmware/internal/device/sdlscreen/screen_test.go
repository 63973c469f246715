package sdlscreen

import (
	"image"
	"image/color"
	"testing"

	"marquee/display"
)

func open(t *testing.T, options Options) (*Screen, *display.Canvas) {
	t.Helper()
	options.Memory = true
	screen, err := Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Close)
	canvas := display.NewCanvas(1)
	screen.Begin(canvas)
	return screen, canvas
}

func capture(t *testing.T, screen *Screen, c *display.Canvas) *image.NRGBA {
	t.Helper()
	picture, err := screen.Capture(c)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPictureAndTouchAgreeOnEveryPanel(t *testing.T) {
	for _, panel := range []struct {
		size   image.Point
		rotate int
		mark   image.Point // where the canvas's point 100,50 lies
	}{
		{image.Pt(1920, 1080), 0, image.Pt(150, 75)},
		{image.Pt(800, 480), 0, image.Pt(63, 32)},
		{image.Pt(720, 1280), 0, image.Pt(100, 50)},
		{image.Pt(2128, 720), 0, image.Pt(300, 50)},
		{image.Pt(720, 1280), 90, image.Pt(670, 100)},
		{image.Pt(800, 480), 180, image.Pt(737, 448)},
		{image.Pt(720, 1280), 270, image.Pt(50, 1180)},
	} {
		screen, c := open(t, Options{Size: panel.size, Rotate: panel.rotate})
		c.Fill(c.Whole().Inset(-500), display.Green)
		c.Fill(display.Around(display.V(100, 50), 10, 10), display.Red)
		picture := capture(t, screen, c)
		if got := picture.NRGBAAt(panel.mark.X, panel.mark.Y); got != color.NRGBA(display.Red) {
			t.Errorf("%+v: the mark's pixel is %v", panel, got)
		}
		if letterboxed, corner := panel.size.X == 2128, picture.NRGBAAt(2, 2); letterboxed != (corner == color.NRGBA(display.Ground)) {
			t.Errorf("%+v: the corner is %v", panel, corner)
		}
		touched := screen.ToCanvas(float32(panel.mark.X)/float32(panel.size.X), float32(panel.mark.Y)/float32(panel.size.Y))
		if touched.Sub(display.V(100, 50)).Length() > 1.5 {
			t.Errorf("%+v: a touch on the mark lands at %v", panel, touched)
		}
	}
}

func TestLayersCoverEachOtherInOrderWhicheverIsDrawnFirst(t *testing.T) {
	screen, c := open(t, Options{})
	photo := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	photo.SetNRGBA(0, 0, color.NRGBA{G: 100, A: 255})
	c.Pictures().Put(image.Pt(1, 1), photo)
	c.On(display.Front)
	c.Fill(display.R(30, 0, 10, 10), display.White)
	c.On(display.Light)
	c.Fill(display.R(20, 0, 20, 10), display.RGB(0x000050))
	c.Picture(image.Rect(1, 1, 2, 2), display.R(10, 0, 30, 10), 0, display.White)
	c.On(display.Back)
	c.Fill(display.R(0, 0, 40, 10), display.RGB(0xC80000))
	picture := capture(t, screen, c)
	for i, want := range []color.NRGBA{{200, 0, 0, 255}, {0, 100, 0, 255}, {0, 100, 80, 255}, {255, 255, 255, 255}} {
		if got := picture.NRGBAAt(10*i+5, 5); got != want {
			t.Errorf("under %d layers: %v, want %v", i+1, got, want)
		}
	}
}

func TestAnUnchangedFrameIsNotPresented(t *testing.T) {
	screen, c := open(t, Options{Size: image.Pt(320, 180)})
	presents := func(text string) bool {
		screen.Begin(c)
		c.Text(text, display.Whole, display.Style{Size: 40})
		presented, err := screen.Present(c)
		if err != nil {
			t.Fatal(err)
		}
		return presented
	}
	if !presents("ab") || presents("ab") || !presents("ba") {
		t.Error("a frame should be presented exactly when it changes")
	}
	screen.Refresh()
	if !presents("ba") {
		t.Error("an uncovered window was not drawn again")
	}
}

func TestTheSoftwareRendererDrawsAHugeTurnedPictureFromTheFarCornerOfItsPage(t *testing.T) {
	screen, c := open(t, Options{Size: image.Pt(1920, 1080)})
	green, photo := color.NRGBA{G: 200, A: 255}, image.NewNRGBA(image.Rect(0, 0, 1, 1))
	photo.SetNRGBA(0, 0, green)
	corner := image.Pt(display.PageSize-4, display.PageSize-4)
	c.Pictures().Put(corner, photo)
	c.Picture(photo.Rect.Add(corner), c.Whole(), 0.1, display.White)
	picture := capture(t, screen, c)
	for _, at := range []image.Point{{400, 300}, {960, 540}, {1500, 800}} {
		if got := picture.NRGBAAt(at.X, at.Y); got != green {
			t.Errorf("at %v it is %v", at, got)
		}
	}
}
