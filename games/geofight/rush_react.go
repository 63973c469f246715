package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules/siege"
)

// plainCues are for the events that are only heard, since the rules' state already shows them.
var plainCues = map[int32]*games.Cue{
	siege.BoltFired: boltCue, siege.ChargeBegun: chargeCue, siege.BeamFired: beamCue, siege.BossWarned: growlCue,
	siege.DashReady: readyCue, siege.SquadCalled: hatchCue,
}

// react answers one event in picture, sound and vibration.
func (v *rushView) react(event games.Event) {
	at := v.plan.place(event.At)
	if cue := plainCues[event.Kind]; cue != nil {
		v.playAt(at, cue, 0)
		return
	}
	v.reactToFire(event, at)
	v.reactToPlayers(event, at)
	v.reactToStage(event, at)
}

func (v *rushView) playAt(at display.Vec, cue *games.Cue, semitones int) {
	v.stage.PlayAt(cue, semitones, v.floor.Point(at).X)
}

func (v *rushView) reactToFire(event games.Event, at display.Vec) {
	switch event.Kind {
	case siege.Fired:
		v.playAt(at, shotCue, v.ticks%3)
	case siege.ShotStopped:
		v.fx.spray(at, v.place.sky.wall, 2, 3)
	case siege.ShotBlocked:
		v.fx.spray(at, display.White, 5, 6)
		v.playAt(at, clangCue, 0)
	case siege.EnemyHit:
		v.fx.spray(at, v.lookOf(siege.Kind(event.A)).colour, 3, 7)
		v.playAt(at, hitCue, 0)
	case siege.EnemyKilled:
		v.showKill(at, siege.Kind(event.A), event.B)
	case siege.EnemyRammed:
		v.fx.spray(at, gemColour, 14, 9)
		v.playAt(at, ramCue, 0)
	case siege.Arced:
		v.fx.arc(at, v.plan.place(games.Vec{X: games.Fixed(event.A), Y: games.Fixed(event.B)}))
	case siege.Blasted:
		v.showBlast(at, float32(event.A))
	case siege.GroundMarked:
		v.playAt(at, markCue, 0)
	case siege.GroundStruck:
		v.burst(at, display.Orange, float32(event.A)/45)
		v.playAt(at, strikeCue, 0)
	}
}

func (v *rushView) showKill(at display.Vec, kind siege.Kind, points int32) {
	colour := v.lookOf(kind).colour
	v.words.kills.Add(above(at), int64(points), display.Ink)
	switch kind {
	case siege.Boss:
		v.burst(at, colour, 4.5)
		v.fx.shock(at, colour, 900)
		v.playAt(at, boomCue, -3)
		return
	case siege.Mite, siege.Snake:
		v.burst(at, colour, 0.7)
	case siege.Biter, siege.Dart:
		v.burst(at, colour, 1)
	default:
		v.burst(at, colour, 1.4)
	}
	v.playAt(at, killCue, games.Major.Semitones(v.ticks/8%5))
}

func (v *rushView) showBlast(at display.Vec, reach float32) {
	const small, large = 60, 300
	if reach < small {
		v.fx.pop(at, display.Cyan, 2.6*reach)
		return
	}
	v.fx.shock(at, display.Cyan, reach)
	v.grid.disturb(at, display.Cyan, 1.6*reach, 26)
	if reach > large {
		v.stage.Shake(&v.fx.shake, 10)
		v.playAt(at, boomCue, 5)
	} else {
		v.playAt(at, strikeCue, 7)
	}
}

func (v *rushView) reactToPlayers(event games.Event, at display.Vec) {
	switch event.Kind {
	case siege.Dashed:
		v.dashed = true
		v.grid.disturb(at, seatColours[event.Seat], 200, 22)
		v.playAt(at, dashCue, 0)
	case siege.DashRefused:
		v.fx.pop(at, display.Dim, 70)
		v.playAt(at, fizzleCue, 0)
	case siege.ShipHurt:
		v.fx.shipPain = 1
		v.burst(at, display.Red, 2.4)
		v.playAt(at, hurtCue, 0)
	case siege.ShipDown:
		v.burst(at, seatColours[event.Seat], 3)
		v.playAt(at, boomCue, 2)
	case siege.ShipRaised:
		v.fx.shock(at, display.Green, 200)
		v.playAt(at, clearedCue, 5)
	case siege.GemTaken:
		v.playAt(at, gemCue, games.Major.Semitones(int(10*event.A/v.game.ChainNeeded())))
	case siege.Multiplied:
		v.fx.gain = 1
		v.fx.pop(at, gemColour, 110)
		v.stage.Play(multiplierCue, games.Major.Semitones(int(event.A)/5))
	case siege.PrizeTaken:
		if siege.PrizeKind(event.A) == siege.Heart {
			v.words.floaters.Text(above(at), v.stage.Text("rush.heart"), display.Green)
		}
		v.playAt(at, pickupCue, 0)
	case siege.ChestHurt, siege.ChestRobbed:
		v.showChestHurt(at, event.Kind == siege.ChestRobbed)
	case siege.ChestMended:
		v.fx.arc(at, v.chest())
		v.playAt(at, pickupCue, 5)
	}
}

func (v *rushView) showChestHurt(at display.Vec, robbed bool) {
	v.fx.spray(at.Lerp(v.chest(), 0.5), chestColour, 8, 6)
	if robbed {
		v.words.floaters.Text(above(at), v.stage.Text("rush.robbed"), display.White)
	}
	if robbed || v.fx.chestPain == 0 { // a siege must not turn into a siren
		v.fx.chestPain = 1
		v.stage.Play(chestCue, 0)
	}
}

func (v *rushView) reactToStage(event games.Event, at display.Vec) {
	switch event.Kind {
	case siege.StageBegun:
		if v.game.AtBoss() {
			v.stage.Play(bossCue, 0)
		} else {
			v.stage.Play(waveCue, 0)
		}
	case siege.WallsRose:
		for _, lamp := range v.walls.lamps {
			v.fx.spray(lamp, v.place.sky.wall, 4, 4)
		}
		v.stage.Shake(&v.fx.shake, 4)
		v.stage.Play(strikeCue, -5)
	case siege.PrizePlaced:
		v.fx.shock(at, pickupColour, 110)
		v.playAt(at, dropCue, 0)
	case siege.BossEnraged:
		v.burst(at, v.lookOf(siege.Boss).colour, 3)
		v.fx.shock(at, display.Red, 600)
		v.playAt(at, boomCue, 0)
	case siege.StageCleared:
		v.praise(event.A > 0, event.B)
		v.grid.disturb(at, chestColour, 800, 24)
		v.stage.Play(clearedCue, 0)
	case siege.Upgraded:
		v.burst(at, upgradeLooks[event.A].colour, 2.6)
		v.stage.Play(upgradeCue, 0)
	case siege.Lost:
		if v.game.Chest == 0 {
			v.burst(at, chestColour, 4.5)
		}
		v.stage.Play(endCue, 0)
	}
}
