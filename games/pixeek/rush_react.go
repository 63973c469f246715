package pixeek

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/rules/hunt"
)

var (
	prizeCue = games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Sine, From: c6, Length: 0.2, Volume: 0.35},
		{Wave: games.Sine, From: e6, Start: 0.06, Length: 0.2, Volume: 0.35},
		{Wave: games.Sine, From: g6, Start: 0.12, Length: 0.25, Volume: 0.3},
		{Wave: games.Sine, From: c7, Start: 0.18, Length: 0.6, Volume: 0.3},
	}}
	offerCue = games.Cue{Sound: games.Sound{
		{Wave: games.Sine, From: g6, Start: 0.25, Length: 0.12, Volume: 0.25},
		{Wave: games.Sine, From: c7, Start: 0.33, Length: 0.35, Volume: 0.25},
	}}
	hootCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Sine, From: c5, To: 494, Length: 0.16, Volume: 0.5},
		{Wave: games.Sine, From: 440, To: g4, Start: 0.2, Length: 0.4, Volume: 0.5},
	}}
	sirenCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Square, From: c5, To: g5, Length: 0.28, Volume: 0.2},
		{Wave: games.Square, From: c5, To: g5, Start: 0.3, Length: 0.28, Volume: 0.2},
		{Wave: games.Square, From: c5, To: c6, Start: 0.6, Length: 0.45, Volume: 0.2},
	}}
	titleCue = games.Cue{Sound: games.Sound{
		{Wave: games.Triangle, From: g4, Length: 0.12, Volume: 0.35},
		{Wave: games.Triangle, From: c5, Start: 0.1, Length: 0.3, Volume: 0.35},
	}}
)

// react answers an event with picture, sound and vibration.
func (v *rushView) react(event games.Event) {
	switch index := int(event.A); event.Kind {
	case hunt.Found:
		v.found(index, event.B)
	case hunt.PrizeFound:
		v.stage.PlayAt(&prizeCue, 0, v.celebrate(index, event.B, display.Yellow).X)
	case hunt.Offered:
		v.offered = v.ticks
		v.stage.PlayAt(&offerCue, 0, v.prize.Centre().X)
	case hunt.Missed:
		at := v.notice(index, -1)
		v.floaters.Text(at.Sub(display.V(0, 50)), v.words.cost, alarm)
		v.stage.PlayAt(&missCue, 0, at.X)
		v.stage.Shake(&v.shake, 7)
	case hunt.Pointed:
		v.stage.PlayAt(&hootCue, 0, v.pose(index).box.Centre().X)
	case hunt.Cooled:
		v.stage.PlayAt(&coolCue, games.Major.Semitones(int(v.game.Multiplier)), v.badge.X)
	case hunt.Revealed:
		v.stage.Play(&titleCue, 0)
	case hunt.Opened:
		v.forgetTouches()
		v.stage.Play(&dealCue, 0)
	case hunt.Cleared:
		v.stage.Play(&clearCue, 0)
		v.throwConfetti()
	case hunt.Announced:
		v.announced()
	case hunt.TimedOut:
		v.owl.joy, v.floaters = -1, display.Floaters{}
		v.stage.Play(&timeUpCue, 0)
		v.stage.Shake(&v.shake, 12)
	}
}

// notice notes a touch on a thing and its twin, turns the owl's eyes to it, and returns where it is.
func (v *rushView) notice(index int, joy float32) display.Vec {
	at, twin := v.pose(index).box.Centre(), v.game.Puzzle().Things()[index].Twin
	v.touched[index], v.owl = v.ticks, owl{at.Sub(v.perch.Centre()).Unit(), joy}
	if twin != hunt.Nothing {
		v.touched[twin] = v.ticks
	}
	return at
}

func (v *rushView) celebrate(index int, points int32, colour display.Color) display.Vec {
	at := v.notice(index, 1)
	v.floaters.Points(at.Sub(display.V(0, 40)), int64(points), colour)
	v.confetti.Add(display.Burst{
		At: at, Count: 8 + 2*int(v.game.Multiplier), Color: colour, Speed: 11, Life: 26, Size: 24, Grow: -0.6, Drag: 0.08, Sprite: display.StarIcon,
	})
	return at
}

func (v *rushView) found(index int, points int32) {
	multiplier, cue := v.game.Multiplier, &findCue
	if multiplier >= hotMultiplier {
		cue = &hotFindCue
		v.stage.Shake(&v.shake, 3)
	}
	at := v.celebrate(index, points, multiplierColour(multiplier))
	v.stage.PlayAt(cue, games.Major.Semitones(int(multiplier)-2), at.X) // so that a streak plays a tune
	v.gauges.fed, v.gauges.raised, v.learning = 1, 1, false
}

func (v *rushView) announced() {
	v.beginRound() // a continue deals the same round anew
	if v.game.Round.Kind == hunt.Chase {
		v.stage.Play(&sirenCue, 0)
	} else {
		v.stage.Play(&titleCue, 0)
	}
}

func (v *rushView) throwConfetti() {
	count := 14
	if v.game.Round.Kind == hunt.Chase {
		count = 44
	}
	for _, colour := range heatColours {
		v.confetti.Add(display.Burst{
			At: v.field.Centre(), Area: display.V(v.field.W/2, 60), Count: count, Color: colour, Speed: 18, Drift: display.V(0, -5),
			Life: 75, Size: 18, Drag: 0.04, Gravity: 0.25, Streak: 0.4, Sprite: confetto,
		})
	}
}

func (v *rushView) beepClock() {
	left := v.game.TicksLeft()
	beat := left / (second / 2)
	if v.urgent() && beat < v.lastBeep {
		v.stage.Play(&clockCue, int(rushUrgent-left)/(second/2))
	}
	v.lastBeep = beat
}
