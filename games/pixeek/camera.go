package pixeek

import "marquee/display"

const (
	coastKeeps  = 0.92 // of a flung board's speed, each tick
	coastSpeed  = 2    // units a tick; a touch on a faster board only stops it
	followShare = 0.2
	wheelStep   = 140
)

// camera pans over an endless board. Places are measured from the board's middle.
type camera struct {
	at, reach display.Vec
	velocity  display.Vec
	target    display.Vec
	following bool

	held   bool
	holder int64 // the pointer that drags, while held
	caught bool  // that pointer came down on a moving board
}

func (c *camera) clamp(place display.Vec) display.Vec {
	return display.V(display.Clamp(place.X, -c.reach.X, c.reach.X), display.Clamp(place.Y, -c.reach.Y, c.reach.Y))
}

func (c *camera) grab(pointer int64) {
	c.held, c.holder, c.caught = true, pointer, c.velocity.Length() > coastSpeed
	c.velocity, c.following = display.Vec{}, false
}

// drag moves the board with a finger, and remembers the speed for when it lets go.
func (c *camera) drag(by display.Vec) {
	c.at = c.clamp(c.at.Sub(by))
	c.velocity = c.velocity.Lerp(by.Scale(-1), 0.4)
}

// glide starts to move by some distance.
func (c *camera) glide(by display.Vec) {
	c.target, c.following, c.velocity = c.clamp(c.at.Add(by)), true, display.Vec{}
}

// keepInside glides just far enough to bring a point inside a window.
func (c *camera) keepInside(point display.Vec, window display.Rect) {
	c.glide(point.Sub(nearestIn(window, point)))
}

func nearestIn(box display.Rect, point display.Vec) display.Vec {
	return display.V(display.Clamp(point.X, box.X, box.Right()), display.Clamp(point.Y, box.Y, box.Bottom()))
}

func (c *camera) update() {
	switch {
	case c.held:
	case c.following:
		c.at = display.V(display.Approach(c.at.X, c.target.X, followShare), display.Approach(c.at.Y, c.target.Y, followShare))
	case c.velocity.Length() > 0.1:
		next := c.clamp(c.at.Add(c.velocity))
		c.at, c.velocity = next, next.Sub(c.at).Scale(coastKeeps)
	}
}

// drawScrollBars shows which part of the board is in the window, and that there is more.
func drawScrollBars(c *display.Canvas, window, board display.Rect) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	const width = 8
	seen, track := window.Intersect(board), window.Inset(6)
	across := display.R(track.X+track.W*(seen.X-board.X)/board.W, track.Bottom()-width, track.W*seen.W/board.W, width)
	down := display.R(track.Right()-width, track.Y+track.H*(seen.Y-board.Y)/board.H, width, track.H*seen.H/board.H)
	for _, bar := range [...]display.Rect{across, down} {
		c.Round(bar.Inset(-2), width, display.Ground.Fade(0.7))
		c.Round(bar, width, accent.Fade(0.9))
	}
}

// drawPointer shows, at the window's edge, the way to a point outside it.
func drawPointer(c *display.Canvas, window display.Rect, to display.Vec, pulse float32) {
	if window.Contains(to) {
		return
	}
	c.On(display.Front)
	at := nearestIn(window.Inset(52), to)
	way := to.Sub(at).Unit()
	at = at.Add(way.Scale(10 * pulse))
	c.Disc(at, 34, display.Ground)
	c.Disc(at, 30, accent)
	c.SpriteAlong(display.RightIcon, at, display.V(44, 44), way, display.Ground)
}
