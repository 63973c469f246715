package bricks

import "marquee/games"

var (
	meteorCue = games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: 110, To: 880, Length: 0.4, Volume: 0.22},
		{Wave: games.Noise, From: 600, To: 7000, Length: 0.45, Volume: 0.29},
		{Wave: games.Sine, From: 140, To: 45, Length: 0.25, Volume: 0.43},
	}}
	chargedCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Triangle, From: 440, To: 880, Length: 0.14, Volume: 0.25},
		{Wave: games.Sine, From: 1319, Start: 0.1, Length: 0.3, Volume: 0.22},
	}}
	emptyCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: 131, Length: 0.06, Volume: 0.13},
	}}
	behindCue = games.Cue{Sound: games.Sound{
		{Wave: games.Sine, From: 1319, Length: 0.12, Volume: 0.18},
		{Wave: games.Sine, From: 1760, Start: 0.05, Length: 0.25, Volume: 0.18},
	}}
	multipliedCue = games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Square, From: 440, Length: 0.07, Volume: 0.13},
		{Wave: games.Square, From: 659, Start: 0.06, Length: 0.07, Volume: 0.13},
		{Wave: games.Square, From: 880, Start: 0.12, Length: 0.22, Volume: 0.13},
	}}
	gemCue = games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Sine, From: 880, Length: 0.12, Volume: 0.22},
		{Wave: games.Triangle, From: 1760, Length: 0.05, Volume: 0.09},
	}}
	warningCue = games.Cue{Sound: games.Sound{
		{Wave: games.Square, From: 988, Length: 0.09, Volume: 0.12},
		{Wave: games.Square, From: 988, Start: 0.16, Length: 0.09, Volume: 0.12},
	}}
	woundCue = games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: 392, To: 98, Length: 0.3, Volume: 0.25},
		{Wave: games.Noise, From: 3000, To: 200, Length: 0.35, Volume: 0.32},
		{Wave: games.Sine, From: 110, To: 40, Length: 0.3, Volume: 0.43},
	}}
	roarCue = games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: 82, To: 55, Length: 0.9, Volume: 0.29},
		{Wave: games.Saw, From: 117, To: 73, Length: 0.9, Volume: 0.22},
		{Wave: games.Noise, From: 500, To: 150, Length: 0.8, Volume: 0.22},
	}}
)
