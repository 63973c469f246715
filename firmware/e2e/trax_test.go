package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games/trax/board"
	"marquee/games/trax/search"
	"marquee/input"
	"marquee/internal/testenv/virtual"
)

// traxPlayer plays Trax with the rig's hands, and keeps a board of its own in step with the screen.
type traxPlayer struct {
	*rig.Rig
	t     *testing.T
	board *board.Board
}

// traxCell returns the cell that a mark's index stands for.
func traxCell(index int) image.Point {
	const rowStep = 1000
	y := (index+rowStep*rowStep+rowStep/2)/rowStep - rowStep
	return image.Pt(index-y*rowStep, y)
}

func (p traxPlayer) cellBox(cell image.Point) display.Rect {
	p.t.Helper()
	for _, mark := range append(p.Named("cell"), p.Named("far cell")...) {
		if traxCell(mark.Index) == cell {
			return mark.Box
		}
	}
	p.t.Fatalf("cell %v is not on the screen", cell)
	return display.Rect{}
}

func (p traxPlayer) awaitTurn() {
	p.Until("the tiles to fall", 5, func() bool { return len(p.Named("spot")) > 0 })
	p.Tick(25) // for the camera
}

// choose picks a cell and a tile, without placing it.
func (p traxPlayer) choose(move board.Placement) {
	p.t.Helper()
	tile := slices.Index(board.Tiles[:], move.Tile)
	if p.Hands == rig.Touch {
		p.Tap(p.cellBox(move.Point).Centre())
		p.Tap(p.Named("tray")[tile].Box.Centre())
		return
	}
	way := move.Sub(traxCell(p.Named("cursor")[0].Index))
	for button, steps := range map[input.Button]int{input.Left: -way.X, input.Right: way.X, input.Up: -way.Y, input.Down: way.Y} {
		p.Press(slices.Repeat([]input.Button{button}, max(steps, 0))...)
	}
	p.Until("the tile to come round", 10, func() bool {
		if p.Named("chosen")[0].Index == tile {
			return true
		}
		p.Press(input.B)
		p.Tick(30) // three quick presses would pause
		return false
	})
}

func (p traxPlayer) confirm() {
	if p.Hands == rig.Touch {
		p.Choose("Place")
	} else {
		p.Press(input.A)
	}
}

func (p traxPlayer) play(move board.Placement) {
	p.t.Helper()
	p.awaitTurn()
	p.choose(move)
	p.Shot(fmt.Sprintf("trax-%v-%s-%02d", p.board.Variant(), p.Hands, p.board.Turns()))
	p.confirm()
	if fault := p.board.Place(move); fault != 0 {
		p.t.Fatal(fault)
	}
}

func (p traxPlayer) playWritten(moves string) {
	p.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		written, err := board.ParseMove(text)
		if err != nil {
			p.t.Fatal(err)
		}
		p.play(p.board.Resolve(written))
	}
}

// seeAnswer watches for the next tile to land, which is the one that the opponent played.
func (p traxPlayer) seeAnswer() {
	p.t.Helper()
	known := p.board.TileCount()
	p.Until("the computer's move", 10, func() bool { return len(p.Named("laid")) > known })
	laid := p.Named("laid")[known]
	for _, cell := range append(p.Named("cell"), p.Named("far cell")...) {
		if cell.Box == laid.Box && p.board.Place(board.Placement{Point: traxCell(cell.Index), Tile: board.Tile(laid.Index)}) == 0 {
			return
		}
	}
	p.t.Fatalf("the computer's tile %+v is no legal move", laid)
}

func (p traxPlayer) leaveAndResume(saveSays ...string) {
	p.Pause()
	say(p.Rig, "pause.leave", "saves.title")
	p.WaitFor("saves", 1)
	p.MustSay(saveSays...)
	p.Shot("trax-saves")
	p.ChooseAt(p.Named("save")[0].Box.Centre())
	p.WaitForPlay()
}

func TestAWholeTraxGameIsPlayedAgainstTheComputerAcrossASaveAndVerifies(t *testing.T) {
	playWholeTraxGame(t, rig.Options{})
}

func TestTraxIsPlayedToAScoreOnAnUprightScreen(t *testing.T) {
	playWholeTraxGame(t, rig.Options{Panel: image.Pt(720, 1280)})
}

func playWholeTraxGame(t *testing.T, options rig.Options) {
	t.Helper()
	eachHands(t, options, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		playCard(r, "trax")
		r.WaitForPlay()
		r.Tick(20)
		r.Shot("trax-start-" + string(r.Hands))
		p, searcher := traxPlayer{r, t, board.New(board.Fixed)}, search.New(&search.Tuned)
		for p.board.Outcome() == board.Unfinished {
			if p.board.Mover() == board.Red {
				p.seeAnswer()
				continue
			}
			if p.board.Turns() == 2 {
				p.leaveAndResume("Trax")
			}
			p.play(searcher.Best(t.Context(), p.board, search.Level{Nodes: 20_000, Depth: search.MaxDepth}, 1).Move)
		}
		result := map[board.Outcome]string{board.WhiteWins: "Guest wins", board.RedWins: "Computer wins", board.Draw: "A draw"}[p.board.Outcome()]
		r.Until("the result", 5, func() bool { return r.Says(result) })
		r.Tick(30)
		r.Shot("trax-result-" + string(r.Hands))
		if len(r.Named("spot")) > 0 {
			t.Error("the board still offers moves")
		}
		r.Until("the game to give way", 10, func() bool { return r.Scene() != "play" })
		if r.Scene() == "name" {
			say(r, "keyboard.done")
		}
		r.WaitFor("results", 1)
		r.Shot("trax-results")
		if won := storedScores(t, r)[0].Points > 0; !won || p.board.Outcome() != board.WhiteWins {
			t.Errorf("the game ended %v, and stored %+v", p.board.Outcome(), storedScores(t, r))
		}
		verifiedRun(t, r)
	})
}

func startTraxForTwo(t *testing.T, r *rig.Rig, name string, variant board.Variant) traxPlayer {
	t.Helper()
	r.OpenOptions("trax")
	r.Choose("Two players", name)
	r.Shot("trax-setup")
	if r.Says("Difficulty") {
		t.Error("two players are offered a difficulty")
	}
	say(r, "setup.play")
	for seat, player := range []string{"ZOE", "KIM"} {
		r.WaitFor("players", 1)
		r.Choose(fmt.Sprint("Player ", seat+1))
		r.WaitFor("name", 1)
		r.Type(player)
		say(r, "keyboard.done")
	}
	r.WaitFor("players", 1)
	say(r, "setup.play")
	r.WaitForPlay()
	return traxPlayer{r, t, board.New(variant)}
}

func TestTwoTraxPlayersAreRefusedResumeByTheirNamesAndEndTheGame(t *testing.T) {
	r := rig.Start(t, rig.Options{Hands: rig.Touch})
	p := startTraxForTwo(t, r, "Floating 8×8", board.Tournament)
	p.playWritten(`@0/ @1+ C1+ @1/ A0\ D1/ D0+ A1\`)
	p.leaveAndResume("ZOE", "KIM")
	p.awaitTurn()
	p.choose(p.board.Resolve(board.Notation{Column: 3, Row: 1, Shape: '\\'}))
	p.confirm()
	r.Tick(30)
	r.MustSay("ZOE", "KIM", "from three sides")
	r.Shot("trax-refused")
	if laid, turn := len(r.Named("laid")), r.Named("turn")[0].Index; laid != p.board.TileCount() || turn != 0 {
		t.Errorf("%d tiles are down, and it is seat %d's turn", laid, turn)
	}
	r.Pause()
	say(r, "pause.end", "pause.end")
	if saves := storedSaves(t, r); len(saves) != 0 {
		t.Errorf("the ended game is kept as %+v", saves)
	}
}

func TestATraxGameWiderThanTheScreenIsPlayedAtBothEnds(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		p := startTraxForTwo(t, r, "Unlimited", board.Unlimited)
		p.playWritten(`@0/ A0+` + strings.Repeat(" @1/", 12))
		p.awaitTurn()
		if r.Hands == rig.Touch {
			r.Choose("See all")
			r.Tick(40)
			r.Shot("trax-see-all")
			r.Tap(p.cellBox(image.Pt(0, 1)).Centre())
		}
		p.playWritten(`N2\`)
		p.awaitTurn()
		if box := p.cellBox(image.Pt(1, 0)); box.W < 65.5 || len(r.Named("laid")) != p.board.TileCount() {
			t.Errorf("the far end shows at %v, with %d of %d tiles", box, len(r.Named("laid")), p.board.TileCount())
		}
	})
}

func TestTraxRulesAreOnePageThatScrollsByFingerWheelAndStick(t *testing.T) {
	middle := display.Whole.Centre()
	for name, scroll := range map[string]func(r *rig.Rig, down int){
		"finger": func(r *rig.Rig, down int) {
			r.FingerDown(0, middle)
			r.Tick(1)
			r.FingerMove(0, middle.Sub(display.V(0, 150*float32(down))))
			r.Tick(20)
			r.FingerUp(0, middle.Sub(display.V(0, 150*float32(down))))
		},
		"wheel": func(_ *rig.Rig, down int) { virtual.Push(sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: int32(-down)}) },
		"stick": func(r *rig.Rig, down int) { r.Press(map[int]input.Button{1: input.Down, -1: input.Up}[down]) },
	} {
		t.Run(name, func(t *testing.T) {
			r := rig.Start(t, rig.Options{})
			r.OpenOptions("trax")
			say(r, "help.title")
			r.WaitFor("help", 1)
			r.MustSay("Close a loop", "Or make a line")
			top := r.Named("topic")[0]
			step := func(down int) {
				scroll(r, down)
				r.Tick(60)
			}
			step(1)
			if r.Named("topic")[0].Box.Y > top.Box.Y-50 || !r.Says("Close a loop") {
				t.Errorf("one step moved the first topic from %v to %v", top.Box, r.Named("topic")[0].Box)
			}
			r.Shot("trax-rules-" + name)
			r.Until("the end of the page", 1, func() bool { step(1); return r.Says(r.Text("dialog.ok")) })
			r.MustSay("David Smith")
			r.Until("the top of the page", 1, func() bool { step(-1); return r.Named("topic")[0] == top })
		})
	}
}
