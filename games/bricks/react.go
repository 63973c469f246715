package bricks

import (
	"cmp"

	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules"
)

// react turns a tick's events into picture, sound and vibration.
func (v *view) react(events []games.Event) {
	for _, event := range events {
		if event.Kind != games.Breather {
			cue, semitones := v.show(event)
			v.play(cue, semitones, cmp.Or(event.At.Float(), wallField.Centre()))
		}
	}
}

// show starts an event's effects and returns its cue.
func (v *view) show(event games.Event) (cue *games.Cue, semitones int) {
	at := event.At.Float()
	switch event.Kind {
	case rules.Launched:
		v.banner.Dismiss()
		return &launchCue, 0
	case rules.Returned:
		v.recoil = 1
		v.effects.spray(at.Add(display.V(0, 8)), display.V(0, -2), 8, display.Pink)
		return &returnCue, 0
	case rules.RailHit:
		v.effects.lightRail(at, event.A, v.place.Accent())
		return &railCue, 0
	case rules.Recalled:
		v.effects.ring(at, 60, display.Ink)
		return &growCue, -5
	case rules.BallLost:
		v.effects.spray(display.V(at.X, wallField.H), display.V(0, -5), 24, display.Red)
		return &ballLostCue, 0
	case rules.LifeLost:
		v.effects.alarm = 1
		v.stage.Shake(&v.shake, 12)
		if v.rules.Lives == 0 {
			v.showLoss("gameover")
		}
		return &lifeLostCue, 0
	case rules.Caught:
		return v.showCatch(rules.Reward(event.A), event.B, at), 0
	case rules.Fired:
		return &laserCue, 0
	case rules.TimeUp:
		v.showLoss("timeup")
		return &lifeLostCue, 0
	case rules.WallBuilt:
		v.showNewWall()
		return &growCue, 0
	case rules.WallCleared:
		v.showCleared(event.B)
		return &clearedCue, 0
	}
	return v.showBrick(event)
}

func (v *view) showBrick(event games.Event) (cue *games.Cue, semitones int) {
	b, motion, at := &v.rules.Wall.Bricks[event.A], &v.motions[event.A], event.At.Float()
	switch event.Kind {
	case rules.Clanked:
		motion.flash = 0.5
		v.effects.spray(at, display.Vec{}, 4, silver)
		return &clankCue, 0
	case rules.Dented:
		motion.flash, motion.speed = 1, brickRect(b).Centre().Sub(at).Unit().Scale(3)
		v.effects.spray(at, display.Vec{}, 8, skinOf(b).colour)
		return &dentCue, int(b.Strength-b.Hits) * 2
	case rules.Healed, rules.Sprouted:
		motion.growth = 1
		return &growCue, 0
	case rules.Struck:
		v.effects.strike(at)
		v.stage.Shake(&v.shake, 4)
		v.effects.shatter(brickRect(b), skinOf(b).colour)
		return &boltCue, 0
	}
	return v.showBreak(b, event.B)
}

func (v *view) showBreak(b *rules.Brick, points int32) (cue *games.Cue, semitones int) {
	at := b.Box.Centre.Float()
	v.effects.shatter(brickRect(b), skinOf(b).colour)
	v.effects.score(at, points, skinOf(b).colour)
	if b.Kind == rules.Bomb {
		v.ripple(at, 260, 6)
		v.effects.explode(at)
		v.stage.Shake(&v.shake, 7)
		return &blastCue, 0
	}
	v.ripple(at, 200, 2.5)
	v.stage.Shake(&v.shake, 1.5)
	return &breakCue, games.Minor.Semitones(int(v.rules.Streak) - 1)
}

// ripple pushes the bricks round a place away from it.
func (v *view) ripple(from display.Vec, reach, force float32) {
	if v.stage.Calm {
		return
	}
	for i := range v.motions {
		away := v.rules.Wall.Bricks[i].Box.Centre.Float().Sub(from)
		if away.Dot(away) < reach*reach && v.rules.Wall.Bricks[i].Target() {
			v.motions[i].speed = away.Unit().Scale(force * (1 - away.Length()/reach))
		}
	}
}

func (v *view) showCatch(got rules.Reward, points int32, at display.Vec) *games.Cue {
	token := tokenOf(got)
	v.effects.ring(at, 70, token.colour)
	v.effects.spray(at, display.V(0, -3), 14, token.colour)
	above := at.Sub(display.V(0, 36))
	if points > 0 {
		v.effects.floaters.Points(above, int64(points), token.colour)
	} else {
		v.effects.floaters.Text(above, v.stage.Text(token.name), token.colour)
	}
	if got.Harmful() {
		return &penaltyCue
	}
	return &rewardCue
}

func (v *view) showNewWall() {
	v.motions = make([]motion, len(v.rules.Wall.Bricks))
	v.building, v.prepared = buildTicks, false
	v.nameWall()
	v.banner.Show(v.title, v.credit, v.wallPlace().Accent(), rules.NewWallTicks)
}

func (v *view) nameWall() {
	built := &v.rules.Layouts[v.rules.WallNumber()-1]
	v.title, v.credit = built.Name, built.Author
	if v.rules.InCampaign() {
		v.title = v.stage.Text("wall." + built.Name)
	}
}

func (v *view) showCleared(bonus int32) {
	note := ""
	if bonus > 0 {
		note = v.stage.Text("bonus", "Points", string(display.AppendNumber(nil, int64(bonus))))
	}
	v.banner.Show(v.stage.Text("cleared"), note, v.wallPlace().Accent(), finaleTicks)
	v.effects.celebrate()
	if len(v.rules.Layouts) == 1 {
		v.stage.Summary = note
	}
}

// showLoss also says how near the player came, now and in the results.
func (v *view) showLoss(title string) {
	r := v.rules
	v.stage.Summary = v.stage.Text("result.left", "Count", r.Wall.Left)
	if len(r.Layouts) > 1 {
		v.stage.Summary = v.stage.Text("result.wall", "Wall", r.WallNumber(), "Walls", len(r.Layouts))
	}
	v.banner.Show(v.stage.Text(title), v.stage.Summary, display.Red, finaleTicks)
}
