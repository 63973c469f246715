package pixeek

import "marquee/games"

// music tiptoes, like someone looking behind the furniture, and leaves room for the finds.
var music = games.Tune{Tempo: 108, Voices: []games.Voice{
	{Wave: games.Triangle, Volume: 0.26, Steps: `
		E5 . . G5 . . E5 . D5 . C5 . . . . .   | A4 . . C5 . . E5 . D5 - - . . . . .   |
		F5 . . A5 . . F5 . E5 . D5 . . . C5 .  | D5 . . G4 . . B4 . D5 - - . . . . .   |
		E5 . . G5 . . C6 . B5 . G5 . . . E5 .  | A5 . . E5 . . C5 . E5 - - . . . . .   |
		F5 . E5 . D5 . A4 . B4 . D5 . G5 . . . | C5 - - . . . G4 . C5 . . . . . . .    |
		. . A4 . C5 . . . . . A4 . F5 . . .    | . . G4 . C5 . . . . . G4 . E5 . . .   |
		. . A4 . D5 . . . . . A4 . F5 . E5 .   | D5 - - . . . . . . . . . . . . .      |
		. . A4 . C5 . . . . . F5 . A5 . . .    | . . G5 . E5 . . . . . C5 . E5 . . .   |
		D5 . . F5 . . A5 . G5 . F5 . D5 . . .  | B4 . . D5 . . G5 - - . . . . . . .`},
	{Wave: games.Sine, Volume: 0.42, Steps: `
		C3 - . . G2 - . . C3 - . . G2 . B2 .   | A2 - . . E2 - . . A2 - . . E2 . G2 .  |
		F2 - . . C3 - . . F2 - . . A2 . . .    | G2 - . . D3 - . . G2 - . . A2 . B2 .  |
		C3 - . . G2 - . . C3 - . . G2 . B2 .   | A2 - . . E2 - . . A2 - . . E2 . G2 .  |
		D3 - . . A2 - . . G2 - . . B2 . . .    | C3 - . . G2 - . . C3 - . . E2 . . .   |
		F2 - . . C3 - . . F2 - . . C3 . . .    | E2 - . . C3 - . . E2 - . . C3 . . .   |
		D3 - . . A2 - . . D3 - . . A2 . . .    | G2 - . . D3 - . . G2 - . . G2 . E2 .  |
		F2 - . . C3 - . . F2 - . . C3 . . .    | A2 - . . E2 - . . A2 - . . C3 . . .   |
		D3 - . . A2 - . . D3 - . . F2 . . .    | G2 - . . D3 - . . G2 . A2 . B2 . . .`},
	{Wave: games.Noise, Volume: 0.14, Steps: `k . h . s . h . k . h k s . h . | k . h . s . h . k . h . s . h h`},
}}
