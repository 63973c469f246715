package worlds

import "marquee/games"

// Kind is how a brick answers a hit.
type Kind uint8

// The kinds of brick.
const (
	Plain Kind = iota
	Tough      // takes two hits
	Bomb       // breaks its neighbours
	Boxed      // holds a gift
	Steel      // gives way only to a meteor, and need not

	// Each world has one of its own.
	Wire  // breaks its whole row
	Pearl // lets out a ball
	Keg   // a larger bomb
	Nova  // breaks bricks of its colour, near and far

	Kinds
)

// Colour is a brick's, and only for the eye, but that a Nova finds its own.
type Colour uint8

// The colours.
const (
	Pink Colour = iota
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Violet
	White

	Colours
)

const (
	bombReach   = 64 * unit
	kegReach    = 104 * unit
	novaVictims = 9
)

// Brick is a place in a wall, and what stands or stood there.
type Brick struct {
	Kind   Kind
	Colour Colour
	Gift   Gift
	Hits   uint8 // still to take; at 0 the place is empty

	at, along games.Vec // in its part
	part      uint8
	behind    bool  // its fuse was lit from behind the wall
	fuse      int32 // ticks until a blast reaches it
}

// Strength is the hits that a brick of this kind takes when whole.
func (k Kind) Strength() uint8 {
	if k == Tough {
		return 2
	}
	return 1
}

func (g *Game) meetBricks(b *Ball, near []uint8, out *games.Events) {
	for {
		index, away, found := g.Wall.nearest(near, b.At, g.touch(b))
		if !found {
			return
		}
		if b.Meteor {
			g.countHit(b, out)
			g.smash(index, false, out)
			continue
		}
		facing := away.WithLength(unit)
		if facing == (games.Vec{}) { // a moving brick has overtaken it
			facing = b.Course.Scale(-unit)
		}
		b.At = b.At.Sub(away).Add(facing.Scale(BallRadius))
		if g.bounce(b, facing) && g.hit(index, b.At, b.Behind, out) {
			g.countHit(b, out)
		}
		return
	}
}

// hit lands one blow on a brick, and reports whether it did harm.
func (g *Game) hit(index uint8, at games.Vec, behind bool, out *games.Events) bool {
	switch b := &g.Wall.bricks[index]; {
	case b.Kind == Steel:
		out.Emit(games.Event{Kind: Clanked, At: at, A: int32(index)})
		return false
	case b.Hits > 1 && !behind: // its back is not armoured
		b.Hits--
		out.Emit(games.Event{Kind: Dented, At: at, A: int32(index)})
	default:
		g.smash(index, behind, out)
	}
	return true
}

// smash breaks a brick to the player's credit.
func (g *Game) smash(index uint8, behind bool, out *games.Events) {
	b := &g.Wall.bricks[index]
	at, _ := g.Wall.Place(b)
	g.Wall.remove(b)
	points := brickPoints * int32(b.Kind.Strength())
	if b.behind = behind; behind {
		points *= BehindFactor
	}
	out.Emit(games.Event{Kind: Broken, At: at, A: int32(index), B: g.award(points)})
	g.lengthenChain(out)
	switch b.Kind {
	case Boxed:
		g.drop(Drop{At: at, Speed: games.Vec{Y: giftSpeed}, Gift: b.Gift})
	case Pearl:
		g.addBall(at)
	case Bomb, Wire, Keg, Nova:
		g.Wall.blast(b)
	default:
	}
}

// FromBehind reports whether a broken brick earned the points for that.
func (b *Brick) FromBehind() bool { return b.behind }

func (w *Wall) remove(b *Brick) {
	if b.Kind != Steel {
		w.Left--
	}
	if b.fuse > 0 {
		w.burning--
	}
	b.Hits, b.fuse = 0, 0
}

// blast lights a fuse in each brick that a broken one takes with it. The nearer burn sooner.
func (w *Wall) blast(source *Brick) {
	const fuseSpeed = 14 * unit // a tick
	from, along := w.Place(source)
	victims := 0
	for i := range w.Bricks() {
		b := &w.bricks[i]
		if b.Hits == 0 || b.fuse > 0 || b.Kind == Steel {
			continue
		}
		at, _ := w.Place(b)
		gap := at.Sub(from)
		if source.Kind == Bomb && gap.Within(bombReach) || source.Kind == Keg && gap.Within(kegReach) ||
			source.Kind == Wire && unturned(gap, along).Y.Abs() < BrickHeight/2 ||
			source.Kind == Nova && b.Colour == source.Colour && victims < novaVictims {
			b.fuse, b.behind = 2+int32(gap.Length()/fuseSpeed), source.behind
			w.burning++
			victims++
		}
	}
}

func (g *Game) burnFuses(out *games.Events) {
	for i := uint8(0); g.Wall.burning > 0 && i < g.Wall.brickCount; i++ {
		if b := &g.Wall.bricks[i]; b.fuse == 1 {
			g.smash(i, b.behind, out)
		} else {
			expires(&b.fuse)
		}
	}
}
