package pixeek

import (
	"marquee/games"
	"marquee/games/band"
)

// music tiptoes in C, like someone looking behind the furniture, and breaks into a rag when it has found something.
var music = games.Tune{
	Tempo: 114, Swing: 0.22,
	Sections: games.Parts{
		"peek":   "C Dm7,G7",
		"tiptoe": "C Am7 Dm7 G7 | C Am7 Dm7,G7 C",
		"found":  "F F#dim C/G Am7 | D7 G7 C C",
		"sneak":  "Am Am/G Fmaj7 E7 | Am Am/G D7 G7",
		"ponder": "Fmaj7 Em7 Dm7 G7",
	},
	Order: "peek tiptoe found sneak tiptoe found ponder found",
	Voices: []games.Voice{
		{Instrument: band.Marimba, Volume: 0.32, Unless: games.Boss, Parts: games.Parts{
			"tiptoe": `
				E5:3 G5:3 E5:2 D5:2 C5:2 .:4  | A4:3 C5:3 E5:2 D5:4 .:3 E5? | F5:3 A5:3 F5:2 E5:2 D5:4 C5:2      | D5:3 G4:3 B4:2 D5:4 .:3 D#5? |
				E5:3 G5:3 C6:2 B5:2 G5:4 E5:2 | A5:3 E5:3 C5:2 E5:4 .:4     | F5:2 E5:2 D5:2 A4:2 B4:2 D5:2 G5:4 | C5:6 G4:2 C5:4 .:4`,
			"ponder": "A5 A5? E5:2 C5:2 .:10 | G5 G5? D5:2 B4:2 .:10 | F5 F5? C5:2 A4:2 .:10 | G4 A4 B4 C5 D5 E5 F5 F#5 G5:2 .:6",
		}},
		{Instrument: band.Flute, Volume: 0.19, Unless: games.Boss, Parts: games.Parts{"found": `
			.:2 A5:2 A5:2 G5 A5:3 C6:2 A5:4    | A5:3 F#5:3 Eb5:6 .:4          | .:2 G5:2 G5:2 E5 G5:3 C6:2 G5:4 | E5:3 C5:3 A4:6 .:4 |
			.:2 F#5:2 F#5:2 E5 F#5:3 A5:2 F#5:4 | D5:2 E5:2 F5:2 G5:4 A5:2 B5:4 | C6:6 G5:2 E5:2 G5:4 C5:2        | -:6 .:10`,
		}},
		{Instrument: band.Reed, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{"sneak": `
			A4:2 .:2 C5:2 .:2 E5 . D#5 . E5:2 .:2 | .:4 C5 . B4 . A4:4 .:4 | A4:2 .:2 C5:2 .:2 F5 . E5 . F5:2 .:2 | .:4 D5 . C5 . B4:4 G#4:4 |
			A4:2 .:2 C5:2 .:2 E5 . D#5 . E5:2 .:2 | .:4 A5 . G5 . E5:4 .:4 | F#5:3 D5:3 A4:2 C5:4 D5:4            | B4:2 .:2 D5:2 .:2 G5:2 F5:2 D5:2 B4:2`,
		}},
		{Instrument: band.Piano, Volume: 0.24, Lowest: "G3", Steps: ".:2 x .:3 x:2 .:2 x . . x:2 .", Parts: games.Parts{"found": "x:3 x? .:2 x:2", "ponder": "x:10 x:6"}},
		{Instrument: band.Organ, Volume: 0.11, Lowest: "C4", Unless: games.Danger, Parts: games.Parts{"found": "x:16", "sneak": ".:4 x .:3"}},
		{Instrument: band.Upright, Volume: 0.33, Lowest: "A1", Unless: games.Boss, Steps: "0:3 . 5:2 . 8? 0:3 . 5:2 3:2", Parts: games.Parts{
			"found": "0:3 0? 3:3 . 5:3 5? 8:2 5:2", "sneak": "0:2 .:2 0':2 .:2",
		}},
		{Volume: 0.58, Unless: games.Boss, Steps: "[k . h h? w+s? . h k? k . h h? w+s? . h h?]*3 | k . h h? w+s? . h k? k . w w? t? . l? .", Parts: games.Parts{
			"found": "[k . h h? s+c . h k? k . o . s+c . h s?]*7 | k . h h? s+c . . . k s? s . t t l .",
			"sneak": "k . m m? c? . m m? k . m k? c? . w? w?",
		}},
		{Volume: 0.3, Parts: games.Parts{"found": "y .:127", "ponder": ".:48 r:16"}},

		{Instrument: band.Vibes, Volume: 0.075, Pan: 0.5, Lowest: "E5", When: games.Flow, Steps: ".:8 . 1 3 5 8:2 5:2"},
		{Instrument: band.Stab, Volume: 0.2, Lowest: "E4", When: games.Flow, Steps: "x .:2 x .:12"},
		{Instrument: band.Strings, Volume: 0.093, Lowest: "E3", When: games.Danger, Steps: "1! . 1 . 5! . 1 . 1! . 1 . 8! . 5 ."},
		{Volume: 0.64, When: games.Danger, Steps: "w! . w? ."}, // the clock
		{Instrument: band.Brass, Volume: 0.22, Lowest: "E4", When: games.Boss, Steps: "x:2 . x .:2 1:2 3:2 5 8:3 5:2 | x:3 x:3 x:4 .:2 5 3 1:2"},
		{Instrument: band.Bass, Volume: 0.19, Lowest: "A1", When: games.Boss, Steps: "0:2 8 0 . 0 5:2"},
		{Volume: 0.47, When: games.Boss, Steps: "[k+l . h l? s+c . l k]*3 t t? t l s+c . l l"},
		{Instrument: band.Strings, Volume: 0.077, Lowest: "E5", When: games.LastLife, Steps: "5 5?"},
		{Volume: 0.29, When: games.LastLife, Steps: "l! . l .:5"},
	},
}
