package trax

import (
	"context"
	"image"
	"math"

	"marquee/display"
	"marquee/games"
	"marquee/games/trax/board"
	"marquee/games/trax/rules"
	"marquee/input"
)

const zoomPerNotch = 1.15

// ways holds, for each way from the board to the buttons, the way back and the advice that tells of it.
var ways = map[input.Button]struct {
	back   input.Button
	advice string
}{
	input.Right: {input.Left, "advice.tools.right"},
	input.Left:  {input.Right, "advice.tools.left"},
	input.Down:  {input.Up, "advice.tools.down"},
}

// Control lets the player look around at any time, and put a move together on their turn.
func (v *view) Control(frame *input.Frame, in *games.Input) {
	v.in = in
	v.followDevice(frame.Device)
	v.steerCamera(frame)
	v.enableButtons()
	if v.aside {
		v.stickAside(frame)
	} else {
		v.touches = input.Frame{Pointers: frame.Pointers}
		v.menu.Update(&v.touches)
		v.stickOnBoard(frame.Pad())
	}
	for _, pointer := range frame.Pointers {
		v.touchBoard(pointer)
	}
}

// followDevice shows the cursor as soon as a stick is used, and takes it away again for a finger.
func (v *view) followDevice(device input.Device) {
	v.pointing = device.Points()
	v.aside = v.aside && !v.pointing
	if !v.choice.hasCell && v.mayChoose() && (!v.pointing || len(v.choice.spots) == 1 && v.rules.Board.TileCount() == 0) {
		v.choice.pickCell(v.nearestSpot())
		v.camera.reveal(v.choice.Point)
	}
}

// nearestSpot returns the playable cell that is closest to the cursor.
func (v *view) nearestSpot() image.Point {
	nearest, least := v.choice.Point, math.MaxInt
	for _, p := range v.choice.spots {
		if way := p.Sub(v.choice.Point); way.X*way.X+way.Y*way.Y < least {
			nearest, least = p, way.X*way.X+way.Y*way.Y
		}
	}
	return nearest
}

// mayChoose waits for the tiles to fall, so that nobody plays on a board that they have not seen.
func (v *view) mayChoose() bool {
	return v.rules.PersonToMove() && v.moverIsHere() && v.settled() && !v.stage.Watching
}

// movable reports whether the player may drag the board, as also a floating one on a small table.
func (v *view) movable() bool { return v.roams() || v.camera.outgrown() }

func (v *view) steerCamera(frame *input.Frame) {
	if !v.movable() {
		return
	}
	if frame.Wheel != 0 {
		v.camera.zoomTo(v.camera.goal.side*float32(math.Pow(zoomPerNotch, float64(frame.Wheel))), display.Vec(frame.Hover))
	}
	v.pinched = v.pinched && len(frame.Pointers) > 0
	for _, pointer := range frame.Pointers {
		if !v.layout.table.Contains(display.Vec(pointer.Start)) {
			return
		}
	}
	switch fingers := frame.Pointers; {
	case len(fingers) == 1 && fingers[0].Dragged:
		v.camera.drag(display.Vec(fingers[0].Delta))
	case len(fingers) == 2:
		v.pinch(fingers[0], fingers[1])
	}
}

func (v *view) pinch(one, other input.Pointer) {
	v.pinched = true
	p, q := display.Vec(one.At), display.Vec(other.At)
	before := p.Sub(display.Vec(one.Delta)).Sub(q.Sub(display.Vec(other.Delta))).Length()
	if before > 1 {
		v.camera.zoomTo(v.camera.goal.side*max(p.Sub(q).Length(), 1)/before, p.Lerp(q, 0.5))
		v.camera.drag(display.Vec(one.Delta).Lerp(display.Vec(other.Delta), 0.5))
		v.camera.now = v.camera.goal
	}
}

// touchBoard handles a tap on a cell, and a finger that slides over the cells or brings a tile from the tray.
func (v *view) touchBoard(pointer input.Pointer) {
	at, start := display.Vec(pointer.At), display.Vec(pointer.Start)
	if !v.layout.table.Contains(at) || !v.mayChoose() || v.pinched {
		return
	}
	cell := v.camera.now.cellUnder(at)
	isNew := !v.choice.hasCell || cell != v.choice.Point
	switch brought := v.trayTileAt(start); {
	case brought != 0 && (isNew || brought != v.choice.Tile):
		v.choice.pickCell(cell)
		v.choice.pickTile(brought)
		v.playAt(&stepCue, 0, cell)
	case pointer.Tapped() && v.camera.zoomedOut():
		v.camera.zoomTo(0, at)
		v.camera.reveal(cell)
		if v.rules.Board.Vacancy(cell) == 0 {
			v.tapCell(cell, true)
		}
	case pointer.Tapped():
		v.tapCell(cell, isNew)
	case pointer.Dragged && isNew && v.layout.table.Contains(start) && !v.movable() && v.rules.Board.Vacancy(cell) == 0:
		v.tapCell(cell, true)
	}
}

func (v *view) tapCell(cell image.Point, isNew bool) {
	if fault := v.rules.Board.Vacancy(cell); fault != 0 {
		v.refuse(fault, cell)
		return
	}
	if isNew {
		v.choice.pickCell(cell)
	} else {
		v.choice.turnTile()
	}
	v.picked()
}

func (v *view) stickOnBoard(pad input.Pad) {
	if !v.mayChoose() || !v.choice.hasCell {
		return
	}
	if step := image.Pt(pad.Repeated.Direction()); step != (image.Point{}) {
		v.stepCursor(step, pad.Pushed().Has(v.layout.toButtons))
	}
	v.spinCursor(pad.Turn)
	if pad.Pressed.Has(input.B) {
		v.choice.turnTile()
		v.picked()
	}
	if pad.Pressed.Has(input.A) {
		v.place()
	}
}

// stepCursor stops at the edge of the board. A fresh push towards the buttons goes on from there to them.
func (v *view) stepCursor(step image.Point, towardsButtons bool) {
	next := v.choice.Add(step)
	switch {
	case next.In(v.camera.area):
		v.choice.pickCell(next)
		v.camera.reveal(next)
	case towardsButtons && !v.choice.Add(image.Pt(v.layout.toButtons.Direction())).In(v.camera.area) && v.firstTool() >= 0:
		v.aside, v.menu.Focus = true, v.firstTool()
	default:
		return
	}
	v.refusal.ticks = 0
	v.playAt(&stepCue, 0, v.choice.Point)
}

// spinCursor goes round the cells where a tile may be laid.
func (v *view) spinCursor(turn int) {
	cell := func(p image.Point) display.Rect { return display.R(float32(p.X), float32(p.Y), 1, 1) }
	spots := v.choice.spots
	next := display.Along(cell(v.choice.Point), turn, len(spots), func(i int) (display.Rect, bool) { return cell(spots[i]), true })
	if next >= 0 {
		v.stepCursor(spots[next].Sub(v.choice.Point), false)
	}
}

func (v *view) stickAside(frame *input.Frame) {
	switch pad := frame.Pad(); v.menu.Update(frame) {
	case display.Moved:
		v.stage.Play(&stepCue, 0)
	case display.Unmoved:
		v.aside = !pad.Pushed().Has(ways[v.layout.toButtons].back | input.B)
	case display.Chosen:
		v.aside = false
	}
}

// picked answers a change of cell or tile.
func (v *view) picked() {
	v.pop, v.refusal.ticks = 1, 0
	v.playAt(&pickCue, 0, v.choice.Point)
}

func (v *view) place() {
	if v.choice.whole() {
		v.in.Add(rules.LayMove(v.rules.Board.Mover(), v.choice.Placement))
	}
}

func (v *view) undo() { v.in.Add(games.Move{Seat: int32(v.rules.Board.Mover()), Kind: rules.TakeBack}) }

func (v *view) askHint() {
	position, best := v.rules.Board.Hash(), v.rules.Ponder(rules.HintLevel)
	v.hinting = true
	v.stage.Play(&pickCue, 0)
	v.stage.Go(func(ctx context.Context) func() {
		move := best(ctx)
		return func() {
			v.hinting = false
			if v.rules.Board.Hash() == position && !v.rules.Over() {
				v.showHint(move)
			}
		}
	})
}

func (v *view) showHint(move board.Placement) {
	v.choice.pickCell(move.Point)
	v.choice.pickTile(move.Tile)
	v.choice.hinted, v.pop = true, 1
	v.camera.reveal(move.Point)
	v.playAt(&hintCue, 0, move.Point)
}

func (v *view) toggleZoom() {
	side := float32(smallestCell)
	if v.camera.zoomedOut() {
		side = 0
	}
	v.camera.zoomTo(side, v.layout.table.Centre())
	v.camera.reveal(v.choice.Point)
	v.stage.Play(&pickCue, 0)
}
