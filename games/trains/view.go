package trains

import (
	"strconv"

	"marquee/display"
	"marquee/games"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
)

const (
	warningSteps = 3 * games.TicksPerSecond  // how far ahead a crash is foretold
	urgentSteps  = 15 * games.TicksPerSecond // before the time limit
	flowStreak   = 3                         // wagons emptied in one attempt
	seasonLevels = 5                         // the last of each is its hardest
	maxSparks    = 160
)

type view struct {
	game  *rules.Rules
	stage *games.Stage
	scene *scene
	ticks int

	layout   layout
	captions display.Captions
	controls controls
	signs    signs
	name     string
	titles   []string // for the top bar, by the loads left

	forecast railway.Forecast
	danger   games.Event
	warned   bool

	sparks   *display.Particles
	confetti *display.Particles
	floaters display.Floaters
	shake    display.Shake
	streak   int // wagons emptied in this attempt, which raises the pitch
}

func newView(game games.Rules, stage *games.Stage) games.View {
	if rush, isRush := game.(*rules.Rush); isRush {
		return newRushView(rush.Game, stage)
	}
	v := &view{game: game.(*rules.Rules), stage: stage, sparks: display.NewParticles(maxSparks), confetti: display.NewParticles(120)}
	for _, id := range reasons {
		stage.Text(id) // so that no later tick pays for the look-up
	}
	v.begin()
	return v
}

// begin sets the picture up for an attempt, which may be under way.
func (v *view) begin() {
	r := v.game.Railway
	if v.scene == nil || v.scene.railway != r {
		v.signs.arrange(v)
		v.layOut()
		v.controls.arrange(v.scene)
		v.writeTitles()
	}
	v.scene.restart()
	v.signs.restart()
	v.forecast.Look(r)
	v.streak = 0
}

// layOut builds the scene for the level and the screen as they are now.
func (v *view) layOut() {
	v.layout = newLayout(v.stage.Layout)
	v.scene = newScene(v.game.Railway, v.layout.turn, v.layout.onScreen.Zoom(), v.layout.around())
	v.controls.placeHurryButton(v.scene, &v.layout)
	v.signs.places = places{}
}

// followScreen lays the game out anew in mid-attempt, and drops the passing effects if their places have turned.
func (v *view) followScreen() {
	old := v.scene
	v.layOut()
	v.scene.ticks, v.scene.wreck = old.ticks, old.wreck
	if old.turn != v.scene.turn {
		v.scene.wreck.at, v.signs.remarkAt = turnAnew(old.wreck.at, old.turn), turnAnew(v.signs.remarkAt, old.turn)
		v.controls.frame = turnAnew(v.controls.frame, old.turn)
		v.sparks, v.floaters = display.NewParticles(maxSparks), display.Floaters{}
	}
}

// turnAnew takes a place in a scene with one turn to a scene with the other.
func turnAnew(at display.Vec, old display.Quarter) display.Vec {
	if old.Turned {
		return old.WayBack(at.Sub(old.Point(display.Vec{})))
	}
	old.Turned = true
	return old.Point(at)
}

func (v *view) writeTitles() {
	id := "bar.custom"
	v.name = v.game.Railway.Level.Name
	if v.game.Number > 0 {
		id, v.name = "bar.level", v.stage.Text("option.level."+strconv.Itoa(v.game.Number))
	}
	v.titles = v.titles[:0]
	for left := range railway.New(v.game.Railway.Level).Left() + 1 {
		v.titles = append(v.titles, v.stage.Text(id, "Level", v.game.Number, "Left", left))
	}
}

func (v *view) Update(events []games.Event) {
	v.ticks++
	for i, event := range events {
		if event.Kind == rules.Began {
			v.begin()
			events = events[i+1:] // what came before belongs to the last attempt
			break
		}
	}
	if v.layout.Layout != v.stage.Layout {
		v.followScreen()
	}
	v.scene.update(events)
	for _, event := range events {
		v.react(event)
	}
	v.foretell()
	v.controls.update(v.scene, v.stage)
	v.signs.update(v.game.Railway, v.stage.Waiting)
	v.sparks.Update()
	v.confetti.Update()
	v.floaters.Update()
	v.shake.Update()
	v.updateBar()
	v.stage.Mood = v.mood()
	if status := v.game.Status(); status.Over() && v.game.Ranked && v.stage.Summary == "" {
		v.stage.Summary = v.summary(status.Outcome)
	}
}

func (v *view) summary(outcome games.Outcome) string {
	if outcome == games.Won {
		return v.stage.Text("result.all")
	}
	return v.stage.Text("result.reached", "Level", v.name)
}

func (v *view) foretell() {
	r := v.game.Railway
	crash, _, coming := v.forecast.Crash(r.Clock + warningSteps)
	coming = coming && r.State == railway.Running
	if coming && !v.warned {
		v.stage.PlayAt(warningCue, 0, v.layout.point(crash.At).X)
	}
	v.danger, v.warned = crash, coming
}

func (v *view) updateBar() {
	r := v.game.Railway
	v.stage.Bar = games.Bar{Title: v.titles[r.Left()]}
	if (r.Entered == 0 || r.State == railway.Won) && v.name != "" {
		v.stage.Bar.Title = v.name
	}
	if left := rules.TimeLimit(r.Level) - r.Clock; v.game.Ranked && left <= urgentSteps && r.State == railway.Running {
		v.stage.Bar = games.Bar{Clock: int(left+games.TicksPerSecond-1) / games.TicksPerSecond, Urgent: true}
	}
}

func (v *view) mood() (mood games.Mood) {
	running := v.game.Railway.State == railway.Running
	if running && v.streak >= flowStreak {
		mood |= games.Flow
	}
	if v.warned || v.stage.Bar.Urgent {
		mood |= games.Danger
	}
	if v.game.Number > 0 && v.game.Number%seasonLevels == 0 {
		mood |= games.Boss
	}
	if v.game.Status().Lives == 1 {
		mood |= games.LastLife
	}
	return mood
}

func (v *view) Draw(c *display.Canvas, between float32) {
	defer c.Restore(c.Save())
	if v.scene.ticks <= 1 {
		c.Prepare(mouthSprite, warningSprite, passengerSprite, engineSprite, fullWagonSprite, emptyWagonSprite, lockIcon)
	}
	l, theme, seconds := &v.layout, v.scene.theme, games.Seconds(v.ticks)
	c.Clip(l.Field)
	screen := c.Save()
	theme.drawGround(c, l.land, seconds)
	theme.drawHorizon(c, l.sky, seconds)
	c.Fit(l.onScreen.From, l.onScreen.To)
	c.Move(v.shake.Offset())
	v.scene.drawGround(c)
	v.controls.drawFocus(c, v.scene)
	v.scene.drawTraffic(c, v.game.Lag(games.Fixed(between*float32(games.One))))
	c.On(display.Light)
	v.sparks.Draw(c)

	c.Restore(screen)
	theme.drawWeather(c, l.Field, seconds)
	c.On(display.Front)
	v.captions.Clear(l.Field.Pad(6, 8))
	if v.stage.Waiting {
		v.captions.Take(l.Countdown())
	}
	v.drawTimeLeft(c)
	v.drawArrivals(c)
	v.drawWarning(c)
	if !v.stage.Watching {
		v.controls.drawHurryButton(c)
		v.captions.Take(v.controls.hurryButton)
		v.drawLesson(c)
	}
	v.confetti.Draw(c)
	v.drawSigns(c)
}

// drawTimeLeft is a fuse under the top bar. It burns from the right, and passes the star at par.
func (v *view) drawTimeLeft(c *display.Canvas) {
	r, field := v.game.Railway, v.layout.Field
	if !v.game.Ranked {
		return
	}
	limit := float32(rules.TimeLimit(r.Level))
	fuse := display.R(0, field.Y, field.W*(1-float32(r.Clock)/limit), 6)
	if r.Clock > r.Level.Par {
		c.Fill(fuse, display.Ink.Fade(0.6))
		return
	}
	c.Fill(fuse, display.Amber)
	star := display.V(field.W*(1-float32(r.Level.Par)/limit), fuse.Y+14)
	c.Stamp(display.StarIcon, star, 0.8, display.Ground)
	c.Stamp(display.StarIcon, star, 0.62, display.Amber)
}

func (v *view) drawWarning(c *display.Canvas) {
	if !v.warned {
		return
	}
	const side, aside = 60, 58
	at := v.layout.point(v.danger.At)
	if v.danger.Kind == railway.DeadEnd { // beside the place, which the player may need to see and touch
		away := v.layout.turn.Way(xy(0, -aside))
		if !v.layout.Field.Inset(side / 2).Contains(at.Add(away)) {
			away = away.Scale(-1)
		}
		at = at.Add(away)
	}
	box := v.captions.Within(display.Around(at, side, side))
	v.captions.Take(box)
	c.Mark("warning", 0, box)
	c.Stamp(warningSprite, box.Centre(), 0.85+0.2*display.Pulse(v.scene.seconds(), 2), display.White)
}
