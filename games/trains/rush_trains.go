package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules/shift"
)

// loss is how a wrecked or missed train is shown. It has its own clock, since the rules stop with the last life.
type loss struct {
	at    display.Vec
	ticks int
}

// tint is the colour of the station that a train needs next, or white.
func tint(train *shift.Train) display.Color {
	next := train.Next()
	if next == level.None {
		return display.White
	}
	return looks[train.Wagons()[next].Colour].colour
}

// drawWays dots the track ahead of each train that has business, as the forks are set.
func (y *yard) drawWays(c *display.Canvas) {
	const pitch, reach = 32 * games.One, 8 * level.CellSide * games.One
	for index := range y.game.Running().All() {
		train := &y.game.Trains[index]
		if train.Next() == level.None && (train.Kind != shift.Shuttle || train.Wagons()[0].Load != shift.Empty) {
			continue
		}
		route, colour := y.game.Heading(train), tint(train)
		for at := (max(train.At, 0)/pitch + 1) * pitch; at < train.At+reach; at += pitch {
			pose, visible := route.Pose(at)
			if visible {
				c.Stamp(dotSprite, y.point(pose.At), 1.2, colour.Fade(3*(1-(at-train.At).Float()/reach.Float())))
			}
		}
	}
}

// drawTrains draws them as they stood some part of a tick ago, with those that were lost on top.
func (y *yard) drawTrains(c *display.Canvas, lag games.Fixed) {
	for _, state := range [...]shift.State{shift.Running, shift.Wrecked, shift.Missed} {
		for index := range y.game.Trains {
			if y.game.Trains[index].State == state {
				y.drawTrain(c, index, lag)
			}
		}
	}
}

func (y *yard) drawTrain(c *display.Canvas, index int, lag games.Fixed) {
	const rollsOn = 50 // ticks for which a missed train is seen on its wrong way
	defer c.Restore(c.Save())
	train, lost := &y.game.Trains[index], y.lost[index]
	behind, crash := train.Speed.Mul(lag), wreck{at: lost.at, spread: display.EaseOut(float32(lost.ticks) / 20)}
	if train.State == shift.Missed {
		behind = train.Speed * games.Fixed(int(train.Fading)-min(lost.ticks, rollsOn))
	}
	if y.game.Lives > 0 {
		c.Fade(2 * (1 - float32(train.Fading)/shift.FadeTicks))
	}
	for place := len(train.Wagons()); place >= 0; place-- {
		pose, visible := train.Route.Pose(train.Car(place) - behind)
		if !visible {
			continue
		}
		at, heading := y.pose(pose)
		var soot float32
		if train.State == shift.Wrecked {
			at, heading, soot = crash.scatter(&railway.Car{Train: index, Place: place}, at, heading)
		}
		if place > 0 {
			drawCoach(c, train.Kind, train.Wagons()[place-1], at, heading, soot)
			continue
		}
		c.Mark("engine", index, display.Around(at, 52, 52))
		if y.theme.lamps && soot == 0 {
			c.SpriteAlong(puffSprite, at.Add(heading.Scale(64)), xy(96, 52), heading, rgb(0xFFF3C4).Fade(0.3))
		}
		drawLocomotive(c, train.Kind, tint(train).Mix(iron, soot), at, heading)
		if train.State == shift.Missed {
			c.Stamp(discSprite, at, 0.6, engineRed)
			c.Stamp(display.CrossIcon, at, 0.8, display.White)
		}
	}
}

// drawLocomotive paints an ordinary engine in the colour that its train needs next. Each other kind has its own shape.
func drawLocomotive(c *display.Canvas, kind shift.Kind, colour display.Color, at, heading display.Vec) {
	switch kind {
	case shift.Shuttle:
		lay(c, railcarSprite, at, heading, colour)
		c.Stamp(passengerSprite, at.Sub(heading.Scale(6)), 0.62, display.Ground)
	case shift.Express:
		lay(c, expressSprite, at, heading, display.White.Mix(colour, 0.25))
	case shift.Goods:
		lay(c, engineSprite, at, heading, grey(0.5))
		lay(c, stripes[level.Slow], at.Sub(heading.Scale(16)), heading, display.Amber)
	case shift.Royal:
		c.Stamp(puffSprite, at, 3.2, display.Yellow.Fade(0.3))
		lay(c, engineSprite, at, heading, brass)
		c.Stamp(crownSprite, at.Sub(xy(0, 12)), 1.1, display.White)
	default:
		lay(c, engineSprite, at, heading, colour)
	}
}

func drawCoach(c *display.Canvas, kind shift.Kind, wagon shift.Wagon, at, heading display.Vec, soot float32) {
	if kind == shift.Royal {
		lay(c, nextMarkSprite, at, heading, display.Yellow)
	}
	switch {
	case wagon.Load == shift.Full || wagon.Colour == level.Coal:
		drawWagon(c, level.Wagon{Colour: wagon.Colour, Full: true}, at, heading, soot)
	case wagon.Load == shift.Commuters:
		lay(c, emptyWagonSprite, at, heading, display.White)
		c.Stamp(passengerSprite, at.Sub(heading.Scale(10)), 0.6, display.White)
		c.Stamp(passengerSprite, at.Add(heading.Scale(10)), 0.6, display.White)
	default: // with no colour and no sign, so that the eye passes over it
		lay(c, emptyWagonSprite, at, heading, grey(0.85).Mix(iron, soot))
	}
}

func (y *yard) puffEngines() {
	const every = 7
	for index := range y.game.Running().All() {
		train := &y.game.Trains[index]
		if (y.ticks+3*index)%every != 0 || train.Kind == shift.Shuttle {
			continue
		}
		pose, visible := train.Route.Pose(train.At)
		if !visible {
			continue
		}
		at, heading := y.pose(pose)
		puff := display.Burst{At: at.Add(heading.Scale(14)), Count: 1, Color: display.White.Fade(0.42), Speed: 0.25, Drift: xy(0.2, -0.75), Life: 50, Size: 14, Grow: 0.42, Sprite: puffSprite}
		switch train.Kind {
		case shift.Goods:
			puff.Color, puff.Grow = iron.Fade(0.55), 0.6
		case shift.Royal:
			puff.Color, puff.Sprite, puff.Count, puff.Speed, puff.Grow, puff.Size = display.Yellow, display.StarIcon, 2, 1.8, 0, 22
		case shift.Express:
			puff = display.Burst{At: at, Area: xy(44, 44), Count: 3, Color: display.White.Fade(0.7), Drift: heading.Scale(-1), Life: 26, Size: 5, Streak: 50}
		default:
		}
		y.smoke.Add(puff)
	}
}

// drawComing shows on each shed what its next train needs, in a ring that runs out as it enters.
func (y *yard) drawComing(c *display.Canvas) {
	for index := range y.game.Running().All() {
		train := &y.game.Trains[index]
		if train.At >= 0 || !y.isNextOut(train) {
			continue
		}
		shed := &y.sites[train.Route.Entry]
		c.Mark("arrival", index, y.target(train.Route.Entry))
		c.Stamp(discSprite, shed.at, 0.9, display.Ground)
		c.Arc(shed.at, 27.5, -display.Turn/4, display.Turn*min(float32(train.TicksTo(0)+1)/shift.Notice, 1), 5, display.White)
		c.Stamp(discSprite, shed.at, 0.64, tint(train))
		switch train.Kind {
		case shift.Shuttle:
			c.Stamp(passengerSprite, shed.at, 0.75, display.Ground)
		case shift.Royal:
			c.Stamp(crownSprite, shed.at, 0.9, display.White)
		default:
			c.Stamp(looks[train.Wagons()[0].Colour].symbol, shed.at, 0.9, display.Ground)
		}
	}
}

func (y *yard) isNextOut(train *shift.Train) bool {
	for index := range y.game.Running().All() {
		other := &y.game.Trains[index]
		if other.Route.Entry == train.Route.Entry && other.At < 0 && other.At > train.At {
			return false
		}
	}
	return true
}
