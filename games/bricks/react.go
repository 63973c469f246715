package bricks

import (
	"marquee/display"
	"marquee/games"
)

// react turns a tick's events into picture, sound and vibration.
func (v *view) react(events []games.Event) {
	for _, event := range events {
		if event.Kind != games.Breather {
			v.stage.Play(v.show(event))
		}
	}
}

// show starts an event's effects and returns its cue.
func (v *view) show(event games.Event) (cue *games.Cue, semitones int) {
	at := event.At.Float()
	switch event.Kind {
	case launched:
		v.banner.Dismiss()
		return &launchCue, 0
	case returned:
		v.recoil = 1
		v.effects.spray(at.Add(display.V(0, 8)), display.V(0, -2), 8, display.Pink)
		return &returnCue, 0
	case railHit:
		v.effects.lightRail(at, event.A, v.mood)
		return &railCue, 0
	case recalled:
		v.effects.ring(at, 60, display.Ink)
		return &growCue, -5
	case ballLost:
		v.effects.spray(display.V(at.X, field.H), display.V(0, -5), 24, display.Red)
		return &ballLostCue, 0
	case lifeLost:
		v.effects.alarm = 1
		v.stage.Shake(&v.shake, 12)
		if v.rules.lives == 0 {
			v.showLoss("gameover")
		}
		return &lifeLostCue, 0
	case caught:
		return v.showCatch(reward(event.A), event.B, at), 0
	case fired:
		return &laserCue, 0
	case timeUp:
		v.showLoss("timeup")
		return &lifeLostCue, 0
	case wallBuilt:
		v.showNewWall()
		return &growCue, 0
	case wallCleared:
		v.showCleared(event.B)
		return &clearedCue, 0
	}
	return v.showBrick(event)
}

func (v *view) showBrick(event games.Event) (cue *games.Cue, semitones int) {
	b, motion, at := &v.rules.wall.bricks[event.A], &v.motions[event.A], event.At.Float()
	switch event.Kind {
	case clanked:
		motion.flash = 0.5
		v.effects.spray(at, display.Vec{}, 4, silver)
		return &clankCue, 0
	case dented:
		motion.flash, motion.speed = 1, b.rect().Centre().Sub(at).Unit().Scale(3)
		v.effects.spray(at, display.Vec{}, 8, b.skin().colour)
		return &dentCue, int(b.strength-b.hits) * 2
	case healed, sprouted:
		motion.growth = 1
		return &growCue, 0
	case struck:
		v.effects.strike(at)
		v.stage.Shake(&v.shake, 4)
		v.effects.shatter(b)
		return &boltCue, 0
	}
	return v.showBreak(b, event.B)
}

func (v *view) showBreak(b *brick, points int32) (cue *games.Cue, semitones int) {
	at := b.box.centre.Float()
	v.effects.shatter(b)
	v.effects.score(at, points, b.skin().colour)
	if b.kind == bomb {
		v.ripple(at, 260, 6)
		v.effects.explode(at)
		v.stage.Shake(&v.shake, 7)
		return &blastCue, 0
	}
	v.ripple(at, 200, 2.5)
	v.stage.Shake(&v.shake, 1.5)
	return &breakCue, games.Minor.Semitones(int(v.rules.streak) - 1)
}

// ripple pushes the bricks round a place away from it.
func (v *view) ripple(from display.Vec, reach, force float32) {
	if v.stage.Calm {
		return
	}
	for i := range v.motions {
		away := v.rules.wall.bricks[i].box.centre.Float().Sub(from)
		if away.Dot(away) < reach*reach && v.rules.wall.bricks[i].target() {
			v.motions[i].speed = away.Unit().Scale(force * (1 - away.Length()/reach))
		}
	}
}

func (v *view) showCatch(got reward, points int32, at display.Vec) *games.Cue {
	token := got.token()
	v.effects.ring(at, 70, token.colour)
	v.effects.spray(at, display.V(0, -3), 14, token.colour)
	above := display.V(display.Clamp(at.X, 170, field.W-170), at.Y-36)
	if points > 0 {
		v.effects.floaters.Points(above, int64(points), token.colour)
	} else {
		v.effects.floaters.Text(above, v.stage.Text(token.name), token.colour)
	}
	if got.harmful() {
		return &penaltyCue
	}
	return &rewardCue
}

func (v *view) showNewWall() {
	v.motions = make([]motion, len(v.rules.wall.bricks))
	v.building, v.prepared = buildTicks, false
	v.nameWall()
	v.banner.Show(v.title, v.credit, v.wallMood(), newWallTicks)
}

func (v *view) nameWall() {
	built := &v.rules.layouts[v.rules.wallNumber()-1]
	v.title, v.credit = built.name, built.author
	if v.rules.tuning == &campaignTuning {
		v.title = v.stage.Text("wall." + built.name)
	}
}

func (v *view) showCleared(bonus int32) {
	note := ""
	if bonus > 0 {
		note = v.stage.Text("bonus", "Points", string(display.AppendNumber(nil, int64(bonus))))
	}
	v.banner.Show(v.stage.Text("cleared"), note, v.wallMood(), finaleTicks)
	v.effects.celebrate()
	if len(v.rules.layouts) == 1 {
		v.stage.Summary = note
	}
}

// showLoss also says how near the player came, now and in the results.
func (v *view) showLoss(title string) {
	r := v.rules
	v.stage.Summary = v.stage.Text("result.left", "Count", r.wall.left)
	if len(r.layouts) > 1 {
		v.stage.Summary = v.stage.Text("result.wall", "Wall", r.wallNumber(), "Walls", len(r.layouts))
	}
	v.banner.Show(v.stage.Text(title), v.stage.Summary, display.Red, finaleTicks)
}
