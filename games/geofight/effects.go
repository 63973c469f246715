package geofight

import (
	"marquee/display"
	"marquee/games"
)

// react answers one event in picture, sound and vibration.
func (v *view) react(event games.Event) {
	at := event.At.Float()
	switch event.Kind {
	case shotFired:
		v.recoil = 1
		v.flash(at.Add(games.Angle(event.A).Vec(22*unit).Float()), playerColour, 34, 4)
		v.stage.Play(shotCue, v.ticks%3)
	case shotStopped:
		v.spray(at, wallColour.Mix(playerColour, 0.5), 3, 4)
	case boltFired:
		v.stage.Play(boltCue, -int(event.A)) // the bigger the kind, the deeper
	case enemyBorn:
		v.showBirth(at, enemyKind(event.A))
	case enemyHit:
		v.spray(at, enemyColours[event.A], 5, 6)
		v.flash(at, display.White, 36, 5)
		v.stage.Play(hitCue, 0)
	case enemyKilled:
		v.showKill(at, enemyKind(event.A), event.B)
	case chargeBegun:
		v.stage.Play(chargeCue, 0)
	case playerHurt:
		v.showPlayerHurt(at, event.B)
	case chestHurt:
		v.showChestHurt(at)
	case pickupPlaced:
		v.ring(at, pickupColour, 150)
		v.stage.Play(dropCue, 0)
	case pickupTaken:
		v.showPickup(at, pickupKind(event.A))
	case multiplied:
		v.stage.Play(multiplierCue, v.excitement())
	case waveWarned:
		v.showWarning()
	case waveCleared:
		v.captions.points(v.rules.chestAt.Float().Sub(xy(0, 22)), event.B, chestColour) // over its health bar
		v.grid.disturb(v.rules.chestAt.Float(), chestColour, 700, 20)
		v.stage.Play(clearedCue, 0)
	case gameEnded:
		v.showEnd(at)
	}
}

// excitement raises the pitch with the multiplier, by up to an octave.
func (v *view) excitement() int { return min(int(v.rules.multiplier())/2, 12) }

// throw keeps the particles for what can be seen.
func (v *view) throw(burst display.Burst) {
	const margin = 200
	if display.Around(v.camera.at, display.BelowBar.W/zoom+margin, display.BelowBar.H/zoom+margin).Contains(burst.At) {
		v.sparks.Add(burst)
	}
}

func (v *view) spray(at display.Vec, colour display.Color, count int, speed float32) {
	v.throw(display.Burst{
		At: at, Count: count, Color: colour, Speed: speed, Life: int(4 * speed), Size: 4.2, Drag: 0.055, Streak: 4.5,
	})
}

func (v *view) flash(at display.Vec, colour display.Color, size float32, ticks int) {
	v.throw(display.Burst{At: at, Count: 1, Color: colour, Life: ticks, Size: size, Sprite: flashSprite})
}

func (v *view) ring(at display.Vec, colour display.Color, size float32) {
	const ticks = 16
	v.throw(display.Burst{At: at, Count: 1, Color: colour.Fade(0.8), Life: ticks, Size: size / 5, Grow: size / ticks, Sprite: ringSprite})
}

// explode scales from 1, for a runner, to about 4.
func (v *view) explode(at display.Vec, colour display.Color, force float32) {
	v.flash(at, colour.Mix(display.White, 0.5), 60+30*force, 8)
	v.ring(at, colour, 50+45*force)
	v.spray(at, colour, int(34*force*force), 9+3*force)
	v.spray(at, colour.Mix(display.White, 0.7), int(10*force*force), 4+3*force)
	v.grid.disturb(at, colour, 180*force, 12+8*force)
	v.stage.Shake(&v.camera.shake, 1.2*force*force)
}

func (v *view) showBirth(at display.Vec, kind enemyKind) {
	v.ring(at, enemyColours[kind], 60)
	if kind == boss {
		v.grid.disturb(at, enemyColours[boss], 900, 40)
		v.stage.Shake(&v.camera.shake, 9)
	}
}

var blastForces = [enemyKinds]float32{runner: 1, shooter: 1.2, charger: 1.2, splitter: 1.4, shard: 0.7, boss: 3.6}

func (v *view) showKill(at display.Vec, kind enemyKind, points int32) {
	v.explode(at, enemyColours[kind], blastForces[kind])
	v.captions.kill(at, points)
	if kind == boss {
		v.stage.Play(boomCue, 0)
		return
	}
	v.stage.Play(killCue, games.Major.Semitones(int(v.rules.streak%killsPerStep))+v.excitement())
}

func (v *view) showPlayerHurt(at display.Vec, lostMultiplier int32) {
	v.playerPain = 1
	v.spray(at, display.Red, 24, 9)
	v.grid.disturb(at, display.Red, 200, 20)
	v.stage.Shake(&v.camera.shake, 8)
	v.stage.Play(hurtCue, 0)
	if lostMultiplier > 2 {
		v.captions.say(at, v.hud.badges[1], display.Red)
	}
}

func (v *view) showChestHurt(at display.Vec) {
	v.spray(at, chestColour, 10, 7)
	if v.chestPain < 0.4 { // a siege must not turn into a siren
		v.chestPain = 1
		v.grid.disturb(v.rules.chestAt.Float(), display.Orange, 240, 14)
		v.stage.Play(chestCue, 0)
	}
}

func (v *view) showPickup(at display.Vec, kind pickupKind) {
	v.captions.say(at, v.hud.pickups[kind], pickupColour)
	switch kind {
	case bomb:
		v.explode(at, pickupColour, 3)
		v.stage.Play(boomCue, 5)
		return
	case repair:
		v.ring(v.rules.chestAt.Float(), chestColour, 160)
	}
	v.ring(at, pickupColour, 170)
	v.spray(at, pickupColour, 30, 8)
	v.grid.disturb(at, pickupColour, 320, 18)
	v.stage.Play(pickupCue, 0)
}

func (v *view) showWarning() {
	v.hud.banner = bannerTicks
	if v.rules.waves.hasBoss() {
		v.stage.Play(bossCue, 0)
	} else {
		v.stage.Play(waveCue, 0)
	}
}

func (v *view) showEnd(at display.Vec) {
	colour := playerColour
	if v.rules.chestHealth == 0 {
		colour = chestColour
	}
	v.explode(at, colour, 4)
	if v.rules.Status().Outcome == games.Won {
		v.stage.Play(clearedCue, 12)
	} else {
		v.stage.Play(endCue, 0)
	}
}

// leaveTrails marks what moves fast: the ship and dashing chargers.
func (v *view) leaveTrails() {
	trail := func(b *body, colour display.Color) {
		if step := b.at.Sub(b.was).Float(); step.Length() > 1 {
			v.throw(display.Burst{
				At: b.was.Float().Sub(step.Scale(2)), Area: xy(6, 6), Count: 2, Color: colour.Fade(0.8),
				Speed: 0.7, Drift: step.Scale(-0.3), Life: 24, Size: 6, Grow: -0.15, Streak: 5,
			})
		}
	}
	trail(&v.rules.player.body, display.Cyan)
	for i := range v.rules.enemies {
		if e := &v.rules.enemies[i]; e.dashing() {
			trail(&e.body, enemyColours[charger])
		}
	}
}
