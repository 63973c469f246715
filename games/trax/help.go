package trax

import (
	"image"
	"sync"

	"marquee/display"
	"marquee/games"
	"marquee/games/trax/board"
)

// Every picture is a real game, so none can show what the rules forbid.
var (
	loopDiagram      = diagramOf(`@0+ B1+ @1\ @1\ C2/ B0+`, "")
	lineDiagram      = diagramOf(`@0/ A0/ B1+ C1+ D1\ D2\ E2+ F2+ G2+ H2+`, "")
	matchDiagram     = diagramOf(`@0/ B1+ B2\ C2/`, "")
	forcedDiagram    = diagramOf(`@0+ A0\ A0\ A0+ @1/`, "")
	forbiddenDiagram = diagramOf(`@0/ @1+ C1+ @1/ A0\ D1/ D0+ A1\`, `C1\`)
	wideDiagram      = diagramOf(`@0+ B1+ A0+ C2/ A3+ D2+ A0+ C2/ @2/ F2\ C0+ @3/ @3/`, "")
	pointsDiagram    = diagramOf(`@0/ @1\ A0/`, "")
)

var helpPages = []games.HelpPage{
	{ID: "loop", Picture: animated(loopDiagram)},
	{ID: "line", Picture: animated(lineDiagram)},
	{ID: "match", Picture: animated(matchDiagram)},
	{ID: "forced", Picture: animated(forcedDiagram)},
	{ID: "forbidden", Picture: animated(forbiddenDiagram)},
	{ID: "boards", Picture: animated(wideDiagram)},
	{ID: "points", Picture: drawPointsHelp},
}

const (
	diagramTilesPerSecond = 3
	diagramLightPerSecond = 4
	diagramRestSeconds    = 4
	largestDiagramTile    = 120
)

// diagram is a short game, and perhaps a refused move after it.
type diagram struct {
	box      image.Rectangle
	tiles    []board.Placement
	lastTurn int // the index of its first tile
	lighting lighting
	attempt  board.Placement
	refusal  board.Preview
}

func diagramOf(moves, attempt string) func() *diagram {
	return sync.OnceValue(func() *diagram {
		b := board.New(board.Unlimited)
		if err := b.PlayText(moves); err != nil {
			panic(err)
		}
		d := &diagram{box: b.Bounds(), lastTurn: b.TurnStart(b.Turns() - 1), lighting: lightingOf(b)}
		for i := range b.TileCount() {
			d.tiles = append(d.tiles, b.Laid(i))
		}
		if written, err := board.ParseMove(attempt); err == nil {
			d.attempt = b.Resolve(written)
			b.Check(d.attempt, &d.refusal)
		}
		return d
	})
}

// drawBoard draws wood for the tiles to lie on, as large as fits a box, and returns their places.
func (d *diagram) drawBoard(c *display.Canvas, box display.Rect) grid {
	const margin = 14
	room := box.Inset(margin + 6)
	side := min(room.W/float32(d.box.Dx()), room.H/float32(d.box.Dy()), largestDiagramTile)
	drawWood(c, display.Around(box.Centre(), side*float32(d.box.Dx()), side*float32(d.box.Dy())).Inset(-margin), margin/3)
	return grid{box.Centre().Sub(middle(d.box).Scale(side)), side}
}

// animated shows a diagram's end, then plays its last turn again, and so on.
func animated(get func() *diagram) games.Illustration {
	return func(c *display.Canvas, box display.Rect, seconds float32) {
		d := get()
		g := d.drawBoard(c, box)
		const emptySeconds = 1 // before the turn is played
		falling := float32(len(d.tiles)-d.lastTurn) / diagramTilesPerSecond
		period := emptySeconds + falling + diagramRestSeconds
		since := period*display.Fraction((seconds+emptySeconds+falling)/period) - emptySeconds
		if d.refusal.Fault != 0 {
			d.drawTiles(c, g, float32(len(d.tiles)))
			d.drawRefusal(c, g, since*diagramTilesPerSecond)
			return
		}
		d.drawTiles(c, g, float32(d.lastTurn)+max(since, 0)*diagramTilesPerSecond)
		if len(d.lighting.track) == 0 && since > falling {
			d.drawLastTurn(c, g)
		}
		d.lighting.draw(c, g, (since-falling)*diagramLightPerSecond)
	}
}

func (d *diagram) drawTiles(c *display.Canvas, g grid, fallen float32) {
	for i, p := range d.tiles {
		if share := fallen - float32(i); share >= 1 {
			drawTile(c, p.Tile, g.box(p.Point), display.White)
		} else if share > 0 {
			drawFalling(c, p.Tile, g.box(p.Point), share)
		}
	}
}

func (d *diagram) drawLastTurn(c *display.Canvas, g grid) {
	c.Sprite(cellFrame, g.box(d.tiles[d.lastTurn].Point), 0, display.Violet)
	for i, p := range d.tiles[d.lastTurn+1:] {
		drawForced(c, g, p, i+1)
	}
}

func (d *diagram) drawRefusal(c *display.Canvas, g grid, steps float32) {
	if steps < 0 {
		return
	}
	drawTile(c, d.attempt.Tile, g.box(d.attempt.Point), display.White)
	c.Sprite(cellFrame, g.box(d.attempt.Point), 0, display.Violet)
	for i, p := range d.refusal.Forced {
		drawForced(c, g, p, i+1)
	}
	drawCross(c, g, d.refusal.Stuck)
}

func drawPointsHelp(c *display.Canvas, box display.Rect, seconds float32) {
	d := pointsDiagram()
	g := d.drawBoard(c, box)
	d.drawTiles(c, g, float32(len(d.tiles)))
	d.lighting.draw(c, g, float32(len(d.lighting.track))+seconds*diagramLightPerSecond/2)
}
