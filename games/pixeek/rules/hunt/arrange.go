package hunt

import (
	"cmp"
	"math"
	"slices"

	"marquee/games"
)

// arrangePage lays a side of the place out on a page: its props, and a square for each picture.
func (d *dealer) arrangePage(page int32) {
	p, zones := d.puzzle, d.setting.sides[d.puzzle.Sides[page]]
	first := p.count
	for i := range zones {
		z := &zones[i]
		if z.afloat && d.round.Kind == Odd && d.setting.earthbound {
			continue
		}
		width, free := z.right-z.left, z.right-z.left-2*abs(z.roams)*d.swing
		count := max((z.room*d.crowd*free/width+50)/100, 1)
		for column := range count {
			p.add(d.roomiestSpot(z, column, count, page, p.things[first:p.count]))
		}
	}
	last := p.count
	for tries := 0; tries < 6*d.props && p.count < last+d.props; tries++ {
		d.tuckAway(&p.things[first+d.random.Below(last-first)], p.things[last:p.count])
	}
	slices.SortStableFunc(p.things[first:p.count], func(a, b Thing) int { return cmp.Compare(a.foot(), b.foot()) })
}

// roomiestSpot tries a few places in one of a zone's columns and takes the one farthest from the others, which looks strewn but not heaped.
func (d *dealer) roomiestSpot(z *zone, column, columns, page int32, others []Thing) (best Thing) {
	const tries, edge = 3, 6
	thing := Thing{Page: page, Twin: Nothing, Afloat: z.afloat, Swing: z.roams * d.swing, Mirrored: d.random.Chance(1, 2), zone: z}
	thing.Size = min(d.random.Between(z.small, z.large), z.back-edge)
	tilt := d.tilt
	if !z.afloat {
		tilt /= 3
	}
	thing.Tilt = d.random.Between(-tilt, tilt)
	left, right := z.left+abs(thing.Swing)+edge, z.right-abs(thing.Swing)-edge
	pitch, most := (right-left)/columns, int32(-1)
	middle, play := left+column*pitch+pitch/2, max(pitch-thing.Size*2/3, 16)/2
	for range tries + (z.front-z.back)/30 {
		thing.X = min(max(middle+d.random.Between(-play, play), left+thing.Size/2), right-thing.Size/2)
		thing.Y = d.random.Between(z.back, z.front) - thing.Size/2
		room := thing.nearest(others)
		if room > most {
			best, most = thing, room
		}
	}
	return best
}

// nearest is the square of the distance to the nearest of some things.
func (t *Thing) nearest(others []Thing) int32 {
	least := int32(math.MaxInt32)
	for i := range others {
		across, down := others[i].X-t.X, others[i].Y-t.Y
		least = min(least, across*across+down*down)
	}
	return least
}

// tuckAway puts a prop before one side of a thing, if its zone has any and no other is near.
func (d *dealer) tuckAway(thing *Thing, props []Thing) {
	const spacing = 140
	z, size := thing.zone, thing.Size*5/4
	prop := Thing{Picture: z.prop, Role: Scenery, Page: thing.Page, Size: size, Twin: Nothing, Afloat: z.afloat, Mirrored: d.random.Chance(1, 2)}
	side := 2*d.random.Between(0, 1) - 1
	prop.X = min(max(thing.X+side*size*11/20, z.left+size/2), z.right-size/2)
	prop.Y = thing.foot() + 3 - size/2
	if z.afloat {
		prop.Y += size / 6
	}
	if z.prop != 0 && prop.nearest(props) > spacing*spacing {
		d.puzzle.add(prop)
	}
}

// copyPage makes the second page like the first.
func (d *dealer) copyPage() {
	for _, thing := range d.puzzle.Things() {
		thing.Page = 1
		d.puzzle.add(thing)
	}
}

// ring is a circle of squares on a round card.
type ring struct {
	count                int
	radius, small, large int32
}

func ringsFor(count int) [2]ring {
	switch {
	case count <= 7:
		return [2]ring{{1, 0, 100, 140}, {count - 1, 166, 94, 132}}
	case count <= 9:
		return [2]ring{{1, 0, 100, 150}, {count - 1, 174, SmallestAnswer, 116}}
	}
	return [2]ring{{2, 60, SmallestAnswer, 104}, {count - 2, 184, SmallestAnswer, 104}}
}

// arrangeCard lays out a round card, whose pictures lie at any angle and do not hide each other.
func (d *dealer) arrangeCard(page int32) {
	for _, r := range ringsFor(d.onCard) {
		angle := games.Angle(d.random.Uint64())
		for range r.count {
			angle += games.Angle(1 << 16 / r.count)
			at := angle.Vec(games.Whole(r.radius))
			d.puzzle.add(Thing{
				Page: page, X: PageWidth/2 + at.X.Floor(), Y: PageHeight/2 + at.Y.Floor(), Size: d.random.Between(r.small, r.large),
				Tilt: d.random.Between(-6*d.tilt, 6*d.tilt), Twin: Nothing, Afloat: true,
			})
		}
	}
}
