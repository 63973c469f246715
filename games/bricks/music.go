package bricks

import "marquee/games"

var music = &games.Tune{Tempo: 124, Voices: []games.Voice{
	{Wave: games.Triangle, Volume: 0.5, Steps: `
		A2 . A2 . A3 . A2 . . A2 . A2 A3 . G2 . | F2 . F2 . F3 . F2 . . F2 . F2 F3 . G2 . |
		C3 . C3 . C4 . C3 . . C3 . C3 C4 . B2 . | G2 . G2 . G3 . G2 . . G2 . G2 G3 . E2 .`},
	{Wave: games.Square, Volume: 0.1, Steps: `
		E4 - . A4 - . C5 - B4 - A4 - E4 - . . | F4 - . A4 - . C5 - - - . . A4 . C5 . |
		E5 - . C5 - . G4 - E4 - G4 - C5 - . . | D5 - - . B4 - - . G4 - - - . . . . |
		E4 - . A4 - . C5 - B4 - A4 - E5 - . . | F5 - . E5 - . C5 - - - . . A4 . C5 . |
		G5 - . E5 - . C5 - D5 - E5 - C5 - . . | B4 - - . D5 - - . B4 - G4 - E4 - . . |
		. . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
		. . . . . . . . . . . . . . . . | . . . . . . . . . . . . G4 . B4 .`},
	{Wave: games.Sine, Volume: 0.14, Steps: `
		A4 . E5 . C5 . E5 . A4 . E5 . C5 . E5 . | A4 . F5 . C5 . F5 . A4 . F5 . C5 . F5 . |
		G4 . E5 . C5 . E5 . G4 . E5 . C5 . E5 . | G4 . D5 . B4 . D5 . G4 . D5 . B4 . D5 .`},
	{Wave: games.Noise, Volume: 0.35, Steps: `
		k . h . s . h . k . h k s . h . | k . h . s . h . k . h k s . h h`},
}}

// worldTunes are those of Neon City, Coral Deep, Magma Forge and Star Void.
var worldTunes = [4]*games.Tune{music, music, music, music}
