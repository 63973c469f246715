package geofight

import (
	"math"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

const (
	paintZoom = 1.25 // canvas units to one of the arena's, at 16:9
	tile      = float32(rules.TileSize / games.One)

	// sightArea is how much of the arena is in view. It is the same on every screen, since all share the leaderboards.
	sightArea = display.Width * (display.Height - display.BarHeight) / (paintZoom * paintZoom)
)

// camera follows the player, a little ahead in the direction of fire. It works in the units of the floor plan.
type camera struct {
	at, was display.Vec // the place in the middle of the screen
	lead    display.Vec
	roams   display.Rect // where at may be in play
	shake   display.Shake
	screen  display.Rect
	zoom    float32
}

func newCamera(arena, screen display.Rect, ship display.Vec) camera {
	const overscan = 70 // keeps a ship in a corner from under the thumbs
	cam := camera{screen: screen, zoom: float32(math.Sqrt(float64(screen.W * screen.H / sightArea)))}
	cam.roams = display.Around(arena.Centre(), max(arena.W+2*overscan-screen.W/cam.zoom, 0), max(arena.H+2*overscan-screen.H/cam.zoom, 0))
	cam.at = cam.roams.Nearest(ship)
	cam.was = cam.at
	return cam
}

func (cam *camera) follow(target, facing display.Vec) {
	const lead, leadShare = 40, 0.03
	cam.lead = cam.lead.Lerp(facing.Scale(lead), leadShare)
	cam.approach(cam.roams.Nearest(target.Add(cam.lead)))
}

// hold brings a place to some height on the screen, even if that shows the space beyond the walls.
func (cam *camera) hold(target display.Vec, y float32) {
	cam.approach(xy(cam.roams.Nearest(target).X, target.Y+(cam.screen.Centre().Y-y)/cam.zoom))
}

func (cam *camera) approach(middle display.Vec) {
	const share = 0.14
	cam.was, cam.at = cam.at, cam.at.Lerp(middle, share)
	cam.shake.Update()
}

// window is the part of the floor plan that is on the screen.
type window struct {
	display.Rect
	screen display.Rect
}

func (cam *camera) window(between float32) window {
	middle := cam.was.Lerp(cam.at, between).Add(cam.shake.Offset())
	return window{display.Around(middle, cam.screen.W/cam.zoom, cam.screen.H/cam.zoom), cam.screen}
}

func (w window) mapping() display.Mapping { return display.Mapping{From: w.Rect, To: w.screen} }

// onPixels shifts the window to whole pixels, so that walls and grid lines do not shimmer as it moves.
func (w window) onPixels(scale float32) window {
	pixels := scale * w.mapping().Zoom()
	w.X, w.Y = float32(int(w.X*pixels))/pixels, float32(int(w.Y*pixels))/pixels
	return w
}

func (w window) toScreen(p display.Vec) display.Vec { return w.mapping().Point(p) }

func toRules(p display.Vec) games.Vec {
	return games.Vec{X: games.Fixed(p.X * float32(games.One)), Y: games.Fixed(p.Y * float32(games.One))}
}
