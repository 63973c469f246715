package geofight

import "marquee/games"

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
