package pixeek

import (
	"fmt"
	"slices"

	"marquee/display"
	"marquee/display/scroll"
	"marquee/games"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules"
	"marquee/games/scenery"
)

type view struct {
	game    *rules.Rules
	stage   *games.Stage
	painter *painter
	layout  games.Layout // the one that the tables were laid for
	head    head
	tables  []table
	breeze  scenery.Breeze
	labels  map[rules.Ask]string // of words asked more than once, such as "key ×2"
	coach   coach
	effects effects
	names   [2]string

	ticks     int // of the view, which also runs while the rules stand still
	handOver  int
	sinceFind int
	sinceEnd  int   // ticks for which the game or the board has been over
	lastBeep  int32 // the second at which the clock last beeped
	ended     bool

	pointed    [2]bool // a table was last touched by finger, so it shows no cursor
	controlled bool
	secondPad  bool
}

func newView(played games.Rules, stage *games.Stage) games.View {
	rush, is := played.(*rules.Rush)
	if is {
		return newRushView(rush.Game, stage)
	}
	game := played.(*rules.Rules)
	v := &view{game: game, stage: stage, pointed: [2]bool{true, true}}
	v.tables, v.labels = newTables(game), repeatedWords(game, stage.Language)
	if game.Online {
		v.tables[0].player = stage.Seat
	}
	v.coach = newCoach(v)
	v.layOut()
	sides := make([]float32, len(game.Boards))
	for i, board := range game.Boards {
		pitch := v.tables[0].pitch
		if v.tables[0].camera == nil {
			grid := arrange(board.Shape, v.tables[0].scene)
			pitch = grid.pitchIn(v.tables[0].scene)
		}
		sides[i] = pitch * cardShare
	}
	v.painter = newPainter(stage, game, sides)
	v.effects = newEffects(stage, game)
	v.names = playerNames(stage)
	v.showBoards()
	v.coach.begin()
	stage.Finale = finaleTicks
	v.updateBar()
	return v
}

func newTables(game *rules.Rules) []table {
	tables := []table{{}}
	if game.SplitScreen {
		tables = append(tables, table{seat: 1, player: 1})
	}
	if game.Mode == rules.Endless {
		tables[0].camera, tables[0].pitch = &scroll.Window{}, endlessPitch[game.Difficulty]
	}
	return tables
}

// repeatedWords writes every "key ×2" ahead, so that no frame has to.
func repeatedWords(game *rules.Rules, language string) map[rules.Ask]string {
	labels := map[rules.Ask]string{}
	for _, board := range append([]*rules.Board{game.Players[1].Board}, game.Boards...) {
		for _, ask := range slices.Concat(board.Bar, board.Waiting) {
			for ; ask.Count > 1; ask.Count-- {
				labels[ask] = fmt.Sprintf("%s ×%d", game.Theme.Word(ask.Picture, language), ask.Count)
			}
		}
	}
	return labels
}

func (v *view) showBoards() {
	where := places[rules.Layouts()[v.game.Current]]
	if v.game.Seats == 2 {
		where = places[v.game.Layout]
	}
	for seat := range v.tables {
		board := v.game.Players[v.tables[seat].player].Board
		v.tables[seat].show(board, v.slotsOf(board), where)
	}
	v.breeze.Stir()
	v.effects.flights = v.effects.flights[:0]
	v.stage.Busy = !v.painter.ready(v.game.Current)
}

// slotsOf returns the faces of a board's cards. A duel's second board has those of the first, perhaps in another order.
func (v *view) slotsOf(board *rules.Board) []*slot {
	dealt, painted := v.game.Boards[v.game.Current], v.painter.boards[v.game.Current]
	if board == dealt {
		return painted
	}
	slots := make([]*slot, len(painted))
	for i, cell := range board.Cells {
		slots[i] = painted[slices.IndexFunc(dealt.Cells, func(twin rules.Cell) bool { return twin.Look == cell.Look })]
	}
	return slots
}

func (v *view) word(picture pictures.ID) string { return v.game.Theme.Word(picture, v.stage.Language) }

func (v *view) label(ask rules.Ask) string {
	if ask.Count > 1 {
		return v.labels[ask]
	}
	return v.word(ask.Picture)
}

func (v *view) over() bool       { return v.game.Status().Over() }
func (v *view) seconds() float32 { return games.Seconds(v.ticks) }

// seatAt returns who plays on a table now.
func (v *view) seatAt(t *table) int {
	if v.game.Mode == rules.Timer {
		return int(v.game.Turn)
	}
	return t.player
}

// here reports whether a seat's player is at this cabinet.
func (v *view) here(seat int) bool { return !v.game.Online || seat == v.stage.Seat }

func (v *view) tableOf(seat int32) *table { return &v.tables[min(int(seat), len(v.tables)-1)] }

func (v *view) colourOf(t *table) display.Color { return seatColours[v.seatAt(t)] }

// Update implements games.View.
func (v *view) Update(events []games.Event) {
	v.followScreen()
	v.ticks++
	v.breeze.Update()
	v.handOver = max(v.handOver-1, 0)
	v.sinceEnd++
	if !v.over() && v.game.Rest == 0 {
		v.sinceEnd = 0
	}
	for _, event := range events {
		v.react(event)
	}
	v.painter.update()
	v.stage.Busy = v.stage.Busy && !v.painter.ready(v.game.Current)
	v.updateEffects()
	for i := range v.tables { // face down while the rules stand still, or a countdown would be free time to look
		v.tables[i].update(v.stage.Waiting || v.stage.Busy)
	}
	if !v.stage.Waiting && !v.over() {
		v.beepClock()
		v.offerHint()
		v.coach.update()
	}
	if v.over() && !v.ended {
		v.ended = true
		v.end()
	}
	v.updateBar()
	v.stage.Mood = v.mood()
}

// offerHint says at the start that an endless board has more than shows, and later points a picture out.
func (v *view) offerHint() {
	t := &v.tables[0]
	v.sinceFind++
	if t.camera == nil {
		return
	}
	if v.game.Ticks == tipTick && !v.stage.Watching {
		tip := "endless.steer"
		if v.pointed[0] {
			tip = "endless.drag"
		}
		v.effects.tags[0] = tag{v.stage.Text(tip), t.area.At(0.5, 0.14), display.Yellow, tipTicks}
	}
	if v.sinceFind == hintTicks {
		t.hint = t.nearestWanted()
	}
}

// Draw implements games.View. The large plain shapes come first, and nothing
// is on the Light layer, so that the screen can draw them with no texture.
func (v *view) Draw(c *display.Canvas, _ float32) {
	c.Backdrop(v.tables[0].place.deep) // which is also the word bars
	c.Fill(v.head.box, ink)
	for i := range v.tables {
		v.drawPlace(c, &v.tables[i])
		v.drawTension(c, &v.tables[i])
		v.drawWordPanel(c, &v.tables[i])
	}
	for i := range v.tables {
		v.drawTable(c, &v.tables[i])
	}
	v.coach.draw(c)
	if v.game.Seats == 2 {
		v.drawMatchHead(c)
	}
	v.drawEffects(c)
}

// drawPlace dims the place between two boards, so that the next one does not come with a jolt.
func (v *view) drawPlace(c *display.Canvas, t *table) {
	tint, tinted := v.skyOf(t)
	t.place.paint(c, t.scene, v.breeze.Seconds, tint, tinted)
	if t.perch.W > 0 {
		c.Mark("mascot", t.seat, t.perch)
		t.owl.draw(c, t.perch)
	}
	if v.game.Rest > 0 {
		c.Fill(t.scene, ink.Fade(1-share(int(v.game.Rest), flipTicks)))
	} else if v.game.Current > 0 {
		c.Fill(t.scene, ink.Fade(1-share(t.age, flipTicks)))
	}
}

func (v *view) drawTable(c *display.Canvas, t *table) {
	defer c.Restore(c.Save())
	v.drawBoard(c, t)
	v.drawChips(c, t)
	c.On(display.Front)
	if t.camera != nil {
		scroll.DrawBars(c, t.area, t.bounds(), accent)
	}
	v.drawFuse(c, t)
}
