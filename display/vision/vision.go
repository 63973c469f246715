// Package vision shows colours as people with each kind of colour blindness see them, for checking a game's looks.
package vision

import (
	"math"

	"marquee/display"
)

// Kind is a way of seeing.
type Kind struct {
	Name string
	mix  [3][3]float64 // of linear red, green and blue
}

// Kinds lists full colour first. The three dichromacies are by Machado, Oliveira and Fernandes (2009), at full severity.
var Kinds = []Kind{
	{"full", [3][3]float64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
	{"protanopia", [3][3]float64{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
	{"deuteranopia", [3][3]float64{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
	{"tritanopia", [3][3]float64{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
	{"achromatopsia", [3][3]float64{luminance, luminance, luminance}},
}

var luminance = [3]float64{0.2126, 0.7152, 0.0722}

const gamma = 2.2

var linear = func() (table [256]float64) {
	for i := range table {
		table[i] = math.Pow(float64(i)/255, gamma)
	}
	return table
}()

func (k Kind) light(colour display.Color) (seen [3]float64) {
	for i, row := range k.mix {
		seen[i] = min(max(row[0]*linear[colour.R]+row[1]*linear[colour.G]+row[2]*linear[colour.B], 0), 1)
	}
	return seen
}

// See returns a colour as it is seen.
func (k Kind) See(colour display.Color) display.Color {
	seen := k.light(colour)
	level := func(i int) uint8 { return uint8(255*math.Pow(seen[i], 1/gamma) + 0.5) }
	return display.Color{R: level(0), G: level(1), B: level(2), A: colour.A}
}

// Apart is the distance between two colours as they are seen, in Oklab. Black and white are 1 apart, and 0.02 can just be noticed.
func (k Kind) Apart(one, other display.Color) float64 {
	a, b := oklab(k.light(one)), oklab(k.light(other))
	return math.Hypot(a[0]-b[0], math.Hypot(a[1]-b[1], a[2]-b[2]))
}

func oklab(c [3]float64) [3]float64 {
	l := math.Cbrt(0.4122214708*c[0] + 0.5363325363*c[1] + 0.0514459929*c[2])
	m := math.Cbrt(0.2119034982*c[0] + 0.6806995451*c[1] + 0.1073969566*c[2])
	s := math.Cbrt(0.0883024619*c[0] + 0.2817188376*c[1] + 0.6299787005*c[2])
	return [3]float64{
		0.2104542553*l + 0.7936177850*m - 0.0040720468*s,
		1.9779984951*l - 2.4285922050*m + 0.4505937099*s,
		0.0259040371*l + 0.7827717662*m - 0.8086757660*s,
	}
}
