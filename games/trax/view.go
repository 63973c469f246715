package trax

import (
	"image"

	"marquee/display"
	"marquee/games"
	"marquee/games/scenery"
	"marquee/games/trax/board"
	"marquee/games/trax/rules"
	"marquee/input"
)

// The pace of the show, in ticks unless named otherwise.
const (
	fallTicks      = 10
	longChain      = 6 // tiles; more than this still to fall, and they fall faster
	lightTicks     = 70
	slowestLight   = 0.14 // tiles a tick
	resultTicks    = 150
	refusalTicks   = 170
	warningSeconds = 10
	sparkCount     = 400
)

type view struct {
	rules *rules.Rules
	stage *games.Stage
	names [2]string
	ticks int

	layout   layout
	breeze   scenery.Breeze
	choice   choice
	camera   camera
	menu     display.Menu
	in       *games.Input // of this tick, for the menu's actions
	touches  input.Frame  // this tick's without the stick, which is busy on the board
	pointing bool         // the player uses a finger or a mouse
	aside    bool         // the stick has left the board for the buttons
	pinched  bool         // until the last finger lifts
	hinting  bool

	fallen   float32 // how many tiles have come down
	pop      float32 // the preview's swell, from 1 to 0
	turn     float32 // whose card is lit, from White's at 0 to Red's at 1
	warnedAt int     // the seconds that were left a tick ago
	refusal  refusal
	finale   finale
	sparks   *display.Particles // in units of the canvas
	shake    display.Shake
}

// refusal is a reason that shows on the board for a while.
type refusal struct {
	fault board.Fault
	cell  image.Point
	ticks int
}

func newView(game games.Rules, stage *games.Stage) games.View {
	r := game.(*rules.Rules)
	v := &view{rules: r, stage: stage, pointing: true, sparks: display.NewParticles(sparkCount)}
	v.names = playerNames(r, stage)
	v.choice.board = r.Board
	v.fallen, v.turn = float32(r.Board.TileCount()), float32(r.Board.Mover())
	stage.Bar.Hidden = true
	v.makeButtons()
	v.boardChanged()
	v.followScreen()
	if r.Over() {
		v.beginFinale()
	}
	return v
}

// followScreen lays everything out, at first and when the screen has changed its shape or the player their hand.
func (v *view) followScreen() {
	if v.layout.Layout == v.stage.Layout {
		return
	}
	v.layout = layOut(v.stage.Layout, v.roams())
	v.placeButtons()
	v.camera.goal.table = v.layout.table
	v.camera.reveal(v.choice.Point)
	v.camera.now = v.camera.goal
}

// roams reports whether the board can outgrow the table.
func (v *view) roams() bool { return v.rules.Board.Variant().Span() > board.LineLength }

// moverIsHere is false while the player at another cabinet thinks.
func (v *view) moverIsHere() bool {
	return !v.rules.Online || int(v.rules.Board.Mover()) == v.stage.Seat
}

func (v *view) settled() bool { return int(v.fallen) >= v.rules.Board.TileCount() }

// room returns every cell that a tile could ever come to, as things stand.
func (v *view) room() image.Rectangle {
	b := v.rules.Board
	span := image.Pt(b.Variant().Span(), b.Variant().Span())
	if b.Variant() == board.Fixed {
		return image.Rectangle{Max: span}
	}
	return image.Rectangle{b.Bounds().Max.Sub(span), b.Bounds().Min.Add(span)}
}

// boardChanged drops the choice, and takes the cursor to the last move.
func (v *view) boardChanged() {
	b, room := v.rules.Board, v.room()
	v.choice.clear()
	v.refusal.ticks = 0
	switch {
	case b.Variant() == board.Fixed:
		v.camera.area = room
	case b.TileCount() == 0:
		v.camera.area = image.Rect(0, 0, 1, 1)
	default:
		v.camera.area = b.Bounds().Inset(-1).Intersect(room)
	}
	v.choice.Point = v.camera.area.Max.Sub(image.Pt(1, 1)).Div(2)
	if played := v.rules.Played; len(played) > 0 {
		v.choice.Point = played[len(played)-1].Point
	}
	v.breeze.Stir()
}

// Update plays the events out at the pace of the eye.
func (v *view) Update(events []games.Event) {
	v.followScreen()
	for _, event := range events {
		v.react(event)
	}
	v.ticks++
	v.refusal.ticks = max(v.refusal.ticks-1, 0)
	v.pop = display.Approach(v.pop, 0, 0.25)
	v.dropTiles()
	if v.settled() {
		v.turn = display.Approach(v.turn, float32(v.litCard()), 0.2)
		if v.rules.Over() {
			v.playFinale()
		}
	}
	v.warnOfClock()
	v.enableButtons()
	v.camera.update()
	v.sparks.Update()
	v.shake.Update()
	v.breeze.Update()
	v.stage.Mood = v.mood()
}

// mood never follows a threat on the board, which would tell those who hear what the others must find for themselves.
func (v *view) mood() (mood games.Mood) {
	r := v.rules
	if r.Over() {
		return 0
	}
	if r.Computer && r.Difficulty == games.Hard {
		mood |= games.Boss
	}
	if v.hurried() {
		mood |= games.Danger
		if r.SecondsLeft() <= warningSeconds/2 {
			mood |= games.LastLife
		}
	}
	const lateTurns = 2
	turn := r.Board.Turns() - lateTurns
	if turn >= 0 && r.Board.TileCount()-r.Board.TurnStart(turn) > lateTurns { // some were forced
		mood |= games.Flow
	}
	return mood
}

// hurried reports whether the player here is in the last seconds of a move.
func (v *view) hurried() bool {
	r := v.rules
	return r.Timed && r.PersonToMove() && v.moverIsHere() && r.SecondsLeft() <= warningSeconds
}

// playAt sounds a cue from a cell.
func (v *view) playAt(cue *games.Cue, semitones int, cell image.Point) {
	v.stage.PlayAt(cue, semitones, v.layout.table.Nearest(v.camera.now.grid().box(cell).Centre()).X)
}

func (v *view) react(event games.Event) {
	switch event.Kind {
	case rules.TileLaid:
		v.boardChanged()
		v.camera.reveal(v.choice.Point)
	case rules.TakenBack:
		v.fallen = min(v.fallen, float32(v.rules.Board.TileCount()))
		v.boardChanged()
		v.camera.reveal(v.choice.Point)
		v.playAt(&undoCue, 0, v.choice.Point)
	case rules.Refused:
		if event.A != 0 && v.choice.whole() {
			v.refuse(board.Fault(event.A), v.choice.Point)
		}
	case rules.Ended:
		v.beginFinale()
	}
}

func (v *view) refuse(fault board.Fault, cell image.Point) {
	v.refusal = refusal{fault, cell, refusalTicks}
	v.playAt(&refusalCue, 0, cell)
	v.stage.Shake(&v.shake, 5)
}

// dropTiles lets the tiles that the rules have laid fall one after another.
func (v *view) dropTiles() {
	total, landed := float32(v.rules.Board.TileCount()), int(v.fallen)
	v.fallen = min(v.fallen+max((total-v.fallen)/longChain, 1)/fallTicks, total)
	if int(v.fallen) > landed {
		v.land(int(v.fallen) - 1)
	}
}

func (v *view) land(index int) {
	b := v.rules.Board
	g, at := v.camera.now.grid(), b.Laid(index).Point
	if forced := index - b.TurnStart(b.Turns()-1); forced > 0 {
		v.playAt(&forcedCue, games.Minor.Semitones(forced-1), at)
	} else {
		v.playAt(&landCue, 0, at)
	}
	for s := range board.Side(4) {
		v.sparks.Add(display.Burst{
			At: g.at(at, edge(s)), Area: edge(s).Normal().Scale(2 * g.side), Drift: edge(s).Scale(g.side / 25),
			Count: 5, Color: display.Violet.Fade(0.7), Speed: 0.6, Life: 18, Size: g.side / 11, Drag: 0.1,
		})
	}
}

func (v *view) warnOfClock() {
	if v.hurried() && v.rules.SecondsLeft() < v.warnedAt {
		v.stage.Play(&clockCue, warningSeconds-v.rules.SecondsLeft())
	}
	v.warnedAt = v.rules.SecondsLeft()
}

// litCard returns the player to move or, at the end, the winner.
func (v *view) litCard() board.Colour {
	switch v.rules.Outcome {
	case games.Won:
		return board.White
	case games.Lost:
		return board.Red
	default:
		return v.rules.Board.Mover()
	}
}

func (v *view) seconds() float32 { return games.Seconds(v.ticks) }

// Draw starts with the large shapes, which need no texture.
func (v *view) Draw(c *display.Canvas, _ float32) {
	drawGarden(c, v.layout.Screen, v.layout.table, v.layout.shore, v.breeze.Seconds)
	drawWood(c, v.layout.table.Inset(-frameWidth), frameWidth-4)
	drawWood(c, v.layout.tray, 4)
	v.drawTable(c)
	if !v.stage.Watching {
		c.Disc(v.layout.Pause.Centre(), 33, plateColour)
	}
	v.drawCards(c)
	v.drawAdvice(c)
	v.drawTray(c)
	if v.camera.outgrown() && !v.rules.Over() {
		v.drawMoreBeyond(c)
	}
	v.placeHint(c)
	v.drawBanner(c)
}
