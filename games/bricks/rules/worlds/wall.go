package worlds

import "marquee/games"

// MostBricks limits a wall.
const MostBricks = 128

const (
	mostParts = 8

	brickReach = 29 * unit // from a brick's centre to its corner
)

// Motion is how a part of a wall moves.
type Motion uint8

// The motions.
const (
	Still Motion = iota
	Slide        // from side to side
	Swing        // about a point above the field
	Sink         // a step at a time
	Turn
)

// Part is some bricks that move as one.
type Part struct {
	Motion    Motion
	At, Along games.Vec // its origin and its x axis, now

	home       games.Vec
	sweep      games.Fixed // units of a slide or of a step down, or degrees of a swing
	period     int32       // ticks; negative turns the other way
	first, end uint8       // of its bricks
	low, high  games.Vec   // the corners round them
}

// Wall is the bricks in play.
type Wall struct {
	Name  string // a picture's, or a machine's
	Ticks int32  // of its motion
	Left  int32  // bricks still to break
	Total int32

	bricks                [MostBricks]Brick
	parts                 [mostParts]Part
	brickCount, partCount uint8
	age                   int32 // ticks for which it has been played
	burning               int32 // fuses
}

// Bricks returns every place in the wall, with what stands or stood there.
func (w *Wall) Bricks() []Brick { return w.bricks[:w.brickCount] }

// Parts returns the pieces that move.
func (w *Wall) Parts() []Part { return w.parts[:w.partCount] }

// Place returns where in the field a brick is now, and the direction of its length.
func (w *Wall) Place(b *Brick) (at, along games.Vec) {
	part := &w.parts[b.part]
	return part.At.Add(turned(b.at, part.Along)), turned(b.along, part.Along)
}

// Strain goes from 0 to One, at which the wall falls. It needs less as time passes, so that nobody hunts a last brick.
func (w *Wall) Strain() games.Fixed {
	needed := max(w.Total*firmPercent*min(givesUp-w.age, givesUp-firmFor)/(100*(givesUp-firmFor)), 0)
	if w.Total-w.Left >= needed {
		return unit
	}
	return games.Whole(w.Total-w.Left) / games.Fixed(needed)
}

func (w *Wall) addPart(part Part) {
	part.first, part.end = w.brickCount, w.brickCount
	w.parts[w.partCount] = part
	w.parts[w.partCount].pose(0)
	w.partCount++
}

// add puts a brick in the last part.
func (w *Wall) add(b Brick, at, along games.Vec) {
	part := &w.parts[w.partCount-1]
	if part.first == part.end {
		part.low, part.high = at, at
	}
	part.low = games.Vec{X: min(part.low.X, at.X), Y: min(part.low.Y, at.Y)}
	part.high = games.Vec{X: max(part.high.X, at.X), Y: max(part.high.Y, at.Y)}
	b.at, b.along, b.part = at, along, w.partCount-1
	w.bricks[w.brickCount] = b
	w.brickCount++
	part.end++
	if b.Kind != Steel {
		w.Left++
		w.Total++
	}
}

func (w *Wall) move() {
	w.Ticks++
	w.age++
	for i := range w.Parts() {
		w.parts[i].pose(w.Ticks)
	}
}

func (p *Part) pose(ticks int32) {
	const mostSteps, stepTicks = 7, second / 2
	p.At, p.Along = p.home, games.Vec{X: unit}
	switch p.Motion {
	case Slide:
		p.At.X += phase(ticks, p.period).Sin().Mul(p.sweep)
	case Swing:
		p.Along = games.Angle(phase(ticks, p.period).Sin().Mul(p.sweep) / 360).Vec(unit)
	case Sink:
		begun := games.Whole(max(ticks%p.period-(p.period-stepTicks), 0)) / stepTicks
		p.At.Y += min(games.Whole(ticks/p.period)+begun, mostSteps*unit).Mul(p.sweep)
	case Turn:
		p.Along = phase(ticks, p.period).Vec(unit)
	case Still:
	}
}

// phase is how far a motion that repeats has come.
func phase(ticks, period int32) games.Angle { return games.Angle(int64(ticks) << 16 / int64(period)) }

// near appends the standing bricks that may lie within some reach of a place.
func (w *Wall) near(found []uint8, at games.Vec, reach games.Fixed) []uint8 {
	reach += brickReach
	for i := range w.Parts() {
		part := &w.parts[i]
		p := unturned(at.Sub(part.At), part.Along)
		if p.Y-reach > part.high.Y || p.Y+reach < part.low.Y || p.X-reach > part.high.X || p.X+reach < part.low.X {
			continue
		}
		for index := part.first; index < part.end; index++ {
			if b := &w.bricks[index]; b.Hits > 0 && (b.at.Y-p.Y).Abs() < reach && (b.at.X-p.X).Abs() < reach {
				found = append(found, index)
			}
		}
	}
	return found
}

// away is the way from the nearest point of a brick to a place, and nothing for a place inside it.
func (w *Wall) away(b *Brick, from games.Vec) games.Vec {
	at, along := w.Place(b)
	p := unturned(from.Sub(at), along)
	return turned(p.Sub(games.Vec{X: within(p.X, BrickWidth/2), Y: within(p.Y, BrickHeight/2)}), along)
}

// nearest finds which of some bricks is nearest to a place, if any is within reach.
func (w *Wall) nearest(among []uint8, to games.Vec, reach games.Fixed) (index uint8, away games.Vec, found bool) {
	least := int64(reach) * int64(reach)
	for _, candidate := range among {
		if b := &w.bricks[candidate]; b.Hits > 0 {
			if gap := w.away(b, to); gap.Dot(gap) < least {
				index, away, found, least = candidate, gap, true, gap.Dot(gap)
			}
		}
	}
	return index, away, found
}
