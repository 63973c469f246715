package trains

import (
	"marquee/display"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
)

// drawLines draws the track, with the branches that are not set under those that are. New pieces drop into place.
func (y *yard) drawLines(c *display.Canvas) {
	for id := range y.network.Forks {
		y.drawBores(c, id)
	}
	for _, unset := range [...]bool{true, false} {
		for i := range y.tiles {
			tile, tint, built := &y.tiles[i], display.White, y.built(y.laid[i])
			if built == 0 || unset != (tile.fork != level.None && (y.sites[tile.fork].shown > 0.5) != tile.second) {
				continue
			}
			if unset {
				tint = grey(0.6).Fade(0.6)
			}
			fall := 1 - built*built
			c.SpriteAlong(tile.sprite, tile.at.Sub(xy(0, 70*fall)), tile.size.Scale(1+0.4*fall), tile.along, tint.Fade(3*built))
		}
	}
	for _, junction := range y.network.Junctions {
		if junction.InUse(y.game.Open) && y.age >= worksTicks {
			y.drawCoveredRails(c, &y.network.Level.Pieces[y.network.Level.Nodes[junction.Node].Ways[0]])
		}
	}
}

func (y *yard) drawBores(c *display.Canvas, id int) {
	fork := &y.network.Forks[id]
	if fork.IsTunnel() {
		drawBore(c, &y.sites[fork.Node], &y.sites[fork.Far[y.game.Forks[id].Way]], display.Amber)
	}
}

// drawBelow draws what trains run over or beside.
func (y *yard) drawBelow(c *display.Canvas) {
	for _, station := range y.network.Stations {
		state := c.Save()
		if y.rise(c, station.Node) {
			y.drawStation(c, station.Node)
		}
		c.Restore(state)
	}
	for id := range y.network.Forks {
		fork, set := &y.network.Forks[id], y.game.Forks[id]
		switch {
		case !fork.InUse(y.game.Open):
		case fork.IsTunnel():
			y.drawPlace(c, fork.Far[1-set.Way])
		case set.Locked:
			y.drawSwitch(c, fork.Node, display.Dim)
		default:
			y.drawSwitch(c, fork.Node, display.Green)
		}
	}
	for id := range y.game.Worked.All() {
		c.Mark("signal", id, y.signalTarget(id))
		y.masts[id].drawPlate(c)
	}
}

// rise zooms for a building that springs up, and reports whether there is any of it yet.
func (y *yard) rise(c *display.Canvas, node int) bool {
	built := y.built(y.raised[node])
	c.Zoom(y.sites[node].at, display.EaseBack(built))
	return built > 0
}

// drawAbove draws what trains run under, and the crowds.
func (y *yard) drawAbove(c *display.Canvas) {
	for node := range y.sites {
		y.drawRoof(c, node)
	}
	for id := range y.network.Forks {
		y.drawTunnelAndPromise(c, id)
	}
	for id := range y.game.Worked.All() {
		y.masts[id].drawBarrier(c, y.game.Signals[id])
	}
	for id := range y.network.Stations {
		drawCrowd(c, &y.sites[y.network.Stations[id].Node], y.game.Crowds[id], y.seconds())
	}
	y.walkers.draw(c)
	y.smoke.Draw(c)
}

func (y *yard) drawRoof(c *display.Canvas, node int) {
	defer c.Restore(c.Save())
	site, kind := &y.sites[node], y.network.Level.Nodes[node].Kind
	switch {
	case kind == level.Entry && y.rise(c, node):
		c.SpriteAlong(shedSprite, site.at, shedSprite.Size.Scale(1+0.1*site.pop), site.facing, display.White)
	case kind == level.Buffer && y.rise(c, node):
		lay(c, exitSprite, site.at, site.facing.Scale(-1), display.White)
	}
}

// drawTunnelAndPromise draws a fork's mouths if it has any, and an arrow along the way that it will take once it is free.
func (y *yard) drawTunnelAndPromise(c *display.Canvas, id int) {
	fork, set := &y.network.Forks[id], y.game.Forks[id]
	if fork.IsTunnel() {
		y.drawMouth(c, fork.Node, set.Locked)
		y.drawMouth(c, fork.Far[set.Way], set.Locked)
	}
	if set.Deferred {
		at, way := y.sites[fork.Node].at, y.wayOut(fork, set.Coming())
		c.Mark("deferred", id, y.target(fork.Node))
		c.Ring(at, 36, 6, display.Amber)
		tip := at.Add(way.Scale(48 + 5*display.Pulse(y.seconds(), 2)))
		c.SpriteAlong(arrowheadSprite, tip.Add(way), arrowheadSprite.Size.Scale(1.35), way, display.Ground)
		lay(c, arrowheadSprite, tip, way, display.Amber)
	}
}

// wayOut is the direction in which one of a fork's ways leaves it.
func (y *yard) wayOut(fork *network.Fork, way int) display.Vec {
	if fork.IsTunnel() {
		return y.sites[fork.Far[way]].at.Sub(y.sites[fork.Node].at).Unit()
	}
	l := y.network.Level
	branch := &l.Pieces[l.Nodes[fork.Node].Ways[way]]
	_, heading := y.pose(branch.Pose(branch.Curve.Length))
	return heading
}

func (y *yard) signalTarget(id int) display.Rect {
	return display.Around(y.masts[id].at, targetSide/y.zoom, targetSide/y.zoom)
}

// hides weighs what a sign would cover.
func (y *yard) hides(box display.Rect) float32 {
	const control = 100
	weight := y.crowding(box)
	for id := range y.masts {
		if box.Overlaps(y.signalTarget(id)) {
			weight += control
		}
	}
	return weight
}
