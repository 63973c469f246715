package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/internal/names"
	"marquee/internal/wire"
)

const (
	ladderHead, ladderRow, ladderChase = 100, 54, 84

	leastLadder = ladderHead + 2*ladderRow + ladderChase + 2*ui.Gap + 16
)

// rung is a line of the board near the player's. Places count from 1.
type rung struct {
	place int
	wire.Entry
}

// drawLadder shows the place won, the players on either side, and what it takes to pass the next. It fills whatever box it has.
func (s *results) drawLadder(c *display.Canvas) {
	head, rest := s.ladder.Pad(20, ui.Gap).CutTop(ladderHead)
	chase, rows := rest.CutBottom(ladderChase)
	count := max(int((rows.H-8)/ladderRow), 2)
	rows = rows.Pad(0, 4)
	s.drawPlaceWon(c, head)
	rungs := s.rungs(count)
	for i := range count {
		if i < len(rungs) {
			s.drawRung(c, rows.Row(i, count, 4), rungs[i])
		} else if i < topTen && len(s.score.Top) <= i {
			drawEntry(c, s.arcade, rows.Row(i, count, 4), nil, i)
		}
	}
	s.drawChase(c, chase)
}

// rungs returns at most so many lines, with the player's and their rival's among them.
func (s *results) rungs(count int) (rungs []rung) {
	standing, top := s.score.Standing, s.score.Top
	var own []rung
	if standing.Place > len(top) {
		own = []rung{{standing.Place - 1, standing.Rival}, {standing.Place, wire.Entry{Player: s.score.Player, Points: standing.Best}}}
		top, count = top[:max(min(len(top), standing.Place-2), 0)], count-len(own)
	}
	first := 0
	if own == nil {
		first = max(min(standing.Place+1, len(top))-count, 0)
		first = max(min(first, standing.Place-2), 0)
	}
	for i := first; i < min(first+count, len(top)); i++ {
		rungs = append(rungs, rung{i + 1, top[i]})
	}
	return append(rungs, own...)
}

func (s *results) drawRung(c *display.Canvas, box display.Rect, line rung) {
	defer c.Restore(c.Save())
	if line.place == s.score.Standing.Place {
		if s.score.Standing.PersonalBest { // it takes its place when the count is done
			if s.tally.landed() == 0 {
				return
			}
			land(c, box.Centre(), s.tally.landed())
		}
		c.Round(box, 16, shadeOf(s.choice.game).Mix(s.Menu.Accent, 0.45))
		c.Outline(box, 16, 3, s.Menu.Accent)
	}
	drawLine(c, s.arcade, box, line.Entry, line.place-1)
}

func (s *results) drawPlaceWon(c *display.Canvas, box display.Rect) {
	if s.tally.landed() == 0 {
		return
	}
	defer c.Restore(c.Save())
	land(c, box.Centre(), s.tally.landed())
	standing := s.score.Standing
	if s.score.Result.Score() <= 0 {
		c.Text(s.Text("results.nothing"), box, display.Style{Size: 36, Wrap: true})
		return
	}
	medal, words := box.CutLeft(box.H)
	place := max(standing.Place-1, 0)
	c.Halo(medal.Centre(), medal.W*0.8, placeColour(place).Fade(0.7))
	drawMedal(c, medal.Centre(), medal.W/2-4, place)
	_, words = words.Pad(0, 8).CutLeft(16)
	note := ""
	rank, known := s.venueRank()
	if !standing.PersonalBest {
		note = s.Text("results.your_best", "Score", numberText(standing.Best))
	} else if known {
		note = s.Text("results.venue", "Rank", rank)
	}
	if note != "" {
		c.Text(note, words.Row(1, 2, 0), display.Style{Size: 28, Color: s.SoftInk(), Align: display.Left})
		words = words.Row(0, 2, 0)
	}
	c.Text(s.Text("results.rank", "Rank", standing.Place), words, display.Style{Size: 38, Align: display.Left})
}

// venueRank is the server's word or, until it comes, the score's place in the top ten last heard of.
func (s *results) venueRank() (int, bool) {
	state := s.arcade.Server.Status()
	if state.Placing.ID == s.score.ID {
		return state.Placing.Rank, true
	}
	board, known := state.Venue.Boards[s.choice.board()]
	rank := 1
	for _, entry := range board.AllTime {
		if entry.Points >= s.score.Result.Score() && names.Key(entry.Player) != names.Key(s.score.Player) {
			rank++
		}
	}
	return rank, known && rank <= topTen
}

// drawChase draws how near the score has come to the next one to beat.
func (s *results) drawChase(c *display.Canvas, box display.Rect) {
	standing, score := s.score.Standing, s.score.Result.Score()
	target, message := standing.Rival.Points, "results.beat"
	switch {
	case target > 0:
	case standing.PersonalBest:
		target, message = score, "results.leads"
	case standing.Best > 0:
		target, message = standing.Best, "results.beat_own"
	default:
		c.Text(s.Text("scores.empty"), box, display.Style{Size: 30, Color: ui.Gold, Wrap: true})
		return
	}
	counted := s.tally.count(score)
	bar, words := box.Pad(4, 6).CutBottom(18)
	c.Round(bar, bar.H/2, display.White.Fade(0.14))
	bar.W = max(bar.W*float32(max(counted, 0))/float32(target), bar.H)
	c.RoundGradient(bar, bar.H/2, ui.Cream, ui.Gold)
	if message != "results.leads" || s.tally.landed() > 0 {
		text := s.Text(message, "Score", numberText(target+1-counted), "Name", s.PlayerName(standing.Rival.Player))
		c.Label(nil, text, display.R(words.X, words.Y-10, words.W, words.H+10), display.Style{Size: 32, Color: ui.Gold})
	}
}
