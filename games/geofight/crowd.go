package geofight

import (
	"iter"

	"marquee/games"
)

// crowd lists the enemies on each tile, so that finding neighbours costs the same
// however many enemies there are. Nothing reaches further than one tile.
type crowd struct {
	arena *arena
	first []int32 // by tile: an enemy's index plus one, or 0
	next  []int32 // by enemy: the next on its tile, likewise
	tiles []int   // by enemy
}

func newCrowd(a *arena, room int) crowd {
	return crowd{a, make([]int32, len(a.tiles)), make([]int32, 0, room), make([]int, 0, room)}
}

func (c *crowd) sort(enemies []enemy) {
	for _, tile := range c.tiles {
		c.first[tile] = 0
	}
	c.next, c.tiles = c.next[:0], c.tiles[:0]
	for i := range enemies {
		tile := c.arena.tileAt(enemies[i].at)
		c.next, c.tiles = append(c.next, c.first[tile]), append(c.tiles, tile)
		c.first[tile] = int32(i + 1)
	}
}

// around yields the index of every enemy on a tile or next to it.
func (c *crowd) around(tile int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := tile - c.arena.columns; row <= tile+c.arena.columns; row += c.arena.columns {
			for _, link := range c.first[row-1 : row+2] {
				for ; link != 0; link = c.next[link-1] {
					if !yield(int(link - 1)) {
						return
					}
				}
			}
		}
	}
}

// jostle pushes overlapping bodies apart. They move on their next step, where walls have the last word.
func (r *rules) jostle() {
	for i := range r.enemies {
		e := &r.enemies[i]
		for j := range r.crowd.around(r.crowd.tiles[i]) {
			if j < i {
				other := &r.enemies[j]
				separate(&e.body, &other.body, e.hull()+other.hull(), unit/2)
			}
		}
	}
	const playerYields = unit / 6
	for i := range r.crowd.around(r.arena.tileAt(r.player.at)) {
		e := &r.enemies[i]
		separate(&r.player.body, &e.body, playerRadius+e.hull(), playerYields)
	}
}

// separate shares out the overlap of two bodies; the first gives way by its share.
func separate(first, second *body, reach, share games.Fixed) {
	apart := first.at.Sub(second.at)
	if !apart.Within(reach) {
		return
	}
	overlap := games.Vec{X: reach}
	if apart != (games.Vec{}) {
		overlap = apart.WithLength(reach).Sub(apart)
	}
	first.shove = first.shove.Add(overlap.Scale(share))
	second.shove = second.shove.Sub(overlap.Scale(unit - share))
}
