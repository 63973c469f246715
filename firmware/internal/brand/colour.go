package brand

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"marquee/display"
)

// leastLuminance gives a contrast of 4.5 to 1 with the night sky behind the screens.
const leastLuminance = 0.21

var (
	hexColour     = regexp.MustCompile(`^(?i:#|0x)?\s*([[:xdigit:]]{3}|[[:xdigit:]]{6})(?i:ff)?;?$`)
	decimalColour = regexp.MustCompile(`^(?i:rgb)?\s*\(?\s*(\d+)[\s,;]+(\d+)[\s,;]+(\d+)\s*\)?;?$`)
)

// parseColour reads a colour as a colour picker, a style sheet or a person gives it.
func parseColour(text string) (colour display.Color, valid bool) {
	known, found := colornames.Map[strings.ToLower(strings.ReplaceAll(text, " ", ""))]
	if found {
		return display.Color(known), true
	}
	parts := decimalColour.FindStringSubmatch(text)
	if parts == nil {
		return parseHex(text)
	}
	var rgb uint32
	for _, part := range parts[1:] {
		level, err := strconv.ParseUint(part, 10, 8)
		if err != nil {
			return colour, false
		}
		rgb = rgb<<8 | uint32(level)
	}
	return display.RGB(rgb), true
}

func parseHex(text string) (colour display.Color, valid bool) {
	parts := hexColour.FindStringSubmatch(text)
	if parts == nil {
		return colour, false
	}
	digits := parts[1]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 32)
	return display.RGB(uint32(rgb)), err == nil
}

// Readable returns a colour, or one of its hue that is light enough: brighter as far as that goes, and then paler.
func Readable(colour display.Color) display.Color {
	const steps = 64
	brightest := colour
	most := max(colour.R, colour.G, colour.B)
	if most > 0 {
		full := func(level uint8) uint8 { return uint8(int(level) * 255 / int(most)) }
		brightest = display.Color{R: full(colour.R), G: full(colour.G), B: full(colour.B), A: 255}
	}
	for _, toward := range []display.Color{brightest, display.White} {
		from := colour
		for step := 1; step <= steps && Luminance(colour) < leastLuminance; step++ {
			colour = from.Mix(toward, float32(step)/steps)
		}
	}
	return colour
}

// Luminance goes from 0 for black to 1 for white, as in WCAG.
func Luminance(colour display.Color) float64 {
	return 0.2126*linear(colour.R) + 0.7152*linear(colour.G) + 0.0722*linear(colour.B)
}

func linear(level uint8) float64 { return math.Pow((float64(level)/255+0.055)/1.055, 2.4) }
