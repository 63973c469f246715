package trains

import (
	"slices"

	"marquee/games"
	"marquee/games/band"
)

// music is a country shuffle in G over the chuff of an engine, for mouth organ, fiddle and banjo.
var music = &games.Tune{
	Tempo: 120, Swing: 0.14,
	Sections: games.Parts{
		"depart": "G6 D7",
		"line":   "G G C G,D | G C G,D7 G",
		"hills":  "C C G G | A7 A7 D D7",
		"night":  "Em C G D | Em C Am7 D",
		"bridge": "Am7 D7 G G7",
	},
	Order: "depart line hills line night hills bridge line+5",
	Voices: slices.Concat([]games.Voice{
		{Instrument: band.Reed, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{
			"depart": "B4+D5+E5:3 . B4+D5+E5:10 .:2 | .:10 A4:2 B4:2 C5:2", // the whistle
			"line": `
				D5:2 B4 . G4 . B4 . D5:3 . E5 . D5 .  | B4:2 G4 . A4 . B4 . G4:4 .:4 | E5:2 C5 . G4 . C5 . E5:3 . G5 . E5 .     | D5:2 B4 . G4 . B4 . A4:4 .:4 |
				D5:2 B4 . G4 . B4 . D5:3 . G5 . F#5 . | E5:2 C5 . E5 . G5 . E5:4 .:2 C5 . | B4 . D5 . B4 . G4 . A4 . C5 . A4 . F#4 . | G4:4 .:2 D5 D5 G5:4 .:4`,
		}},
		{Instrument: band.Strings, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{
			"hills": `
				G5:6 E5:2 G5:4 A5:4       | G5:4 E5:4 C5:6 .:2   | D5:6 B4:2 D5:4 E5:4  | D5:4 B4:4 G4:6 .:2 |
				A4:2 C#5:2 E5:2 A5:6 G5:4 | E5:4 C#5:4 E5:4 G5:4 | F#5:6 E5:2 D5:4 A5:4 | -:4 F#5:2 E5:2 D5:2 C5:2 B4:2 A4:2`,
			"bridge": "A4 B4 C5 D5 E5:2 C5:2 E5:2 G5:2 E5:4 | F#5 G5 A5 F#5 D5:2 F#5:2 A5:2 C6:2 A5:4 | B5:4 G5:2 D5:2 G5:8 | F5:4 D5:4 B4:2 D5:2 F5:4",
		}},
		{Instrument: band.Flute, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{
			"night": "B4:4 E5:4 G5:6 F#5:2 | E5:12 .:4 | D5:4 G5:4 B5:6 A5:2 | F#5:12 .:4 | G5:4 B5:4 E5:6 F#5:2 | G5:8 E5:4 C5:4 | E5:6 D5:2 C5:4 E5:4 | D5:12 .:4",
		}},
		{Instrument: band.Banjo, Volume: 0.12, Pan: 0.5, Lowest: "F3", Steps: "1! 5 8 3! 5 8 1! 5", Parts: games.Parts{"night": "1:2 5:2 8:2 5:2"}},
		{Instrument: band.Piano, Volume: 0.21, Pan: -0.4, Lowest: "G3", Unless: games.Danger, Steps: ".:2 x .", Parts: games.Parts{"night": "."}},
		{Instrument: band.Haze, Volume: 0.083, Lowest: "G3", Parts: games.Parts{"night hills": "x:32"}},
		{Instrument: band.Upright, Volume: 0.32, Lowest: "C2", Unless: games.Boss, Steps: "1:3 . 5,:3 . 1:3 . 5,:3 . | 1:3 . 5,:3 . 1:2 3:2 5:2 3:2", Parts: games.Parts{"night": "1:6 1:2 5,:8"}},
		{Volume: 0.45, Unless: games.Boss, Steps: "[k+m m? s?+m m? k+m m? s m?]*7 k s? s s? t t? l l?", Parts: games.Parts{
			"depart": "k+m .:3 m .:3 k+m . m . m . m . | [k+m m? m m?]*2 [k+s? s? s s?]*2",
			"night":  "k m? m m? w m? m m? k? m? m m? w m? w? w?",
		}},
		{Volume: 0.31, Parts: games.Parts{"hills": "y .:127", "bridge": "y .:47 r:16"}},
	}, moodVoices),
}

// moodVoices are the layers that all of the game's tunes gain.
var moodVoices = []games.Voice{
	{Instrument: band.Bell, Volume: 0.08, Lowest: "D5", When: games.Flow, Steps: "8:4 5:4 3:2 5:2 8:4"},
	{Volume: 0.49, When: games.Flow, Unless: games.Boss, Steps: ". . o . c . o ."},
	{Instrument: band.Stab, Volume: 0.12, Lowest: "G3", When: games.Danger, Steps: "x! . x? x! . x? x! ."},
	{Volume: 0.46, When: games.Danger, Steps: "a . a? ."}, // a level crossing
	{Instrument: band.Brass, Volume: 0.2, Lowest: "D4", When: games.Boss, Steps: "x:3 . x:8 5:2 3:2 | 1:2 1 1 3:2 5:2 8:3 5:3 3:2"},
	{Instrument: band.Bass, Volume: 0.16, Lowest: "A1", When: games.Boss, Steps: "1:2 1 1 3:2 3 3 5:2 5 5 8:2 5:2"},
	{Volume: 0.41, When: games.Boss, Steps: "[k s? s+c s? k k s+c s?]*3 k+t t l l k+s s s+c s"},
	{Instrument: band.Flute, Volume: 0.11, Lowest: "D5", When: games.LastLife, Steps: "3+5:2 . 3+5:5 .:8"},
	{Volume: 0.27, When: games.LastLife, Steps: "l! . l .:5"},
}
