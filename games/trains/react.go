package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
)

// reasons names the message that explains an event.
var reasons = map[int32]string{
	railway.RefusedUnderTrain:  "refused.switch",
	railway.RefusedThirdMouth:  "refused.third",
	railway.RefusedTunnelInUse: "refused.tunnel",
	railway.OutOfTurn:          "refused.order",
	railway.DeadEnd:            "crash.end",
	railway.HitHeadOn:          "crash.head",
	railway.HitFromBehind:      "crash.behind",
	railway.HitFromSide:        "crash.side",
	railway.HitOnCrossing:      "crash.crossing",
	railway.HitInTunnel:        "crash.tunnel",
	railway.HitItself:          "crash.itself",
	rules.TimeUp:               "crash.time",
}

// react answers an event with sound, vibration and words; the scene animates it.
func (v *view) react(event games.Event) {
	at := v.scene.point(event.At)
	switch event.Kind {
	case rules.Announced:
		v.playAt(bellCue, 0, v.scene.sites[v.game.Railway.Level.Trains[event.A].Entry].at)
	case railway.Entered:
		class := v.game.Railway.Level.Trains[v.game.Railway.Cars[event.B].Train].Class
		v.playAt(whistleCue, [...]int{level.Regular: 0, level.Slow: -7, level.Express: 5}[class], v.scene.sites[event.A].at)
	case railway.Thrown:
		v.changed(switchCue, event)
	case railway.Built:
		v.changed(buildCue, event)
	case railway.Removed:
		v.changed(removeCue, event)
	case railway.RefusedUnderTrain, railway.RefusedTunnelInUse, railway.RefusedThirdMouth:
		v.refuse(event)
	case railway.OutOfTurn:
		v.playAt(outOfTurnCue, 0, at)
		v.explain(event, display.Amber)
	case railway.Boarded:
		v.playAt(boardCue, 0, at)
	case railway.Emptied:
		v.playAt(alightCue, games.Major.Semitones(v.streak), at)
		v.streak++
		colour := looks[v.game.Railway.Cars[event.B].Colour].colour
		v.sparks.Add(display.Burst{At: at, Count: 14, Color: colour, Speed: 4, Drag: 0.08, Life: 26, Size: 9, Streak: 2})
	case rules.Paid:
		v.floaters.Points(at.Sub(xy(0, 40)), int64(event.A), display.Yellow)
	case rules.TimeUp:
		v.stage.Play(timeUpCue, 0)
		v.signs.say(v.stage.Text(reasons[event.Kind]), v.scene.turn.Bounds().Centre(), display.Red)
	case railway.Cleared:
		v.celebrate()
	}
	if railway.IsCrash(event.Kind) {
		v.explode(event)
	}
}

// playAt plays a cue from a place in the scene.
func (v *view) playAt(cue *games.Cue, semitones int, at display.Vec) {
	v.stage.PlayAt(cue, semitones, v.layout.onScreen.Point(at).X)
}

// changed answers a control that moved, after which the future is another.
func (v *view) changed(cue *games.Cue, event games.Event) {
	v.playAt(cue, 0, v.scene.sites[event.A].at)
	v.forecast.Look(v.game.Railway)
}

func (v *view) explain(event games.Event, colour display.Color) {
	v.signs.say(v.stage.Text(reasons[event.Kind]), v.scene.point(event.At), colour)
}

func (v *view) refuse(event games.Event) {
	v.playAt(refusalCue, 0, v.scene.point(event.At))
	v.explain(event, display.Amber)
	if event.Kind == railway.RefusedThirdMouth && v.game.Railway.HasTunnel() {
		for _, mouth := range v.game.Railway.Mouths() {
			v.scene.sites[mouth].pop = 1.5
		}
	}
}

func (v *view) explode(event games.Event) {
	at := v.scene.point(event.At)
	v.playAt(crashCue, 0, at)
	v.explain(event, display.Red)
	v.stage.Shake(&v.shake, 16)
	v.scene.blowUp(at, v.sparks)
}

func (s *scene) blowUp(at display.Vec, sparks *display.Particles) {
	sparks.Add(display.Burst{At: at, Count: 12, Color: display.Orange, Speed: 2.6, Drag: 0.07, Life: 34, Size: 54, Grow: 0.6})
	sparks.Add(display.Burst{At: at, Count: 60, Color: display.Yellow, Speed: 11, Drag: 0.06, Life: 44, Size: 8, Streak: 3})
	s.smoke.Add(display.Burst{At: at, Count: 14, Color: iron.Fade(0.7), Speed: 2, Drift: display.V(0, -0.5), Drag: 0.03, Life: 90, Size: 34, Grow: 0.4, Sprite: puffSprite})
}

func (v *view) celebrate() {
	v.stage.Play(winCue, 0)
	throwConfetti(v.confetti, v.layout.Field)
}

func throwConfetti(confetti *display.Particles, field display.Rect) {
	for _, passengers := range looks {
		confetti.Add(display.Burst{
			At: field.At(0.5, 0.45), Area: display.V(360, 40), Count: 20, Color: passengers.colour, Sprite: passengers.symbol,
			Speed: 11, Drift: display.V(0, -5), Drag: 0.03, Gravity: 0.18, Life: 110, Size: 22,
		})
	}
}
