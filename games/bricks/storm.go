package bricks

import "marquee/games"

// storm ends the hunt for the last bricks, and for those that are walled in. When the
// player has done no harm for a while, lightning takes brick after brick, for no points.
type storm struct {
	quiet   int32 // ticks since the player last harmed the wall
	volleys int32 // since then
}

func (s *storm) calm() { *s = storm{} }

// patience is how long the player goes without help.
func (r *rules) patience() int32 {
	if r.wall.left <= fewBricks {
		return fewPatience
	}
	return manyPatience
}

func (r *rules) brewStorm(out *games.Events) {
	s := &r.storm
	if r.wallTicks < r.tuning.fairWeather || r.wall.left == 0 {
		return
	}
	s.quiet++
	if overdue := s.quiet - r.patience(); overdue < 0 || overdue%volleyInterval != 0 {
		return
	}
	for range min(1+s.volleys/2, mostBolts, r.wall.left) {
		index := r.wall.nthTarget(r.random.Below(int(r.wall.left)))
		r.wall.remove(index)
		out.Emit(games.Event{Kind: struck, At: r.wall.bricks[index].box.centre, A: int32(index)})
	}
	s.volleys++
}

// nthTarget finds one of the bricks that are left, counting from 0.
func (w *wall) nthTarget(n int) int {
	for i := range w.bricks {
		if w.bricks[i].target() {
			if n--; n < 0 {
				return i
			}
		}
	}
	return nothing
}
