package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/backdrop"
	"marquee/games/pixeek/rules/hunt"
)

// rushView shows a Rush. It draws a head of its own in place of the top bar, since the clock is the game.
type rushView struct {
	game     *hunt.Game
	stage    *games.Stage
	stickers *stickerBook
	rushLayout

	cursor   cursor
	gauges   gauges
	owl      owl
	light    backdrop.Light
	shake    display.Shake
	confetti *display.Particles
	floaters display.Floaters
	captions display.Captions
	ripple   ripple
	words    rushWords

	ticks    int                  // of the view, which also runs while the rules stand still
	round    int32                // the one that the stickers were ordered for
	touched  [hunt.MostThings]int // the tick at which each thing was found or mistaken
	offered  int                  // the tick at which the prize came on offer
	pointed  int                  // ticks for which a hint or the ending has pointed things out
	learning bool                 // the player has yet to find anything
	lastBeep int32
}

const (
	rushFinale = 3 * second
	longAgo    = -1 << 20
	rushUrgent = 6 * second
)

func newRushView(game *hunt.Game, stage *games.Stage) *rushView {
	v := &rushView{game: game, stage: stage, confetti: display.NewParticles(320), learning: game.Score == 0}
	stage.Finale, stage.Bar.Hidden = rushFinale, true
	v.followScreen()
	v.stickers = newStickerBook(stage, v.pages[0].Zoom())
	v.gauges = gauges{score: game.Score, clock: v.clockShare(), lost: v.clockShare()}
	v.offered = longAgo
	v.forgetTouches()
	v.beginRound()
	v.light = v.wantedLight()
	return v
}

func (v *rushView) beginRound() {
	g := v.game
	v.round = g.Round.Number
	v.stickers.order(g.Round, g.Next)
	v.words.write(v.stage, g.Round)
}

func (v *rushView) forgetTouches() {
	for i := range v.touched {
		v.touched[i] = longAgo
	}
}

func (v *rushView) seconds() float32 { return games.Seconds(v.ticks) }
func (v *rushView) out() bool        { return v.game.Clock == 0 }

// veiled reports whether the puzzle must stay out of sight, or a countdown would be free time to look.
func (v *rushView) veiled() bool { return v.stage.Waiting || v.stage.Busy }

func (v *rushView) urgent() bool { return v.game.TicksLeft() < rushUrgent && !v.out() }

// Update implements games.View.
func (v *rushView) Update(events []games.Event) {
	g := v.game
	v.followScreen()
	v.ticks++
	if v.round != g.Round.Number {
		v.beginRound()
	}
	for _, event := range events {
		v.react(event)
	}
	v.stickers.update()
	v.stage.Busy = !v.stickers.ready()

	v.pointed++
	if g.Hinted == hunt.Nothing && !v.out() {
		v.pointed = 0
	}
	v.light = v.light.Towards(v.wantedLight(), 0.16)
	v.owl.joy = display.Clamp(0, v.owl.joy-1.0/joyTicks, v.owl.joy+1.0/joyTicks)
	v.gauges.update(g, v.clockShare())
	v.shake.Update()
	v.confetti.Update()
	v.floaters.Update()
	v.beepClock()
	v.stage.Tune, v.stage.Mood, v.stage.Summary = placeLooks[g.Round.Place].tune, v.mood(), v.words.reached
}

func (v *rushView) mood() (mood games.Mood) {
	if v.game.Multiplier >= hotMultiplier {
		mood |= games.Flow
	}
	if v.game.Round.Kind == hunt.Chase {
		mood |= games.Boss
	}
	if v.game.Clock < hunt.FullClock/3 {
		mood |= games.Danger
	}
	if v.urgent() {
		mood |= games.LastLife
	}
	return mood
}

// wantedLight lets the day pass in each place, and dips between two rounds.
func (v *rushView) wantedLight() backdrop.Light {
	const fadeTicks = 12
	g, filter := v.game, uint32(0xFFFFFF)
	switch {
	case g.Phase == hunt.Cheering && v.lastPuzzle() && v.phaseLeft() < fadeTicks:
		filter = 0x2A1226
	case v.pointed > 0:
		filter = 0x807490
	case g.Round.Kind == hunt.Backlit:
		return backdrop.Light{Filter: display.White, Glare: 0.68}
	case g.Round.Kind == hunt.Memory:
		return backdrop.Light{Filter: display.RGB(0xFFC8FF), Glare: 0.3}
	case g.Round.Kind == hunt.Chase:
		return backdrop.Light{Filter: display.RGB(0xC0C0F8), Night: 0.5}
	case g.Round.Stage() >= hunt.Places:
		filter = 0xFFD8B8
	case !g.Round.OpensStage():
		filter = 0xFFE8DC
	}
	return backdrop.Light{Filter: display.RGB(filter)}
}

func (v *rushView) lastPuzzle() bool { return v.game.Turn == len(v.game.Round.Puzzles())-1 }

// phaseLeft is how many ticks a title or a cheer has yet to run.
func (v *rushView) phaseLeft() int { return int(v.game.PhaseLength() - v.game.PhaseTicks) }

// Draw implements games.View. All plain shapes come first and nothing is on the Light layer,
// so that the screen draws the places with no texture.
func (v *rushView) Draw(c *display.Canvas, _ float32) {
	c.Backdrop(ink)
	v.drawPages(c)
	c.Fill(v.head, ink)
	c.Gradient(v.tray, plateColour, ink)
	v.captions.Clear(v.field)

	v.drawPuzzle(c)
	v.drawHead(c)
	v.drawTray(c)
	c.On(display.Front)
	v.drawMarks(c)
	v.drawAlarm(c)
	v.confetti.Draw(c)
	v.drawTitles(c)
	v.floaters.DrawAmong(c, &v.captions, display.Mapping{From: v.field, To: v.field})
	v.drawCursor(c)
}
