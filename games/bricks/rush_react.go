package bricks

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules/worlds"
)

// The ids of the messages that name each world and its boss.
var (
	worldNames = [worlds.Worlds]string{"world.city", "world.reef", "world.forge", "world.void"}
	bossNames  = [worlds.Worlds]string{"boss.city", "boss.reef", "boss.forge", "boss.void"}
)

// react turns an event into picture, sound and vibration.
func (v *rushView) react(event games.Event) {
	switch kind := event.Kind; {
	case kind == games.Revived:
		v.title.dismiss()
		v.stage.Play(&rewardCue, 0)
	case kind < 0:
	case kind <= worlds.LifeLost:
		v.showBall(event)
	case kind <= worlds.Regrown:
		v.showBrick(event)
	case kind <= worlds.Fired:
		v.showGain(event)
	case kind <= worlds.BossEnraged:
		v.showFoe(event)
	default:
		v.showStage(event)
	}
}

func (v *rushView) showBall(event games.Event) {
	at := event.At.Float()
	switch event.Kind {
	case worlds.Launched:
		v.title.dismiss()
		v.play(&launchCue, 0, at)
	case worlds.Returned:
		v.recoils[event.Seat] = 1
		v.effects.spray(at.Add(display.V(0, 8)), display.V(0, -2), 8, paddleColours[event.Seat])
		v.play(&returnCue, 0, at)
	case worlds.RailHit:
		v.effects.lightRail(at, event.A, v.place.Accent())
		v.play(&railCue, 0, at)
	case worlds.WentBehind:
		v.effects.ring(at, 70, display.Yellow)
		v.play(&behindCue, 0, at)
	case worlds.Netted:
		v.effects.add(glowFlare, display.Around(at, 260, 50), display.Cyan)
		v.play(&growCue, -5, at)
	case worlds.BallLost:
		v.effects.spray(display.V(at.X, rushField.H), display.V(0, -5), 24, display.Red)
		v.effects.ring(display.V(at.X, rushField.H), 90, display.Red)
		v.play(&ballLostCue, 0, at)
	case worlds.LifeLost:
		v.effects.alarm = 1
		v.stage.Shake(&v.shake, 12)
		v.stage.Play(&lifeLostCue, 0)
		v.sumUp()
		switch v.game.Lives {
		case 0:
			v.title.show(v.stage.Text("gameover"), v.stage.Summary, display.Red, finaleTicks)
		case 1:
			v.title.show(v.stage.Text("rush.last"), "", display.Red, second)
		}
	}
}

func (v *rushView) showBrick(event games.Event) {
	at := event.At.Float()
	switch event.Kind {
	case worlds.Clanked:
		v.flashes[event.A] = 0.5
		v.effects.spray(at, display.Vec{}, 4, silver)
		v.play(&clankCue, 0, at)
	case worlds.Dented:
		v.flashes[event.A] = 1
		v.effects.spray(at, display.Vec{}, 8, silver)
		v.play(&dentCue, 0, at)
	case worlds.Broken:
		v.showBreak(&v.game.Wall.Bricks()[event.A], at, event.B)
	case worlds.Encore:
		v.arrival = buildTicks / 2
		v.effects.floaters.Text(titleArea.Centre(), v.stage.Text("rush.encore"), display.Yellow)
		v.stage.Play(&clearedCue, 5)
	case worlds.Regrown:
		v.arrival, v.prepared = 0, false
		v.stage.Play(&growCue, 0)
	}
}

func (v *rushView) showBreak(b *worlds.Brick, at display.Vec, points int32) {
	colour := brickColours[b.Colour]
	v.effects.shatter(display.Around(at, tileSize.X, tileSize.Y), colour)
	v.hud.sendSpark(v.field.Point(at), colour)
	if b.FromBehind() {
		colour = display.Amber
	}
	v.effects.score(at, points, colour)
	switch b.Kind {
	case worlds.Bomb, worlds.Keg:
		v.effects.explode(at)
		v.stage.Shake(&v.shake, 7)
		v.play(&blastCue, 0, at)
	case worlds.Wire:
		v.effects.add(glowFlare, display.Around(display.V(rushField.W/2, at.Y), 1.2*rushField.W, 60), display.Cyan)
		v.stage.Shake(&v.shake, 5)
		v.play(&boltCue, 0, at)
	case worlds.Nova:
		v.effects.ring(at, 260, colour)
		v.play(&boltCue, 7, at)
	case worlds.Pearl:
		v.effects.ring(at, 60, display.White)
		v.play(&rewardCue, 5, at)
	default:
		v.stage.Shake(&v.shake, 1.5)
		v.play(&breakCue, games.Minor.Semitones(int(v.longestFlight())-1), at)
	}
}

func (v *rushView) longestFlight() (hits int32) {
	for i := range v.game.Balls {
		hits = max(hits, v.game.Balls[i].Hits)
	}
	return hits
}

func (v *rushView) showGain(event games.Event) {
	at := event.At.Float()
	switch event.Kind {
	case worlds.Charged:
		v.hud.meteorPop = 1
		v.stage.Play(&chargedCue, 3*int(event.A))
	case worlds.Refused:
		v.hud.refusal = 1
		v.stage.Play(&emptyCue, 0)
	case worlds.MeteorLaunched:
		v.learned, v.hud.meteorPop = true, 1
		v.effects.ring(at, 120, display.Orange)
		v.stage.Shake(&v.shake, 8)
		v.play(&meteorCue, 0, at)
	case worlds.Multiplied:
		v.hud.multiplierPop = 1
		v.stage.Play(&multipliedCue, games.Minor.Semitones(int(event.A)-2))
	case worlds.Caught:
		v.showCatch(worlds.Gift(event.A), event.B, at)
	case worlds.Fired:
		v.play(&laserCue, 0, at)
	}
}

func (v *rushView) showCatch(gift worlds.Gift, points int32, at display.Vec) {
	token := &giftTokens[gift]
	if gift == worlds.Gem {
		v.gems++
		v.effects.spray(at, display.V(0, -3), 4, token.colour)
		v.effects.score(at.Sub(display.V(0, 90)), points, token.colour)
		v.hud.sendSpark(v.field.Point(at), token.colour)
		v.play(&gemCue, games.Minor.Semitones(v.gems/2), at)
		return
	}
	v.effects.ring(at, 70, token.colour)
	v.effects.spray(at, display.V(0, -3), 14, token.colour)
	v.effects.floaters.Text(at.Sub(display.V(0, 36)), v.stage.Text(token.name), token.colour)
	v.play(&rewardCue, 0, at)
}

func (v *rushView) showFoe(event games.Event) {
	at := event.At.Float()
	if event.B > 0 {
		v.effects.score(at, event.B, display.Yellow)
	}
	switch event.Kind {
	case worlds.DroneDowned:
		v.effects.explode(at)
		v.play(&blastCue, 7, at)
	case worlds.Warned:
		v.play(&warningCue, 0, at)
	case worlds.Struck:
		v.effects.spray(at, display.V(0, -4), 20, display.Orange)
		v.stage.Shake(&v.shake, 6)
		v.play(&boltCue, -7, at)
	case worlds.Scalded:
		v.hud.multiplierPop, v.effects.alarm = -1, 0.6
		v.effects.floaters.Text(at.Sub(display.V(0, 36)), v.stage.Text("reward.shorter"), display.Red)
		v.play(&penaltyCue, 0, at)
	case worlds.BossGrazed:
		v.boss.Flash = max(v.boss.Flash, 0.35*min(float32(event.A), 1))
		v.effects.spray(at, display.Vec{}, 8, silver)
		v.play(&dentCue, -5, at)
	case worlds.BossHurt:
		v.boss.Flash = 1
		v.effects.explode(at)
		v.stage.Shake(&v.shake, 12)
		v.play(&woundCue, 0, at)
	case worlds.BossEnraged:
		v.effects.ring(at, 300, display.Red)
		v.play(&roarCue, 0, at)
	}
}

func (v *rushView) showStage(event games.Event) {
	switch event.Kind {
	case worlds.Arrived:
		v.arrival, v.prepared, v.gems = 0, false, 0
		v.poseBoss(1)
		v.announce()
	case worlds.Cleared:
		title := "cleared"
		if v.game.AtBoss() {
			title, v.dying = "rush.beaten", dyingTicks
		}
		v.title.show(v.stage.Text(title), v.stage.Text("bonus", "Points", string(display.AppendNumber(nil, int64(event.B)))), display.Yellow, 2*second)
		v.effects.celebrate()
		v.stage.Shake(&v.shake, 9)
		v.stage.Play(&clearedCue, 0)
	case worlds.Offered:
		v.title.dismiss()
		v.stage.Play(&chargedCue, 0)
	case worlds.Chosen:
		v.effects.ring(perkCard(int(event.B)).Centre(), 220, perkTokens[event.A].colour)
		v.stage.Play(&rewardCue, 0)
	}
}

// announce names a stage as it arrives.
func (v *rushView) announce() {
	g, words := v.game, v.stage.Text
	v.sumUp()
	ticks := int(g.ArrivalTicks()) + second/2
	switch {
	case g.Phase == worlds.Choosing:
	case g.AtBoss():
		v.title.show(words(bossNames[g.World()]), words(bossNames[g.World()]+".hint"), display.Red, ticks)
		v.stage.Play(&roarCue, 0)
	case g.Stage == 0 && g.Twist != "":
		v.title.show(words(worldNames[g.World()]), words("twist."+g.Twist), v.place.Accent(), ticks)
	case g.Stage%worlds.StagesInWorld == 0:
		v.title.show(words(worldNames[g.World()]), words("wall."+g.Wall.Name), v.place.Accent(), ticks)
		v.stage.Play(&growCue, 0)
	default:
		v.title.show(words("wall."+g.Wall.Name), "", v.place.Accent(), ticks)
		v.stage.Play(&growCue, 0)
	}
}

// sumUp keeps the results' line on how far the player came, which may be wanted at any moment.
func (v *rushView) sumUp() {
	g := v.game
	id := "rush.reached"
	if g.Lap() > 0 {
		id = "rush.reached.lap"
	}
	v.stage.Summary = v.stage.Text(id, "World", v.stage.Text(worldNames[g.World()]), "Lap", g.Lap()+1)
}

const dyingTicks = 70

func (v *rushView) burstBoss() {
	if v.dying == 0 {
		return
	}
	v.dying--
	if v.dying%12 == 0 {
		at := v.boss.At.Add(display.Polar(float32(v.dying), float32(v.dying)))
		v.boss.Flash = 0.7
		v.effects.explode(at)
		v.stage.Shake(&v.shake, 8)
		v.play(&blastCue, 0, at)
	}
}
