package trax

import "marquee/games"

// music is slow and sparse, to think by.
var music = games.Tune{Tempo: 84, Voices: []games.Voice{
	{Wave: games.Sine, Volume: 0.45, Steps: `
		A2 - - - - - . . E3 - - - . . . . | F2 - - - - - . . C3 - - - . . . . |
		C3 - - - - - . . G2 - - - . . . . | G2 - - - - - . . D3 - - - . . . .`},
	{Wave: games.Triangle, Volume: 0.16, Steps: `
		A3 . C4 . E4 . B4 . E4 . C4 . E4 . . . | A3 . C4 . F4 . A4 . F4 . C4 . E4 . . . |
		G3 . C4 . E4 . G4 . E4 . C4 . D4 . . . | G3 . B3 . D4 . A4 . G4 . D4 . B3 . . .`},
	{Wave: games.Sine, Volume: 0.2, Steps: `
		.  . . . . . . . .  . . . .  . . . | .  . . . . . . . .  . . . .  . . . |
		.  . . . . . . . .  . . . .  . . . | .  . . . . . . . .  . . . D5 - - - |
		E5 - - - - - . . C5 - - - B4 - - - | A4 - - - - - - - .  . . . C5 - D5 - |
		E5 - - - - - . . G5 - - - E5 - - - | D5 - - - - - - - B4 - - - .  . . .`},
	{Wave: games.Noise, Volume: 0.08, Steps: ". . . . h . . . . . . . h . . h"},
}}
