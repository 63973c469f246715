package trains

import "marquee/games"

var (
	chimeCue = &games.Cue{Sound: games.Sound{{Wave: games.Sine, From: 1175, Length: 0.18, Volume: 0.16}}}
	deferCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 3200, Length: 0.02, Volume: 0.3},
		{Wave: games.Triangle, From: 440, To: 587, Length: 0.07, Volume: 0.3},
	}}
	barrierCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: 392, To: 294, Length: 0.08, Volume: 0.2},
		{Wave: games.Sine, From: 1568, Start: 0.06, Length: 0.2, Volume: 0.2},
	}}
	brakeCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Saw, From: 2100, To: 1500, Length: 0.35, Volume: 0.08},
		{Wave: games.Noise, From: 6000, To: 1500, Start: 0.15, Length: 0.45, Volume: 0.2},
	}}
	alarmCue = &games.Cue{Buzz: games.Stutter, Sound: games.Sound{
		{Wave: games.Square, From: 988, Length: 0.11, Volume: 0.18},
		{Wave: games.Square, From: 784, Start: 0.14, Length: 0.11, Volume: 0.18},
		{Wave: games.Square, From: 988, Start: 0.28, Length: 0.11, Volume: 0.18},
		{Wave: games.Square, From: 784, Start: 0.42, Length: 0.11, Volume: 0.18},
	}}
	whooshCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Noise, From: 900, To: 6000, Length: 0.3, Volume: 0.35},
		{Wave: games.Triangle, From: 988, To: 740, Start: 0.08, Length: 0.4, Volume: 0.3},
	}}
	missCue = &games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: 294, To: 277, Length: 0.22, Volume: 0.3},
		{Wave: games.Saw, From: 220, To: 147, Start: 0.24, Length: 0.6, Volume: 0.3},
	}}
	raiseCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: 392, Start: 0.15, Length: 0.08, Volume: 0.14},
		{Wave: games.Square, From: 587, Start: 0.22, Length: 0.08, Volume: 0.14},
		{Wave: games.Triangle, From: 784, Start: 0.29, Length: 0.3, Volume: 0.35},
	}}
	royalCue = &games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Saw, From: 392, Length: 0.12, Volume: 0.22},
		{Wave: games.Saw, From: 392, Start: 0.14, Length: 0.08, Volume: 0.22},
		{Wave: games.Saw, From: 587, Start: 0.24, Length: 0.18, Volume: 0.22},
		{Wave: games.Saw, From: 784, Start: 0.44, Length: 0.6, Volume: 0.24},
		{Wave: games.Triangle, From: 494, Start: 0.44, Length: 0.6, Volume: 0.3},
	}}
	worksCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Noise, From: 2400, Length: 0.05, Volume: 0.35},
		{Wave: games.Sine, From: 1568, Length: 0.12, Volume: 0.25},
		{Wave: games.Noise, From: 2400, Start: 0.2, Length: 0.05, Volume: 0.35},
		{Wave: games.Sine, From: 1760, Start: 0.2, Length: 0.12, Volume: 0.25},
		{Wave: games.Noise, From: 2400, Start: 0.4, Length: 0.05, Volume: 0.35},
		{Wave: games.Sine, From: 2349, Start: 0.4, Length: 0.4, Volume: 0.25},
	}}
)
