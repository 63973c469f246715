package trax

import "marquee/games"

var (
	pickCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{{Wave: games.Triangle, From: 660, Length: 0.04, Volume: 0.25}}}
	stepCue = games.Cue{Sound: games.Sound{{Wave: games.Triangle, From: 440, Length: 0.025, Volume: 0.15}}}

	// A tile lands like hard plastic on a table; forced ones ring higher and higher.
	landCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Noise, From: 5000, To: 1500, Length: 0.03, Volume: 0.45},
		{Wave: games.Sine, From: 260, To: 130, Length: 0.09, Volume: 0.6},
	}}
	forcedCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 6000, To: 2500, Length: 0.02, Volume: 0.3},
		{Wave: games.Triangle, From: 440, Length: 0.12, Volume: 0.4},
	}}
	refusalCue = games.Cue{Buzz: games.Stutter, Sound: games.Sound{
		{Wave: games.Square, From: 150, Length: 0.08, Volume: 0.25},
		{Wave: games.Square, From: 120, Start: 0.11, Length: 0.12, Volume: 0.25},
	}}
	undoCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{{Wave: games.Sine, From: 300, To: 700, Length: 0.12, Volume: 0.35}}}
	hintCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Sine, From: 880, Length: 0.12, Volume: 0.3},
		{Wave: games.Sine, From: 1319, Start: 0.08, Length: 0.25, Volume: 0.3},
	}}
	clockCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{{Wave: games.Square, From: 1000, Length: 0.03, Volume: 0.18}}}

	lightCue = games.Cue{Sound: games.Sound{{Wave: games.Sine, From: 440, Length: 0.16, Volume: 0.3}}}
	winCue   = games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Triangle, From: 523, Length: 0.2, Volume: 0.45},
		{Wave: games.Triangle, From: 659, Start: 0.11, Length: 0.2, Volume: 0.45},
		{Wave: games.Triangle, From: 784, Start: 0.22, Length: 0.7, Volume: 0.35},
		{Wave: games.Triangle, From: 1047, Start: 0.33, Length: 0.8, Volume: 0.45},
	}}
	lossCue = games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Triangle, From: 392, Length: 0.25, Volume: 0.45},
		{Wave: games.Triangle, From: 330, Start: 0.2, Length: 0.25, Volume: 0.45},
		{Wave: games.Triangle, From: 220, Start: 0.4, Length: 0.7, Volume: 0.5},
	}}
	drawCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Triangle, From: 392, Length: 0.25, Volume: 0.45},
		{Wave: games.Triangle, From: 392, Start: 0.22, Length: 0.5, Volume: 0.4},
	}}
)
