package trax

import (
	"math"

	"marquee/display"
	"marquee/games"
	"marquee/games/trax/board"
	"marquee/games/trax/rules"
)

// finale is the show after the last move: the track lights up, and then the result is named.
type finale struct {
	lighting
	lit           float32 // tiles
	named         int     // ticks since the result was
	title, reason string
	banner        display.Banner
}

const lightNotes = 11 // at most, as the light runs along the track

var reasons = map[rules.Ending]string{
	rules.ByTrack: "ending.line", rules.ByNoMove: "ending.full", rules.ByLength: "ending.long", rules.ByClock: "ending.clock", rules.ByResignation: "ending.resigned",
}

func (v *view) beginFinale() {
	r, text := v.rules, v.stage.Text
	v.finale = finale{lighting: lightingOf(r.Board), reason: text(reasons[r.Ending])}
	if v.finale.isLoop {
		v.finale.reason = text("ending.loop")
	}
	v.finale.title = text("result.winner", "Name", v.names[v.litCard()])
	if r.Outcome == games.Drawn {
		v.finale.title = text("result.draw")
	}
	v.stage.Summary = v.finale.reason
	v.stage.Finale = min(r.Board.TileCount()-int(v.fallen), 2*longChain)*fallTicks + lightTicks + resultTicks
	v.camera.zoomTo(smallestCell, v.layout.table.Centre())
}

func (v *view) playFinale() {
	v.breeze.Stir()
	f := &v.finale
	before, length := f.lit, float32(len(f.track))
	f.lit += max(length/lightTicks, slowestLight)
	if f.lit < length {
		v.traceTrack(before/length, f.lit/length)
		return
	}
	if f.named == 0 {
		v.nameResult()
	}
	f.named++
	f.banner.Update()
}

// traceTrack throws sparks from the light's head, and climbs the scale as it goes from one share of the track to another.
func (v *view) traceTrack(from, to float32) {
	f := &v.finale
	v.sparks.Add(display.Burst{
		At: f.head(v.camera.now.grid(), f.lit), Count: 3, Color: glowColours[f.colour], Speed: 3.5, Life: 32, Size: 7, Drag: 0.06, Streak: 2,
	})
	notes := float32(min(len(f.track), lightNotes))
	if note := int(to * notes); from == 0 || note > int(from*notes) {
		v.playAt(&lightCue, games.Minor.Semitones(note), f.track[int(f.lit)].Point)
	}
}

func (v *view) nameResult() {
	switch r := v.rules; {
	case r.Outcome == games.Drawn:
		v.stage.Play(&drawCue, 0)
	case r.Outcome == games.Lost && r.Computer, r.Online && r.Outcome != rules.WinFor(board.Colour(v.stage.Seat)):
		v.stage.Play(&lossCue, 0)
	default:
		v.stage.Play(&winCue, 0)
	}
	f := &v.finale
	f.banner.Show(f.title, f.reason, display.Violet, math.MaxInt32)
	for _, stretch := range f.track {
		v.sparks.Add(display.Burst{
			At: v.camera.now.grid().at(stretch.Point, alongTrack(stretch, 0.5)), Count: max(sparkCount/2/len(f.track), 1),
			Color: glowColours[f.colour], Speed: 8, Life: 60, Size: 8, Drag: 0.05, Gravity: 0.05, Streak: 2,
		})
	}
}
