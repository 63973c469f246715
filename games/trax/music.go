package trax

import (
	"marquee/games"
	"marquee/games/band"
)

// music is slow jazz in A minor, to think by. Its first theme goes round the circle of fifths and closes, like a loop.
var music = games.Tune{
	Tempo: 86, Swing: 0.26,
	Sections: games.Parts{
		"open": "Am7 Esus4,E7",
		"loop": "Am7 Dm7 G7 Cmaj7 | Fmaj7 Bm7b5 E7 Am7",
		"line": "Fmaj7 Em7 Dm7 Cmaj7 | Fmaj7 Em7 Dm7 Esus4,E7",
		"cave": "Dm7 Am7 Dm7 Am7 | Bbmaj7 Bbmaj7 Esus4 E7",
	},
	Order: "open loop line cave loop line",
	Voices: []games.Voice{
		{Instrument: band.Vibes, Volume: 0.23, Unless: games.Boss, Parts: games.Parts{"loop": `
			.:2 E5:2 G5:2 E5:6 D5:2 C5:2 | D5:3 A4:9 .:4  | .:2 D5:2 F5:2 D5:6 C5:2 B4:2 | B4:3 G4:9 .:4 |
			.:2 C5:2 E5:2 A5:6 G5:2 E5:2 | F5:6 D5:6 A4:4 | B4:4 D5:4 E5:3 G#4:5         | A4:10 .:6`,
		}},
		{Instrument: band.Flute, Volume: 0.19, Unless: games.Boss, Parts: games.Parts{"line": `
			A5:6 G5 A5 E5:8 | G5:6 E5 G5 D5:8      | F5:4 E5:2 D5:2 C5:3 D5:3 A4:2 | E5:12 .:4 |
			A5:6 G5 A5 C6:8 | B5:6 G5 E5 D5:4 G5:4 | F5:4 A5:2 F5:2 E5:3 D5:3 C5:2 | B4:12 .:4`,
		}},
		{Instrument: band.Harp, Volume: 0.18, Lowest: "A3", Unless: games.Boss, Parts: games.Parts{"cave": "1:2 5:2 7:2 3':3 5':3 3':2 7:2 | 1:2 5:2 3':2 7:10"}},
		{Instrument: band.Piano, Volume: 0.31, Lowest: "F3", Steps: "x:6 x?:5 x:5 | x:10 x?:3 .:3"},
		{Instrument: band.Haze, Volume: 0.085, Lowest: "C4", Unless: games.Danger, Parts: games.Parts{"open line cave": "x:32"}},
		{Instrument: band.Upright, Volume: 0.37, Lowest: "A1", Unless: games.Boss, Steps: "1:6 . 1? 5:3 8:3 5:2", Parts: games.Parts{"line": "1:4 3:4 5:3 5? 3:4", "cave": "1:10 5:6"}},
		{Volume: 0.69, Unless: games.Boss, Steps: "[k . h h? w+s? . h k? . h? k . w+s? . h h?]*3 | k . h h? w+s? . h . k . k? w? w+s? . o? .", Parts: games.Parts{
			"open cave": "k . m m? w . m . . m? k? . w . m m?",
		}},

		{Instrument: band.Bell, Volume: 0.086, Lowest: "C5", When: games.Flow, Steps: ".:8 3 5 7:2 3':4"},
		{Volume: 0.76, When: games.Flow, Unless: games.Boss, Steps: "m m? o? m?"},
		{Instrument: band.Pluck, Volume: 0.14, Lowest: "E3", When: games.Danger, Steps: "1! 1? 5 1? 1! 1? 7 5"},
		{Volume: 0.78, When: games.Danger, Steps: "w . w? ."}, // the clock
		{Instrument: band.Brass, Volume: 0.21, Lowest: "A3", When: games.Boss, Steps: "1+5:3 3+7:3 5:2 7:6 5 3 | x:3 x:7 .:2 5 3 1:2"},
		{Instrument: band.Bass, Volume: 0.21, Lowest: "A1", When: games.Boss, Steps: "1:3 1 . 1 8:2 1:2 . 5 7:2 5:2"},
		{Volume: 0.58, When: games.Boss, Steps: "k h? h k s+c h? h s? k k h h? s+c h? o . | k h? h k s+c h? h s? k k t t? s+c l? l l?"},
		{Instrument: band.Strings, Volume: 0.088, Lowest: "C5", When: games.LastLife, Steps: "5 5?"},
		{Volume: 0.28, When: games.LastLife, Steps: "l! l .:2"},
	},
}
