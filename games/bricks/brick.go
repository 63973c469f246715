package bricks

import "marquee/games"

type kind uint8

const (
	plain kind = iota
	armoured
	healing
	bomb
	seed // fills the gaps round it when it breaks

	// A wall is cleared with these still standing.
	stone // gives way to a piercing ball
	chaos // a stone that deflects at random
	steel
)

// brick is a place in a wall, and what stands or stood there.
type brick struct {
	box      box
	kind     kind
	colour   uint8 // of a plain brick
	hits     int32 // still to take; at 0 the place is empty
	strength int32 // hits when whole
	points   int32
	timer    int32 // ticks until it heals by a hit
	fuse     int32 // ticks until a blast reaches it
	reward   reward
	gift     bool // it shows its reward
}

func (b *brick) standing() bool { return b.hits > 0 }
func (b *brick) target() bool   { return b.standing() && b.kind < stone }

// legend is LBreakout's notation for bricks, in which every wall is written.
var legend = map[byte]brick{
	'.': {},
	'E': {kind: steel, strength: 1},
	'#': {kind: stone, strength: 1},
	'@': {kind: chaos, strength: 1},
	'*': {kind: bomb, strength: 1},
	'!': {kind: seed, strength: 1},

	'a': {kind: armoured, strength: 1},
	'b': {kind: armoured, strength: 2},
	'c': {kind: armoured, strength: 3},
	'v': {kind: armoured, strength: 4},
	'x': {kind: healing, strength: 1},
	'y': {kind: healing, strength: 2},
	'z': {kind: healing, strength: 3},

	'd': {colour: 0, strength: 1},
	'e': {colour: 1, strength: 1},
	'f': {colour: 2, strength: 1},
	'g': {colour: 3, strength: 1},
	'h': {colour: 4, strength: 1},
	'i': {colour: 5, strength: 1},
	'j': {colour: 6, strength: 1},
	'k': {colour: 7, strength: 1},
}

// sproutLetter is what a seed grows.
const sproutLetter = 'g'

// gifts adds letters for our own walls: bricks that show what they hold.
var gifts = map[byte]reward{
	'B': multiBall, 'L': extraLife, 'M': piercing, 'P': laser, 'S': sticky, 'T': slow, 'W': longer, 'G': gem + 2,
}

func newBrick(letter byte, place box) brick {
	made := legend[letter]
	if held, found := gifts[letter]; found {
		made = brick{strength: 1, reward: held, gift: true}
	}
	made.box, made.hits, made.points = place, made.strength, made.strength*brickPoints
	return made
}

// hit lands one blow on a brick, and reports whether that brought the wall nearer its end.
func (r *rules) hit(index int, at games.Vec, out *games.Events) bool {
	b := &r.wall.bricks[index]
	switch {
	case !b.target():
		out.Emit(games.Event{Kind: clanked, At: at, A: int32(index)})
		return false
	case b.hits == 1:
		r.smash(index, out)
		return true
	}
	b.hits--
	out.Emit(games.Event{Kind: dented, At: at, A: int32(index)})
	if b.kind == healing {
		b.timer = healTicks
		return false
	}
	r.storm.calm()
	return true
}

// smash breaks a brick to the player's credit.
func (r *rules) smash(index int, out *games.Events) {
	b := &r.wall.bricks[index]
	r.wall.remove(index)
	r.storm.calm()
	r.streak++
	points := b.points * r.multiplier()
	r.score += int64(points)
	out.Emit(games.Event{Kind: broken, At: b.box.centre, A: int32(index), B: points})
	r.dropFrom(b)
	switch b.kind {
	case bomb:
		r.wall.blast(index)
	case seed:
		r.sprout(index, out)
	default:
	}
}

// sprout grows a brick in each gap round a seed, unless a ball is there.
func (r *rules) sprout(index int, out *games.Events) {
	reach := r.wall.bricks[index].box.grown(games.One)
	first, end := r.wall.rowsAcross(reach)
	for i := first; i < end; i++ {
		if gap := &r.wall.bricks[i]; i != index && !gap.standing() && gap.box.overlaps(reach) && !r.ballIn(gap.box) {
			*gap = newBrick(sproutLetter, gap.box)
			r.wall.left++
			out.Emit(games.Event{Kind: sprouted, At: gap.box.centre, A: int32(i)})
		}
	}
}

// ageBricks burns fuses and heals wounds.
func (r *rules) ageBricks(out *games.Events) {
	for i := range r.wall.bricks {
		b := &r.wall.bricks[i]
		if expires(&b.fuse) {
			r.smash(i, out)
		}
		if expires(&b.timer) {
			if b.hits++; b.hits < b.strength {
				b.timer = healTicks
			}
			out.Emit(games.Event{Kind: healed, At: b.box.centre, A: int32(i)})
		}
	}
}

// expires counts a running timer down, and reports the tick in which it ends.
func expires(timer *int32) bool {
	if *timer == 0 {
		return false
	}
	*timer--
	return *timer == 0
}
