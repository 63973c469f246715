package geofight

import (
	"strconv"

	"marquee/display"
	"marquee/games/geofight/rules/siege"
	"marquee/input"
)

var worldIDs = [siege.Worlds]string{"world.blue", "world.crystal", "world.forge", "world.horizon"}

// words is what a Rush writes. It is formatted only as a phase begins.
type words struct {
	stage int32
	phase siege.Phase
	title title

	badges   [siege.TopMultiplier + 1]string
	captions display.Captions
	floaters display.Floaters
	kills    display.Tally
}

// title is a headline with a note, under a picture of whom it is about.
type title struct {
	text, note string
	colour     display.Color
	about      siege.Kind // Kinds for nobody
	age, life  int
	low        bool // it stands under the chest
}

func newWords() words {
	w := words{stage: -1, kills: display.Tally{Gap: second}}
	for multiplier := range w.badges {
		w.badges[multiplier] = "×" + strconv.Itoa(multiplier)
	}
	return w
}

func (v *rushView) updateWords() {
	g, w := v.game, &v.words
	w.floaters.Update()
	w.kills.Update(&w.floaters)
	if !v.stage.Waiting || w.title.age < second {
		w.title.age++
	}
	if g.Stage != w.stage || g.Phase != w.phase {
		w.stage, w.phase = g.Stage, g.Phase
		v.beginPhase()
	}
	v.stage.Bar.Urgent = g.Chest < siege.ChestAlarm || g.Overtime()
}

func (v *rushView) beginPhase() {
	g, text := v.game, v.stage.Text
	world := text(worldIDs[g.World()])
	v.stage.Bar.Title = text("rush.stage", "World", world, "Stage", g.Stage+1)
	v.stage.Summary = text("rush.reached", "World", world, "Stage", g.Stage+1)
	switch g.Phase {
	case siege.Arriving:
		v.announce(world)
	case siege.Choosing:
		v.stage.Bar.Title, v.words.title = text("rush.choose"), title{}
		v.fx.shock(v.plan.place(siege.Home), playerColour, 150)
	case siege.Out:
		v.explainLoss()
	case siege.Fighting, siege.Cleared:
	}
}

// announce names the boss, the new enemy or the new world, and says what to do about it.
func (v *rushView) announce(world string) {
	g, text := v.game, v.stage.Text
	t := title{text: text("rush.overdrive"), colour: v.place.goal.wall, about: siege.Kinds, life: siege.ArrivingTicks + siege.HatchTicks}
	kind, isNew := g.Newcomer()
	if g.AtBoss() {
		kind = siege.Boss
	}
	if look := v.lookOf(kind); isNew || g.AtBoss() {
		t.text, t.note, t.colour, t.about = text("enemy."+look.id), text("enemy."+look.id+".hint"), look.colour, kind
	}
	if g.Stage%siege.StagesInWorld == 0 && isNew {
		t.text, t.colour = world, v.place.goal.wall
	}
	v.show(t)
}

func (v *rushView) praise(flawless bool, points int32) {
	id := "rush.cleared"
	if flawless {
		id = "rush.flawless"
	}
	note := "+" + string(display.AppendNumber(nil, int64(points)))
	v.show(title{text: v.stage.Text(id), note: note, colour: chestColour, about: siege.Kinds, life: 2 * second})
}

func (v *rushView) explainLoss() {
	g, text := v.game, v.stage.Text
	t := title{text: text("end.chest.title"), colour: chestColour, about: g.Culprit, life: v.stage.Finale}
	if g.Chest > 0 {
		t.text, t.colour = text("end.player.title"), display.Red
	}
	t.note = text("rush.culprit", "Name", text("enemy."+v.lookOf(g.Culprit).id))
	v.show(t)
}

// show keeps a title clear of the first ship, and of the face of a looming boss.
func (v *rushView) show(t title) {
	t.low = v.game.AtBoss() && v.game.Phase == siege.Arriving ||
		v.titleArea(false).Inset(-20).Contains(v.floor.Point(v.plan.place(v.game.Ships[0].At)))
	v.words.title = t
}

// titleArea lies above the chest and the countdown, or low under the multiplier.
func (v *rushView) titleArea(low bool) display.Rect {
	const height = 220
	middle := v.floor.To.Centre()
	foot := min(middle.Y-56, v.layout.Countdown().Y-6)
	if low {
		foot = min(middle.Y+110+height, v.layout.Field.Bottom()-8)
	}
	return display.Around(xy(middle.X, foot-height/2), min(v.layout.Field.W-40, 760), height)
}

// drawWords draws them in order of importance, and all under what can hurt.
func (v *rushView) drawWords(c *display.Canvas) {
	g, room := v.game, &v.words.captions
	room.Clear(v.layout.Field.Inset(6))
	if g.Phase == siege.Out {
		return
	}
	v.drawTitle(c)
	if v.stage.Waiting {
		return
	}
	if g.Phase == siege.Choosing {
		v.drawCards(c)
	}
	if v.ticks < 5*second && !v.stage.Watching {
		room.Take(v.stage.Hint(c, v.stage.HintAt, hintIDs...))
	}
	v.drawMultiplier(c)
	v.drawCoach(c)
	room.Take(v.floor.Box(square(v.chest(), 40)))
	v.words.floaters.DrawAmong(c, room, v.floor)
}

func bright(colour display.Color) display.Letters {
	return display.Letters{Top: display.White, Bottom: colour, Edge: display.Ground, Slant: 0.2, Depth: 0.06}
}

func (v *rushView) drawTitle(c *display.Canvas) {
	const fade = 12
	t := &v.words.title
	if t.age >= t.life {
		return
	}
	defer c.Restore(c.Save())
	area := v.titleArea(t.low && !v.stage.Waiting)
	v.words.captions.Take(area)
	c.Zoom(area.Centre(), display.Lerp(0.6, 1, display.EaseOut(float32(t.age)/fade)))
	c.Fade(float32(min(t.age, t.life-t.age)) / fade)
	note, rest := area.CutBottom(44)
	headline, picture := rest.CutBottom(76)
	c.Lettering(t.text, headline.Pad(0, 8), bright(t.colour))
	if t.note != "" {
		c.Lettering(t.note, note.Pad(0, 8), display.Letters{Top: display.White, Bottom: display.Ink, Edge: display.Ground})
	}
	if t.about != siege.Boss && t.about != siege.Kinds {
		stamp(c, kindLooks[t.about].sprite, picture.At(0.5, 0.55), display.Polar(0.3*display.Sin(3*v.seconds()), 1), 1.7, display.White)
	}
}

// drawMultiplier lies under the chest, over a line that its gems fill.
func (v *rushView) drawMultiplier(c *display.Canvas) {
	g := v.game
	box := v.floor.Box(display.Around(v.chest().Add(xy(0, 74)), 130, 52))
	if !v.words.captions.Free(box) {
		return
	}
	v.words.captions.Take(box)
	line, figure := box.CutBottom(5)
	colour := gemColour.Mix(display.Red, v.fx.shipPain)
	c.Lettering(v.words.badges[g.Multiplier], figure.Pad(0, 5-4*v.fx.gain), bright(colour))
	line = line.Pad(20, 0)
	c.Fill(line, display.Ground.Fade(0.7))
	line.W *= min(float32(g.Chain)/float32(g.ChainNeeded()), 1)
	c.Fill(line, colour)
}

func (v *rushView) drawCoach(c *display.Canvas) {
	id := v.advice()
	box := display.Around(v.stage.HintAt, min(v.layout.Field.W-40, 720), 28)
	if id != "" && v.words.captions.Free(box) {
		v.words.captions.Take(box)
		c.Lettering(v.stage.Text(id), box, display.Letters{Top: display.White, Bottom: playerColour, Edge: display.Ground})
	}
}

// advice is the message that a player needs most just now, if any.
func (v *rushView) advice() string {
	g := v.game
	switch {
	case g.Phase != siege.Fighting:
		return ""
	case g.Ships[0].Down() || g.Ships[len(g.Ships)-1].Down():
		return "coach.rescue"
	case g.Overtime():
		return "coach.hurry"
	case g.Chest < siege.ChestAlarm && v.fx.chestPain > 0:
		return "chest.failing"
	case len(g.Strikes) > 0 && g.Strikes[0].From == siege.Sky:
		return "coach.move"
	case v.stage.Watching:
		return ""
	case len(g.Gems) > 0 && g.Multiplier < 3 && g.Stage == 0:
		return "coach.gems"
	case v.dashed || g.Stage == 0 || g.PhaseTicks > 7*second:
		return ""
	case v.stage.Device == input.Touch:
		return "coach.dash.touch"
	}
	return "coach.dash.buttons"
}
