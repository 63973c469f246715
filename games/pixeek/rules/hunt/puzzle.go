package hunt

import (
	"marquee/games"
	"marquee/games/pixeek/pictures"
)

// The measures of a puzzle, in its own units.
const (
	PageWidth      = 600
	PageHeight     = 520
	CardRadius     = 250
	SmallestAnswer = 90 // a finger wide on the screen that shrinks a page most

	MostThings = 88
	MostAsks   = 7
)

// Nothing stands for the index of no thing.
const Nothing = -1

// SwingTicks is how long what roams takes to go to both sides and back.
const SwingTicks = 256

// Role is what touching a thing does.
type Role uint8

// The roles.
const (
	Decoy   Role = iota // costs time
	Answer              // is a find
	Prize               // while it is on offer, scores and adds no time; until then it is a decoy
	Scenery             // does nothing
)

// Thing is a picture or a prop in a puzzle. Its picture stands on the bottom of a square.
type Thing struct {
	Picture    pictures.ID
	Role       Role
	Page       int32
	X, Y, Size int32 // the square's middle on its page, and its side
	Tilt       int32 // degrees clockwise
	Swing      int32 // how far it roams, and to which side first
	Twin       int32 // the thing on the other page that is the same find, or Nothing

	Mirrored, Upturned bool
	Afloat             bool
	Absent             bool // it is missing from this page, but its place can be touched
	Found              bool

	zone *zone
}

func (t *Thing) foot() int32 { return t.Y + t.Size/2 }

// Puzzle is two pages of things.
type Puzzle struct {
	things [MostThings]Thing
	asks   [MostAsks]int32
	count  int
	asked  int

	Prize int32    // which thing it is, or Nothing
	Sides [2]int32 // which side of its place each page shows
	Swing int32    // how far its things roam
	Spin  int32    // of round cards, in 65,536ths of a turn a tick
}

// Things lists each page's things from the back to the front.
func (p *Puzzle) Things() []Thing { return p.things[:p.count] }

// Asks lists the things to find, without their twins.
func (p *Puzzle) Asks() []int32 { return p.asks[:p.asked] }

// Left counts the things that are still to find.
func (p *Puzzle) Left() (left int) {
	for _, index := range p.Asks() {
		if !p.things[index].Found {
			left++
		}
	}
	return left
}

// OffersPrize reports whether the prize can be had: from the last find but one until the last.
func (p *Puzzle) OffersPrize() bool {
	return p.Prize != Nothing && !p.things[p.Prize].Found && p.Left() == 1
}

// Sway is how far through its swing all that roams is at a tick, from -1 to 1.
func Sway(tick int32) games.Fixed { return games.Angle(tick * (1 << 16 / SwingTicks)).Sin() }

func (p *Puzzle) add(thing Thing) {
	p.things[p.count] = thing
	p.count++
}

func (p *Puzzle) ask(index int) {
	p.things[index].Role, p.asks[p.asked] = Answer, int32(index)
	p.asked++
}

// pair makes two things one find.
func (p *Puzzle) pair(one, other int) {
	p.things[one].Twin, p.things[other].Twin, p.things[other].Role = int32(other), int32(one), Answer
}

// Round is some puzzles of one kind in one place.
type Round struct {
	Number int32 // from 0, counting those that a later start skips
	Kind   Kind
	Place  Place

	puzzles [4]Puzzle
}

// Puzzles lists the round's puzzles in their order.
func (r *Round) Puzzles() []Puzzle { return r.puzzles[:kindTerms[r.Kind].puzzles] }

// Stage counts the places before this round's.
func (r *Round) Stage() int32 { return r.Number / RoundsInStage }

// OpensStage reports whether the round is the first in its place.
func (r *Round) OpensStage() bool { return r.Number%RoundsInStage == 0 }
