package trains

import (
	"sync"

	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
)

var dioramas = map[string]*diorama{
	"rush": {seconds: 9, file: `
map:
  =--R--\
         |
        /
  1----*-B--=
train: at 0 from 1 red
train: at 1.7 from 1 blue
solution: 1 S1, 3.6 S1`},
	"switches": {seconds: 7, file: `
map:
       -R--=
      /
  1--*----=
train: at 1 from 1 red
solution: 1.2 S1`},
	"order": {seconds: 15, file: `
map:
  1-*-B-\
   /     |
  |      |
   \-R--/
train: at 0 from 1 red red blue`},
	"tunnel": {seconds: 9, file: `
theme: autumn
map:
  1---O ^
     ^^^^^
  =--B--O
train: at 1.5 from 1 blue
solution: 1 M1, 2 M2`},
	"passengers": {seconds: 10, file: `
theme: winter
map:
  1--R--\
         )
  =--Y--/
train: at 1 from 1 coal empty yellow
waiting: R1 yellow`},
	"crashes": {seconds: 6, file: `
theme: night
map:
       2
       |
  1----+-R-=
       |
       =
train: at 0 from 1 red red
train: at 1.5 from 2 coal`},
}

func helpPages(ids ...string) []games.HelpPage {
	pages := make([]games.HelpPage, len(ids))
	for i, id := range ids {
		pages[i] = games.HelpPage{ID: id, Picture: dioramas[id].draw}
	}
	return pages
}

// diorama is an illustration: a tiny level that plays its solution by the real rules, again and again.
type diorama struct {
	file    string
	seconds int

	mutex  sync.Mutex // every canvas shares it
	scene  *scene
	bounds display.Rect
	events games.Events
	tick   int
}

func (d *diorama) build() {
	parsed, err := level.Parse([]byte(d.file))
	if err != nil {
		panic(err) // the tests draw every one
	}
	d.scene = newScene(railway.New(parsed), display.Quarter{Size: mapSize}, 1, display.R(0, 0, mapSize.X, mapSize.Y))
	low, high := d.scene.taken[0], d.scene.taken[0]
	for _, at := range d.scene.taken {
		low, high = display.V(min(low.X, at.X), min(low.Y, at.Y)), display.V(max(high.X, at.X), max(high.Y, at.Y))
	}
	d.bounds = display.R(low.X, low.Y, high.X-low.X, high.Y-low.Y).Inset(-50)
}

func (d *diorama) seek(tick int) {
	r := d.scene.railway
	if tick < d.tick {
		r.Restart()
		d.scene.restart()
		d.tick = 0
	}
	for ; d.tick < tick; d.tick++ {
		d.events = d.events[:0]
		if r.State == railway.Running {
			r.Rehearse(r.Clock+1, &d.events)
		} else {
			r.Step(&d.events)
		}
		d.scene.update(d.events)
	}
}

func (d *diorama) draw(c *display.Canvas, box display.Rect, seconds float32) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	defer c.Restore(c.Save())
	if d.scene == nil {
		d.build()
	}
	d.seek(int(max(seconds, 0)*games.TicksPerSecond) % (d.seconds * games.TicksPerSecond))
	c.Round(box, display.ButtonRadius, d.scene.theme.ground.Mix(d.scene.theme.sunlit, 0.4))
	c.Clip(box)
	c.Fit(d.bounds, box)
	zoom := min(box.W/d.bounds.W, box.H/d.bounds.H)
	d.scene.land.shown = display.Around(d.bounds.Centre(), box.W/zoom, box.H/zoom).Inset(32)
	d.scene.drawGround(c)
	d.scene.drawTraffic(c, 0)
	for _, action := range d.scene.railway.Level.Solution {
		const reach = 28 // ticks that the hand takes to come, and to go
		if away := display.Abs(float32(d.tick-int(action.Due))) / reach; away < 1 {
			c.Stamp(handSprite, d.scene.sites[action.Node].at.Add(display.V(8+20*away, 38+30*away)), 1, display.White.Fade(3*(1-away)))
		}
	}
}
