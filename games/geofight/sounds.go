package geofight

import "marquee/games"

var (
	shotCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Square, From: 1100, To: 320, Length: 0.06, Volume: 0.07},
	}}
	hitCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Triangle, From: 520, To: 380, Length: 0.04, Volume: 0.22},
	}}
	killCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Noise, From: 2600, To: 400, Length: 0.16, Volume: 0.26},
		{Wave: games.Triangle, From: 440, Length: 0.14, Volume: 0.34},
		{Wave: games.Sine, From: 130, To: 50, Length: 0.1, Volume: 0.35},
	}}
	boltCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Saw, From: 330, To: 160, Length: 0.1, Volume: 0.12},
	}}
	chargeCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Saw, From: 140, To: 760, Length: 0.6, Volume: 0.18},
	}}
	hurtCue = &games.Cue{Buzz: games.Thud, Sound: games.Sound{
		{Wave: games.Saw, From: 190, To: 55, Length: 0.26, Volume: 0.5},
		{Wave: games.Noise, From: 1200, To: 200, Length: 0.18, Volume: 0.4},
	}}
	chestCue = &games.Cue{Buzz: games.Stutter, Sound: games.Sound{
		{Wave: games.Square, From: 622, Length: 0.08, Volume: 0.2},
		{Wave: games.Square, From: 466, Start: 0.09, Length: 0.12, Volume: 0.2},
	}}
	dropCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Sine, From: 1319, Length: 0.1, Volume: 0.2},
		{Wave: games.Sine, From: 1760, Start: 0.08, Length: 0.2, Volume: 0.2},
	}}
	pickupCue = &games.Cue{Buzz: games.Tick, Sound: games.Sound{
		{Wave: games.Square, From: 440, Length: 0.07, Volume: 0.22},
		{Wave: games.Square, From: 659, Start: 0.05, Length: 0.07, Volume: 0.22},
		{Wave: games.Square, From: 880, Start: 0.1, Length: 0.07, Volume: 0.22},
		{Wave: games.Triangle, From: 1319, Start: 0.15, Length: 0.25, Volume: 0.4},
	}}
	multiplierCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Sine, From: 587, To: 880, Start: 0.04, Length: 0.18, Volume: 0.3},
	}}
	boomCue = &games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Noise, From: 2400, To: 80, Length: 0.9, Volume: 0.55},
		{Wave: games.Sine, From: 110, To: 30, Length: 0.7, Volume: 0.6},
	}}
	waveCue = &games.Cue{Sound: games.Sound{
		{Wave: games.Saw, From: 110, To: 440, Start: 0.3, Length: 0.5, Volume: 0.22},
	}}
	bossCue = &games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Saw, From: 110, To: 156, Start: 0.3, Length: 0.45, Volume: 0.42},
		{Wave: games.Saw, From: 110, To: 156, Start: 0.75, Length: 0.45, Volume: 0.42},
		{Wave: games.Saw, From: 82, To: 55, Start: 1.2, Length: 0.8, Volume: 0.5},
	}}
	clearedCue = &games.Cue{Buzz: games.Fanfare, Sound: games.Sound{
		{Wave: games.Triangle, From: 523, Length: 0.12, Volume: 0.4},
		{Wave: games.Triangle, From: 659, Start: 0.08, Length: 0.12, Volume: 0.4},
		{Wave: games.Triangle, From: 880, Start: 0.16, Length: 0.35, Volume: 0.45},
	}}
	endCue = &games.Cue{Buzz: games.Rumble, Sound: games.Sound{
		{Wave: games.Noise, From: 3000, To: 60, Length: 1.4, Volume: 0.5},
		{Wave: games.Saw, From: 330, To: 35, Length: 1.3, Volume: 0.4},
	}}
)
