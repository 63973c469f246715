package sticker

import (
	"image"
	"image/color"

	"marquee/display"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules/hunt"
)

// prop is a piece of scenery, in coats of paint on a sheet of 100 by 100. It keeps to the sheet's lower part.
type prop []coat

// coat is a rounded box, or a stroke with round ends.
type coat struct {
	colour   uint32
	box      display.Rect
	from, to display.Vec
	radius   float32
}

func slab(colour uint32, x, y, w, h, radius float32) coat {
	return coat{colour: colour, box: display.R(x, y, w, h), radius: radius}
}

func ball(colour uint32, x, y, radius float32) coat {
	return slab(colour, x-radius, y-radius, 2*radius, 2*radius, radius)
}

func stroke(colour uint32, x, y, toX, toY, radius float32) coat {
	return coat{colour: colour, from: display.V(x, y), to: display.V(toX, toY), radius: radius}
}

func (c *coat) distance(p display.Vec) float32 {
	if c.box.W > 0 {
		return display.ToBox(p, c.box, c.radius)
	}
	return display.ToSegment(p, c.from, c.to) - c.radius
}

var shade = display.RGB(0x34408C)

// paint lights the prop from above.
func (coats prop) paint(side int) *image.RGBA {
	picture, pixel := image.NewRGBA(image.Rect(0, 0, side, side)), 100/float32(side)
	for y := side / 3; y < side; y++ {
		for x := range side {
			at := display.V(float32(x)+0.5, float32(y)+0.5).Scale(pixel)
			var paint display.Color
			for i := range coats {
				cover := display.Cover(coats[i].distance(at), pixel)
				if cover > 0 {
					paint = display.RGB(coats[i].colour).Mix(shade, (at.Y-62)/200).Fade(cover).Over(paint)
				}
			}
			picture.Set(x, y, color.NRGBA(paint))
		}
	}
	return picture
}

var props = map[pictures.ID]prop{
	hunt.Pot: {
		stroke(0x54405A, 10, 70, 90, 70, 3.5), slab(0x6D7FB8, 18, 62, 64, 37, 9), slab(0x8FA3D8, 24, 69, 7, 23, 3),
		ball(0x54405A, 50, 54, 4.5), slab(0xA9B9E4, 15, 57, 70, 7, 3.5),
	},
	hunt.Rock: {
		slab(0x77809F, 14, 54, 54, 45, 21), slab(0x939CB8, 22, 58, 30, 13, 6.5), slab(0x666E8E, 50, 70, 47, 29, 14),
		slab(0x848DAB, 62, 73, 22, 8, 4), slab(0x8890AE, 3, 83, 28, 16, 8),
	},
	hunt.Coral: {
		stroke(0xC95C9A, 50, 94, 22, 74, 5.5), stroke(0xC95C9A, 22, 74, 11, 62, 4.5), stroke(0xC95C9A, 26, 76, 28, 56, 4.5),
		stroke(0xC95C9A, 52, 94, 78, 76, 5.5), stroke(0xC95C9A, 78, 76, 90, 65, 4.5), stroke(0xC95C9A, 74, 78, 73, 58, 4.5),
		stroke(0xE97DB0, 50, 94, 50, 70, 6.5), stroke(0xE97DB0, 50, 72, 41, 55, 5), stroke(0xE97DB0, 50, 74, 60, 54, 5),
		slab(0x6C6FA8, 18, 86, 64, 13, 6.5),
	},
	hunt.Crate: {
		slab(0x6B4329, 12, 58, 76, 41, 2), slab(0xC8935A, 10, 56, 80, 12, 2), slab(0xBD8750, 10, 71, 80, 12, 2), slab(0xC8935A, 10, 86, 80, 13, 2),
		slab(0xA06B3C, 10, 54, 9, 45, 2), slab(0xA06B3C, 81, 54, 9, 45, 2), slab(0x6B4329, 40, 60, 20, 4.5, 2),
	},
	hunt.Cloud: {
		ball(0xC3C8F0, 38, 74, 21), ball(0xC3C8F0, 64, 78, 17), slab(0xC3C8F0, 2, 76, 96, 23, 11.5), ball(0xDDE1FB, 35, 69, 13), ball(0xDDE1FB, 64, 74, 9),
	},
	hunt.Chimney: {
		slab(0xB0705C, 34, 52, 13, 14, 2), slab(0xB0705C, 54, 55, 13, 12, 2), slab(0x8E4F62, 26, 66, 48, 33, 1), slab(0xAB6A78, 21, 63, 58, 8, 2),
		slab(0xAB6A78, 31, 77, 14, 5, 1), slab(0xAB6A78, 52, 84, 15, 5, 1), slab(0xAB6A78, 36, 91, 13, 5, 1),
	},
	hunt.Bush: {
		ball(0x4C8A3C, 50, 73, 22), ball(0x4C8A3C, 23, 81, 18), ball(0x4C8A3C, 78, 82, 17), slab(0x4C8A3C, 10, 84, 80, 15, 7),
		ball(0x69A847, 45, 66, 11), ball(0x69A847, 21, 76, 9), ball(0x69A847, 76, 77, 8), ball(0x5C9A42, 57, 84, 10), ball(0x5C9A42, 36, 89, 7),
	},
	hunt.Blocks: {
		slab(0x4F86D8, 10, 75, 26, 24, 3), slab(0xE06A78, 37, 75, 26, 24, 3), slab(0x58B884, 64, 75, 26, 24, 3),
		slab(0xEDBB4E, 23, 51, 26, 24, 3), slab(0x9C7BDA, 50, 51, 26, 24, 3),
		ball(0x9DC0F2, 23, 87, 6), slab(0xF5B0B8, 44, 81, 12, 12, 2), ball(0xA8E2C2, 77, 87, 6), slab(0xFAE3A4, 30, 57, 12, 12, 2), ball(0xCDBAF2, 63, 63, 6),
	},
	hunt.Drift: {
		slab(0xE6F2FF, 16, 56, 56, 43, 21), slab(0xE6F2FF, 2, 76, 96, 23, 11.5), ball(0xE6F2FF, 72, 82, 16),
		slab(0xFFFFFF, 26, 60, 30, 11, 5.5), slab(0xCBE0F7, 40, 89, 46, 7, 3.5),
	},
	hunt.Books: {
		slab(0x8A4A6C, 12, 85, 76, 14, 3), slab(0xE6D5B4, 20, 88, 68, 8, 1), slab(0x3F7F86, 18, 71, 68, 14, 3), slab(0xD9B45E, 28, 71, 4, 14, 0),
		slab(0xD9B45E, 72, 71, 4, 14, 0), slab(0xA8683C, 15, 58, 62, 13, 3), slab(0xE6D5B4, 15, 61, 55, 7, 1),
	},
	hunt.Trunk: {
		slab(0x8A5540, 8, 53, 84, 40, 15), slab(0x744434, 8, 72, 84, 27, 2), slab(0x3E2630, 8, 71, 84, 2.5, 0),
		slab(0xC49A52, 21, 53, 7, 46, 1), slab(0xC49A52, 72, 53, 7, 46, 1), slab(0xD9B45E, 44, 67, 12, 14, 3), ball(0x3E2630, 50, 74, 2.2),
	},
}
