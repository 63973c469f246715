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

// music is eight driving bars in A minor: Am, Am, F, G, twice, with a lead over the second four.
var music = &games.Tune{Tempo: 140, Voices: []games.Voice{
	{Wave: games.Noise, Volume: 0.55, Steps: `
		k . h . s . h . k . h k s . h h | k . h . s . h . k . h k s . h h |
		k . h . s . h . k . h k s . h h | k . h . s . h . k k s . s s s s`},
	{Wave: games.Saw, Volume: 0.3, Steps: `
		A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 G2 A2 | A1 . A2 A1 . A1 A2 . A1 . A2 A1 . C2 D2 E2 |
		F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 E2 F2 | G1 . G2 G1 . G1 G2 . G1 . G2 G1 . B1 D2 G2`},
	{Wave: games.Square, Volume: 0.09, Steps: `
		A3 E4 A4 C5 A4 E4 A3 E4 A4 C5 A4 E4 A3 E4 B4 C5 | A3 E4 A4 C5 A4 E4 A3 E4 A4 C5 A4 E4 E5 D5 C5 B4 |
		F3 C4 F4 A4 F4 C4 F3 C4 F4 A4 F4 C4 F3 C4 G4 A4 | G3 D4 G4 B4 G4 D4 G3 D4 G4 B4 G4 D4 D5 C5 B4 G4`},
	{Wave: games.Triangle, Volume: 0.3, Steps: `
		. . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
		. . . . . . . . . . . . . . . . | . . . . . . . . . . . . B4 - D5 - |
		E5 - - - - - A5 - - - G5 - E5 - D5 - | E5 - - - - - C5 - - - D5 - E5 - G5 - |
		A5 - - - - - F5 - - - E5 - C5 - E5 - | D5 - - - - - B4 - - - G4 - B4 - - -`},
}}
