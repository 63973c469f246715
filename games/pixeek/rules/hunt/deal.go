package hunt

import (
	"marquee/games"
	"marquee/games/pixeek/pictures"
)

// dealer makes a round's puzzles. It lays out squares first, and then chooses their pictures, the answers before the decoys.
type dealer struct {
	level
	random  games.Rand
	round   *Round
	setting *setting
	puzzle  *Puzzle
	first   int32 // the side of the place that the first page shows

	barred set // what no further thing may show
	uses   [PictureCount]uint8
	order  [MostThings]int // scratch for shuffled
}

// Deal makes a round from nothing but its arguments. Each attempt at the round gets other puzzles.
func (r *Round) Deal(seed uint64, twist string, number, attempt int32) {
	const firstStream = 1 << 8 // those below are for bots
	r.Number = number
	r.Place, r.Kind = bill(twist, number)
	d := dealer{round: r, setting: &settings[r.Place], random: games.NewRand(seed, uint64(firstStream*(1+number)+attempt))}
	d.first = d.random.Between(0, 1)
	for i := range r.Puzzles() {
		d.level, d.puzzle = levelOf(number), &r.puzzles[i]
		if twist == restless {
			liveliest := levelOf(Places * RoundsInStage)
			d.swing, d.spin = liveliest.swing, liveliest.spin
		}
		if r.Kind == Backlit {
			d.props = 0 // shadows run into each other
		}
		d.crowd = d.crowd * kindTerms[r.Kind].crowd / 100
		for !d.deal(i) { // too few things could be seen well
			d.crowd = max(d.crowd-3, 45)
		}
	}
}

// bill says where a round is played, and of what kind it is. Each lap pairs places and kinds anew.
func bill(twist string, number int32) (Place, Kind) {
	stage, turn := number/RoundsInStage, number%RoundsInStage
	place, usual := Place(stage%Places), programme[(stage+3*(stage/Places))%Places]
	if twist == backwards {
		place = Places - 1 - place
	}
	opener, forced := openers[twist]
	switch {
	case turn == RoundsInStage-1:
		return place, Chase
	case forced && turn == 0:
		return place, opener
	case forced && usual[turn] == opener:
		return place, usual[0]
	}
	return place, usual[turn]
}

// deal makes one of the round's puzzles, and reports whether it came out fair.
func (d *dealer) deal(index int) bool {
	*d.puzzle = Puzzle{Prize: Nothing, Sides: [2]int32{d.first, 1 - d.first}, Swing: d.swing}
	d.barred, d.uses = set{}, [PictureCount]uint8{}
	switch d.round.Kind {
	case Shared:
		return d.dealCards()
	case Differences:
		return d.dealDifferences()
	}
	d.arrangePage(0)
	d.arrangePage(1)
	if d.round.Kind == Odd {
		return d.dealOdd(index)
	}
	return d.dealSearch()
}

// shuffled returns the indices of the first so many things in random order, until it is called again.
func (d *dealer) shuffled(count int) []int {
	for i := range count {
		d.order[i] = i
	}
	games.Shuffle(&d.random, d.order[:count])
	return d.order[:count]
}

// hide finds a decoy's square that dress can give a picture which shows well, and returns its index or Nothing.
// The higher the level, the more often it is one that lies partly behind something.
func (d *dealer) hide(dress func(thing *Thing, covered Outline) bool) int {
	const tuckedCells = 14
	p := d.puzzle
	for _, tucked := range [...]bool{d.random.Chance(20+d.likeness*2/3, 100), false} {
		for _, index := range d.shuffled(p.count) {
			thing, plain := &p.things[index], p.things[index]
			if thing.Role != Decoy || thing.Size < SmallestAnswer {
				continue
			}
			covered := p.covered(index)
			if (!tucked || covered.cells() >= tuckedCells) && dress(thing, covered) && thing.showsThrough(covered) {
				return index
			}
			*thing = plain
		}
	}
	return Nothing
}

// hidePicture is hide for a picture that may lie in any zone.
func (d *dealer) hidePicture(id pictures.ID) int {
	return d.hide(func(thing *Thing, _ Outline) bool {
		thing.Picture = id
		return true
	})
}

// draw picks a picture that is not barred and that suits, and reports whether the pool has one.
func (d *dealer) draw(from pool, suits func(pictures.ID) bool) (drawn pictures.ID, found bool) {
	for range 2 * len(from) {
		drawn = from[d.random.Below(len(from))]
		if !d.barred[drawn] && suits(drawn) {
			return drawn, true
		}
	}
	return 0, false
}

func anyPicture(pictures.ID) bool { return true }

// fillDecoys gives each decoy a picture from its zone: seldom a repeat, and by the level one shaped like an answer.
func (d *dealer) fillDecoys() bool {
	const candidates, repeatCost = 5, 22
	p := d.puzzle
	for i := range p.Things() {
		thing, least := &p.things[i], 1<<30
		if thing.Role != Decoy {
			continue
		}
		for range candidates {
			id, found := d.draw(thing.zone.pool, anyPicture)
			if !found {
				return false
			}
			cost := repeatCost*int(d.uses[id]) + d.likeness*d.apartFromAnswers(id)/100
			if cost < least {
				thing.Picture, least = id, cost
			}
		}
		d.uses[thing.Picture]++
	}
	return true
}

func (d *dealer) apartFromAnswers(id pictures.ID) int {
	least := 100
	for _, index := range d.puzzle.Asks() {
		least = min(least, apart(id, d.puzzle.things[index].Picture))
	}
	return least
}
