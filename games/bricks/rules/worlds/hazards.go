package worlds

import "marquee/games"

// Where the hazards are, between the wall and the paddle.
const (
	DroneRadius = 26 * unit
	droneLane   = 455 * unit
	droneSpeed  = 2 * unit

	CurrentTop    = 410 * unit
	CurrentBottom = 540 * unit
	currentSpeed  = 3 * unit
	currentPeriod = 14 * second

	WellReach  = 120 * unit
	wellLane   = 490 * unit
	wellPull   = unit / 36
	wellPeriod = 19 * second

	lavaInterval = 7 * second / 2
	WarningTicks = 3 * second / 2
	BurnTicks    = second / 3
)

// Hazards is what a world throws in the player's way. None takes a life by itself.
type Hazards struct {
	Drones  [3]Drone    // the city's, which knock a ball sideways
	Current games.Fixed // the reef's, which carries it so far in a tick
	Well    games.Vec   // the void's, which bends its course; none at 0, 0
	Strikes [8]Strike   // the forge's, and every boss's
}

// Drone flies across the field.
type Drone struct {
	At    games.Vec
	Speed games.Fixed // 0 if there is none
}

// Strike is ground that is marked and then burnt. It shortens a paddle there, and costs a step of the multiplier.
type Strike struct {
	From    games.Vec
	X, Half games.Fixed
	Left    int32 // ticks until it is over; it burns for the last BurnTicks
	Total   int32
}

// Threatens reports whether a world's hazard is in this stage: its own but on the first wall, and from the second lap on the last world's too.
func (g *Game) Threatens(world World) bool {
	if g.Lap() == 0 {
		return world == g.World() && g.Stage > 0 && !g.AtBoss()
	}
	return world == g.World() || !g.AtBoss() && (world+1)%Worlds == g.World()
}

func (g *Game) moveHazards(out *games.Events) {
	h, ticks := &g.Hazards, g.Wall.Ticks
	if g.Threatens(City) {
		h.moveDrones(ticks)
	}
	if g.Threatens(Reef) {
		h.Current = within(2*phase(ticks, currentPeriod).Sin(), unit).Mul(currentSpeed)
	}
	if g.Threatens(Forge) && ticks%lavaInterval == 0 {
		x := g.someonesPaddle() + games.Whole(g.random.Between(-90, 90))
		g.strike(games.Vec{X: x}, x, 34*unit, 0, out)
	}
	if g.Threatens(Void) {
		h.Well = games.Vec{X: Width/2 - phase(ticks, wellPeriod).Cos().Mul(Width/2+WellReach/2), Y: wellLane}
	}
	for i := range h.Strikes {
		if s := &h.Strikes[i]; s.Left > 0 {
			g.burn(s, out)
		}
	}
}

func (h *Hazards) moveDrones(ticks int32) {
	const interval = 3 * second
	if ticks%interval == 1 {
		nth := ticks / interval
		side := games.Fixed(1 - nth%2*2)
		h.Drones[nth%int32(len(h.Drones))] = Drone{games.Vec{X: Width/2 - side*(Width/2+DroneRadius), Y: droneLane + side*DroneRadius}, side * droneSpeed}
	}
	for i := range h.Drones {
		d := &h.Drones[i]
		d.At.X += d.Speed
		if (d.At.X - Width/2).Abs() > Width/2+DroneRadius {
			d.Speed = 0
		}
	}
}

// disturb lets the hazards work on a ball. None turns it from rising to falling, which would leave no time to answer.
func (g *Game) disturb(b *Ball, out *games.Events) {
	h := &g.Hazards
	if b.At.Y > CurrentTop && b.At.Y < CurrentBottom {
		b.At.X += h.Current
	}
	if pull := h.Well.Sub(b.At); h.Well.Y > 0 && pull.Within(WellReach) {
		b.Course = steep(b.Course.Add(pull.WithLength(wellPull)), b.Course.Y > 0)
	}
	for i := range h.Drones {
		if d := &h.Drones[i]; d.Speed != 0 && b.At.Sub(d.At).Within(DroneRadius+BallRadius) {
			b.Course = steep(games.Vec{X: b.Course.X + (b.At.X-d.At.X)/80, Y: b.Course.Y}, b.Course.Y > 0)
			d.Speed = 0
			g.countHit(b, out)
			out.Emit(games.Event{Kind: DroneDowned, At: d.At, B: g.award(dronePoints)})
		}
	}
}

func (g *Game) someonesPaddle() games.Fixed { return g.Paddles[g.random.Below(len(g.Paddles))].X }

// strike marks some ground, which burns after the usual warning and a delay.
func (g *Game) strike(from games.Vec, x, half games.Fixed, delay int32, out *games.Events) {
	if x < 0 || x > Width {
		return
	}
	for i := range g.Hazards.Strikes {
		if s := &g.Hazards.Strikes[i]; s.Left == 0 {
			total := WarningTicks + delay + BurnTicks
			*s = Strike{from, x, half, total, total}
			out.Emit(games.Event{Kind: Warned, At: games.Vec{X: x, Y: PaddleTop}})
			return
		}
	}
}

func (g *Game) burn(s *Strike, out *games.Events) {
	s.Left--
	at := games.Vec{X: s.X, Y: PaddleTop}
	if s.Left == BurnTicks {
		out.Emit(games.Event{Kind: Struck, At: at})
	}
	for seat := range g.Paddles {
		// Only the paddle's body counts, so that a near miss is one.
		if p := &g.Paddles[seat]; s.Left <= BurnTicks && p.Scalded == 0 && (p.X-s.X).Abs() < s.Half+p.Half*2/3 {
			p.Scalded = scaldTicks
			g.Multiplier, g.Chain = max(g.Multiplier-1, 1), 0
			out.Emit(games.Event{Kind: Scalded, Seat: int32(seat), At: at})
		}
	}
}
