package pixeek

import (
	"image"
	"math"
	"slices"
	"testing"

	"marquee/display"
	"marquee/display/vision"
	"marquee/games/gametest"
	"marquee/games/pixeek/disguise"
	"marquee/games/pixeek/pictures"
	"marquee/internal/testenv/must"
)

// smallestFace is the side in pixels of a hard board's card at 800x480.
const smallestFace = 40

var noColour = vision.Kinds[len(vision.Kinds)-1]

func smallFace(id pictures.ID, look disguise.Disguise) *image.NRGBA {
	return printFace(blankFace(smallestFace), look.Apply(must.Get(id.Image()), smallestFace-4))
}

// greys returns a face as it is seen with no colour, and a little out of focus.
func greys(face *image.NRGBA) (levels [smallestFace * smallestFace / 4]float32) {
	for y := range smallestFace {
		for x := range smallestFace {
			levels[y/2*smallestFace/2+x/2] += float32(noColour.See(display.Color(face.NRGBAAt(x, y))).G) / (4 * 255)
		}
	}
	return levels
}

func TestNoTwoPicturesThatShareABoardDifferOnlyByColour(t *testing.T) {
	const least = 0.05 // the root of the mean square, where black and white are 1 apart
	type levels = [smallestFace * smallestFace / 4]float32
	apart := func(one, other *levels) float64 {
		var sum float32
		for i, level := range one {
			sum += (level - other[i]) * (level - other[i])
		}
		return math.Sqrt(float64(sum) / float64(len(one)))
	}
	var seen [pictures.Count]levels
	for id := range pictures.ID(pictures.Count) {
		seen[id] = greys(smallFace(id, disguise.Disguise{}))
		for other := range id {
			gap := apart(&seen[id], &seen[other])
			if gap < least && !slices.Contains(id.Kin(), other) {
				t.Errorf("with no colour, %s and %s are %.3f apart", id.Word("en"), other.Word("en"), gap)
			}
		}
	}
	pear, _ := pictures.Named("pear")
	recoloured := greys(smallFace(pear, disguise.Disguise{Hue: 120}))
	if apart(&seen[pear], &recoloured) >= least {
		t.Error("the measure takes a pear of another colour for another picture")
	}
}

func TestEveryPictureStandsOutFromItsCardWithEveryKindOfColourBlindness(t *testing.T) {
	const plainGap = 0.15 // in Oklab
	blank := blankFace(smallestFace)
	for id := range pictures.ID(pictures.Count) {
		face := smallFace(id, disguise.Disguise{Blur: 0.022})
		for _, kind := range vision.Kinds {
			plain := 0
			for i := 0; i < smallestFace*smallestFace && plain < 2*smallestFace; i++ {
				x, y := i%smallestFace, i/smallestFace
				here, card := face.NRGBAAt(x, y), blank.NRGBAAt(x, y)
				if here != card && kind.Apart(display.Color(here), display.Color(card)) >= plainGap {
					plain++
				}
			}
			if plain < 2*smallestFace { // about as many as an outline has
				t.Errorf("with %s vision, only %d pixels of the %s stand out", kind.Name, plain, id.Word("en"))
			}
		}
	}
}

func TestCardsWordsAndSignsAreDistinctWithEveryKindOfColourBlindness(t *testing.T) {
	card := gametest.Look{Name: "a card", Color: cardColour}
	gametest.Distinct(t, card, gametest.Look{Name: "the edge of the cursor and the hint", Color: ink})
	gametest.Distinct(t, card, gametest.Look{Name: "a card's back", Color: cardBack})
	for name, where := range places {
		for _, sky := range where.sky {
			gametest.Distinct(t, card, gametest.Look{Name: name + "'s sky", Color: sky})
		}
		gametest.Distinct(t, gametest.Look{Name: name + "'s late sky", Color: where.sky[0].Mix(lateSky, 0.55)}, gametest.Look{Name: "the heartbeat", Color: alarm})
	}
	for _, colour := range slices.Concat(seatColours[:], heatColours[:], []display.Color{alarm, display.Green}) {
		gametest.Distinct(t, gametest.Look{Name: "a word", Color: ink}, gametest.Look{Name: "its pill", Color: colour})
	}
	for _, colour := range seatColours {
		gametest.Distinct(t, gametest.Look{Name: "the plate on turn", Color: colour}, gametest.Look{Name: "the other", Color: plateColour})
	}
	gametest.Distinct(t, gametest.Look{Name: "a find", Color: display.Green, Shape: display.CheckIcon}, gametest.Look{Name: "a mistake", Color: display.Red, Shape: display.CrossIcon})
}
