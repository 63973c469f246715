package trains

import "marquee/games"

var (
	cursorCue = &games.Cue{Sound: games.Sound{{Wave: games.Sine, From: 880, Length: 0.04, Volume: 0.2}}}
	switchCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 3200, Length: 0.03, Volume: 0.4},
		{Wave: games.Square, From: 330, To: 220, Start: 0.05, Length: 0.06, Volume: 0.25},
	}}
	buildCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Noise, From: 700, Length: 0.14, Volume: 0.4},
		{Wave: games.Triangle, From: 147, To: 294, Length: 0.2, Volume: 0.6},
	}}
	removeCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 500, Length: 0.18, Volume: 0.35},
		{Wave: games.Triangle, From: 262, To: 110, Length: 0.2, Volume: 0.5},
	}}
	refusalCue = &games.Cue{Buzz: games.Stutter, Sound: games.Sound{
		{Wave: games.Square, From: 156, Length: 0.07, Volume: 0.25},
		{Wave: games.Square, From: 139, Start: 0.1, Length: 0.11, Volume: 0.25},
	}}
	outOfTurnCue = &games.Cue{Sound: games.Sound{{Wave: games.Triangle, From: 330, To: 262, Length: 0.18, Volume: 0.3}}}
	bellCue      = &games.Cue{Sound: games.Sound{
		{Wave: games.Sine, From: 1175, Length: 0.35, Volume: 0.3},
		{Wave: games.Sine, From: 932, Start: 0.22, Length: 0.5, Volume: 0.3},
	}}
	whistleCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Triangle, From: 587, Length: 0.14, Volume: 0.3},
		{Wave: games.Triangle, From: 740, Length: 0.14, Volume: 0.22},
		{Wave: games.Triangle, From: 570, To: 587, Start: 0.18, Length: 0.5, Volume: 0.3},
		{Wave: games.Triangle, From: 720, To: 740, Start: 0.18, Length: 0.5, Volume: 0.22},
		{Wave: games.Noise, From: 5000, Start: 0.18, Length: 0.4, Volume: 0.08},
	}}
	alightCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Triangle, From: 523, Length: 0.1, Volume: 0.45},
		{Wave: games.Sine, From: 784, Start: 0.07, Length: 0.25, Volume: 0.45},
	}}
	boardCue   = &games.Cue{Buzz: games.Tick, Sound: games.Sound{{Wave: games.Sine, From: 392, To: 659, Length: 0.16, Volume: 0.45}}}
	warningCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Square, From: 988, Length: 0.07, Volume: 0.14},
		{Wave: games.Square, From: 988, Start: 0.14, Length: 0.07, Volume: 0.14},
	}}
	crashCue = &games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Noise, From: 2400, To: 120, Length: 0.9, Volume: 0.7},
		{Wave: games.Sine, From: 120, To: 35, Length: 0.6, Volume: 0.8},
		{Wave: games.Square, From: 1400, To: 900, Start: 0.25, Length: 0.08, Volume: 0.12},
	}}
	timeUpCue = &games.Cue{Buzz: games.Rumble, Sound: games.Sound{{Wave: games.Saw, From: 330, To: 82, Length: 0.9, Volume: 0.35}}}
	winCue    = &games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Triangle, From: 523, Start: 0.15, Length: 0.15, Volume: 0.45},
		{Wave: games.Triangle, From: 659, Start: 0.27, Length: 0.15, Volume: 0.45},
		{Wave: games.Triangle, From: 784, Start: 0.39, Length: 0.15, Volume: 0.45},
		{Wave: games.Triangle, From: 1047, Start: 0.54, Length: 0.7, Volume: 0.45},
		{Wave: games.Sine, From: 659, Start: 0.54, Length: 0.7, Volume: 0.3},
	}}
)
