package trains

import "marquee/games"

// music is a shuffle in G over the chuff of an engine.
var music = &games.Tune{Tempo: 112, Voices: []games.Voice{
	{Wave: games.Triangle, Volume: 0.3, Steps: `
		D5 - B4 . G4 . B4 . D5 - - . E5 . D5 . | B4 - G4 . A4 . B4 . G4 - - - . . . . |
		E5 - C5 . G4 . C5 . E5 - - . G5 . E5 . | D5 - B4 . G4 . B4 . A4 - - - . . . . |
		D5 - B4 . G4 . B4 . D5 - - . G5 . F#5 . | E5 - C5 . E5 . G5 . E5 - - - . . C5 . |
		B4 . D5 . B4 . G4 . A4 . C5 . A4 . F#4 . | G4 - - - . . D5 D5 G5 - - - . . . .`},
	{Wave: games.Sine, Volume: 0.45, Steps: `
		G2 - . . D3 - . . G2 - . . D3 - . . | G2 - . . D3 - . . G2 - A2 . B2 - . . |
		C3 - . . G2 - . . C3 - . . G2 - . . | G2 - . . B2 - . . D3 - . . F#2 - . . |
		G2 - . . D3 - . . G2 - . . B2 - . . | C3 - . . G2 - . . C3 - . . C#3 - . . |
		D3 - . . G2 - . . D3 - . . F#2 - . . | G2 - . . D3 - . . G2 - - - . . . .`},
	{Wave: games.Noise, Volume: 0.16, Steps: "k . h h s . h h"},
}}
