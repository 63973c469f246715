package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
)

const (
	tipTicks    = 6 * games.TicksPerSecond
	remarkTicks = 110
)

// tips are for the levels that bring in a rule.
var tips = map[int]string{
	2: "tip.hurry", 3: "tip.order", 4: "tip.ends", 6: "tip.tunnel", 7: "tip.two", 9: "tip.coal", 11: "tip.board", 13: "tip.express",
}

// signs is the words over the field: a level's tip, the reason for something, and a win.
type signs struct {
	tip    string
	tipAge int

	remark     string
	remarkAt   display.Vec // in the scene
	remarkInk  display.Color
	remarkLeft int

	wonAge int

	places
}

// places are where the signs stand on the screen. Each stays put for as long as it may.
type places struct {
	tipBox, remarkBox, winBox, hintBox display.Rect
	consists                           [level.MaxTrains]display.Rect
}

func (s *signs) arrange(v *view) {
	*s = signs{}
	if id, found := tips[v.game.Number]; found {
		s.tip = v.stage.Text(id)
	}
}

// restart also brings the tip back: after a crash it is needed most.
func (s *signs) restart() { s.tipAge, s.remarkLeft, s.wonAge = 0, 0, 0 }

func (s *signs) say(remark string, about display.Vec, ink display.Color) {
	s.remark, s.remarkAt, s.remarkInk, s.remarkLeft = remark, about, ink, remarkTicks
	s.remarkBox = display.Rect{}
}

func (s *signs) update(r *railway.Railway, waiting bool) {
	s.tipAge++
	s.remarkLeft = max(s.remarkLeft-1, 0)
	switch {
	case waiting: // the bonus follows a countdown, whose place it needs
		s.wonAge = 0
	case r.State == railway.Won:
		s.wonAge++
	}
}

// drawSigns draws the words over the railway in order of importance. Each takes its room, and the later ones go elsewhere.
func (v *view) drawSigns(c *display.Canvas) {
	s := &v.signs
	if s.wonAge > 0 {
		v.drawWin(c)
	}
	for train := range v.game.Railway.Level.Trains {
		_, due := v.announced(train)
		if due {
			v.drawConsist(c, train)
		}
	}
	if v.ticks < games.HintTicks && !v.stage.Watching {
		v.placeHint(c)
	}
	if s.remarkLeft > 0 && s.wonAge == 0 {
		v.drawRemark(c)
	}
	if s.tip != "" && s.tipAge < tipTicks && s.wonAge == 0 {
		v.drawTip(c)
	}
	v.floaters.DrawAmong(c, &v.captions, v.layout.onScreen)
}

// place finds room for a sign, which would go so many units out of its way to leave one piece of track in view.
func (v *view) place(box *display.Rect, wanted display.Rect, detour float32) bool {
	back := v.layout.onScreen.Back()
	return v.captions.Place(box, wanted, func(box display.Rect) float32 { return detour * v.scene.crowding(back.Box(box)) })
}

func (v *view) placeHint(c *display.Canvas) {
	if v.place(&v.signs.hintBox, v.stage.Hint(c, v.layout.Field.At(0.5, 0.9), "controls.touch", "controls.buttons"), 60) {
		v.stage.HintAt = v.signs.hintBox.Centre()
	}
}

// plate returns the box for some words about a point. They take two lines if one would be long for the screen.
func (l *layout) plate(c *display.Canvas, text string, size float32, at display.Vec) display.Rect {
	width := c.TextWidth(text, size) + 2*platePadding + 1
	if width > l.Field.W*0.66 {
		return display.Around(at, width*0.62+platePadding, 2.6*size+14)
	}
	return display.Around(at, width, size+20)
}

const platePadding = 20

func drawPlate(c *display.Canvas, box display.Rect, text string, size float32, edge display.Color) {
	const radius = 23
	c.Mark("sign", 0, box)
	c.Round(box, radius, display.Panel.Fade(0.92))
	c.Outline(box, radius, 3, edge)
	c.Text(text, box.Pad(platePadding, 0), display.Style{Size: size, Wrap: true})
}

func (v *view) drawTip(c *display.Canvas) {
	defer c.Restore(c.Save())
	const size = 26
	s := &v.signs
	if v.place(&s.tipBox, v.layout.plate(c, s.tip, size, v.layout.Field.At(0.5, 1)), 150) {
		c.Fade(float32(min(s.tipAge, tipTicks-s.tipAge)) / 12)
		drawPlate(c, s.tipBox, s.tip, size, display.Green)
	}
}

// drawRemark stands above what it is about, clear of the finger, if there is room.
func (v *view) drawRemark(c *display.Canvas) {
	defer c.Restore(c.Save())
	const size, distance = 28, 84
	s := &v.signs
	about := v.layout.onScreen.Point(s.remarkAt)
	v.captions.Take(display.Around(about, targetSide, targetSide))
	if v.place(&s.remarkBox, v.layout.plate(c, s.remark, size, about.Sub(xy(0, distance))), 2) {
		c.Zoom(s.remarkBox.Centre(), min(display.Lerp(0.7, 1, display.EaseBack(float32(remarkTicks-s.remarkLeft)/8)), 1.01))
		c.Fade(float32(s.remarkLeft) / 12)
		c.Mark("remark", 0, s.remarkBox)
		drawPlate(c, s.remarkBox, s.remark, size, s.remarkInk)
	}
}

// drawWin waits a moment, so that the last passengers are seen to step off.
func (v *view) drawWin(c *display.Canvas) {
	defer c.Restore(c.Save())
	age := float32(v.signs.wonAge - 20)
	if age <= 0 || !v.place(&v.signs.winBox, display.Around(v.layout.Field.Centre(), 616, 242), 0) {
		return
	}
	board := v.signs.winBox.Scaled(1 / 1.1) // the rest is for its pop
	c.Zoom(board.Centre(), display.EaseBack(age/12))
	c.Mark("bonus", 0, board)
	c.Round(board, 28, display.Panel.Fade(0.94))
	c.Outline(board, 28, 4, display.Green)
	rows := board.Pad(36, 18)
	star, title := rows.Row(0, 3, 0).CutLeft(48)
	c.Stamp(display.StarIcon, star.Centre(), 1.1, display.Amber)
	c.Lettering(v.stage.Text("won.title"), title.Pad(10, 4), display.Letters{
		Top: display.White, Bottom: display.Green, Edge: display.Ground, Slant: 0.12, Bounce: 0.08, Seconds: 2 * v.scene.seconds(),
	})
	drawBonus(c, rows.Row(1, 3, 0), v.stage.Text("won.par"), v.game.Bonus.UnderPar, age-12)
	drawBonus(c, rows.Row(2, 3, 0), v.stage.Text("won.clean"), v.game.Bonus.Clean, age-24)
}

func drawBonus(c *display.Canvas, row display.Rect, label string, points int64, age float32) {
	star, ink := display.V(row.X+24, row.Centre().Y), display.Dim
	c.Stamp(display.StarIcon, star, 1, display.Raised)
	if points > 0 && age > 0 {
		ink = display.Ink
		c.Stamp(display.StarIcon, star, 1.1*display.EaseBack(age/10), display.Amber)
		c.Number("+", points, row, display.Style{Size: 30, Color: display.Amber, Align: display.Right})
	}
	c.Text(label, display.R(row.X+60, row.Y, row.W-170, row.H), display.Style{Size: 30, Color: ink, Align: display.Left})
}
