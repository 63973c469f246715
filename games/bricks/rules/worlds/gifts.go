package worlds

import (
	"slices"

	"marquee/games"
)

// Gift is what falls for a paddle to catch. None does harm.
type Gift uint8

// The gifts.
const (
	// These last for a while.
	Wide Gift = iota
	Slow
	Laser

	MoreBalls
	FullCell
	OneNet
	Life
	Gem

	TimedGifts = MoreBalls
)

// giftLots holds each gift as often as it should come.
var giftLots = [...]Gift{Wide, Wide, Slow, Laser, Laser, MoreBalls, MoreBalls, MoreBalls, FullCell, FullCell, OneNet}

// Past these limits, new drops and shots are left out.
const (
	mostDrops = MostBricks + hoardGems
	mostShots = 12
)

// How things fall and fly, in units and ticks.
const (
	giftSpeed     = 7 * unit / 2
	gemGravity    = unit / 7
	mostGemSpeed  = 8 * unit
	magnetPull    = 3 * unit
	catchMargin   = 22 * unit
	ShotSpeed     = 16 * unit
	laserInterval = second / 2
	hoardGems     = 24
)

// Drop is a falling gift or gem.
type Drop struct {
	At, Speed games.Vec
	Gift      Gift
	Colour    Colour // of a gem
	Wait      int32  // ticks until a gem comes loose
}

// Has reports whether a timed gift is at work.
func (g *Game) Has(timed Gift) bool { return g.Timers[timed] > 0 }

func (g *Game) drop(d Drop) {
	if len(g.Drops) < mostDrops {
		g.Drops = append(g.Drops, d)
	}
}

// crumble turns what is left of the wall into gems. They come loose from one side to the other, so that a paddle can follow them.
func (g *Game) crumble() {
	const spread = 12 * unit // a tick
	from := Width * games.Fixed(g.random.Below(2))
	for i := range g.Wall.Bricks() {
		if b := &g.Wall.bricks[i]; b.Hits > 0 {
			at, _ := g.Wall.Place(b)
			g.drop(Drop{At: at, Speed: games.Vec{Y: -unit}, Gift: Gem, Colour: b.Colour, Wait: int32((at.X - from).Abs() / spread)})
			g.Wall.remove(b)
		}
	}
}

func (g *Game) spillHoard() {
	for i := range int32(hoardGems) {
		speed := games.Vec{X: games.Whole(i-hoardGems/2) / 4, Y: -games.Whole(g.random.Between(2, 6))}
		g.drop(Drop{At: g.Boss.At, Speed: speed, Gift: Gem, Colour: Yellow, Wait: second/2 + 2*i})
	}
}

func (g *Game) moveDrops(out *games.Events) {
	for i := len(g.Drops) - 1; i >= 0; i-- {
		d := &g.Drops[i]
		if d.Wait > 0 {
			d.Wait--
			continue
		}
		p := &g.Paddles[g.nearestPaddle(d.At.X)]
		if d.Gift == Gem {
			d.Speed.Y = min(d.Speed.Y+gemGravity, mostGemSpeed)
		}
		d.At = d.At.Add(d.Speed)
		d.At.X = min(max(d.At.X+within(p.X-d.At.X, magnetPull*games.Fixed(g.Perks[Magnet])), catchMargin), Width-catchMargin)
		caught := (d.At.X-p.X).Abs() < p.Half+catchMargin && (d.At.Y-PaddleTop-PaddleHeight/2).Abs() < catchMargin
		if caught {
			g.grant(*d, out)
		}
		if caught || d.At.Y > pit {
			g.Drops = slices.Delete(g.Drops, i, i+1)
		}
	}
}

func (g *Game) grant(d Drop, out *games.Events) {
	var points int32
	switch d.Gift {
	case Wide, Slow, Laser:
		g.Timers[d.Gift] = GiftTicks
	case MoreBalls:
		for i := 0; i < 2 && g.Phase == Playing; i++ {
			g.addBall(games.Vec{X: d.At.X, Y: PaddleTop - BallRadius})
		}
	case FullCell:
		g.charge(Cell, out)
	case OneNet:
		g.Net = true
	case Life:
		g.Lives = min(g.Lives+1, MostLives)
	case Gem:
		points = g.award(gemPoints)
	}
	out.Emit(games.Event{Kind: Caught, At: d.At, A: int32(d.Gift), B: points})
}

func (g *Game) shoot(p *Paddle, out *games.Events) {
	if len(g.Shots)+2 <= mostShots {
		g.Shots = append(g.Shots, p.Muzzle(-1), p.Muzzle(1))
		out.Emit(games.Event{Kind: Fired, At: games.Vec{X: p.X, Y: PaddleTop}})
	}
}

// Muzzle is where the laser fires from, on the side -1 or 1.
func (p *Paddle) Muzzle(side games.Fixed) games.Vec {
	return games.Vec{X: p.X + side*(p.Half-14*unit), Y: PaddleTop}
}

// moveShots works the laser. It fires by itself, so that the button is free for the meteor.
func (g *Game) moveShots(out *games.Events) {
	for seat := 0; seat < len(g.Paddles) && g.Has(Laser) && g.Timers[Laser]%laserInterval == 0; seat++ {
		g.shoot(&g.Paddles[seat], out)
	}
	var scratch [MostBricks]uint8
	for i := len(g.Shots) - 1; i >= 0; i-- {
		g.Shots[i].Y -= ShotSpeed
		at := g.Shots[i]
		index, _, met := g.Wall.nearest(g.Wall.near(scratch[:0], at, 2*unit), at, 2*unit)
		if met {
			g.hit(index, at, false, out)
		} else if met = g.Boss.Health > 0 && at.Sub(g.Boss.At).Within(g.Boss.Radius); met {
			g.harmBoss(BossGrazed, 1, at, out)
		}
		if met || at.Y < 0 {
			g.Shots = slices.Delete(g.Shots, i, i+1)
		}
	}
}
