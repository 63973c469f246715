package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/network"
	"marquee/games/trains/rules/shift"
)

// whistles raises each kind's by some semitones.
var whistles = [shift.Kinds]int{shift.Shuttle: 9, shift.Express: 5, shift.Goods: -9, shift.Royal: -2}

// react answers an event with picture, sound and vibration.
func (v *rushView) react(event games.Event) {
	v.reactToControl(event)
	v.reactToTrain(event)
	v.reactToPassengers(event)
	v.reactToProgress(event)
}

func (v *rushView) playAt(cue *games.Cue, semitones int, at games.Vec) {
	v.stage.PlayAt(cue, semitones, v.layout.point(at).X)
}

func (v *rushView) cheer(id string, at games.Vec, colour display.Color) {
	v.words.floaters.Text(v.yard.point(at).Sub(xy(0, 50)), v.stage.Text(id), colour)
}

func (v *rushView) tell(id string, about games.Vec) {
	v.words.news = plaque{text: v.stage.Text(id), ink: display.Green, about: about, life: newsTicks}
}

func (v *rushView) blame(id string, about games.Vec) {
	v.words.remark = plaque{text: v.stage.Text(id), ink: display.Red, about: about, life: remarkTicks}
	if v.game.Lives == 0 {
		v.words.remark.life = 2 * finaleTicks
	}
}

func (v *rushView) spark(at games.Vec, count int, colour display.Color) {
	v.sparks.Add(display.Burst{At: v.yard.point(at), Count: count, Color: colour, Speed: 4 + float32(count)/10, Drag: 0.08, Life: 28, Size: 9, Streak: 2})
}

func (v *rushView) reactToControl(event games.Event) {
	y := v.yard
	switch event.Kind {
	case shift.Thrown:
		fork := &y.network.Forks[event.A]
		y.sites[fork.Node].pop = 1
		if !fork.IsTunnel() {
			v.playAt(switchCue, 0, event.At)
			return
		}
		v.lessons.tunnels++
		v.playAt(buildCue, 0, event.At)
		y.raiseDust(y.sites[fork.Far[v.game.Forks[event.A].Way]].at, 14)
	case shift.Deferred:
		v.playAt(deferCue, 0, event.At)
	case shift.TurnedRed:
		v.playAt(barrierCue, 0, event.At)
	case shift.TurnedGreen:
		v.playAt(barrierCue, 7, event.At)
	}
}

func (v *rushView) reactToTrain(event games.Event) {
	y := v.yard
	switch event.Kind {
	case shift.Announced:
		v.announce(&v.game.Trains[event.A], event.At)
	case shift.Entered:
		train := &v.game.Trains[event.A]
		y.sites[train.Route.Entry].pop = 1
		if train.Kind != shift.Local || train.Number == 0 {
			v.playAt(whistleCue, whistles[train.Kind], event.At)
		}
	case shift.Held:
		v.lessons.holds++
		v.playAt(brakeCue, 0, event.At)
		v.spark(event.At, 16, display.Orange)
	case shift.PassedNear:
		v.playAt(whooshCue, 0, event.At)
		v.spark(event.At, 36, display.Cyan)
		v.stage.Shake(&v.shake, 4)
		v.cheer("rush.close", event.At, display.Cyan)
	case shift.Strayed:
		y.lost[event.A] = loss{}
		v.playAt(missCue, 0, event.At)
		v.stage.Shake(&v.shake, 8)
		v.spark(event.At, 30, display.Red)
		v.blame("rush.wrong", event.At)
	case shift.Crashed:
		y.lost[event.A], y.lost[event.B] = loss{at: y.point(event.At)}, loss{at: y.point(event.At)}
		v.playAt(crashCue, 0, event.At)
		v.stage.Shake(&v.shake, 18)
		y.blowUp(y.point(event.At), v.sparks)
		v.blame("rush.crash", event.At)
	}
}

func (v *rushView) announce(train *shift.Train, shed games.Vec) {
	if train.Kind == shift.Royal {
		v.stage.Play(royalCue, 0)
	} else {
		v.playAt(chimeCue, 0, shed)
	}
	if train.Kind == shift.Royal || train.Kind != shift.Local && !v.words.told[train.Kind] {
		v.words.told[train.Kind] = true
		v.tell(debuts[train.Kind], shed)
	}
}

func (v *rushView) reactToPassengers(event games.Event) {
	if event.Kind < shift.Emptied || event.Kind > shift.GaveUp {
		return
	}
	y := v.yard
	platform := &y.sites[y.network.Stations[event.A].Node]
	platform.pop = 1
	switch event.Kind {
	case shift.Emptied:
		v.playAt(alightCue, games.Major.Semitones(int(v.game.Multiplier()+v.game.Streak%shift.StreakStep)-1), event.At)
		v.spark(event.At, 14, looks[event.B].colour)
		y.walkers.add(platform, looks[event.B].colour, false)
	case shift.Gathered:
		v.playAt(bellCue, 0, event.At)
	case shift.Boarded:
		v.playAt(boardCue, 0, event.At)
		v.spark(event.At, 24, display.White)
		y.walkers.add(platform, display.White, true)
	case shift.GaveUp:
		v.playAt(refusalCue, -5, event.At)
		v.cheer("rush.left", event.At, display.Red)
	}
}

func (v *rushView) reactToProgress(event games.Event) {
	g, w := v.game, &v.words
	switch event.Kind {
	case shift.Paid:
		w.tally.Add(v.yard.point(event.At).Add(v.yard.turn.Way(xy(110, 0))), int64(event.A), display.Yellow) // clear of the station's sign
		if shift.Reason(event.B) == shift.ForSalute {
			v.playAt(royalCue, 5, event.At)
			v.cheer("rush.salute", event.At, display.Yellow)
		}
	case shift.Served:
		train := &g.Trains[event.A]
		if train.Kind != shift.Local && !train.WasHeld {
			v.cheer("rush.nonstop", event.At, display.Green)
		}
	case shift.Raised:
		v.stage.Play(raiseCue, games.Major.Semitones(int(g.Multiplier())-2))
	case shift.LifeWon:
		v.stage.Play(winCue, 0)
		v.spark(event.At, 60, display.Green)
		v.cheer("rush.life", event.At, display.Green)
	case shift.Built:
		v.yard.age = 0
		v.stage.Play(worksCue, 0)
		v.tellOfWorks(network.Set(event.A))
	case shift.Cleared:
		v.stage.Play(winCue, 0)
		throwConfetti(v.confetti, v.layout.Field)
		w.card, w.news = card{v.stage.Text("rush.cleared"), "+", int64(event.A), cardTicks}, plaque{}
	case shift.Opened:
		v.stage.Play(whistleCue, 0)
		w.card.title, w.card.prefix, w.card.number = v.title, v.stage.Text("rush.railway")+" ", int64(g.Railway+1)
	case games.Revived:
		w.remark, w.news = plaque{}, plaque{}
		v.layOut()
	}
}

// tellOfWorks names the greatest thing that some new routes bring.
func (v *rushView) tellOfWorks(routes network.Set) {
	g, n := v.game, v.game.Network
	route, before := &n.Routes[routes.First()], g.Stages[g.Season-1]
	id, about := "news.station", n.Stations[route.Stations[len(route.Stations)-1].ID].Node
	if v.yard.raised[route.Entry].season == g.Season {
		id, about = "news.line", route.Entry
	}
	for _, fork := range n.Forks {
		if fork.Far[0] != level.None && fork.InUse(g.Open) && !fork.InUse(before) {
			id, about = "news.tunnel", fork.Node
		}
	}
	if g.Worked != 0 && n.SignalsInUse(before) == 0 && v.lessons.holds == 0 {
		id = "news.signal"
	}
	v.tell(id, n.Place(about))
}
