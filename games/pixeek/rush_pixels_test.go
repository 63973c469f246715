package pixeek

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules/hunt"
	"marquee/games/pixeek/sticker"
	"marquee/internal/testenv"
)

// These tests lay the real stickers out as the view does, at the size that they have on a panel of 800x480.

const (
	sampleSide = 60

	leastSeen      = 0.55 // of an answer's pixels, at any moment
	leastGreyGap   = 0.12 // between two pictures without their colours, as a share of black to white
	leastShadowGap = 0.2  // of the pixels of two shadows
)

// proof is all the stickers, and what has been measured on them.
type proof struct {
	stickers [hunt.PictureCount]sticker.Sticker
	gaps     map[[2]face][2]float32
	seen     []float32
}

// face is a picture as it lies.
type face struct {
	id                 pictures.ID
	mirrored, upturned bool
}

func faceOf(thing *hunt.Thing) face { return face{thing.Picture, thing.Mirrored, thing.Upturned} }

func newProof(t *testing.T) *proof {
	p := &proof{gaps: map[[2]face][2]float32{}}
	for id := range p.stickers {
		painted, err := sticker.Paint(pictures.ID(id), sampleSide)
		if err != nil {
			t.Fatal(err)
		}
		p.stickers[id] = painted
	}
	return p
}

func solid(picture *image.NRGBA, x, y int) bool { return picture.NRGBAAt(x, y).A >= 128 }

// laid is a sticker on a page, with the steps from one of its pixels to the next.
type laid struct {
	picture             *image.NRGBA
	centre, right, down display.Vec
	size                float32
}

func (p *proof) lay(puzzle *hunt.Puzzle, thing *hunt.Thing, kind hunt.Kind, tick int32) laid {
	at := poseOf(puzzle, thing, kind, tick, p.stickers[thing.Picture].Drop)
	right := display.Polar(at.angle, at.box.W/sampleSide)
	down := right.Normal()
	if at.mirrored {
		right = right.Scale(-1)
	}
	return laid{p.stickers[thing.Picture].Image, at.box.Centre(), right, down, at.box.W}
}

func (l *laid) covers(point display.Vec) bool {
	point = point.Sub(l.centre).Scale(1 / l.right.Dot(l.right))
	x, y := point.Dot(l.right)+sampleSide/2, point.Dot(l.down)+sampleSide/2
	return x >= 0 && y >= 0 && solid(l.picture, int(x), int(y))
}

// share is how much of a thing lies on its page and under nothing else.
func (p *proof) share(puzzle *hunt.Puzzle, index int, kind hunt.Kind, tick int32) float32 {
	things := puzzle.Things()
	own := p.lay(puzzle, &things[index], kind, tick)
	var over []laid
	for i := index + 1; i < len(things) && things[i].Page == things[index].Page; i++ {
		other := p.lay(puzzle, &things[i], kind, tick)
		if !things[i].Absent && other.centre.Sub(own.centre).Length() < 0.71*(own.size+other.size) {
			over = append(over, other)
		}
	}
	var all, seen float32
	for y := 0; y < sampleSide; y += 2 {
		for x := 0; x < sampleSide; x += 2 {
			if !solid(own.picture, x, y) {
				continue
			}
			all++
			point := own.centre.Add(own.right.Scale(float32(x) + 0.5 - sampleSide/2)).Add(own.down.Scale(float32(y) + 0.5 - sampleSide/2))
			if pageSheet.Contains(point) && !slices.ContainsFunc(over, func(l laid) bool { return l.covers(point) }) {
				seen++
			}
		}
	}
	return seen / all
}

// grey is a pixel's lightness, and whether it is there at all.
func (p *proof) grey(f face, x, y int) (float32, bool) {
	if f.mirrored != f.upturned {
		x = sampleSide - 1 - x
	}
	if f.upturned {
		y = sampleSide - 1 - y
	}
	pixel := p.stickers[f.id].Image.NRGBAAt(x, y)
	return (0.3*float32(pixel.R) + 0.59*float32(pixel.G) + 0.11*float32(pixel.B)) / 255, pixel.A >= 128
}

// gap is how far two faces differ in grey, where a pixel that only one has counts a half, and how far as shadows.
func (p *proof) gap(one, other face) (inGrey, asShadows float32) {
	gaps, known := p.gaps[[2]face{one, other}]
	if known {
		return gaps[0], gaps[1]
	}
	var either float32
	for i := 0; i < sampleSide*sampleSide; i += 7 {
		a, hasA := p.grey(one, i%sampleSide, i/sampleSide)
		b, hasB := p.grey(other, i%sampleSide, i/sampleSide)
		switch {
		case hasA && hasB:
			inGrey, either = inGrey+display.Abs(a-b), either+1
		case hasA || hasB:
			inGrey, asShadows, either = inGrey+0.5, asShadows+1, either+1
		}
	}
	p.gaps[[2]face{one, other}] = [2]float32{inGrey / either, asShadows / either}
	return inGrey / either, asShadows / either
}

// hidden says what keeps a thing that is asked for from being seen or touched.
func (p *proof) hidden(puzzle *hunt.Puzzle, index int, kind hunt.Kind) string {
	least := float32(1)
	for _, eighth := range [...]int32{0, 1, 2, 5, 6} {
		least = min(least, p.share(puzzle, index, kind, eighth*hunt.SwingTicks/8))
	}
	p.seen = append(p.seen, least)
	size := puzzle.Things()[index].Size
	if least < leastSeen || size < hunt.SmallestAnswer {
		return fmt.Sprintf("is %d wide and %.0f%% in sight", size, 100*least)
	}
	return ""
}

// mistakable says which other thing could be taken for one that is asked for.
func (p *proof) mistakable(puzzle *hunt.Puzzle, index int, kind hunt.Kind) string {
	things := puzzle.Things()
	own := &things[index]
	for i := range things {
		other := &things[i]
		if i == index || other.Role == hunt.Scenery || other.Role == hunt.Answer && other.Picture == own.Picture && (kind == hunt.Swarm || kind == hunt.Shared) {
			continue
		}
		inGrey, asShadows := p.gap(face{id: own.Picture}, faceOf(other))
		byShadow := own.Role == hunt.Answer && (kind == hunt.Silhouette || kind == hunt.Backlit)
		if other.Picture == own.Picture || slices.Contains(own.Picture.Kin(), other.Picture) || inGrey < leastGreyGap || byShadow && asShadows < leastShadowGap {
			return fmt.Sprintf("is like the %s: %.2f apart in grey and %.2f as a shadow", other.Picture.Word(""), inGrey, asShadows)
		}
	}
	return ""
}

// unchanged says whether a thing and its twin differ too little without colour.
func (p *proof) unchanged(one, twin *hunt.Thing) string {
	inGrey, asShadows := p.gap(faceOf(one), faceOf(twin))
	if !one.Absent && !twin.Absent && (inGrey < leastGreyGap || asShadows < leastShadowGap) {
		return fmt.Sprintf("is like its twin: %.2f apart in grey and %.2f as a shadow", inGrey, asShadows)
	}
	return ""
}

// strays counts what a player could rightly take for an answer, though it is none, in a puzzle that has no cards.
func strays(puzzle *hunt.Puzzle, kind hunt.Kind) (count int) {
	things, copies := puzzle.Things(), map[pictures.ID]int{}
	for _, thing := range things {
		copies[thing.Picture]++
	}
	for i, thing := range things {
		twin := things[(i+len(things)/2)%len(things)]
		twin.Page = thing.Page
		stray := kind == hunt.Odd && copies[thing.Picture] < 3 || kind == hunt.Shared && copies[thing.Picture] > 1 || kind == hunt.Differences && twin != thing
		if stray && thing.Role == hunt.Decoy {
			count++
		}
	}
	return count
}

func (p *proof) faults(puzzle *hunt.Puzzle, kind hunt.Kind) (faults []string) {
	things := puzzle.Things()
	for i := range things {
		thing, fault := &things[i], ""
		switch {
		case thing.Role == hunt.Decoy || thing.Role == hunt.Scenery || thing.Absent:
		case kind == hunt.Differences:
			fault = cmp.Or(p.hidden(puzzle, i, kind), p.unchanged(thing, &things[thing.Twin]))
		default:
			fault = cmp.Or(p.hidden(puzzle, i, kind), p.mistakable(puzzle, i, kind))
		}
		if fault != "" {
			faults = append(faults, "the "+thing.Picture.Word("")+" "+fault)
		}
	}
	if strays(puzzle, kind) > 0 {
		faults = append(faults, "a decoy would be a right answer")
	}
	return faults
}

func TestEveryAnswerIsMostlyInSightAndLikeNothingElseEvenWithoutColour(t *testing.T) {
	const roundsInARun = 40
	p, round, twists := newProof(t), &hunt.Round{}, append([]string{"", "", ""}, hunt.Twists...)
	rounds := testenv.Count(720, 10000)
	for i := range rounds {
		seed := i / roundsInARun
		round.Deal(uint64(seed), twists[seed%len(twists)], int32(i%roundsInARun), 0)
		for turn := range round.Puzzles() {
			for _, fault := range p.faults(&round.Puzzles()[turn], round.Kind) {
				t.Errorf("seed %d, round %d, %s: %s", seed, round.Number, kindLooks[round.Kind].prompt, fault)
			}
		}
	}
	slices.Sort(p.seen)
	t.Logf("%d answers in %d rounds: the least seen shows %.0f%%, the first percentile %.0f%%, the median %.0f%%",
		len(p.seen), rounds, 100*p.seen[0], 100*p.seen[len(p.seen)/100], 100*p.seen[len(p.seen)/2])
}

func TestOnEveryShapeTheSmallestAnswerIsAFingerWideAndATouchOnItsMiddleFindsIt(t *testing.T) {
	for width := float32(450); width <= 2400; width += 50 {
		size, _ := display.Shape(width, 1000)
		game := hunt.New(games.Setup{Difficulty: games.Hard, Seed: uint64(width)})
		v := blindView(game, size)
		wide := hunt.SmallestAnswer * v.pages[0].Zoom()
		if wide < display.Finger-2 {
			t.Errorf("on %v it is %.0f wide", size, wide)
		}
		for _, index := range game.Puzzle().Asks() {
			meant := v.thingAt(v.pose(int(index)).box.Centre())
			if meant != int(index) {
				t.Errorf("on %v a touch on thing %d is taken for %d", size, index, meant)
			}
		}
	}
}
