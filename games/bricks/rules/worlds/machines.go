package worlds

import "marquee/games"

// Machines are the walls that are made by rule, and the bosses' guards.

// weave is a pattern of threads, by a place's distance from the middle column and its row.
type weave func(out, row int) int

var weaves = [...]weave{
	func(out, row int) int { return out + row },                   // arrows up
	func(out, row int) int { return out + 8 - row },               // arrows down
	func(out, row int) int { return out + max(row-3, 3-row) },     // diamonds
	func(out, row int) int { return max(out, 2*row-5, 5-2*row) },  // frames
	func(out, row int) int { return (out+1)/2 + row/2*2 },         // blocks
	func(out, row int) int { return row + max(out%4-2, 2-out%4) }, // zigzags
	func(out, row int) int { return row + out*out/9 },             // arches
}

// threadings are the letters that a weave's threads take in turn. The first few leave no holes.
var threadings = [...]string{"1232", "112233", "11223322", "1122.33", "12.32"}

const solidThreadings = 3

// weave lays rows of a pattern, from its row first on, in the last part.
func (b *builder) weave(pattern weave, threads string, columns, first, rows int, top games.Fixed) {
	for row := range rows {
		for column := range columns {
			out := max(column-columns/2, columns/2-column)
			if letter := threads[pattern(out, first+row)%len(threads)]; letter != '.' {
				b.put(b.brickFor(letter), column, columns, row, top)
			}
		}
	}
}

func (b *builder) anyWeave(threadingsAllowed int) (weave, string) {
	return weaves[b.random.Below(len(weaves))], threadings[b.random.Below(threadingsAllowed)]
}

// belts is bands of one pattern that slide against each other, so that it comes together now and then.
func (b *builder) belts() {
	b.wall.Name = "belts"
	pattern, threads := b.anyWeave(solidThreadings) // holes in belts that slide apart would look scattered
	widths := [...][4]int{{9, 9, 9, 9}, {11, 9, 7, 5}, {5, 7, 9, 11}, {7, 11, 11, 7}, {11, 7, 7, 11}}[b.random.Below(5)]
	period := b.period(7)
	for band, columns := range widths {
		room := Width/2 - BrickWidth*games.Fixed(columns)/2 - 3*BallRadius
		b.wall.addPart(Part{Motion: Slide, home: games.Vec{X: Width / 2}, sweep: room, period: period})
		b.weave(pattern, threads, columns, 2*band, 2, wallTop+games.Fixed(band)*(2*BrickHeight+14*unit))
		period = -period
	}
	b.turnPair(Bomb)
}

// pendants is two charms that swing.
func (b *builder) pendants() {
	const rope, apart = 240 * unit, 156 * unit
	b.wall.Name = "pendants"
	period, charm := b.period(5), charms[b.random.Below(len(charms))]
	for _, side := range [...]games.Fixed{-1, 1} {
		b.wall.addPart(Part{Motion: Swing, home: games.Vec{X: Width/2 + side*apart, Y: -rope}, sweep: 7 * unit, period: period})
		b.lay(charm, rope+wallTop+6*unit, false)
		b.palette[0], b.palette[2] = b.palette[2], b.palette[0]
	}
}

// press is a slab with an armoured face, which comes down.
func (b *builder) press() {
	const columns, rows = 13, 5
	b.wall.Name = "press"
	pattern, threads := b.anyWeave(len(threadings))
	b.wall.addPart(Part{Motion: Sink, home: games.Vec{X: Width / 2}, sweep: 20 * unit, period: 4 * second})
	b.weave(pattern, threads, columns, 0, rows, wallTop)
	b.lay(teeth[b.random.Below(len(teeth))], wallTop+rows*BrickHeight, false)
}

// wheels is rings that turn against each other: round one hub, or round two.
func (b *builder) wheels() {
	b.wall.Name = "wheels"
	period := b.period(14)
	hubs, rings := []games.Fixed{Width / 2}, 4
	if b.random.Chance(1, 2) {
		hubs, rings = []games.Fixed{Width/2 - 176*unit, Width/2 + 176*unit}, 3
	}
	spokes := [...]string{"1", "12", "1122", "111.", "123"}
	first := b.random.Below(len(spokes))
	for _, x := range hubs {
		centre := games.Vec{X: x, Y: wallTop + ringRadius(rings-1) + BrickHeight/2}
		b.wall.addPart(Part{home: centre})
		b.wall.add(newBrick(Keg, Red), games.Vec{}, games.Vec{X: unit})
		for ring := range rings {
			b.ring(centre, ring, spokes[(first+ring)%len(spokes)], period)
			b.palette, period = [3]Colour{b.palette[1], b.palette[2], b.palette[0]}, -period
		}
	}
}

func ringRadius(ring int) games.Fixed { return 62*unit + games.Fixed(ring)*(BrickHeight+5*unit) }

// ring lays letters round a centre, again and again. The rings hold 6, 10, 14 and 18 bricks.
func (b *builder) ring(centre games.Vec, ring int, letters string, period int32) {
	b.wall.addPart(Part{Motion: Turn, home: centre, period: period})
	count := int32(6 + 4*ring)
	for i := range count {
		angle := phase(i, count) - games.QuarterTurn
		// Each half repeats the other, so that the ring is even whatever the letters' length.
		if letter := letters[int(i%(count/2))%len(letters)]; letter != '.' {
			b.wall.add(b.brickFor(letter), angle.Vec(ringRadius(ring)), (angle + games.QuarterTurn).Vec(unit))
		}
	}
}

func (b *builder) guardRows(top, sweep games.Fixed, rows ...string) {
	b.wall.addPart(Part{Motion: Slide, home: games.Vec{X: Width / 2}, sweep: sweep, period: b.period(9)})
	b.lay(rows, top, false)
}

func (b *builder) speakers() { b.guardRows(318*unit, 40*unit, "121...2...121", ".3...121...3.") }

func (b *builder) shoal() { b.guardRows(356*unit, 90*unit, "12..121..21") }

func (b *builder) anvils() { b.guardRows(330*unit, 30*unit, "1221.....1221", ".OO.......OO.") }

func (b *builder) orbit() {
	centre, period := games.Vec{X: Width / 2, Y: 230 * unit}, b.period(9)
	b.ring(centre, 2, "11122..", period)
	b.ring(centre, 3, "33.33.3..", -period)
}
