package thumbnail_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"marquee/games/thumbnail"
	"marquee/internal/testenv"
	"marquee/internal/testenv/must"
)

var red, blue = color.NRGBA{200, 40, 40, 255}, color.NRGBA{40, 60, 200, 255}

// flag is a PNG file, 300 by 200, of one colour on the left and another on the right.
func flag(left, right color.Color) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(picture, picture.Rect, image.NewUniform(right), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, 150, 200), image.NewUniform(left), image.Point{}, draw.Src)
	var file bytes.Buffer
	must.Do(png.Encode(&file, picture))
	return file.Bytes()
}

// convert passes the red and blue flag through an operation of vips, and saves it in a format such as ".jpg[interlace]".
func convert(tb testing.TB, operation, format string, arguments ...string) []byte {
	tb.Helper()
	dir := tb.TempDir()
	must.Do(os.WriteFile(filepath.Join(dir, "in.png"), flag(red, blue), 0o600))
	command := exec.Command("vips", append([]string{operation, "in.png", "out" + format}, arguments...)...)
	command.Dir = dir
	if said, err := command.CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, said)
	}
	extension, _, _ := strings.Cut(format, "[")
	return must.Get(os.ReadFile(filepath.Join(dir, "out"+extension)))
}

func shrink(tb testing.TB, file []byte) (image.Image, error) {
	tb.Helper()
	photo, err := new(thumbnail.Cache).Open(tb.Context(), fstest.MapFS{"a": {Data: file}}, "a")
	if err != nil {
		return nil, err
	}
	return photo.Thumbnail(tb.Context())
}

func near(got color.Color, want color.NRGBA, tolerance int) bool {
	c := color.NRGBAModel.Convert(got).(color.NRGBA)
	off := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(off(c.R, want.R), off(c.G, want.G), off(c.B, want.B), off(c.A, want.A)) <= tolerance
}

func withSegment(jpeg []byte, marker byte, segment string) []byte {
	return slices.Concat(jpeg[:2], binary.BigEndian.AppendUint16([]byte{0xFF, marker}, uint16(len(segment)+2)), []byte(segment), jpeg[2:])
}

// claimingSize is a small PNG whose header says that it is huge.
func claimingSize(width, height uint32) []byte {
	file := flag(red, blue)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestEveryKindOfPictureKeepsItsShapeAndColours(t *testing.T) {
	jpeg, progressive := convert(t, "copy", ".jpg[strip]"), convert(t, "copy", ".jpg[strip,interlace,restart-interval=2]")
	for kind, file := range map[string][]byte{
		"extended sequential":       bytes.Replace(jpeg, []byte{0xFF, 0xC0}, []byte{0xFF, 0xC1}, 1),
		"progressive with restarts": progressive,
		"no end marker":             jpeg[:len(jpeg)-2],
		"no last pass":              progressive[:len(progressive)-60],
		"a movie after the end":     append(slices.Clone(jpeg), make([]byte, 1<<20)...),
		"garbled EXIF":              withSegment(jpeg, 0xE1, "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x09 cut short"),
		"garbled profile":           withSegment(jpeg, 0xE2, "ICC_PROFILE\x00\x01\x01 cut short"),
		"uneven chroma":             must.Get(os.ReadFile("testdata/uneven-chroma.jpg")),
		"HEIC":                      must.Get(os.ReadFile("testdata/plain.heic")),
		"Display P3":                convert(t, "icc_transform", ".jpg", "p3", "--input-profile=srgb"),
		"16 bits, interlaced":       convert(t, "colourspace", ".png[interlace]", "rgb16"),
		"WebP":                      convert(t, "copy", ".webp"),
		"GIF":                       convert(t, "copy", ".gif"),
		"TIFF":                      convert(t, "copy", ".tif"),
	} {
		picture, err := shrink(t, file)
		if err != nil {
			t.Errorf("%s: %v", kind, err)
		} else if left, right := picture.At(30, 48), picture.At(114, 48); picture.Bounds().Max != image.Pt(144, 96) || !near(left, red, 8) || !near(right, blue, 8) {
			t.Errorf("%s: %v, with %v on the left and %v on the right", kind, picture.Bounds(), left, right)
		}
	}
}

func TestInksAndGreysAreReadToo(t *testing.T) {
	printed, grey := color.NRGBA{206, 52, 54, 255}, color.NRGBA{102, 102, 102, 255} // ink is duller than light
	for _, test := range []struct {
		space, format string
		want          color.NRGBA
	}{{"cmyk", ".jpg", printed}, {"cmyk", ".jpg[strip]", printed}, {"b-w", ".jpg", grey}, {"grey16", ".png", grey}} {
		picture := must.Get(shrink(t, convert(t, "colourspace", test.format, test.space)))
		if left := picture.At(30, 48); !near(left, test.want, 12) {
			t.Errorf("%s in %s: red has become %v", test.space, test.format, left)
		}
	}
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	const heldUpright = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" + "\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x00\x00\x00\x00"
	for kind, file := range map[string][]byte{
		"JPEG": withSegment(convert(t, "copy", ".jpg[strip]"), 0xE1, heldUpright),
		"HEIC": must.Get(os.ReadFile("testdata/upright.heic")), // says so twice, as an iPhone's does: in EXIF and in its own box
	} {
		picture := must.Get(shrink(t, file))
		if top := picture.At(48, 30); picture.Bounds().Max != image.Pt(96, 144) || !near(top, red, 8) {
			t.Errorf("%s: %v, with %v at the top", kind, picture.Bounds(), top)
		}
	}
}

func TestAClearBackgroundStaysClear(t *testing.T) {
	picture := must.Get(shrink(t, flag(red, color.Transparent)))
	if _, _, _, alpha := picture.At(114, 48).RGBA(); alpha != 0 || !near(picture.At(30, 48), red, 2) {
		t.Errorf("the picture is %v and the background %v", picture.At(30, 48), picture.At(114, 48))
	}
}

func TestABadPictureIsRefusedWithItsCause(t *testing.T) {
	jpeg, whole := convert(t, "copy", ".jpg[strip]"), flag(red, blue)
	for _, test := range []struct {
		file []byte
		want string
	}{
		{jpeg[:len(jpeg)-400], "it is damaged (the file ends before the picture does)"},
		{whole[:len(whole)/2], "it is damaged ("},
		{nil, "it is damaged, or is no JPEG"},
		{[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`), "it is damaged, or is no JPEG"},
		{claimingSize(25_000_000, 1), "it is too large; the limit is 65535 pixels a side"},
		{claimingSize(1, 70_000), "it is too large; the limit is 65535 pixels a side"},
		{claimingSize(30_000, 30_000), "it has 30000x30000 pixels; the limit is 250 megapixels"},
		{make([]byte, 129<<20), "it is larger than 128 MB"},
	} {
		if _, err := shrink(t, test.file); !strings.HasPrefix(fmt.Sprint(err), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestASmallBoardReadsAPhonesLargestPhotosAndRefusesWhatItCannotHold(t *testing.T) {
	thumbnail.OnSmallBoard(t)
	const to50Megapixels, to200Megapixels = "29", "58"
	for format, scale := range map[string]string{".jpg": to200Megapixels, ".jpg[interlace]": to50Megapixels} {
		if picture, err := shrink(t, convert(t, "zoom", format, scale, scale)); err != nil || !near(picture.At(30, 48), red, 8) {
			t.Errorf("%s at %s times: %v", format, scale, err)
		}
	}
	// A progressive JPEG is held whole, and this one's header claims 200 megapixels.
	huge := convert(t, "copy", ".jpg[strip,interlace]")
	binary.BigEndian.PutUint32(huge[bytes.Index(huge, []byte{0xFF, 0xC2})+5:], 12240<<16|16320)
	if _, err := shrink(t, huge); !strings.Contains(fmt.Sprint(err), "more memory") {
		t.Errorf("got %v", err)
	}
}

func TestADecoderThatHangsIsStopped(t *testing.T) {
	dir := t.TempDir()
	must.Do(os.WriteFile(filepath.Join(dir, "vipsheader"), []byte("#!/bin/sh\nexec sleep 1000\n"), 0o700))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	thumbnail.SetTimeLimit(t, 100*time.Millisecond)
	if _, err := shrink(t, make([]byte, 1<<20)); !errors.Is(err, thumbnail.ErrTooSlow) {
		t.Errorf("got %v", err)
	}
}

func TestThePublicKindsOfPictureAreRead(t *testing.T) {
	for _, name := range strings.Fields("extended-sequential.jpg no-end-marker.jpg progressive-restart.jpg uneven-chroma.jpg phone.HEIC saved-from-web.webp") {
		picture, err := shrink(t, must.Get(os.ReadFile(testenv.Reference(t, "inputs", name))))
		if err != nil || picture.Bounds().Max != image.Pt(144, 96) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func BenchmarkThumbnail(b *testing.B) {
	file := convert(b, "zoom", ".jpg", "14", "14") // 12 megapixels
	for b.Loop() {
		must.Get(shrink(b, file))
	}
}
