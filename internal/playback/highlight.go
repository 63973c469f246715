package playback

import (
	"context"
	"math"

	"marquee/games"
	"marquee/internal/run"
)

const (
	// beatTicks is how finely a run is searched for its highlight.
	beatTicks = games.TicksPerSecond / 2

	// aftermathBeats is how far a highlight may run on past the end of its game.
	aftermathBeats = 3

	// staleBeats is how long after its start a stage has been played bare, and is worth half as much to look at.
	staleBeats = 40
)

// beat is what happened in half a second: points made, and events.
type beat [2]float64

// thrills weighs the parts of a beat.
var thrills = beat{0.45, 0.55}

// Highlight plays a run, and returns the tick at which its most exciting stretch of some length starts. It knows
// no game: excitement is a stretch's share of the run's points and events, building up to a peak near its end.
// One that starts early in a stage is preferred, since the picture is still full then.
func Highlight(ctx context.Context, game *games.Game, recorded *run.Run, ticks int) (start int, err error) {
	beats, ages, err := beatsOf(ctx, game, recorded)
	var whole beat
	for _, b := range beats {
		for part := range b {
			whole[part] += b[part]
		}
	}
	excitement := make([]float64, len(beats)+aftermathBeats)
	for i, b := range beats {
		for part := range b {
			excitement[i] += thrills[part] * b[part] / max(whole[part], 1)
		}
	}
	length, best := max(ticks/beatTicks, 1), 0.0
	for first := range len(excitement) - length + 1 {
		sum := 0.0
		for i, value := range excitement[first:][:length] {
			const peak = 0.75
			sum += value * (1 - math.Abs((float64(i)+0.5)/float64(length)-peak)*0.6)
		}
		if first < len(ages) {
			sum *= 1 - 0.5*min(float64(ages[first])/staleBeats, 1)
		}
		if sum >= best { // a game grows harder, so the later of two is the better
			start, best = first*beatTicks, sum
		}
	}
	return start, err
}

// beatsOf also returns each beat's age: how many have passed since the game last made progress.
func beatsOf(ctx context.Context, game *games.Game, recorded *run.Run) (beats []beat, ages []int, err error) {
	match, err := Start(game, recorded.Header)
	if err != nil {
		return nil, nil, err
	}
	inputs, was, events, age := recorded.Inputs(), match.Rules.Status(), 0, 0
	for in := inputs.Next(); in != nil && !match.Over() && ctx.Err() == nil; in = inputs.Next() {
		events += len(match.Step(in))
		if match.Ticks%beatTicks == 0 || match.Ticks == recorded.Ticks {
			now := match.Rules.Status()
			points := math.Sqrt(float64(max(now.Shown()-was.Shown(), 0))) // or one bonus would outweigh any play
			beats, ages = append(beats, beat{points, float64(events)}), append(ages, age)
			age++
			if now.Progress != was.Progress {
				age = 0
			}
			was, events = now, 0
		}
	}
	return beats, ages, ctx.Err()
}
