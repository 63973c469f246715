package pixeek

import "marquee/games"

// Every cue is in the music's key of C, so that a streak of finds plays along with it.
const (
	c4, g4         = 261.63, 392.00
	c5, e5, g5     = 523.25, 659.26, 783.99
	c6, e6, g6, c7 = 1046.50, 1318.51, 1567.98, 2093.00
)

var (
	findCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Sine, From: c4, To: c6, Length: 0.05, Volume: 0.45}, // the pop
		{Wave: games.Triangle, From: c5, Start: 0.03, Length: 0.14, Volume: 0.5},
		{Wave: games.Triangle, From: g5, Start: 0.09, Length: 0.26, Volume: 0.45},
	}}
	hotFindCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Sine, From: c4, To: c6, Length: 0.05, Volume: 0.45},
		{Wave: games.Sine, From: 110, To: 45, Length: 0.16, Volume: 0.5},
		{Wave: games.Triangle, From: c5, Start: 0.03, Length: 0.14, Volume: 0.45},
		{Wave: games.Triangle, From: g5, Start: 0.08, Length: 0.18, Volume: 0.4},
		{Wave: games.Sine, From: c6, Start: 0.13, Length: 0.35, Volume: 0.35},
	}}
	missCue = games.Cue{Buzz: games.Stutter, Sound: games.Sound{
		{Wave: games.Square, From: 185, To: 175, Length: 0.10, Volume: 0.3},
		{Wave: games.Square, From: 139, To: 110, Start: 0.11, Length: 0.22, Volume: 0.3},
	}}
	clearCue = games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Triangle, From: g5, Start: 0.20, Length: 0.16, Volume: 0.45},
		{Wave: games.Triangle, From: c6, Start: 0.30, Length: 0.16, Volume: 0.45},
		{Wave: games.Triangle, From: e6, Start: 0.40, Length: 0.16, Volume: 0.45},
		{Wave: games.Triangle, From: g6, Start: 0.50, Length: 0.70, Volume: 0.4},
		{Wave: games.Sine, From: c6, Start: 0.50, Length: 0.70, Volume: 0.3},
		{Wave: games.Square, From: c4, Start: 0.50, Length: 0.50, Volume: 0.12},
	}}
	timeUpCue = games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: g4, To: 98, Length: 0.9, Volume: 0.3},
		{Wave: games.Square, From: c4, To: 65, Length: 0.9, Volume: 0.2},
	}}
	dealCue = games.Cue{Sound: games.Sound{
		{Wave: games.Noise, From: 1500, To: 7000, Length: 0.35, Volume: 0.2},
		{Wave: games.Sine, From: g4, To: g5, Length: 0.3, Volume: 0.2},
	}}
	clockCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: e5, Length: 0.05, Volume: 0.16},
		{Wave: games.Sine, From: 90, To: 55, Length: 0.14, Volume: 0.5}, // a heartbeat
	}}
	landCue = games.Cue{Sound: games.Sound{{Wave: games.Sine, From: c7, Length: 0.09, Volume: 0.14}}}
	coolCue = games.Cue{Sound: games.Sound{{Wave: games.Sine, From: g4, To: c4, Length: 0.14, Volume: 0.16}}}
	stepCue = games.Cue{Sound: games.Sound{{Wave: games.Triangle, From: g5, Length: 0.025, Volume: 0.12}}}
)
