package worlds

import "marquee/games"

// A boss goes through one round of its pattern after another: it guards itself, attacks, and so lays its weak point open.
const (
	RoundTicks = 6 * second
	AttackTick = RoundTicks / 2

	smallWeakRadius = 34 * unit
	FistRadius      = 46 * unit

	bossPatience = 35 * second // after which the ball grows ever faster
	FlinchTicks  = second / 3  // in which it takes no more harm
	woundDamage  = 4
)

// Boss ends a world. Any hit does a little harm, and one on its open weak point much more.
type Boss struct {
	Health, Whole int32
	Ticks         int32
	Clock         int32 // of its pattern, which runs faster once it is Enraged
	Flinch        int32

	At         games.Vec
	Radius     games.Fixed
	Weak       games.Vec
	WeakRadius games.Fixed
	Open       bool
	Fists      [2]games.Vec // the forge's giant holds them before its heart; at 0, 0 they are away
	side       games.Fixed  // 1, or -1 for the pattern's mirror image
}

// Enraged reports whether half of its health is gone.
func (b *Boss) Enraged() bool { return 2*b.Health <= b.Whole }

// Beat is how far the present round has come.
func (b *Boss) Beat() int32 { return b.Clock % RoundTicks }

// character is what sets one boss apart.
type character struct {
	health int32
	radius games.Fixed
	pose   func(*Boss)
	attack func(*Game, *games.Events)
	guard  func(*builder)
}

var characters = [Worlds]character{
	City:  {20, 84 * unit, poseRobot, fireBeam, (*builder).speakers},
	Reef:  {26, 80 * unit, poseAngler, spitUrchins, (*builder).shoal},
	Forge: {28, 90 * unit, poseGiant, slamFists, (*builder).anvils},
	Void:  {44, 62 * unit, poseEye, sweepGaze, (*builder).orbit},
}

// The robot crosses the field with its mouth shut, and stops to open it.
func poseRobot(b *Boss) {
	crossed := games.Angle(int64(games.HalfTurn) * int64(min(b.Beat(), AttackTick)) / AttackTick)
	side := b.side * games.Fixed(1-b.Clock/RoundTicks%2*2)
	b.At = games.Vec{X: Width/2 + side*crossed.Cos().Mul(170*unit), Y: 190 * unit}
	b.Weak, b.Open = b.At.Add(games.Vec{Y: 62 * unit}), b.Beat() >= AttackTick
}

func fireBeam(g *Game, out *games.Events) { g.strike(g.Boss.Weak, g.someonesPaddle(), 36*unit, 0, out) }

// The angler swims a figure of eight, with its lamp ahead of it. The lamp is always open, and never still.
func poseAngler(b *Boss) {
	swim := phase(b.Clock, 2*RoundTicks)
	b.At = games.Vec{X: Width/2 + b.side*swim.Sin().Mul(210*unit), Y: 180*unit + (2 * swim).Sin().Mul(30*unit)}
	b.Weak, b.Open = b.At.Add(games.Vec{X: b.side * within(2*swim.Cos(), unit).Mul(128*unit), Y: 96 * unit}), true
}

func spitUrchins(g *Game, out *games.Events) {
	const apart = 300 * unit
	x := g.someonesPaddle()
	for _, offset := range [...]games.Fixed{0, -apart, apart} {
		g.strike(g.Boss.At, x+offset, 26*unit, second/3, out)
	}
}

// The giant covers its heart with both fists, until it brings them down.
func poseGiant(b *Boss) {
	b.At = games.Vec{X: Width/2 + b.side*phase(b.Clock, 3*RoundTicks).Sin().Mul(120*unit), Y: 190 * unit}
	b.Weak, b.Open, b.Fists = b.At.Add(games.Vec{Y: 84 * unit}), b.Beat() >= AttackTick, [2]games.Vec{}
	if !b.Open {
		b.Fists = [2]games.Vec{b.Weak.Add(games.Vec{X: -FistRadius, Y: 24 * unit}), b.Weak.Add(games.Vec{X: FistRadius, Y: 24 * unit})}
	}
}

// slamFists brings one fist down on a paddle, and then the other on the far side.
func slamFists(g *Game, out *games.Events) {
	const apart = 200 * unit
	x := g.someonesPaddle()
	other := min(Width-x, Width/2-apart)
	if x < Width/2 {
		other = max(Width-x, Width/2+apart)
	}
	g.strike(g.Boss.Weak, x, FistRadius, 0, out)
	g.strike(g.Boss.Weak, other, FistRadius, 2*second/3, out)
}

// The eye is all weak point, inside rings that turn. It shuts for a while after each gaze.
func poseEye(b *Boss) {
	b.At = games.Vec{X: Width/2 + b.side*phase(b.Clock, 4*RoundTicks).Sin().Mul(150*unit), Y: 230 * unit}
	b.Weak, b.WeakRadius, b.Open = b.At, b.Radius, b.Beat() >= RoundTicks/3
}

// sweepGaze burns the ground from one side to the other, but for one gap.
func sweepGaze(g *Game, out *games.Events) {
	const places = 6
	gap := g.random.Between(0, places-2)
	for i := range int32(places) {
		if x := Width * games.Fixed(2*i+1) / (2 * places); i != gap && i != gap+1 {
			g.strike(g.Boss.At, Width/2+g.Boss.side*(x-Width/2), 30*unit, i*second/8, out)
		}
	}
}

func (g *Game) summonBoss(random *games.Rand) {
	who := &characters[g.World()]
	health := who.health + 8*g.Lap() + 10*int32(len(g.Paddles)-1)
	g.Boss = Boss{Health: health, Whole: health, Radius: who.radius, WeakRadius: smallWeakRadius, side: games.Fixed(1 - 2*random.Below(2))}
	who.pose(&g.Boss)
	g.buildGuard(random)
}

func (g *Game) buildGuard(random *games.Rand) {
	b := g.newBuilder(random)
	characters[g.World()].guard(b)
	b.finish(1)
	g.followBoss()
}

// followBoss keeps the rings round it.
func (g *Game) followBoss() {
	for i := range g.Wall.Parts() {
		if part := &g.Wall.parts[i]; part.Motion == Turn {
			part.home, part.At = g.Boss.At, g.Boss.At
		}
	}
}

func (g *Game) moveBoss(out *games.Events) {
	b := &g.Boss
	if b.Health <= 0 {
		return
	}
	b.Ticks++
	expires(&b.Flinch)
	who := &characters[g.World()]
	g.advancePattern(out)
	if b.Enraged() && b.Ticks%3 == 0 {
		g.advancePattern(out)
	}
	who.pose(b)
	g.followBoss()
}

func (g *Game) advancePattern(out *games.Events) {
	g.Boss.Clock++
	switch {
	case g.Boss.Beat() == AttackTick:
		characters[g.World()].attack(g, out)
	case g.Boss.Beat() == 0 && 4*g.Wall.Left <= g.Wall.Total:
		g.buildGuard(&g.random)
		out.Emit(games.Event{Kind: Regrown})
	}
}

func (g *Game) meetBoss(b *Ball, out *games.Events) {
	boss, force := &g.Boss, int32(1)
	if b.Meteor {
		force = 2
	}
	for _, fist := range boss.Fists {
		if fist.Y > 0 && g.meetDisc(b, fist, FistRadius) {
			out.Emit(games.Event{Kind: BossGrazed, At: b.At})
			return
		}
	}
	switch {
	case boss.Open && g.meetDisc(b, boss.Weak, boss.WeakRadius):
		g.harmBoss(BossHurt, force*woundDamage, b.At, out)
	case g.meetDisc(b, boss.At, boss.Radius):
		g.harmBoss(BossGrazed, force, b.At, out)
	default:
		return
	}
	g.countHit(b, out)
}

// meetDisc bounces a ball off something round, which also ends a meteor.
func (g *Game) meetDisc(b *Ball, centre games.Vec, radius games.Fixed) bool {
	away := b.At.Sub(centre)
	if !away.Within(radius + BallRadius) {
		return false
	}
	facing := away.WithLength(unit)
	b.At = centre.Add(facing.Scale(radius + BallRadius + unit))
	bounced := g.bounce(b, facing)
	b.Meteor = b.Meteor && !bounced
	return bounced
}

func (g *Game) harmBoss(kind, damage int32, at games.Vec, out *games.Events) {
	b := &g.Boss
	if b.Flinch > 0 && kind == BossGrazed {
		out.Emit(games.Event{Kind: kind, At: at})
		return
	}
	calm, points := !b.Enraged(), damage*grazePoints
	b.Health, b.Flinch = max(b.Health-damage, 0), FlinchTicks
	if kind == BossHurt {
		g.stopped, points = 2*shortStop, damage/woundDamage*woundPoints
	}
	out.Emit(games.Event{Kind: kind, At: at, A: damage, B: g.award(points)})
	if calm && b.Enraged() && b.Health > 0 {
		out.Emit(games.Event{Kind: BossEnraged, At: b.At})
	}
}
