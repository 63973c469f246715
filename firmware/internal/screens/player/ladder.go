package player

import (
	"cmp"
	"slices"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/internal/names"
	"marquee/internal/wire"
)

const (
	ladderOwn, ladderRow, ladderChase = 112, 50, 84

	leastLadder = ladderOwn + 2*ladderRow + ladderChase + 2*ui.Gap + 8
)

// rung is a line of the board near the player's. Places count from 1.
type rung struct {
	place int
	wire.Entry
}

// drawLadder shows first place, the players round this one's large row, and what it takes to pass the next. It fills whatever box it has.
func (s *results) drawLadder(c *display.Canvas) {
	chase, rest := s.ladder.Pad(20, ui.Gap).CutBottom(ladderChase)
	count := min(max(int((rest.H-ladderOwn)/ladderRow), 2), topTen-1)
	pitch, last := (rest.H-ladderOwn)/float32(count), 0
	var row display.Rect
	if s.score.Standing.Place == 0 {
		row, rest = rest.CutTop(ladderOwn)
		s.drawOwnRung(c, row)
	}
	for _, line := range s.rungs(count) {
		if line.place > last+1 { // places are left out
			for x := rest.X + 12; x < rest.Right()-12; x += 16 {
				c.Fill(display.R(x, rest.Y-1, 6, 2), display.Dim)
			}
		}
		last = line.place
		if line.place == s.score.Standing.Place {
			row, rest = rest.CutTop(ladderOwn)
			s.drawOwnRung(c, row.Pad(0, 2))
			continue
		}
		row, rest = rest.CutTop(pitch)
		if line.Points > 0 {
			drawLine(c, s.arcade, row.Pad(0, max(pitch-58, 4)/2), line.Entry, line.place-1)
		} else {
			drawEntry(c, s.arcade, row.Pad(0, 2), nil, line.place-1)
		}
	}
	s.drawChase(c, chase)
}

// rungs returns the player's line, if they have one, and at most so many others: the first, their rival's, and then the nearest.
// A place that is still open has no points.
func (s *results) rungs(count int) (rungs []rung) {
	standing, top := s.score.Standing, s.score.Top
	own := standing.Place
	for place := 1; place <= topTen; place++ {
		line := rung{place: place}
		if place <= len(top) {
			line.Entry = top[place-1]
		}
		rungs = append(rungs, line)
	}
	if own > topTen+1 {
		rungs = append(rungs, rung{own - 1, standing.Rival})
	}
	if own > topTen {
		rungs = append(rungs, rung{place: own})
	}
	if own > 0 {
		count++
	}
	remoteness := func(line rung) int {
		switch {
		case line.place == 1 || line.place == own || line.place == own-1:
			return 0
		case line.place < own && own > topTen:
			return line.place
		case line.place < own:
			return own - line.place
		}
		return topTen + line.place
	}
	slices.SortStableFunc(rungs, func(a, b rung) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	rungs = rungs[:min(count, len(rungs))]
	slices.SortFunc(rungs, func(a, b rung) int { return cmp.Compare(a.place, b.place) })
	return rungs
}

// drawOwnRung draws the player's row, which takes its place when the count is done.
func (s *results) drawOwnRung(c *display.Canvas, box display.Rect) {
	if s.tally.landed() == 0 {
		return
	}
	defer c.Restore(c.Save())
	land(c, box.Centre(), s.tally.landed())
	standing := s.score.Standing
	if standing.Place == 0 {
		c.Text(s.Text("results.nothing"), box, display.Style{Size: 36, Wrap: true})
		return
	}
	c.Round(box, 16, shadeOf(s.choice.game).Mix(s.Menu.Accent, 0.32))
	medal, words := box.Pad(0, 4).CutLeft(88)
	words.W -= 16
	drawMedal(c, medal.Centre(), 34, standing.Place-1)
	notes := []string{s.Text("results.rank", "Rank", standing.Place)}
	rank, known := s.venueRank()
	switch {
	case s.score.Result.Score() <= 0:
		notes = append(notes, s.Text("results.nothing"))
	case !standing.PersonalBest:
		notes = append(notes, s.Text("results.your_best", "Score", numberText(standing.Best)))
	case known:
		notes = append(notes, s.Text("results.venue", "Rank", rank))
	}
	line, words := display.Around(words.Centre(), words.W, 44+28*float32(len(notes))).CutTop(44)
	points, name := line.CutRight(min(c.TextWidth(numberText(standing.Best), 40), line.W*0.55))
	name.W -= ui.Gap
	drawShortened(c, s.PlayerName(s.score.Player), name, display.Style{Size: 40, Color: display.White, Align: display.Left})
	c.Number("", standing.Best, points, display.Style{Size: 40, Color: ui.Gold, Align: display.Right})
	for i, note := range notes {
		c.Text(note, words.Row(i, len(notes), 0), display.Style{Size: 26, Color: ui.Cream, Align: display.Left})
	}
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
	counted, words := s.tally.count(score), box
	if message != "results.leads" {
		var meter display.Rect
		meter, words = box.Pad(4, 0).CutBottom(30)
		drawMeter(c, meter, max(counted, 0), target+1)
	} else if s.tally.landed() == 0 {
		return
	}
	text := s.Text(message, "Score", numberText(target+1-counted), "Name", s.PlayerName(standing.Rival.Player))
	c.Label(nil, text, display.R(words.X, words.Y-4, words.W, words.H+10), display.Style{Size: 30, Color: ui.Gold})
}

// drawMeter lights a row of lamps on the way to a score, and gives both figures.
func drawMeter(c *display.Canvas, box display.Rect, points, needed int64) {
	const lamps = 12
	goal := " / " + numberText(needed)
	figures, row := box.CutRight(c.TextWidth(numberText(needed)+goal, display.SmallestText) + 8)
	c.Text(numberText(points)+goal, figures, display.Style{Size: display.SmallestText, Color: display.Ink, Align: display.Right})
	for i := range lamps {
		colour := display.White.Fade(0.14)
		if points*lamps > needed*int64(i) {
			colour = ui.Gold
		}
		c.Fill(row.Pad(0, 6).Column(i, lamps, 4), colour)
	}
}
