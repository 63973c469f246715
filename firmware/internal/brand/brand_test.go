package brand_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"marquee/display"
	"marquee/firmware/internal/brand"
	"marquee/firmware/internal/ui"
)

var canShow = display.NewCanvas(1).CanShow

func find(t *testing.T, files map[string][]byte) (brand.Files, []error) {
	t.Helper()
	card := fstest.MapFS{}
	for name, data := range files {
		card["BRAND/"+name] = &fstest.MapFile{Data: data}
	}
	return brand.Find(brand.OnCard(card))
}

func readText(t *testing.T, name, text string) (brand.Text, error) {
	t.Helper()
	files, problems := find(t, map[string][]byte{name: []byte(text)})
	read, more := files.ReadText(canShow)
	return read, errors.Join(append(problems, more...)...)
}

func TestTheTextReadsTheSameHoweverItIsTypedAndSaved(t *testing.T) {
	const clean = "name = Corner Café\naccent = #FF8800\n"
	want := brand.Text{Name: "Corner Café", Accent: display.RGB(0xFF8800)}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	texts := []string{
		clean, utf16, "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"[brand]\n# ours\n\n NAME :  “Corner  Cafe\u0301” \nAccent Colour=#ff8800", "name=Corner Café\n#ff8800",
	}
	for _, colour := range []string{"FF8800", "ff8800", "#f80", "0xFF8800", "#FF8800FF", `"#ff8800"`, "# FF8800", "#ff8800;", "rgb(255, 136, 0)", "255 136 0"} {
		texts = append(texts, "name = Corner Café\ncolor = "+colour)
	}
	for i, text := range texts {
		got, err := readText(t, []string{"brand.txt", "Brand.TXT.txt", "unpacked/brand.txt"}[i%3], text)
		if got != want || err != nil {
			t.Errorf("%q reads as %+v, %v", text, got, err)
		}
	}
}

func TestABadLineIsNamedAndTheOthersAreUsed(t *testing.T) {
	for line, cause := range map[string]string{
		"accent = #FF88":                    "is no colour",
		"accent = 300, 0, 0":                "is no colour",
		"acent = red":                       `no key "acent"`,
		"The Crown":                         "name = Your name",
		"name = 居酒屋":                        "font has no U+5C45",
		"name = " + strings.Repeat("x", 41): "more than 40",
	} {
		got, err := readText(t, "brand.txt", "name = Pub\naccent = Dark Orange\n"+line)
		if got != (brand.Text{Name: "Pub", Accent: display.RGB(0xFF8C00)}) || !strings.HasPrefix(fmt.Sprint(err), "brand.txt: line 3: ") || !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%q reads as %+v, %v", line, got, err)
		}
	}
	_, err := readText(t, "brand.txt", "name = Caf\xe9")
	if !strings.Contains(fmt.Sprint(err), "UTF-8") {
		t.Errorf("an old encoding gives %v", err)
	}
}

func TestAnyAccentBecomesReadableAndKeepsItsHue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		given := display.RGB(rapid.Uint32Range(0, 0xFFFFFF).Draw(t, "colour"))
		contrast := func(c display.Color) float64 { return (brand.Luminance(c) + 0.05) / (brand.Luminance(ui.Night) + 0.05) }
		got := brand.Readable(given)
		if contrast(got) < 4.5 || contrast(given) > 5 && got != given {
			t.Fatalf("%v became %v, with a contrast of %.1f", given, got, contrast(got))
		}
		if given.R > given.G && got.R < got.G || given.G > given.B && got.G < got.B || given.B > given.R && got.B < got.R {
			t.Fatalf("%v became %v, of another hue", given, got)
		}
	})
}

func picture(width, height, margin int, colour color.Color) *image.NRGBA {
	made := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(made, made.Rect.Inset(margin), image.NewUniform(colour), image.Point{}, draw.Src)
	return made
}

func asPNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// turnedJPEG is a wide picture that a phone has marked as taken upright.
func turnedJPEG(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture(160, 20, 0, color.White), nil); err != nil {
		t.Fatal(err)
	}
	const exif = "\xFF\xE1\x00\x22Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func TestALogoLosesItsMarginsAndADarkOneIsKnown(t *testing.T) {
	for colour, dark := range map[color.Color]bool{color.White: false, color.Black: true} {
		files, _ := find(t, map[string][]byte{"LOGO (1).png.png": asPNG(t, picture(768, 384, 128, colour)), "._logo.png": {0}})
		logo, err := files.ReadLogo(t.Context())
		if err != nil || logo.Dark != dark || logo.Picture.Rect.Size() != image.Pt(512, 128) {
			t.Fatalf("a logo in %v: %v", colour, err)
		}
		size := logo.Sprite(display.V(400, 50), 2).Size
		if size != display.V(200, 50) {
			t.Errorf("its sprite measures %v", size)
		}
	}
}

func TestALogoThatCannotBeUsedSaysWhy(t *testing.T) {
	files, problems := find(t, map[string][]byte{"logo.png": asPNG(t, picture(8, 8, 0, color.Transparent)), "logo.svg": []byte("<svg/>")})
	_, err := files.ReadLogo(t.Context())
	want := "logo.svg: there can be only one, and \"logo.png\" is used\nlogo.png: it is wholly transparent"
	got := errors.Join(append(problems, err)...)
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestSlidesComeUprightOpaqueAndInADesktopsOrder(t *testing.T) {
	whole := asPNG(t, picture(160, 20, 4, color.Black))
	files, _ := find(t, map[string][]byte{
		"Slide 10.png": whole, "slide 9.JPG": turnedJPEG(t), "torn.png": whole[:len(whole)-30], "Thumbs.db": {0}, "__MACOSX/x.png": {0},
	})
	slides, problems := files.ReadSlides(t.Context(), nil)
	if len(slides) != 2 || len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "torn.png: it is damaged") {
		t.Fatalf("got %v and %v", slides, problems)
	}
	for i, size := range []image.Point{{240, 1920}, {1920, 240}} {
		got, err := slides[i].Load(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		corner := got.NRGBAAt(0, 0)
		if got.Rect.Size() != size || !got.Opaque() || corner.R < 250 {
			t.Errorf("%s measures %v, and its corner is %v", slides[i].File, got.Rect.Size(), corner)
		}
	}
}

func TestSlidesBeyondTheLimitAreNamed(t *testing.T) {
	many, one := map[string][]byte{}, asPNG(t, picture(64, 1, 0, color.White))
	for i := range brand.MaxSlides + 2 {
		many[fmt.Sprint(i+1, ".png")] = one
	}
	files, _ := find(t, many)
	slides, problems := files.ReadSlides(t.Context(), nil)
	if len(slides) != brand.MaxSlides || fmt.Sprint(problems) != "[21.png: this and the later slides are left out; the limit is 20]" {
		t.Errorf("got %d slides and %v", len(slides), problems)
	}
}
