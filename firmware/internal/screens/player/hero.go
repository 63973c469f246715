package player

import (
	"marquee/display"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

const (
	featSize, featHeight = 30, 44
	featPitch            = featHeight + 4
)

// feat is something achieved besides the score. The results show any number, side by side where they fit.
type feat struct {
	icon   *display.Sprite // or nil
	colour display.Color
	number int64 // which is counted up
	text   func(number string) string
}

func (s *results) listFeats() (feats []feat) {
	result, words := s.score.Result, s.Words(s.choice.game)
	if result.Progress > 0 && words.Has("progress") && !s.choice.mode.Duel() {
		feats = append(feats, feat{display.StarIcon, ui.Gold, int64(result.Progress), func(number string) string { return words.Text("progress") + ": " + number }})
	}
	if s.summary != "" {
		feats = append(feats, feat{colour: display.Ink, text: func(string) string { return s.summary }})
	}
	if result.Beyond > 0 {
		feats = append(feats, feat{colour: s.SoftInk(), number: result.Beyond, text: func(number string) string { return s.Text("results.beyond", "Score", number) }})
	}
	return feats
}

func (f feat) width(c *display.Canvas) float32 {
	width := c.TextWidth(f.text(numberText(f.number)), featSize) + 28
	if f.icon != nil {
		width += 1.5 * featSize
	}
	return width
}

// placeFeats flows the feats into centred rows from the top of a box, and returns the height of those.
func (s *results) placeFeats(c *display.Canvas, box display.Rect) (places []display.Rect, height float32) {
	first := 0 // of the row
	for i, feat := range s.feats {
		width := min(feat.width(c), box.W)
		if i == 0 || places[i-1].Right()-places[first].X+ui.Gap+width > box.W {
			places, first = append(places, display.R(box.Centre().X-width/2, box.Y+height, width, featHeight)), i
			height += featPitch
			continue
		}
		for j := first; j < i; j++ {
			places[j].X -= (ui.Gap + width) / 2
		}
		places = append(places, display.R(places[i-1].Right()+ui.Gap, places[i-1].Y, width, featHeight))
	}
	return places, height
}

// heroParts shares the room out between the heading, the score and the feats.
func (s *results) heroParts(c *display.Canvas) (heading, score, feats display.Rect) {
	_, height := s.placeFeats(c, s.hero)
	tallest := float32(340)
	if s.choice.mode.Duel() {
		tallest = 480
	}
	whole := display.Around(s.hero.Centre(), s.hero.W, min(s.hero.H, tallest+height))
	feats, whole = whole.CutBottom(height)
	heading, score = whole.CutTop(min(whole.H*0.33, 104))
	return heading, score, feats
}

// drawSpotlight puts a glow behind the score, with golden beams for a record or a win.
func (s *results) drawSpotlight(c *display.Canvas) {
	_, score, _ := s.heroParts(c)
	glow := s.Menu.Accent
	c.Cloud(display.Around(score.Centre(), s.hero.W*1.2, min(s.hero.H, 560)*1.2), glow.Fade(0.3), glow.Fade(0))
	if s.isRecord() || s.hasWinnerHere() {
		c.Rays(score.Centre(), min(s.hero.W, 800)*0.6, 14, s.Lively()*0.25, ui.Gold.Fade(0.45*s.tally.landed()))
	}
}

func (s *results) drawHero(c *display.Canvas) {
	heading, score, feats := s.heroParts(c)
	s.drawHeading(c, heading)
	if s.choice.mode.Duel() {
		s.drawSeats(c, score.Pad(0, ui.Gap))
	} else {
		s.drawScore(c, score.Pad(8, score.H*0.1), s.score.Result.Score(), ui.Gold)
	}
	places, _ := s.placeFeats(c, feats)
	for i, feat := range s.feats {
		arrived := s.tally.feat(i)
		if arrived > 0 {
			state := c.Save()
			land(c, places[i].Centre(), arrived)
			c.Label(feat.icon, feat.text(numberText(s.tally.countFeat(i, feat.number))), places[i].Pad(12, 0), display.Style{Size: featSize, Color: feat.colour})
			c.Restore(state)
		}
	}
}

func (s *results) drawHeading(c *display.Canvas, box display.Rect) {
	if s.session.State() == session.Unsaved || s.session.Err() != nil {
		drawGlass(c, s.choice.game, box, 24)
		c.Text(s.Text("results.unsaved"), box.Pad(20, 0), display.Style{Size: 28, Color: display.Amber, Wrap: true})
		return
	}
	if s.tally.landed() == 0 {
		return
	}
	defer c.Restore(c.Save())
	land(c, box.Centre(), s.tally.landed())
	look := inLights(s.Menu.Accent)
	if s.isRecord() || s.hasWinnerHere() {
		look.Bounce, look.Seconds = 0.12, s.Lively()
	}
	c.Lettering(s.heading(), box.Pad(16, 8), look)
}

func (s *results) heading() string {
	outcome := s.score.Result.Outcome
	seat, decided := s.winner()
	switch {
	case s.isRecord():
		return s.Text("results.record")
	case outcome == games.Drawn:
		return s.Text("results.draw")
	case decided:
		return s.Text("results.winner", "Name", s.choice.shownNames(s.arcade)[seat])
	case s.ranked() && s.score.Standing.PersonalBest:
		return s.Text("results.best")
	case outcome == games.Won:
		return s.Text("results.won")
	case s.score.Result.Score() > 0:
		return s.Text("results.played")
	}
	return s.Text("results.over")
}

// drawScore keeps the figures at the size that the whole score will have.
func (s *results) drawScore(c *display.Canvas, box display.Rect, score int64, colour display.Color) {
	const edges = 0.4 // what lettering adds to a text's width, by its size
	whole := numberText(score)
	box = display.Around(box.Centre(), box.W, min(box.H, 200, box.W/(c.TextWidth(whole, 1.06)+edges)))
	look := inLights(colour)
	look.Depth = 0.03
	c.Lettering(numberText(s.tally.count(score)), box, look)
}

// drawSeats sets two players side by side, and raises the winner.
func (s *results) drawSeats(c *display.Canvas, box display.Rect) {
	winner, decided := s.winner()
	box = display.Around(box.Centre(), min(box.W, 960), box.H)
	for seat, name := range s.choice.shownNames(s.arcade) {
		stand, colour, icon := box.Column(seat, 2, 24), ui.Gold, trophyIcon
		if decided && seat != winner {
			stand, colour, icon = stand.Lerp(stand.Scaled(0.84), display.EaseOut(s.tally.landed())), ui.Gold.Mix(placeColour(1), s.tally.landed()), largeStar
		}
		drawGlass(c, s.choice.game, stand, 28)
		if decided && seat == winner {
			c.Outline(stand, 28, 6, ui.Gold.Fade(s.tally.landed()))
		}
		label, figure := stand.Inset(16).CutBottom(56)
		c.Text(name, label, display.Style{Size: 40})
		if s.score.Result.Scores == [2]int64{} { // a game that is won, and not scored
			c.Sprite(icon, figure.Fitted(display.V(1, 1)).Scaled(display.Lerp(0.6, 1, display.EaseBack(s.tally.landed()))), 0, colour)
			continue
		}
		s.drawScore(c, figure.Inset(ui.Gap), s.score.Result.Scores[seat], colour)
	}
}

var trophyIcon = display.Stencil(160, 160, func(p display.Vec) float32 {
	p.X = display.Abs(p.X)
	bowl := max(min(p.Sub(display.V(0, -22)).Length()-44, display.ToBox(p, display.R(-44, -70, 88, 48), 4)), -70-p.Y)
	handle := display.Abs(p.Sub(display.V(46, -34)).Length()-21) - 5
	return min(bowl, handle, display.ToBox(p, display.R(-9, 10, 18, 44), 2), display.ToBox(p, display.R(-36, 50, 72, 20), 7))
})

var largeStar = display.Stencil(160, 160, func(p display.Vec) float32 {
	var corners [10]display.Vec
	for i := range corners {
		corners[i] = display.Polar(display.Turn*(float32(i)/10-0.25), 62-32*float32(i%2))
	}
	return display.ToPolygon(p, corners[:]...) - 5
})
