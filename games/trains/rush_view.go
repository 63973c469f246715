package trains

import (
	"strconv"

	"marquee/display"
	"marquee/games"
	"marquee/games/trains/rules/shift"
)

const (
	journeyTicks = 70 // from one railway to the next
	finaleTicks  = 150
	flowFactor   = 4 // the multiplier from which the music flows
)

// rushView shows a Rush.
type rushView struct {
	game   *shift.Game
	stage  *games.Stage
	layout layout

	yard    *yard
	left    *yard      // the railway before, while it slides away
	memory  shift.Game // as that last stood
	journey int        // ticks since

	forecast shift.Forecast
	dangers  []shift.Danger
	cursor   cursor
	lessons  lessons
	words    rushWords

	sparks, confetti *display.Particles
	shake            display.Shake
	title            string
	badges           [shift.MostMultiplier + 1]string
	streak           float32 // follows the game's
	clock            int32   // the game's, when the view last followed it
	moving           bool
	ending           int // ticks since the last life was lost
}

func newRushView(game *shift.Game, stage *games.Stage) *rushView {
	v := &rushView{game: game, stage: stage, sparks: display.NewParticles(2 * maxSparks), confetti: display.NewParticles(120), clock: game.Clock}
	for factor := range v.badges {
		v.badges[factor] = "×" + strconv.Itoa(factor)
	}
	v.words.prepare(stage)
	stage.Finale = finaleTicks
	v.layOut()
	return v
}

// layOut builds the picture of the railway for the screen as it is now.
func (v *rushView) layOut() {
	v.layout = newLayout(v.stage.Layout)
	v.yard, v.left = newYard(v.game, &v.layout), nil
	v.title = v.stage.Text("railway." + v.game.Network.Name)
	v.stage.Summary = v.stage.Text("rush.reached", "Railway", v.title)
	v.words.forget()
	v.cursor.nodes, v.cursor.focus = v.cursor.nodes[:0], 0
	v.offerForks()
	v.cursor.frame = v.cursor.focused(v.yard.scene).at
}

func (v *rushView) Update(events []games.Event) {
	g := v.game
	v.moving, v.clock = g.Clock != v.clock, g.Clock
	if v.layout.Layout != v.stage.Layout || v.yard.network != g.Network && len(events) == 0 {
		v.layOut()
	}
	if v.yard.network != g.Network {
		v.travel()
	}
	for _, event := range events {
		v.react(event)
	}
	if g.Phase == shift.Done {
		v.memory = *g
	}
	v.journey++
	v.yard.update()
	v.foretell()
	v.offerForks()
	v.cursor.update(v.yard.scene, v.stage)
	v.words.update()
	v.sparks.Update()
	v.confetti.Update()
	v.shake.Update()
	v.streak = display.Approach(v.streak, float32(g.Streak), 0.15)
	v.followEnding()
	v.stage.Bar = games.Bar{Title: v.title, Badge: v.badges[g.Multiplier()]}
	v.stage.Tune, v.stage.Mood = rushTunes[int(g.Railway+1)%len(rushTunes)], v.mood()
}

// travel keeps the old railway in sight while the new one slides in.
func (v *rushView) travel() {
	old := v.yard
	v.layOut()
	if v.memory.Network == old.network {
		old.game, v.left, v.journey = &v.memory, old, 0
	}
}

func (v *rushView) travelling() bool { return v.left != nil && v.journey < journeyTicks }

func (v *rushView) foretell() {
	known := len(v.dangers)
	v.dangers = v.forecast.Dangers(&v.game.Traffic)
	if v.game.Lives == 0 || v.game.Phase == shift.Done {
		v.dangers = nil
	}
	if len(v.dangers) > known {
		v.playAt(alarmCue, 0, v.dangers[0].At)
	}
}

func (v *rushView) followEnding() {
	v.ending++
	if v.game.Lives > 0 {
		v.ending = 0
	}
}

func (v *rushView) mood() (mood games.Mood) {
	if v.game.Multiplier() >= flowFactor {
		mood |= games.Flow
	}
	if len(v.dangers) > 0 {
		mood |= games.Danger
	}
	if v.game.Royal() != nil {
		mood |= games.Boss
	}
	if v.game.Lives == 1 {
		mood |= games.LastLife
	}
	return mood
}

func (v *rushView) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	if v.yard.ticks <= 1 {
		c.Prepare(mouthSprite, warningSprite, passengerSprite, engineSprite, fullWagonSprite, emptyWagonSprite, coalWagonSprite, lockIcon,
			expressSprite, railcarSprite, crownSprite, barrierSprite, stopSprite, stopFaceSprite, mastSprite, nextMarkSprite)
	}
	field := v.layout.Field
	c.Clip(field)
	var lag games.Fixed
	if v.moving {
		lag = games.Fixed((1 - between) * float32(games.One))
	}
	if v.travelling() {
		gone := display.EaseInOut((float32(v.journey) + between) / journeyTicks)
		v.drawYard(c, v.left, -field.W*gone, 0)
		v.drawYard(c, v.yard, field.W*(1-gone), lag)
	} else {
		v.drawYard(c, v.yard, 0, lag)
	}
	v.yard.theme.drawWeather(c, field, games.Seconds(v.words.ticks))
	c.On(display.Front)
	v.drawStreak(c)
	v.confetti.Draw(c)
	v.drawWords(c)
}

// drawYard draws a railway some way to the side. At the end it closes in on what went wrong.
func (v *rushView) drawYard(c *display.Canvas, y *yard, aside float32, lag games.Fixed) {
	defer c.Restore(c.Save())
	l := &v.layout
	c.Move(xy(aside, 0))
	c.Clip(l.Field)
	c.Zoom(l.Field.Nearest(l.point(v.words.remark.about)), 1+0.45*display.EaseInOut(float32(v.ending)/50))
	y.drawLand(c, l)
	c.Fit(l.onScreen.From, l.onScreen.To)
	c.Move(v.shake.Offset())
	y.drawLines(c)
	y.drawWays(c)
	if y == v.yard && !v.stage.Watching {
		v.cursor.drawFocus(c, y.scene)
	}
	y.drawBelow(c)
	y.drawTrains(c, lag)
	y.drawAbove(c)
	y.drawComing(c)
	if y == v.yard && v.ending == 0 {
		v.drawAlarms(c)
	}
	c.On(display.Light)
	v.sparks.Draw(c)
}

// drawStreak is a line under the top bar, with a part for each step of the multiplier.
func (v *rushView) drawStreak(c *display.Canvas) {
	const parts = shift.MostMultiplier - 1
	strip, _ := v.layout.Field.CutTop(8)
	for i := range parts {
		part := strip.Column(i, parts, 4)
		c.Fill(part, display.Ground.Fade(0.45))
		part.W *= display.Clamp(v.streak/shift.StreakStep-float32(i), 0, 1)
		if part.W > 0 {
			c.Fill(part, display.Green.Mix(display.Yellow, float32(i)/(parts-1)))
		}
	}
}
