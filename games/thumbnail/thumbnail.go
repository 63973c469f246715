// Package thumbnail shrinks people's photos with libvips, and keeps the results. The decoder runs
// as a child process under limits, so that no picture can take the cabinet down with it.
package thumbnail

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strconv"
	"strings"
	"time"
)

// Side is the usual length of a thumbnail's longer side, in pixels.
const Side = 144

// Limits of one picture. The largest that phones take has 200 megapixels in about 60 MB.
const (
	maxFileBytes = 128 << 20
	maxPixels    = 250_000_000
	maxSide      = 65_535 // as in JPEG; the decoder holds whole rows
)

// timeLimit is what one picture may take.
var timeLimit = time.Minute

var (
	// ErrNoDecoder means that no picture at all can be read on this machine.
	ErrNoDecoder = errors.New("photos are read with libvips, which is not installed; Debian has it in the package libvips-tools")

	// ErrTooSlow means that the decoder was stopped at the time limit.
	ErrTooSlow = errors.New("it takes too long to decode; save a smaller copy")

	errNotAPicture = errors.New("it is damaged, or is no JPEG, HEIC, PNG, WebP, AVIF, GIF or TIFF picture")
	errCutShort    = errors.New("it is damaged (the file ends before the picture does)")
	errTooWide     = fmt.Errorf("it is too large; the limit is %d pixels a side", maxSide)
	errNoMemory    = errors.New("it needs more memory than this machine can spare; save a smaller copy")
)

// shrink returns a picture as a PNG file: upright, in sRGB, and so many pixels long. Of an animation it takes the first frame.
func shrink(ctx context.Context, folder fs.FS, file string, side int) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeLimit, ErrTooSlow)
	defer cancel()
	space, err := readHeader(ctx, folder, file)
	if err != nil {
		return nil, err
	}
	arguments := []string{"thumbnail_source", "[descriptor=0]", ".png[strip]", strconv.Itoa(side), "--option-string=fail_on=truncated"}
	if space == "srgb" || space == "rgb16" { // grey needs no profile, and libvips converts CMYK unasked
		arguments = append(arguments, "--import-profile=srgb", "--export-profile=srgb") // a picture's own profile comes first
	}
	result, err := runVips(ctx, folder, file, "vips", arguments...)
	switch {
	case err != nil:
		return nil, err
	case result.mentions("memory", "alloc", "unsupported color conversion"): // the last is libheif 1.15's word for it
		return nil, errNoMemory
	case result.failed || result.mentions("error in tile"): // after which libvips 8.14 may still exit with 0
		return nil, fmt.Errorf("it is damaged (%s)", result.cause())
	}
	picture, err := png.Decode(bytes.NewReader(result.output))
	switch {
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case result.mentions("premature end") && hasGreyCorner(picture):
		return nil, errCutShort
	}
	return result.output, nil
}

// readHeader returns a picture's colour space, and refuses a huge one before a pixel of it is decoded.
func readHeader(ctx context.Context, folder fs.FS, file string) (space string, err error) {
	result, err := runVips(ctx, folder, file, "vipsheader", "stdin")
	if err != nil {
		return "", err
	}
	var width, height int64
	_, err = fmt.Sscanf(string(result.output), "%dx%d", &width, &height)
	fields := strings.Split(string(result.output), ", ") // "144x96 uchar, 3 bands, srgb, jpegload_source"
	switch {
	case result.mentions("exceeds user limit") || max(width, height) > maxSide:
		return "", errTooWide
	case err != nil || result.failed || len(fields) < 3:
		return "", errNotAPicture
	case width*height > maxPixels:
		return "", fmt.Errorf("it has %dx%d pixels; the limit is %d megapixels", width, height, maxPixels/1_000_000)
	}
	return fields[2], nil
}

// hasGreyCorner looks for the middle grey with which libjpeg fills what a file lacks. A progressive
// JPEG that lacks only its finer passes has none, and is as good as whole at this size.
func hasGreyCorner(picture image.Image) bool {
	grey := func(level uint8) bool { return level >= 124 && level <= 132 }
	last := picture.Bounds().Max.Sub(image.Pt(1, 1))
	for _, corner := range []image.Point{{}, {X: last.X}, {Y: last.Y}, last} { // any may be the end of a turned photo
		if c := color.NRGBAModel.Convert(picture.At(corner.X, corner.Y)).(color.NRGBA); grey(c.R) && grey(c.G) && grey(c.B) {
			return true
		}
	}
	return false
}
