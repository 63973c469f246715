package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

// react answers one event in picture, sound and vibration.
func (v *view) react(event games.Event) {
	at := v.plan.place(event.At)
	switch event.Kind {
	case rules.ShotFired:
		v.recoil = 1
		v.flash(at.Add(v.plan.way(games.Angle(event.A).Vec(22*games.One))), playerColour, 34, 4)
		v.playAt(at, shotCue, v.ticks%3)
	case rules.ShotStopped:
		v.spray(at, v.sky().wall.Mix(playerColour, 0.5), 3, 4)
	case rules.BoltFired:
		v.playAt(at, boltCue, -int(event.A)) // the bigger the kind, the deeper
	case rules.EnemyBorn:
		v.showBirth(at, rules.EnemyKind(event.A))
	case rules.EnemyHit:
		v.spray(at, enemyColours[event.A], 5, 6)
		v.flash(at, display.White, 36, 5)
		v.playAt(at, hitCue, 0)
	case rules.EnemyKilled:
		v.showKill(at, rules.EnemyKind(event.A), event.B)
	case rules.ChargeBegun:
		v.playAt(at, chargeCue, 0)
	case rules.PlayerHurt:
		v.showPlayerHurt(at, event.B)
	case rules.ChestHurt:
		v.showChestHurt(at)
	case rules.PickupPlaced:
		v.ring(at, pickupColour, 150)
		v.playAt(at, dropCue, 0)
	case rules.PickupTaken:
		v.showPickup(at, rules.PickupKind(event.A))
	case rules.Multiplied:
		v.stage.Play(multiplierCue, v.excitement())
	case rules.WaveWarned:
		v.showWarning()
	case rules.WaveCleared:
		v.signs.floaters.Points(above(at), int64(event.B), chestColour) // over the ship, since the chest may be out of view
		v.grid.disturb(v.chest(), chestColour, 700, 20)
		v.stage.Play(clearedCue, 0)
	case rules.GameEnded:
		v.showEnd(at)
	}
}

// playAt plays a cue from a place on the floor plan.
func (v *view) playAt(at display.Vec, cue *games.Cue, semitones int) {
	v.stage.PlayAt(cue, semitones, v.camera.window(1).toScreen(at).X)
}

// excitement raises the pitch with the multiplier, by up to an octave.
func (v *view) excitement() int { return min(int(v.rules.Multiplier())/2, 12) }

// throw keeps the particles for what can be seen.
func (v *view) throw(burst display.Burst) {
	const margin = 100
	if v.camera.window(1).Inset(-margin).Contains(burst.At) {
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

func (v *view) showBirth(at display.Vec, kind rules.EnemyKind) {
	v.ring(at, enemyColours[kind], 60)
	if kind == rules.Boss {
		v.grid.disturb(at, enemyColours[rules.Boss], 900, 40)
		v.stage.Shake(&v.camera.shake, 9)
	}
}

var blastForces = [rules.EnemyKinds]float32{rules.Runner: 1, rules.Shooter: 1.2, rules.Charger: 1.2, rules.Splitter: 1.4, rules.Shard: 0.7, rules.Boss: 3.6}

func (v *view) showKill(at display.Vec, kind rules.EnemyKind, points int32) {
	v.explode(at, enemyColours[kind], blastForces[kind])
	v.signs.kills.Add(above(at), int64(points), display.Ink)
	if kind == rules.Boss {
		v.playAt(at, boomCue, 0)
		return
	}
	v.playAt(at, killCue, games.Major.Semitones(int(v.rules.Streak%rules.KillsPerStep))+v.excitement())
}

func (v *view) showPlayerHurt(at display.Vec, lostMultiplier int32) {
	v.playerPain = 1
	v.spray(at, display.Red, 24, 9)
	v.grid.disturb(at, display.Red, 200, 20)
	v.stage.Shake(&v.camera.shake, 8)
	v.playAt(at, hurtCue, 0)
	if lostMultiplier > 2 {
		v.signs.floaters.Text(above(at), v.hud.badges[1], display.Red)
	}
}

func (v *view) showChestHurt(at display.Vec) {
	v.spray(at, chestColour, 10, 7)
	if v.chestPain < 0.4 { // a siege must not turn into a siren
		v.chestPain = 1
		v.grid.disturb(v.chest(), display.Orange, 240, 14)
		v.playAt(at, chestCue, 0)
	}
}

func (v *view) showPickup(at display.Vec, kind rules.PickupKind) {
	v.signs.floaters.Text(above(at), v.hud.pickups[kind], pickupColour)
	switch kind {
	case rules.Bomb:
		v.explode(at, pickupColour, 3)
		v.playAt(at, boomCue, 5)
		return
	case rules.Repair:
		v.ring(v.chest(), chestColour, 160)
	}
	v.ring(at, pickupColour, 170)
	v.spray(at, pickupColour, 30, 8)
	v.grid.disturb(at, pickupColour, 320, 18)
	v.playAt(at, pickupCue, 0)
}

func (v *view) showWarning() {
	v.hud.banner = bannerTicks
	if v.rules.Waves.HasBoss() {
		v.stage.Play(bossCue, 0)
	} else {
		v.stage.Play(waveCue, 0)
	}
}

func (v *view) showEnd(at display.Vec) {
	colour := playerColour
	if v.rules.ChestHealth == 0 {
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
	trail := func(b *rules.Body, colour display.Color) {
		step := v.plan.way(b.At.Sub(b.Was))
		if step.Length() > 1 {
			v.throw(display.Burst{
				At: v.plan.place(b.Was).Sub(step.Scale(2)), Area: xy(6, 6), Count: 2, Color: colour.Fade(0.8),
				Speed: 0.7, Drift: step.Scale(-0.3), Life: 24, Size: 6, Grow: -0.15, Streak: 5,
			})
		}
	}
	trail(&v.rules.Player.Body, display.Cyan)
	for i := range v.rules.Enemies {
		if e := &v.rules.Enemies[i]; e.Dashing() {
			trail(&e.Body, enemyColours[rules.Charger])
		}
	}
}
