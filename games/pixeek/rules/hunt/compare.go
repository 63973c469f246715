package hunt

import (
	"marquee/games"
	"marquee/games/pixeek/pictures"
)

// The puzzles that have no cards: the player compares things with each other.

// leastShapeGap is how unlike in shape two things must be where the puzzle lies in telling them apart, so that colour never decides.
const leastShapeGap = 25

// dealOdd fills a scene with a few species and one loner. The round's first puzzle has one species, which explains the rest.
func (d *dealer) dealOdd(index int) bool {
	const leastOfEach = 4
	p, herd := d.puzzle, d.setting.herd
	loner, _ := d.draw(herd, anyPicture)
	at := d.hidePicture(loner)
	if at == Nothing {
		return false
	}
	p.ask(at)
	d.barred.addWithKin(loner)

	var room [8]pictures.ID
	species := room[:min(1+index*(d.species-1)/(kindTerms[Odd].puzzles-1), (p.count-2*d.props-1)/leastOfEach)]
	for i := range species {
		id, found := d.draw(herd, func(id pictures.ID) bool { return apart(id, loner) >= leastShapeGap })
		if !found {
			return false
		}
		species[i] = id
		d.barred.addWithKin(id)
	}
	dealt := 0
	for _, i := range d.shuffled(p.count) {
		if p.things[i].Role == Decoy {
			p.things[i].Picture = species[dealt%len(species)]
			dealt++
		}
	}
	return true
}

// dealCards fills two round cards that have exactly one picture in common.
func (d *dealer) dealCards() bool {
	p := d.puzzle
	p.Spin = d.spin
	d.arrangeCard(0)
	d.arrangeCard(1)
	for i := range p.Things() {
		zones := d.setting.sides[d.random.Below(2)]
		id, found := d.draw(zones[d.random.Below(len(zones))].pool, anyPicture)
		if !found {
			return false
		}
		p.things[i].Picture = id
		d.barred.addWithKin(id)
	}
	one, other := d.random.Below(d.onCard), d.onCard+d.random.Below(d.onCard)
	p.things[other].Picture = p.things[one].Picture
	p.ask(one)
	p.pair(one, other)
	return true
}

// change is how a thing differs from its twin. The plainest come first.
type change int

const (
	removed change = iota
	replaced
	upturned
	mirrored
)

// dealDifferences shows one side of the place twice, and changes some things on either page.
func (d *dealer) dealDifferences() bool {
	p := d.puzzle
	p.Sides[1] = p.Sides[0]
	d.arrangePage(0)
	if !d.fillDecoys() {
		return false
	}
	d.copyPage()
	changes := [...]change{removed, replaced, upturned, replaced, mirrored}
	if d.likeness < 50 {
		changes[len(changes)-1] = removed
	}
	games.Shuffle(&d.random, changes[:])
	onPage := p.count / 2
	for _, how := range changes[:kindTerms[Differences].asks] {
		index := d.hide(func(thing *Thing, covered Outline) bool { return thing.showsThrough(covered) && d.alter(thing, how) })
		if index == Nothing {
			return false
		}
		p.ask(index)
		p.pair(index, (index+onPage)%p.count)
	}
	return true
}

// alter changes a thing, and reports whether its shape shows that.
func (d *dealer) alter(thing *Thing, how change) bool {
	const thinnest = 20 // cells; an outline of fewer is too coarse to tell whether a turn shows
	before, was := thing.outline(), thing.Picture
	switch how {
	case removed:
		thing.Absent = true
		return true
	case replaced:
		d.barred = set{}
		d.barred.addWithKin(was)
		id, found := d.draw(thing.zone.pool, anyPicture)
		if !found {
			return false
		}
		thing.Picture = id
	case upturned:
		thing.Upturned = true
	case mirrored:
		thing.Mirrored = !thing.Mirrored
	}
	return before.cells() >= thinnest && before.unlike(thing.outline()) >= leastShapeGap+10
}
