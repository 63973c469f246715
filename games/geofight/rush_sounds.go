package geofight

import "marquee/games"

var (
	dashCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 600, To: 5200, Length: 0.2, Volume: 0.3},
		{Wave: games.Sine, From: 180, To: 720, Length: 0.16, Volume: 0.28},
	}}
	fizzleCue = &games.Cue{Sound: games.Sound{{Wave: games.Triangle, From: 220, To: 165, Length: 0.07, Volume: 0.2}}}
	readyCue  = &games.Cue{Sound: games.Sound{{Wave: games.Sine, From: 1109, To: 1480, Length: 0.07, Volume: 0.12}}}
	ramCue    = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Square, From: 880, To: 220, Length: 0.09, Volume: 0.22},
		{Wave: games.Sine, From: 150, To: 55, Length: 0.12, Volume: 0.4},
	}}
	gemCue   = &games.Cue{Sound: games.Sound{{Wave: games.Sine, From: 880, Length: 0.09, Volume: 0.2}}}
	clangCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Square, From: 1870, Length: 0.04, Volume: 0.08},
		{Wave: games.Triangle, From: 2630, Length: 0.08, Volume: 0.12},
	}}
	hatchCue = &games.Cue{Sound: games.Sound{{Wave: games.Triangle, From: 185, To: 370, Length: 0.35, Volume: 0.18}}}
	markCue  = &games.Cue{Sound: games.Sound{{Wave: games.Sine, From: 1660, To: 620, Length: 0.8, Volume: 0.15}}}
	beamCue  = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Saw, From: 1480, To: 185, Length: 0.25, Volume: 0.24},
		{Wave: games.Noise, From: 5000, To: 1500, Length: 0.2, Volume: 0.16},
	}}
	strikeCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 1500, To: 120, Length: 0.35, Volume: 0.36},
		{Wave: games.Sine, From: 95, To: 40, Length: 0.3, Volume: 0.45},
	}}
	growlCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Saw, From: 62, To: 185, Length: 0.85, Volume: 0.26},
		{Wave: games.Square, From: 93, To: 277, Length: 0.85, Volume: 0.1},
	}}
	upgradeCue = &games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Saw, From: 220, To: 880, Length: 0.22, Volume: 0.2},
		{Wave: games.Triangle, From: 880, Start: 0.2, Length: 0.4, Volume: 0.3},
		{Wave: games.Triangle, From: 1109, Start: 0.27, Length: 0.4, Volume: 0.3},
		{Wave: games.Triangle, From: 1319, Start: 0.34, Length: 0.5, Volume: 0.3},
	}}
)
