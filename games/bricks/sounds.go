package bricks

import "marquee/games"

var (
	launchCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Triangle, From: 330, To: 660, Length: 0.12, Volume: 0.29},
	}}
	returnCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Sine, From: 220, To: 165, Length: 0.14, Volume: 0.5},
		{Wave: games.Square, From: 440, Length: 0.04, Volume: 0.11},
	}}
	railCue = games.Cue{Sound: games.Sound{
		{Wave: games.Triangle, From: 330, Length: 0.05, Volume: 0.22},
	}}
	clankCue = games.Cue{Sound: games.Sound{
		{Wave: games.Square, From: 1245, Length: 0.04, Volume: 0.07},
		{Wave: games.Sine, From: 1865, Length: 0.14, Volume: 0.13},
	}}
	dentCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: 294, To: 262, Length: 0.06, Volume: 0.16},
		{Wave: games.Noise, From: 2500, Length: 0.04, Volume: 0.14},
	}}
	breakCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Triangle, From: 440, Length: 0.2, Volume: 0.36},
		{Wave: games.Sine, From: 880, Length: 0.12, Volume: 0.18},
		{Wave: games.Noise, From: 5000, Length: 0.05, Volume: 0.11},
	}}
	blastCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Noise, From: 1400, To: 150, Length: 0.4, Volume: 0.4},
		{Wave: games.Sine, From: 120, To: 40, Length: 0.3, Volume: 0.43},
	}}
	growCue = games.Cue{Sound: games.Sound{
		{Wave: games.Sine, From: 392, To: 784, Length: 0.16, Volume: 0.16},
	}}
	boltCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Saw, From: 1800, To: 110, Length: 0.18, Volume: 0.18},
		{Wave: games.Noise, From: 6000, To: 400, Length: 0.3, Volume: 0.25},
	}}
	laserCue = games.Cue{Sound: games.Sound{
		{Wave: games.Saw, From: 1500, To: 500, Length: 0.09, Volume: 0.09},
	}}
	rewardCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Square, From: 659, Length: 0.08, Volume: 0.14},
		{Wave: games.Square, From: 880, Start: 0.06, Length: 0.08, Volume: 0.14},
		{Wave: games.Triangle, From: 1319, Start: 0.12, Length: 0.25, Volume: 0.29},
	}}
	penaltyCue = games.Cue{Buzz: games.Stutter, Sound: games.Sound{
		{Wave: games.Square, From: 330, Length: 0.1, Volume: 0.16},
		{Wave: games.Square, From: 233, Start: 0.09, Length: 0.2, Volume: 0.16},
	}}
	ballLostCue = games.Cue{Sound: games.Sound{
		{Wave: games.Triangle, From: 330, To: 110, Length: 0.2, Volume: 0.25},
	}}
	lifeLostCue = games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: 294, To: 55, Length: 0.7, Volume: 0.25},
		{Wave: games.Noise, From: 900, To: 100, Length: 0.5, Volume: 0.29},
	}}
	clearedCue = games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Square, From: 523, Length: 0.12, Volume: 0.14},
		{Wave: games.Square, From: 659, Start: 0.1, Length: 0.12, Volume: 0.14},
		{Wave: games.Square, From: 784, Start: 0.2, Length: 0.12, Volume: 0.14},
		{Wave: games.Square, From: 1047, Start: 0.3, Length: 0.6, Volume: 0.14},
		{Wave: games.Triangle, From: 523, Start: 0.3, Length: 0.7, Volume: 0.29},
	}}
)
