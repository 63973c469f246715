package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules"
)

const (
	mostFlights = 2 * games.MaxMoves
	bannerTicks = rules.RestTicks - flipTicks
)

// gains go with heatColours.
var gains = [len(heatColours)]string{"+1", "+2", "+4", "+8", "+16", "+32"}

// effects are the passing things that answer a player.
type effects struct {
	sparks, confetti *display.Particles
	shakes           [2]display.Shake
	flights          []flight
	tags             [2]tag  // each table's last mistake, or a tip
	gains            [2]tag  // its last find's points
	losses           [2]loss // the points that its last mistake cost
	clockTag         tag
	banners          [2]banner
	warmth           [2]float32 // each table's heat, smoothed

	gainText, costText string
}

// flight is a found card that pops, and then flies to its word.
type flight struct {
	table  *table
	slot   *slot
	from   display.Rect
	chip   int
	colour display.Color
	age    int
}

// banner is a headline, and the part of a table that it lies across.
type banner struct {
	display.Banner
	band display.Rect
}

func newEffects(stage *games.Stage, game *rules.Rules) effects {
	gain, cost := game.Stakes()
	costMessage := "seconds.less"
	if !game.CountsDown() {
		costMessage = "seconds.more"
	}
	return effects{
		sparks: display.NewParticles(320), confetti: display.NewParticles(180), flights: make([]flight, 0, mostFlights),
		gainText: stage.Text("seconds.more", "Seconds", gain), costText: stage.Text(costMessage, "Seconds", cost),
	}
}

// celebrate grows with the combo: more sparks, thrown further, in a hotter colour.
func (e *effects) celebrate(t *table, found *slot, box display.Rect, points int32) {
	heat := heat(points)
	colour := heatColours[max(heat, 2)]
	e.sparks.Add(display.Burst{
		At: box.Centre(), Count: 16 + 8*heat, Color: colour, Speed: 9 + 1.6*float32(heat),
		Life: 30 + 3*heat, Size: 9, Drag: 0.08, Gravity: 0.08, Streak: 2.2,
	})
	e.gains[t.seat] = tag{gains[heat], tagPlace(t, box), heatColours[heat], tagTicks * 2 / 3}
	e.tags[t.seat].left = 0
	if points == 0 { // a lucky guess
		e.gains[t.seat].word = "+0"
	}
	if len(e.flights) < cap(e.flights) {
		chip := t.words.placeOf(found.picture)
		t.words.chips[chip].awaited++
		e.flights = append(e.flights, flight{table: t, slot: found, from: box.Scaled(cardShare), chip: chip, colour: colour})
	}
}

// tagPlace is on a card's edge: clear of the finger, yet not taken for its neighbour's.
func tagPlace(t *table, card display.Rect) display.Vec {
	const taken = 64 // by what hangs under the clock and the score
	if card.Y < t.area.Y+taken {
		return display.V(card.Centre().X, max(card.Bottom()-2, t.area.Y+taken))
	}
	return display.V(card.Centre().X, card.Y+2)
}

// name says what a wrong card shows.
func (e *effects) name(t *table, box display.Rect, word string) {
	e.tags[t.seat], e.gains[t.seat].left = tag{word, tagPlace(t, box), alarm, tagTicks}, 0
}

// noteSeconds hangs a gain or a loss under a clock.
func (e *effects) noteSeconds(at display.Vec, text string, colour display.Color) {
	e.clockTag = tag{text, at, colour, tagTicks / 2}
}

func (e *effects) dropTags() {
	e.tags, e.gains, e.losses, e.clockTag = [2]tag{}, [2]tag{}, [2]loss{}, tag{}
}

// announce takes away the tags that its headline would cover.
func (e *effects) announce(t *table, title, line string, colour display.Color) {
	headline := &e.banners[t.seat]
	headline.Show(title, line, colour, bannerTicks)
	headline.band = t.clearestBand()
	for _, under := range [...]*tag{&e.tags[t.seat], &e.gains[t.seat], &e.losses[t.seat].tag, &e.clockTag} {
		if headline.band.Inset(-44).Contains(under.at) {
			under.left = 0
		}
	}
}

func (e *effects) throwConfetti(area display.Rect) {
	for _, colour := range [...]display.Color{display.Amber, display.Pink, display.Green, display.Cyan, display.Violet} {
		e.confetti.Add(display.Burst{
			At: area.Centre(), Area: display.V(area.W/2, 40), Count: 34, Color: colour, Speed: 17, Drift: display.V(0, -6),
			Life: 100, Size: 18, Drag: 0.04, Gravity: 0.22, Streak: 0.4, Sprite: confetto,
		})
	}
}

// box is where the picture is, and how far along its way, from 0 to 1.
func (f *flight) box() (box display.Rect, way float32) {
	way = share(f.age-popTicks, flightTicks)
	popped := f.from.Scaled(display.Lerp(1, 1.35, display.EaseBack(share(f.age, popTicks))))
	box = popped.Lerp(display.Around(f.table.words.chipBox(f.chip).Centre(), 52, 52), way*way)
	box.Y -= 70 * display.Sin(way*display.Turn/2) * (1 - way) // a hop before the dive
	return box, way
}

func (v *view) updateEffects() {
	e := &v.effects
	flying := e.flights[:0]
	for _, f := range e.flights {
		f.age++
		box, way := f.box()
		if way < 1 {
			e.sparks.Add(display.Burst{At: box.Centre(), Count: 1, Color: f.colour, Speed: 1, Life: 18, Size: 20, Grow: -0.6})
			flying = append(flying, f)
			continue
		}
		f.table.words.land(f.chip)
		e.sparks.Add(display.Burst{At: box.Centre(), Area: display.V(120, 20), Count: 12, Color: f.colour, Speed: 5, Life: 22, Size: 9, Drag: 0.06})
		v.stage.PlayAt(&landCue, 0, box.Centre().X)
	}
	e.flights = flying
	for seat := range v.tables {
		e.shakes[seat].Update()
		e.banners[seat].Update()
		e.tags[seat].update()
		e.gains[seat].update()
		e.losses[seat].update()
		combo := v.game.Players[v.seatAt(&v.tables[seat])].Combo
		e.warmth[seat] = display.Approach(e.warmth[seat], float32(heat(combo)), 0.1)
	}
	e.clockTag.update()
	e.sparks.Update()
	e.confetti.Update()
}

func (v *view) drawEffects(c *display.Canvas) {
	defer c.Restore(c.Save())
	e := &v.effects
	c.On(display.Front)
	for i := range e.flights {
		f := &e.flights[i]
		box, way := f.box()
		v.drawFace(c, f.slot, box, way*way*0.8, display.White)
		drawRim(c, f, box, way)
		wave := display.EaseOut(share(f.age, popTicks+flightTicks))
		c.Ring(f.from.Centre(), f.from.W*(0.6+0.7*wave), 2+7*(1-wave), f.colour.Fade(1-wave))
	}
	e.sparks.Draw(c)
	e.clockTag.draw(c, v.tables[0].area)
	e.confetti.Draw(c)
	for seat := range v.tables {
		e.losses[seat].draw(c, v.tables[seat].area)
		e.gains[seat].draw(c, v.tables[seat].area)
		e.tags[seat].draw(c, v.tables[seat].area)
		if t := &v.tables[seat]; v.waits(t) { // say why the board has gone dim, over the last find's points
			note := tag{v.stage.Text("waiting"), t.area.At(0.5, 0.75), v.colourOf(t), tagTicks}
			note.draw(c, t.area)
		}
		e.banners[seat].Draw(c, e.banners[seat].band)
	}
}

// drawRim lights a card's edge while it pops, which lifts it off its neighbours.
func drawRim(c *display.Canvas, f *flight, box display.Rect, way float32) {
	defer c.Restore(c.Save())
	c.Fit(f.from, box)
	c.Fade(1 - 4*way)
	c.Glow(f.from, f.from.W/6, 14, f.colour)
	c.Outline(f.from, f.from.W/6, 3, f.colour)
}
