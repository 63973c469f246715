package player

import "marquee/games"

var menuTune = &games.Tune{Tempo: 96, Voices: []games.Voice{
	{Wave: games.Triangle, Volume: 0.4, Steps: `
		F2 - - . . . F2 . C3 - - . . . A2 . | A2 - - . . . A2 . E3 - - . . . C3 . |
		D2 - - . . . D2 . A2 - - . . . F2 . | Bb2 - - . . . Bb2 . C3 - - . . . C3 .`},
	{Wave: games.Sine, Volume: 0.25, Steps: `
		A4 . C5 . E5 - . C5 . . A4 . G4 - . . | G4 . C5 . E5 - . G5 . . E5 . C5 - . . |
		F4 . A4 . C5 - . E5 . . D5 . A4 - . . | F4 . A4 . D5 - . . E5 - - . C5 - . .`},
	{Wave: games.Noise, Volume: 0.15, Steps: "k . . . h . . . k . . h h . . ."},
}}
