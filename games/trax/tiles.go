package trax

import (
	"image"

	"marquee/display"
	"marquee/games/trax/board"
)

// A tile's measures, in shares of its side.
const (
	trackHalfWidth = 0.095
	grooveWidth    = 0.014 // red's own mark, for those who cannot tell it by colour
	grooveShade    = 0.4
	tileSeam       = 0.012
	tileRadius     = 0.09
	tileBevel      = 0.07
	glowReach      = 0.3
	rimWidth       = 1.0 / 16 // between two empty cells
)

// Tiles are painted in two sizes, since shrinking a sprite by more than half makes it ragged.
const (
	largeTile = 96
	smallTile = 44
)

var (
	trackColours = [2]display.Color{board.White: display.RGB(0xF4F6FF), board.Red: display.RGB(0xFF604C)}
	bodyLight    = display.RGB(0x363C5C)
	bodyDark     = display.RGB(0x171A2C)
	lamp         = display.V(-0.55, -0.83) // where the light comes from

	largeTiles = forEachTile(largeTile, shadeTile)
	smallTiles = forEachTile(smallTile, shadeTile)
	trackGlows = forEachTile(smallTile, func(t board.Tile, p display.Vec, _ float32) display.Color {
		return display.White.Fade(display.Falloff(fromTrack(t, board.White, p).Length()-trackHalfWidth/2, glowReach))
	})
	well = display.Stencil(largeTile, largeTile, func(p display.Vec) float32 {
		return display.ToBox(p, display.Around(display.Vec{}, largeTile-6, largeTile-6), 10)
	})
	// rimCrossing rounds the corners of the four cells that meet at it.
	rimCrossing = display.Stencil(22, 22, func(p display.Vec) float32 {
		const rim = largeTile * rimWidth / 2
		return -display.ToBox(display.V(display.Abs(p.X), display.Abs(p.Y)), display.R(rim, rim, largeTile, largeTile), 9)
	})
	cellFrame = display.Stencil(largeTile, largeTile, func(p display.Vec) float32 {
		edge := display.ToBox(p, display.Around(display.Vec{}, largeTile-6, largeTile-6), 9)
		return display.Abs(edge) - 2.5
	})
	dot = display.Stencil(32, 32, func(p display.Vec) float32 { return p.Length() - 15 })
)

// tileSprites holds a sprite for each of the six tiles.
type tileSprites [16]*display.Sprite

// forEachTile makes sprites from a function of a place on a tile whose side is 1.
func forEachTile(side float32, shade func(t board.Tile, p display.Vec, pixel float32) display.Color) (sprites tileSprites) {
	for _, t := range board.Tiles {
		sprites[t] = display.Shaded(side, side, func(p display.Vec, pixel float32) display.Color {
			return shade(t, p.Scale(1/side), pixel/side)
		})
	}
	return sprites
}

// edge returns the middle of one side of a tile whose side is 1, from its centre.
func edge(s board.Side) display.Vec {
	dx, dy := s.Offset()
	return display.V(float32(dx)/2, float32(dy)/2)
}

// fromTrack returns the shortest way from the middle of one colour's track to p.
func fromTrack(t board.Tile, c board.Colour, p display.Vec) display.Vec {
	from, to := t.Track(c)
	if from == to.Opposite() {
		across := edge(from).Normal().Unit()
		return across.Scale(p.Dot(across))
	}
	spoke := p.Sub(edge(from).Add(edge(to)))
	return spoke.Sub(spoke.Unit().Scale(0.5))
}

// alongTrack returns the point that lies some share of the way over a tile.
func alongTrack(s board.Stretch, share float32) display.Vec {
	from, to := edge(s.From), edge(s.To)
	if s.From == s.To.Opposite() {
		return from.Lerp(to, share)
	}
	turned := display.Polar(share*display.Turn/4, 1)
	return from.Add(to).Sub(to.Scale(turned.X)).Sub(from.Scale(turned.Y))
}

// shadeTile paints dark, bevelled plastic with two raised tracks under a sheen.
func shadeTile(t board.Tile, p display.Vec, pixel float32) display.Color {
	body := display.Around(display.Vec{}, 1-2*tileSeam, 1-2*tileSeam)
	rim := display.ToBox(p, body, tileRadius)
	towardsLamp := (display.ToBox(p.Add(lamp.Scale(0.01)), body, tileRadius) - rim) / 0.01
	bevel := display.EaseInOut(1 + rim/tileBevel)
	colour := lit(bodyDark.Mix(bodyLight, 0.5+p.Dot(lamp)*0.75), bevel*towardsLamp*0.3, bevel*towardsLamp*0.7)
	colour = colour.Fade(display.Cover(rim, pixel))

	for c := range board.Colour(2) {
		shadow := fromTrack(t, c, p.Add(lamp.Scale(0.02))).Length() - trackHalfWidth
		colour = display.Black.Fade(0.6 * display.Falloff(shadow, 0.075) * display.Cover(rim, pixel)).Over(colour)
		colour = shadeTrack(c, fromTrack(t, c, p), pixel).Over(colour)
	}
	sheen := display.Cover(p.Sub(display.V(-0.75, -1.25)).Length()-1.32, 0.03) * display.Clamp(0.35+p.Dot(lamp), 0, 1)
	return display.White.Fade(0.17 * sheen * display.Cover(rim+0.025, pixel)).Over(colour)
}

func shadeTrack(c board.Colour, offset display.Vec, pixel float32) display.Color {
	distance := offset.Length()
	slope := min(distance/trackHalfWidth, 1)
	light := offset.Unit().Dot(lamp) * slope * slope
	colour := lit(trackColours[c], light*0.5, (light-0.35*slope*slope)*0.32)
	if c == board.Red {
		colour = colour.Mix(display.Black, grooveShade*display.Cover(distance-grooveWidth, pixel))
	}
	return colour.Fade(display.Cover(distance-trackHalfWidth, pixel))
}

// lit brightens a colour if gain is positive, and darkens it if loss is negative.
func lit(colour display.Color, gain, loss float32) display.Color {
	return colour.Mix(display.White, gain).Mix(display.Black, -loss)
}

func drawTile(c *display.Canvas, t board.Tile, box display.Rect, tint display.Color) {
	sprites := &largeTiles
	if box.W < smallTile*1.2 {
		sprites = &smallTiles
	}
	c.Sprite(sprites[t], box, 0, tint)
}

// drawFalling draws a tile that has come some share of the way down to its cell, from towards the viewer.
func drawFalling(c *display.Canvas, t board.Tile, box display.Rect, share float32) {
	height := 1 - share*share
	c.Sprite(well, box.Scaled(1+0.2*height), 0, display.Black.Fade(0.6*share))
	above := box.Scaled(1 + 0.45*height).Moved(display.V(0, -0.35*height*box.H))
	drawTile(c, t, above, display.White.Fade(4*share))
}

// grid places cells on the canvas.
type grid struct {
	origin display.Vec // the top left corner of cell (0,0)
	side   float32
}

func (g grid) box(p image.Point) display.Rect {
	return display.R(g.origin.X+float32(p.X)*g.side, g.origin.Y+float32(p.Y)*g.side, g.side, g.side)
}

// at returns a place in a cell, given from its centre in shares of its side.
func (g grid) at(p image.Point, within display.Vec) display.Vec {
	return g.box(p).Centre().Add(within.Scale(g.side))
}
