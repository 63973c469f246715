package player

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

const stopSide = 104

// levelMap offers a game's levels as stops on a journey, each with its stars.
type levelMap struct {
	page
	game     *games.Game
	question question // whose first labels are the stops; the others are the players' own levels
	stops    []display.Vec
	stars    []int
	total    string
	totalBox display.Rect
}

// leadToMap has the button in the middle of a question open the game's map, if that is its question.
func (s *setup) leadToMap(asked question, middle display.Vec) {
	game, mode := s.choice.game, s.choice.mode
	if game.Map == nil || game.Map.Mode != mode.ID || game.Map.Option != asked.id {
		return
	}
	option := mode.Options[slices.IndexFunc(mode.Options, func(option games.Option) bool { return option.ID == asked.id })]
	for i, button := range s.Menu.Buttons {
		if button.Box.Contains(middle) {
			s.Menu.Buttons[i].Action = func() { s.Push(newLevelMap(s.arcade, game, asked, len(option.Values))) }
		}
	}
}

func newLevelMap(arcade *Arcade, game *games.Game, asked question, levels int) *levelMap {
	s := &levelMap{page: arcade.newPage("map", game.Accent), game: game, question: asked, stops: make([]display.Vec, levels), stars: make([]int, levels)}
	disk.Ask(arcade.Disk, func(ctx context.Context) ([]int, error) { return keptStars(ctx, arcade.Kept, game) }, func(stars []int) {
		copy(s.stars, stars)
		earned := 0
		for _, count := range s.stars {
			earned += count
		}
		s.total = fmt.Sprintf("%d / %d", earned, games.MostStars*levels)
	})
	return s
}

func (s *levelMap) Enter() {
	s.Clear(s.Words(s.game).Text("mode." + s.game.Map.Mode))
	s.totalBox = s.TakeHeader(1)[0]
	own := s.question.labels[len(s.stops):]
	if len(own) > 0 {
		s.Add(display.Button{Box: s.TakeFooter(1)[0], Label: s.Text("setup.own"), Action: func() {
			s.Push(ui.NewPicker(s.Shell, s.Title, s.game.Accent, own, max(s.question.chosen-len(s.stops), -1), func(i int) { s.choose(len(s.stops) + i) }))
		}})
	}
	columns := 5
	if s.Content.Tall() {
		columns = 4
	}
	for i := range s.stops {
		row, column := i/columns, i%columns
		if row%2 == 1 { // the way winds back
			column = columns - 1 - column
		}
		cell := s.Content.Row(row, ui.RowsFor(len(s.stops), columns), 0).Column(column, columns, 0)
		box := display.Around(cell.Centre(), stopSide, min(stopSide, cell.H))
		box.Y += 0.4 * (cell.H - box.H) * display.Sin(float32(2*column+row))
		s.stops[i] = box.At(0.5, 0.4)
		number := strconv.Itoa(i + 1)
		button := display.Button{Box: box, Action: func() { s.choose(i) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			s.drawStop(c, i, number, box, focused)
		}}
		if i == s.question.chosen {
			s.AddFocused(button)
		} else {
			s.Add(button)
		}
	}
}

func (s *levelMap) choose(level int) {
	s.Pop()
	s.question.choose(level)
}

func (s *levelMap) drawStop(c *display.Canvas, level int, number string, box display.Rect, focused bool) {
	const radius = 34
	at, face, ink := s.stops[level], display.Panel, display.Ink
	if s.stars[level] > 0 {
		face, ink = s.game.Accent, display.Ground
	}
	if focused {
		c.Disc(at, radius+13, display.Amber)
	}
	c.Disc(at, radius+5, display.Ink)
	c.Disc(at, radius, face)
	c.Text(number, display.Around(at.Sub(display.V(0, 3)), 2*radius, 44), display.Style{Size: 36, Color: ink})
	for i := range games.MostStars {
		star, colour := display.V(at.X+34*float32(i-1), box.Bottom()-24+8*float32(i%2)), display.Raised
		if i < s.stars[level] {
			colour = display.Yellow
			c.Mark("star", level, display.Around(star, 32, 32))
		}
		c.Stamp(display.StarIcon, star, 1.12, display.Ground)
		c.Stamp(display.StarIcon, star, 0.85, colour)
	}
}

func (s *levelMap) Draw(c *display.Canvas, between float32) {
	s.game.Map.Draw(c, s.Content, s.stops, s.Lively())
	c.Outline(s.Content.Inset(-4), 8, 5, s.game.Accent)
	c.Label(display.StarIcon, s.total, s.totalBox, display.Style{Size: 36, Color: display.Yellow})
	focused := slices.IndexFunc(s.stops, s.Menu.Buttons[s.Menu.Focus].Box.Contains)
	if focused >= 0 && len(s.question.labels) == len(s.stops) { // else the footer has a button
		s.DrawRemark(c, s.question.labels[focused])
	}
	s.Page.Draw(c, between)
}
