package worlds

import (
	"strings"

	"marquee/games"
)

// wallTop is the top edge of a wall's first row.
const wallTop = Loft + 8*unit

var (
	// specials is each world's own brick.
	specials = [Worlds]Kind{City: Wire, Reef: Pearl, Forge: Keg, Void: Nova}

	// palettes holds runs of colours that go together, for each world.
	palettes = [Worlds][][3]Colour{
		City:  {{Pink, Violet, Cyan}, {Yellow, Pink, Violet}, {Cyan, White, Pink}, {Green, Cyan, Blue}},
		Reef:  {{Orange, White, Pink}, {Green, Yellow, Orange}, {Pink, Violet, White}, {Yellow, Cyan, Green}},
		Forge: {{Yellow, Orange, Red}, {White, Yellow, Orange}, {Orange, Blue, White}, {Red, White, Cyan}},
		Void:  {{Violet, Cyan, White}, {Green, Yellow, Cyan}, {Pink, White, Blue}, {Yellow, Orange, Violet}},
	}

	// machines is the kind of moving wall that each world brings in.
	machines = [Worlds]func(*builder){City: (*builder).belts, Reef: (*builder).pendants, Forge: (*builder).press, Void: (*builder).wheels}
)

// builder makes one wall.
type builder struct {
	wall    *Wall
	random  *games.Rand
	world   World
	lap     int32
	powder  bool
	palette [3]Colour
}

func (g *Game) newBuilder(random *games.Rand) *builder {
	g.Wall = Wall{}
	choices := palettes[g.World()]
	g.builder = builder{&g.Wall, random, g.World(), g.Lap(), g.Twist == Powder, choices[random.Below(len(choices))]}
	return &g.builder
}

// buildWall makes a world's first wall a picture, and its second a machine: its own at first, and later any.
func (g *Game) buildWall(random *games.Rand) {
	b := g.newBuilder(random)
	switch {
	case g.Stage%StagesInWorld == 0:
		choices := pictures[g.World()]
		first := games.NewRand(g.Seed, stageStream-1-uint64(g.World())) // so that no lap repeats the last one's
		b.picture(choices[(first.Below(len(choices))+int(b.lap))%len(choices)], g.Stage == 0)
	case b.lap == 0:
		machines[g.World()](b)
	default:
		machines[random.Below(len(machines))](b)
	}
	b.finish(2)
	if g.Stage == lifeStage {
		b.hideLife()
	}
}

func (b *builder) picture(chosen picture, still bool) {
	b.wall.Name = chosen.name
	rows := chosen.rows
	room := Width/2 - BrickWidth*games.Fixed(len(rows[0]))/2 - 3*BallRadius
	part, top := Part{home: games.Vec{X: Width / 2}}, wallTop
	switch motion := b.random.Below(3); {
	case still:
	case motion == 0:
		const rope = 420 * unit
		part.Motion, part.home.Y, part.sweep, part.period = Swing, -rope, min(room/16, 6*unit), b.period(7)
		top += rope + 10*unit
	default:
		part.Motion, part.sweep, part.period = Slide, room, b.period(8)
	}
	b.wall.addPart(part)
	b.lay(rows, top, b.random.Chance(1, 2))
}

// period is about so many seconds, less in later laps, and either way round.
func (b *builder) period(seconds int32) int32 {
	return (seconds*second + b.random.Between(0, second)) * 3 / (3 + min(b.lap, 3)) * (1 - 2*b.random.Between(0, 1))
}

// lay puts rows of letters in the last part, centred on its origin.
func (b *builder) lay(rows []string, top games.Fixed, mirrored bool) {
	for row, letters := range rows {
		for column := range len(letters) {
			letter := letters[column]
			if mirrored {
				letter = letters[len(letters)-1-column]
			}
			if letter != '.' {
				b.put(b.brickFor(letter), column, len(letters), row, top)
			}
		}
	}
}

func (b *builder) put(brick Brick, column, columns, row int, top games.Fixed) {
	at := games.Vec{X: BrickWidth * games.Fixed(2*column+1-columns) / 2, Y: top + BrickHeight*games.Fixed(2*row+1)/2}
	b.wall.add(brick, at, games.Vec{X: unit})
}

// brickFor reads a letter: a colour's initial, or 1 to 3 for the wall's own colours. A capital is tough, * a bomb and # steel.
func (b *builder) brickFor(letter byte) Brick {
	const initials = "proygcbvw"
	switch {
	case letter == '#':
		return newBrick(Steel, White)
	case letter == '*':
		return newBrick(Bomb, Red)
	case letter >= '1' && letter <= '3':
		return newBrick(Plain, b.palette[letter-'1'])
	case letter < 'a':
		return newBrick(Tough, Colour(strings.IndexByte(initials, letter-'A'+'a')))
	}
	return newBrick(Plain, Colour(strings.IndexByte(initials, letter)))
}

func newBrick(kind Kind, colour Colour) Brick {
	return Brick{Kind: kind, Colour: colour, Hits: kind.Strength()}
}

// finish turns some plain bricks into gifts, the world's own bricks and, in later laps, tough ones.
func (b *builder) finish(giftPairs int32) {
	for range giftPairs {
		b.turnPair(Boxed)
	}
	b.turnPair(specials[b.world])
	for i := 0; b.powder && i < 3; i++ {
		b.turnPair(Bomb)
	}
	for range min(3*b.lap, 6) {
		b.turnPair(Tough)
	}
}

// turnPair changes a plain brick and its mirror image, so that the wall keeps its symmetry.
func (b *builder) turnPair(kind Kind) {
	bricks := b.wall.Bricks()
	start := b.random.Below(len(bricks))
	for i := range bricks {
		if chosen := &bricks[(start+i)%len(bricks)]; chosen.Kind == Plain {
			at, _ := b.wall.Place(chosen)
			b.turnAt(at, kind)
			b.turnAt(games.Vec{X: Width - at.X, Y: at.Y}, kind)
			return
		}
	}
}

func (b *builder) turnAt(at games.Vec, kind Kind) {
	var scratch [MostBricks]uint8
	index, _, found := b.wall.nearest(b.wall.near(scratch[:0], at, unit), at, unit)
	if brick := &b.wall.bricks[index]; found && brick.Kind == Plain {
		brick.Kind, brick.Hits, brick.Gift = kind, kind.Strength(), giftLots[b.random.Below(len(giftLots))]
	}
}

// hideLife puts one in the highest gift.
func (b *builder) hideLife() {
	for i := range b.wall.Bricks() {
		if brick := &b.wall.bricks[i]; brick.Kind == Boxed {
			brick.Gift = Life
			return
		}
	}
}
