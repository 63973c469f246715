package player

import (
	"context"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/stored"
	"marquee/games"
)

const historyLines = 9

// history is a game's statistics: when each of the latest was played, how far it got and how long it lasted.
type history struct {
	page
	game   *games.Game
	latest []stored.Score
}

func newHistory(arcade *Arcade, game *games.Game) *history {
	return &history{page: arcade.newPage("history", game.Accent), game: game}
}

func (s *history) Enter() {
	s.Clear(s.Words(s.game).Text("title") + " · " + s.Text("scores.history"))
	disk.Ask(s.arcade.Disk, func(ctx context.Context) ([]stored.Score, error) {
		return s.arcade.Boards.History(ctx, s.game.ID, historyLines)
	},
		func(latest []stored.Score) { s.latest = latest })
}

func (s *history) DrawBackdrop(c *display.Canvas) { drawWorld(c, s.game, s.Lively(), 0.55, 0.8) }

func (s *history) Draw(c *display.Canvas, between float32) {
	c.On(display.Front)
	drawGlass(c, s.game, s.Content, 24)
	table, words := s.Content.Pad(24, 10), s.Words(s.game)
	progress := ""
	if words.Has("progress") {
		progress = words.Text("progress")
	}
	headings := [...]string{s.Text("history.date"), s.Text("history.player"), progress, s.Text("history.time"), s.Text("history.score")}
	s.drawColumns(c, table.Row(0, historyLines+1, 0), headings, s.Menu.Accent)
	for i, score := range s.latest {
		if progress != "" {
			progress = numberText(score.Progress)
		}
		row := table.Row(i+1, historyLines+1, 0)
		if i%2 == 0 {
			c.Round(row.Pad(-12, 0), 12, display.White.Fade(0.07))
		}
		cells := [...]string{dateText(s.arcade, score.Time), s.PlayerName(score.Player), progress, lengthText(score.Ticks), numberText(score.Points)}
		s.drawColumns(c, row, cells, display.Ink)
	}
	if len(s.latest) == 0 {
		c.Text(s.Text("history.none"), table, display.Style{Size: 32, Color: s.SoftInk(), Wrap: true})
	}
	s.Page.Draw(c, between)
}

// The cells of a row, as shares of it: side by side, or on a narrow canvas with the player and the score above the rest.
var (
	historyCells       = [...]display.Rect{{X: 0, W: 0.24, H: 1}, {X: 0.24, W: 0.24, H: 1}, {X: 0.48, W: 0.24, H: 1}, {X: 0.72, W: 0.13, H: 1}, {X: 0.85, W: 0.15, H: 1}}
	narrowHistoryCells = [...]display.Rect{
		{X: 0, Y: 0.5, W: 0.37, H: 0.5}, {X: 0, W: 0.6, H: 0.5}, {X: 0.37, Y: 0.5, W: 0.44, H: 0.5}, {X: 0.81, Y: 0.5, W: 0.19, H: 0.5}, {X: 0.6, W: 0.4, H: 0.5},
	}
)

func (s *history) drawColumns(c *display.Canvas, row display.Rect, cells [5]string, colour display.Color) {
	shares := &historyCells
	if s.Narrow {
		shares, row = &narrowHistoryCells, display.Around(row.Centre(), row.W, min(row.H, 76))
	}
	for i, cell := range cells {
		share, style := shares[i], display.Style{Size: 28, Color: colour, Align: display.Right}
		if i < 2 {
			style.Align = display.Left
		}
		if share.Y > 0 {
			style.Size, style.Color = display.SmallestText, colour.Fade(0.75)
		}
		corner := row.At(share.X, share.Y)
		c.Text(cell, display.R(corner.X, corner.Y, row.W*share.W, row.H*share.H), style)
	}
}
