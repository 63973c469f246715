package trains

import (
	"strconv"

	"marquee/display"
	"marquee/games"
	"marquee/internal/trains/level"
	"marquee/internal/trains/railway"
	"marquee/internal/trains/rules"
)

const (
	bannerTicks = 5 * games.TicksPerSecond
	remarkTicks = 110
)

// tips are for the levels that bring in a rule.
var tips = map[int]string{
	2: "tip.hurry", 3: "tip.order", 4: "tip.ends", 6: "tip.tunnel", 7: "tip.two", 9: "tip.coal", 11: "tip.board", 13: "tip.express",
}

// signs is the words over the field: a level's name, the reason for something, and a win.
type signs struct {
	name, tip string
	banner    display.Rect
	bannerAge int

	remark     string
	remarkAt   display.Vec
	remarkInk  display.Color
	remarkLeft int

	wonAge int
}

func (s *signs) arrange(v *view) {
	*s = signs{name: v.game.Railway.Level.Name}
	if number := v.game.Number; number == 1 { // the first level has nothing to read
		s.name = ""
	} else if number > 1 {
		s.name = v.stage.Text("option.level." + strconv.Itoa(number))
	}
	size := display.V(460, 52)
	if id, found := tips[v.game.Number]; found {
		s.tip, size = v.stage.Text(id), display.V(760, 80)
	}
	place := func(across, down float32) display.Rect {
		return display.Around(field.Pad(size.X/2+96, size.Y/2+8).At(across, down), size.X, size.Y)
	}
	s.banner = v.scene.clearest(place(0.5, 1), place(0.5, 0), place(0, 1), place(1, 1), place(0, 0), place(1, 0), place(0.5, 0.5))
}

func (s *signs) restart() { s.remarkLeft, s.wonAge = 0, 0 }

func (s *signs) say(remark string, about display.Vec, ink display.Color) {
	s.remark, s.remarkAt, s.remarkInk, s.remarkLeft = remark, about, ink, remarkTicks
}

func (s *signs) update(r *railway.Railway) {
	s.bannerAge++
	s.remarkLeft = max(s.remarkLeft-1, 0)
	if r.State == railway.Won {
		s.wonAge++
	}
}

func (s *signs) draw(c *display.Canvas, v *view) {
	if s.name != "" && s.bannerAge < bannerTicks {
		s.drawBanner(c)
	}
	if s.wonAge > 0 {
		s.drawWin(c, v)
	} else if s.remarkLeft > 0 {
		s.drawRemark(c)
	}
}

func (s *signs) drawBanner(c *display.Canvas) {
	defer c.Restore(c.Save())
	c.Fade(float32(min(s.bannerAge, bannerTicks-s.bannerAge)) / 12)
	c.Round(s.banner, display.ButtonRadius, display.Panel.Fade(0.9))
	line := s.banner.Pad(16, 6)
	if s.tip != "" {
		c.Text(s.tip, line.Row(1, 2, 0), display.Style{Size: display.SmallestText})
		line = line.Row(0, 2, 0)
	}
	c.Text(s.name, line, display.Style{Size: 30, Color: display.Green})
}

// drawRemark stands above what it is about, clear of the finger, unless the field ends there.
func (s *signs) drawRemark(c *display.Canvas) {
	defer c.Restore(c.Save())
	const size, height, distance = 28, 48, 84
	width := c.TextWidth(s.remark, size) + 40
	at := display.V(display.Clamp(s.remarkAt.X, width/2+8, field.W-width/2-8), s.remarkAt.Y-distance)
	if at.Y < height/2 {
		at.Y += 2 * distance
	}
	box := display.Around(at, width, height)
	c.Zoom(at, display.Lerp(0.7, 1, display.EaseBack(float32(remarkTicks-s.remarkLeft)/8)))
	c.Fade(float32(s.remarkLeft) / 12)
	c.Round(box, height/2, display.Ground.Fade(0.92))
	c.Outline(box, height/2, 3, s.remarkInk)
	c.Text(s.remark, box, display.Style{Size: size})
}

// drawWin waits a moment, so that the last passengers are seen to step off.
func (s *signs) drawWin(c *display.Canvas, v *view) {
	defer c.Restore(c.Save())
	age := float32(s.wonAge - 20)
	if age <= 0 {
		return
	}
	panel := display.Around(field.Centre(), 560, 220)
	c.Zoom(panel.Centre(), display.EaseBack(age/12))
	c.Round(panel, 28, display.Panel.Fade(0.94))
	c.Outline(panel, 28, 4, display.Green)
	rows := panel.Pad(36, 18)
	c.Text(v.stage.Text("won.title"), rows.Row(0, 3, 0), display.Style{Size: 48, Color: display.Green})
	drawBonus(c, rows.Row(1, 3, 0), v.stage.Text("won.par"), v.game.Bonus.UnderPar, age-12)
	drawBonus(c, rows.Row(2, 3, 0), v.stage.Text("won.clean"), v.game.Bonus.Clean, age-24)
}

func drawBonus(c *display.Canvas, row display.Rect, label string, points int64, age float32) {
	star, ink := display.V(row.X+24, row.Centre().Y), display.Dim
	stamp(c, display.StarIcon, star, 1, display.Raised)
	if points > 0 && age > 0 {
		ink = display.Ink
		stamp(c, display.StarIcon, star, 1.1*display.EaseBack(age/10), display.Amber)
		c.Number("+", points, row, display.Style{Size: 30, Color: display.Amber, Align: display.Right})
	}
	c.Text(label, display.R(row.X+60, row.Y, row.W-170, row.H), display.Style{Size: 30, Color: ink, Align: display.Left})
}

// drawArrivals shows each entry's next train, once it is announced: its wagons, and a countdown on the shed.
func (v *view) drawArrivals(c *display.Canvas) {
	r := v.game.Railway
	if r.State != railway.Running {
		return
	}
	for train := len(r.Level.Trains) - 1; train >= r.Entered; train-- { // the soonest on top
		ticks := v.game.TicksUntil(train)
		if ticks > rules.Notice && r.Clock > 0 || ticks > rules.Notice+games.TicksPerSecond {
			continue
		}
		ticks = min(ticks, rules.Notice)
		due := &r.Level.Trains[train]
		shed := &v.scene.sites[due.Entry]
		c.Mark("arrival", train, shed.target())
		stamp(c, discSprite, shed.at, 0.76, display.Ground)
		c.Arc(shed.at, 24, -display.Turn/4, display.Turn*float32(ticks+1)/(rules.Notice+1), 5, display.Amber)
		c.Number("", int64(max(ticks-1, 0)/games.TicksPerSecond+1), shed.target(), display.Style{Size: 30, Color: display.Amber})
		v.drawConsist(c, due, shed)
	}
}

// drawConsist draws a train in small beside its shed, facing the way it will go.
func (v *view) drawConsist(c *display.Canvas, train *level.Train, shed *site) {
	defer c.Restore(c.Save())
	const shrink, height, distance = 0.8, 48, 62
	pitch := railway.CarPitch.Float()
	width := shrink*pitch*float32(len(train.Wagons)+1) + 24
	place := func(down float32) display.Rect {
		return display.Around(display.V(display.Clamp(shed.at.X, width/2+4, field.W-width/2-4), shed.at.Y+down), width, height)
	}
	box := v.scene.clearest(place(-distance), place(distance))
	if box.Y < 0 {
		box = place(distance)
	} else if box.Bottom() > field.H {
		box = place(-distance)
	}
	c.Round(box, 16, display.Panel.Fade(0.9))
	c.Outline(box, 16, 2, display.Amber)
	c.Zoom(box.Centre(), shrink)
	heading := display.V(1, 0)
	if shed.facing.X < 0 {
		heading.X = -1
	}
	front := box.Centre().Add(heading.Scale(pitch * float32(len(train.Wagons)) / 2))
	for i, wagon := range train.Wagons {
		drawWagon(c, wagon, front.Sub(heading.Scale(pitch*float32(i+1))), heading, 0)
	}
	drawEngine(c, train.Class, front, heading, 0)
}
