package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
)

// paint makes a PNG file of a box of colour with a transparent margin.
func paint(t *testing.T, width, height, margin int, colour color.Color) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect.Inset(margin), image.NewUniform(colour), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// colourAt reads a pixel of the screen itself.
func colourAt(t *testing.T, r *rig.Rig, at display.Vec) display.Color {
	t.Helper()
	r.Marks()
	picture, err := r.Screen.Capture(r.Canvas)
	if err != nil {
		t.Fatal(err)
	}
	at = at.Scale(r.Canvas.Scale())
	return display.Color(color.NRGBAModel.Convert(picture.At(int(at.X), int(at.Y))).(color.NRGBA))
}

func near(a, b display.Color) bool {
	apart := func(x, y uint8) bool { return max(x, y)-min(x, y) > 12 }
	return !apart(a.R, b.R) && !apart(a.G, b.G) && !apart(a.B, b.B)
}

func TestTheSignHasTheBrandsNameOrElseTheCabinets(t *testing.T) {
	logo := paint(t, 40, 40, 4, color.White)
	for name, c := range map[string]struct {
		settings, text string
		logo           bool
		want           []string
	}{
		"nothing set":        {want: []string{"MARQUEE"}},
		"the cabinet's":      {settings: "name = Corner Café 🍺", want: []string{"Corner Café"}},
		"no letter to show":  {settings: "name = 🍺", want: []string{"MARQUEE"}},
		"the brand's":        {settings: "name = By the stairs", text: "name = The Crown", logo: true, want: []string{"The Crown"}},
		"a logo alone":       {logo: true},
		"a logo by wish":     {settings: "name = By the stairs", text: "name = none", logo: true},
		"a logo that is not": {settings: "name = Attic", text: "name = none", want: []string{"Attic"}},
	} {
		t.Run(name, func(t *testing.T) {
			card := map[string][]byte{"Brand/BRAND.TXT": []byte(c.text)}
			if c.logo {
				card["Brand/Logo.PNG"] = logo
			}
			r := rig.Start(t, rig.Options{Settings: "[cabinet]\n" + c.settings, Card: card, Games: []*games.Game{gameByID("trax")}})
			if len(r.Named("logo")) > 0 {
				t.Error("the first frame waited for the logo")
			}
			r.WaitFor("carousel", 1)
			var got []string
			for _, mark := range r.Marks() {
				if mark.Text != "" && r.Named("sign")[0].Box.Contains(mark.Box.Centre()) {
					got = append(got, mark.Text)
				}
			}
			if !slices.Equal(got, c.want) || len(r.Named("logo")) > 0 != c.logo || len(r.Posted()) > 0 {
				t.Errorf("the sign says %q and has the logos %v; the notices are %q", got, r.Named("logo"), r.Notices())
			}
		})
	}
}

func TestTheLogoAccentAndSlidesReachTheScreenAlsoBetweenPixeeksPictures(t *testing.T) {
	green, red, blue := display.RGB(0x10C040), display.RGB(0xE02020), display.RGB(0x4070F0)
	r := rig.Start(t, rig.Options{Panel: image.Pt(640, 360), Games: []*games.Game{gameByID("pixeek")}, Card: map[string][]byte{
		"brand/brand.txt":           []byte("name = The Crown\r\naccent = ff8800\r\n"),
		"brand/logo.png":            paint(t, 300, 200, 50, color.NRGBA(green)),
		"brand/slides/10 quiz.png":  paint(t, 90, 160, 0, color.NRGBA(blue)),
		"brand/slides/2 menu.PNG":   paint(t, 160, 90, 0, color.NRGBA(red)),
		"brand/slides/._2 menu.PNG": []byte("a Mac's"),
		"brand/prices.pdf":          []byte("%PDF-1.4"),
	}})
	r.KeepPatches = true
	r.WaitFor("carousel", 1)
	r.ShotInEveryShape("brand-home")
	r.Canvas.Repaint()
	r.Tick(1)
	got := colourAt(t, r, r.Named("logo")[0].Box.At(0.03, 0.06))
	if !near(got, green) {
		t.Errorf("the corner of the logo is %v", got)
	}
	got = colourAt(t, r, r.Named("sign")[0].Box.At(1, 0.5).Sub(display.V(24, 0)))
	if !near(got, display.RGB(0xFF8800)) {
		t.Errorf("the sign is %v", got)
	}
	r.Choose("1 note for the owner")
	r.MustSay("folder brand", "prices.pdf: it is damaged, or is no JPEG")

	for _, want := range []display.Color{red, blue, red} {
		awaitAct(r, "cut")
		awaitAct(r, "slide")
		for _, down := range []float32{0.03, 0.5, 0.97} {
			got := colourAt(t, r, r.Named("slide")[0].Box.At(0.1, down))
			if !near(got, want) {
				t.Errorf("at %v of its height the slide is %v, want %v", down, got, want)
			}
		}
	}
	r.ShotInEveryShape("brand-slide")
}
