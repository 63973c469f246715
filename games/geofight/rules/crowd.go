package rules

import (
	"iter"

	"marquee/games"
)

// crowd lists the enemies on each tile, so that finding neighbours costs the same
// however many enemies there are. Nothing reaches further than one tile.
type crowd struct {
	arena *Arena
	first []int32 // by tile: an enemy's index plus one, or 0
	next  []int32 // by enemy: the next on its tile, likewise
	tiles []int   // by enemy
}

func newCrowd(a *Arena, room int) crowd {
	return crowd{a, make([]int32, len(a.Tiles)), make([]int32, 0, room), make([]int, 0, room)}
}

func (c *crowd) sort(enemies []Enemy) {
	for _, tile := range c.tiles {
		c.first[tile] = 0
	}
	c.next, c.tiles = c.next[:0], c.tiles[:0]
	for i := range enemies {
		tile := c.arena.TileAt(enemies[i].At)
		c.next, c.tiles = append(c.next, c.first[tile]), append(c.tiles, tile)
		c.first[tile] = int32(i + 1)
	}
}

// around yields the index of every enemy on a tile or next to it.
func (c *crowd) around(tile int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := tile - c.arena.Columns; row <= tile+c.arena.Columns; row += c.arena.Columns {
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
func (r *Rules) jostle() {
	for i := range r.Enemies {
		e := &r.Enemies[i]
		for j := range r.crowd.around(r.crowd.tiles[i]) {
			if j < i {
				other := &r.Enemies[j]
				separate(&e.Body, &other.Body, e.hull()+other.hull(), unit/2)
			}
		}
	}
	const playerYields = unit / 6
	for i := range r.crowd.around(r.Arena.TileAt(r.Player.At)) {
		e := &r.Enemies[i]
		separate(&r.Player.Body, &e.Body, PlayerRadius+e.hull(), playerYields)
	}
}

// separate shares out the overlap of two bodies; the first gives way by its share.
func separate(first, second *Body, reach, share games.Fixed) {
	apart := first.At.Sub(second.At)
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
