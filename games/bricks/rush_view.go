package bricks

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/bosses"
	"marquee/games/bricks/rules/worlds"
	"marquee/games/bricks/scenery"
)

var rushField = display.R(0, 0, worlds.Width.Float(), worlds.Height.Float())

// rushView shows a Rush, for one player or two. It draws its own figures in place of the top bar, so that the field is larger.
type rushView struct {
	court
	game     *worlds.Game
	steering [2]steering
	effects  effects
	hud      hud
	title    title
	captions display.Captions

	trails   [worlds.MostBalls]trail
	recoils  [2]float32 // of the paddles, from 1 to 0
	flashes  []float32  // of the bricks, likewise
	arrival  int        // ticks since the wall began to fly in
	prepared bool       // its sprites are painted
	begun    bool       // the first stage has been announced
	boss     bosses.Pose
	dying    int  // ticks for which a beaten boss still bursts
	gems     int  // caught from this wall
	learned  bool // the player has fired a meteor
}

func newRushView(game *worlds.Game, stage *games.Stage) *rushView {
	v := &rushView{court: court{stage: stage, place: scenery.Place(game.World())}, game: game, effects: newEffects(rushField)}
	v.flashes, v.hud.score = make([]float32, worlds.MostBricks), game.Score
	v.begun, v.learned = game.Ticks > 0, game.Stage > 1
	if v.begun {
		v.arrival = buildTicks
	}
	stage.Finale, stage.Bar.Hidden = finaleTicks, true
	v.layOut()
	v.poseBoss(1)
	return v
}

func (v *rushView) Update(events []games.Event) {
	g := v.game
	v.layOut()
	v.moveTo(scenery.Place(g.World()))
	v.arrival++
	v.title.update()
	for seat := range v.recoils {
		v.recoils[seat] = display.Approach(v.recoils[seat], 0, 0.16)
	}
	for i := range v.flashes {
		v.flashes[i] = max(v.flashes[i]-0.12, 0)
	}
	if !v.begun && g.Ticks > 0 {
		v.begun = true
		v.announce()
	}
	for _, event := range events {
		v.react(event)
	}
	v.effects.update()
	v.hud.update(g)
	v.poseBoss(0.18)
	v.burstBoss()
	for i := range g.Balls {
		b := &g.Balls[i]
		v.trails[i].follow(b.At.Float(), b.Live && b.Held == 0)
		if b.Meteor && !v.stage.Waiting {
			v.effects.spray(b.At.Float(), display.V(0, 3), 3, display.Orange)
		}
	}
	v.stage.Tune, v.stage.Mood = worldTunes[g.World()], v.mood()
}

func (v *rushView) mood() (mood games.Mood) {
	g := v.game
	if g.Multiplier >= 4 {
		mood |= games.Flow
	}
	if g.AtBoss() && g.Boss.Health > 0 {
		mood |= games.Boss
	}
	if g.Boss.Health > 0 && g.Boss.Enraged() || g.Paddles[0].Scalded > 0 {
		mood |= games.Danger
	}
	if g.Lives == 1 {
		mood |= games.LastLife
	}
	return mood
}

// poseBoss moves the figure some share of the way to what the rules say.
func (v *rushView) poseBoss(share float32) {
	b, pose := &v.game.Boss, &v.boss
	pose.At, pose.Weak = b.At.Float(), b.Weak.Float()
	pose.Open, pose.Rage = display.Lerp(pose.Open, oneIf(b.Open), share), display.Lerp(pose.Rage, oneIf(b.Enraged()), share)
	pose.Flash = max(pose.Flash-0.06, 0)
	pose.Look = pose.Look.Lerp(v.trails[0][0].Sub(pose.At).Unit(), share)
	for side := range pose.Fists {
		pose.Fists[side] = pose.Fists[side].Lerp(v.fistPlace(side), max(share, 0.25))
	}
}

// fistPlace is before the heart, over the ground that the fist will strike, on that ground, or at rest.
func (v *rushView) fistPlace(side int) display.Vec {
	g, sign := v.game, float32(2*side-1)
	if fist := g.Boss.Fists[side]; fist.Y > 0 {
		return fist.Float()
	}
	for _, s := range g.Hazards.Strikes {
		if s.Left == 0 || s.From.Y == 0 || (s.X < worlds.Width/2) != (side == 0) {
			continue
		}
		if s.Left < worlds.BurnTicks+6 {
			return display.V(s.X.Float(), worlds.PaddleTop.Float()-10)
		}
		return display.V(s.X.Float(), 250)
	}
	return g.Boss.At.Float().Add(display.V(sign*150, 40))
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
