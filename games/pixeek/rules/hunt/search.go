package hunt

import "marquee/games/pixeek/pictures"

// leastShadowGap is how far apart in shape a picture that is known only by its shadow is from all others in its puzzle.
const leastShadowGap = 30

// dealSearch fills a scene in which the cards say what to find.
func (d *dealer) dealSearch() bool {
	terms := kindTerms[d.round.Kind]
	asks := terms.asks
	if d.round.Kind == Memory {
		asks = min(asks+int(d.round.Stage())/6, 5)
	}
	for range asks {
		index := d.hideAnswer()
		if index == Nothing {
			return false
		}
		d.puzzle.ask(index)
		d.bar(d.puzzle.things[index].Picture)
	}
	return (!terms.prize || d.round.Number == 0 || d.hidePrize()) && d.fillDecoys()
}

func (d *dealer) hidePrize() bool {
	index := d.hide(func(thing *Thing, _ Outline) (found bool) {
		thing.Picture, found = d.draw(thing.zone.pool, anyPicture)
		return found
	})
	if index != Nothing {
		d.puzzle.Prize, d.puzzle.things[index].Role = int32(index), Prize
		d.barred.addWithKin(d.puzzle.things[index].Picture)
	}
	return index != Nothing
}

func (d *dealer) byShadow() bool { return d.round.Kind == Silhouette || d.round.Kind == Backlit }

func (d *dealer) hideAnswer() int {
	p := d.puzzle
	switch {
	case d.round.Kind == Chase:
		return d.hidePicture(d.setting.thief)
	case d.round.Kind == Swarm && p.asked > 0:
		return d.hidePicture(p.things[p.asks[0]].Picture)
	}
	return d.hide(func(thing *Thing, covered Outline) (found bool) {
		if !d.byShadow() {
			thing.Picture, found = d.draw(thing.zone.pool, anyPicture)
			return found
		}
		thing.Mirrored = false // as on its card
		thing.Picture, found = d.draw(thing.zone.pool, func(id pictures.ID) bool { return telltale[id] })
		return found && (d.round.Kind != Backlit || (covered&thing.outline()).cells() <= 2) // shadows run into each other
	})
}

// bar keeps all that could be taken for an answer out of the puzzle.
func (d *dealer) bar(answer pictures.ID) {
	d.barred.addWithKin(answer)
	if !d.byShadow() {
		return
	}
	for id := range pictures.ID(pictures.Count) {
		d.barred[id] = d.barred[id] || apart(id, answer) < leastShadowGap
	}
}
