package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
)

func (s *scene) drawTrains(c *display.Canvas, lag games.Fixed) {
	r := s.railway
	for train := range r.Entered {
		behind, cars := r.Speed(train).Mul(lag), r.Train(train)
		if next := r.NextToEmpty(train); next != level.None && r.Cars[next].Visible() && r.State == railway.Running {
			at, heading := s.pose(r.PoseBehind(&r.Cars[next], behind))
			c.Mark("next", train, display.Around(at, 52, 52))
			lay(c, nextMarkSprite, at, heading, display.White.Fade(0.7+0.3*display.Pulse(s.seconds(), 1.5)))
		}
		for i := len(cars) - 1; i >= 0; i-- {
			if cars[i].Visible() {
				s.drawCar(c, &cars[i], r.PoseBehind(&cars[i], behind))
			}
		}
	}
}

func (s *scene) drawCar(c *display.Canvas, car *railway.Car, pose level.Pose) {
	at, heading := s.pose(pose)
	var soot float32
	if s.wreck.trains[car.Train] {
		at, heading, soot = s.wreck.scatter(car, at, heading)
	}
	if car.Place > 0 {
		drawWagon(c, level.Wagon{Colour: car.Colour, Full: car.Full}, at, heading, soot)
		return
	}
	c.Mark("engine", car.Train, display.Around(at, 52, 52))
	if s.theme.lamps && soot == 0 {
		c.SpriteAlong(puffSprite, at.Add(heading.Scale(56)), display.V(76, 46), heading, display.RGB(0xFFF3C4).Fade(0.25))
	}
	drawEngine(c, s.railway.Level.Trains[car.Train].Class, at, heading, soot)
}

func drawEngine(c *display.Canvas, class level.Class, at, heading display.Vec, soot float32) {
	lay(c, engineSprite, at, heading, liveries[class].Mix(iron, soot))
	if stripes[class] != nil {
		lay(c, stripes[class], at.Sub(heading.Scale(16)), heading, iron)
	}
}

// drawWagon keeps the symbol upright, so that its shape reads the same as the station's.
func drawWagon(c *display.Canvas, wagon level.Wagon, at, heading display.Vec, soot float32) {
	if wagon.Colour == level.Coal {
		lay(c, coalWagonSprite, at, heading, display.White.Mix(iron, soot))
		return
	}
	colour, symbol := looks[wagon.Colour].colour.Mix(iron, soot), looks[wagon.Colour].symbol
	if wagon.Full {
		lay(c, fullWagonSprite, at, heading, colour)
		c.Stamp(symbol, at, 0.76, display.Ground)
		return
	}
	lay(c, emptyWagonSprite, at, heading, colour)
	c.Stamp(symbol, at, 0.62, colour.Mix(display.White, 0.25))
}

// puff lets every engine in sight smoke, the faster the more often.
func (s *scene) puff() {
	r := s.railway
	for train := range r.Entered {
		engine, every := &r.Train(train)[0], [...]int{level.Regular: 9, level.Slow: 14, level.Express: 6}[r.Level.Trains[train].Class]
		if !engine.Visible() || (s.ticks+3*train)%every != 0 {
			continue
		}
		colour := display.White.Fade(0.42)
		if s.wreck.trains[train] {
			colour = iron.Fade(0.7)
		}
		at, heading := s.pose(engine.Pose)
		s.smoke.Add(display.Burst{
			At: at.Add(heading.Scale(14)), Count: 1, Color: colour,
			Speed: 0.25, Drift: display.V(0.2, -0.75), Life: 55, Size: 14, Grow: 0.42, Sprite: puffSprite,
		})
	}
}

// wreck throws the cars of exploded trains off the rails.
type wreck struct {
	trains [level.MaxTrains]bool
	at     display.Vec
	spread float32 // from 0 to 1
}

func (w *wreck) update() {
	if w.trains != [level.MaxTrains]bool{} {
		w.spread = display.Approach(w.spread, 1, 0.14)
	}
}

func (w *wreck) scatter(car *railway.Car, at, heading display.Vec) (moved, turned display.Vec, soot float32) {
	force := w.spread * max(1-at.Sub(w.at).Length()/260, 0.15)
	side := float32((car.Place+car.Train)%2*2 - 1)
	return at.Add(heading.Normal().Scale(26 * side * force)), display.Polar(heading.Angle()+1.1*side*force, 1), 0.7 * force
}

// walkers are passengers on their way between a wagon and the platform.
type walkers struct {
	all  [24]walker
	next int
}

type walker struct {
	from, to display.Vec
	colour   display.Color
	left     int // ticks
}

const walkTicks = 50

func (w *walkers) add(platform *site, colour display.Color, boarding bool) {
	door := platform.at.Sub(platform.facing.Scale(platformOffset))
	for i, aside := range [...]float32{-52, 66, 42} {
		one := walker{door, platform.at.Add(platform.facing.Scale(16)).Add(platform.facing.Normal().Scale(aside)), colour.Mix(display.White, 0.5), walkTicks + 6*i}
		if boarding {
			one.from, one.to, one.left = one.to, one.from, walkTicks*2/3+3*i
		}
		w.all[w.next], w.next = one, (w.next+1)%len(w.all)
	}
}

func (w *walkers) update() {
	for i := range w.all {
		w.all[i].left = max(w.all[i].left-1, 0)
	}
}

func (w *walkers) draw(c *display.Canvas) {
	for i := range w.all {
		if one := &w.all[i]; one.left > 0 && one.left <= walkTicks {
			gone := 1 - float32(one.left)/walkTicks
			hop := display.V(0, 9*display.Abs(display.Sin(gone*2*display.Turn)))
			c.Stamp(passengerSprite, one.from.Lerp(one.to, gone).Sub(hop), 0.66, one.colour.Fade(5*(1-gone)))
		}
	}
}
