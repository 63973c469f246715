package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/shift"
)

const (
	newsTicks = 4 * games.TicksPerSecond
	cardTicks = shift.ClearedTicks + 90 // it goes in time for a look at the next railway before its first train
)

// debuts names the message that brings in each kind of train.
var debuts = [shift.Kinds]string{shift.Shuttle: "news.shuttle", shift.Express: "news.express", shift.Goods: "news.goods", shift.Royal: "news.royal"}

// rushWords is all that a Rush writes over its field.
type rushWords struct {
	captions     display.Captions
	floaters     display.Floaters
	tally        display.Tally
	news, remark plaque
	card         card
	hintBox      display.Rect
	told         [shift.Kinds]bool
	ticks        int
}

// plaque is a few words on a plate, near what they are about.
type plaque struct {
	text      string
	ink       display.Color
	about     games.Vec
	age, life int
	box       display.Rect
}

// card is the band between two railways, along which a train runs.
type card struct {
	title  string
	prefix string
	number int64
	left   int
}

// prepare looks the messages up, so that no later tick pays for that.
func (w *rushWords) prepare(stage *games.Stage) {
	for _, id := range [...]string{
		"news.station", "news.line", "news.tunnel", "news.signal", "news.shuttle", "news.express", "news.goods", "news.royal",
		"rush.close", "rush.nonstop", "rush.salute", "rush.life", "rush.left", "rush.wrong", "rush.crash", "rush.cleared",
	} {
		stage.Text(id)
	}
}

// forget drops what has a place on the screen.
func (w *rushWords) forget() {
	w.floaters, w.tally = display.Floaters{}, display.Tally{}
	w.news.box, w.remark.box, w.hintBox = display.Rect{}, display.Rect{}, display.Rect{}
}

func (w *rushWords) update() {
	w.ticks++
	w.news.age++
	w.remark.age++
	w.card.left = max(w.card.left-1, 0)
	w.tally.Update(&w.floaters)
	w.floaters.Update()
}

// drawWords goes in order of importance. Each caption takes its room, and the later ones go elsewhere.
func (v *rushView) drawWords(c *display.Canvas) {
	w, l := &v.words, &v.layout
	w.captions.Clear(l.Field.Pad(6, 12))
	switch {
	case v.stage.Waiting:
		w.captions.Take(l.Countdown())
	case w.card.left > 0:
		v.drawCard(c)
	case !v.stage.Watching && v.ending == 0:
		v.drawLessons(c)
	}
	for _, danger := range v.dangers {
		w.captions.Take(display.Around(l.point(danger.At), targetSide, targetSide))
	}
	if w.ticks < games.HintTicks && !v.stage.Watching && v.place(&w.hintBox, v.stage.Hint(c, l.Field.At(0.5, 0.9), "controls.touch", "controls.buttons"), 60) {
		v.stage.HintAt = w.hintBox.Centre()
	}
	v.drawPlaque(c, &w.remark, 34, 8)
	if v.ending == 0 {
		v.drawPlaque(c, &w.news, 28, 200)
		v.keepControlsClear()
		w.floaters.DrawAmong(c, &w.captions, l.onScreen)
	}
}

func (v *rushView) keepControlsClear() {
	onScreen := v.layout.onScreen
	for _, node := range v.cursor.nodes {
		v.words.captions.Take(onScreen.Box(v.yard.target(node)))
	}
	for id := range v.game.Worked.All() {
		v.words.captions.Take(onScreen.Box(v.yard.signalTarget(id)))
	}
}

// place finds room for a sign, which would go so many units out of its way to leave one piece of track in view.
func (v *rushView) place(box *display.Rect, wanted display.Rect, detour float32) bool {
	back := v.layout.onScreen.Back()
	return v.words.captions.Place(box, wanted, func(box display.Rect) float32 { return detour * v.yard.hides(back.Box(box)) })
}

func (v *rushView) drawPlaque(c *display.Canvas, p *plaque, size, detour float32) {
	const distance = 110
	if p.age >= p.life {
		return
	}
	defer c.Restore(c.Save())
	if v.place(&p.box, v.layout.plate(c, p.text, size, v.layout.point(p.about).Sub(xy(0, distance))), detour) {
		c.Zoom(p.box.Centre(), min(display.Lerp(0.7, 1, display.EaseBack(float32(p.age)/8)), 1.01))
		c.Fade(float32(p.life-p.age) / 12)
		drawPlate(c, p.box, p.text, size, p.ink)
	}
}

func (v *rushView) drawCard(c *display.Canvas) {
	const height, coaches, scale = 290, 5, 1.5
	defer c.Restore(c.Save())
	card, field := &v.words.card, v.layout.Field
	band, seconds := display.Around(field.Centre(), field.W, height), games.Seconds(v.words.ticks)
	v.words.captions.Take(band)
	c.Fade(float32(min(card.left, cardTicks+1-card.left)) / 12)
	c.Sky(band, darker(v.yard.theme.sky[0], 0.5), v.yard.theme.sky[1], v.yard.theme.sky[2])
	_, low := band.CutTop(height * 0.62)
	drawHills(c, low, 300*seconds, v.yard.theme.sunlit, darker(v.yard.theme.ground, 0.3))
	rail, _ := band.CutBottom(10)
	c.Fill(rail, iron)
	c.Fill(display.R(band.X, band.Y, band.W, 5), display.Green)
	letters := display.Letters{Top: display.White, Bottom: display.Yellow, Edge: display.Ground, Slant: 0.12, Depth: 0.06}
	c.Lettering(card.title, display.R(band.X+30, band.Y+24, band.W-60, 74), letters)
	pill := display.Around(xy(band.Centre().X, band.Y+134), 280, 52)
	c.Round(pill, 26, display.Panel.Fade(0.85))
	c.Number(card.prefix, card.number, pill, display.Style{Size: 36})

	length := float32(scale * coachLength * (coaches + 2))
	front := xy(display.Lerp(band.Right()+length, band.X-100, float32(card.left)/cardTicks), rail.Y)
	c.Zoom(front, scale)
	for i := range coaches {
		drawCoachProfile(c, front.Sub(xy(float32(100+coachLength*i), 0)), level.Colour(i), seconds)
	}
	drawEngineProfile(c, front, 2*seconds)
}
