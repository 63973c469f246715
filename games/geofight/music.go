package geofight

import (
	"marquee/games"
	"marquee/games/band"
)

// music is drum and bass in F sharp minor, whose notes a streak of kills climbs through.
var music = &games.Tune{
	Tempo: 168,
	Sections: games.Parts{
		"boot":  "F#m F#m D E",
		"grid":  "F#m F#m D E | F#m F#m Bm C#m",
		"swarm": "D E F#m A | D E C#sus4 C#",
		"drop":  "F#m F#m F#m E | F#m F#m D C#m",
		"eye":   "Bm7 Bm7 F#m F#m | Dmaj7 Dmaj7 E E",
	},
	Order: "boot grid grid swarm drop grid eye swarm swarm drop",
	Voices: []games.Voice{
		{Instrument: band.Chip, Volume: 0.23, Unless: games.Boss, Parts: games.Parts{"grid": `
			F#5:2 . F#5 .:2 A5:2 .:2 F#5:2 E5:2 C#5:2 | E5:3 F#5:7 .:6 |
			F#5:2 . F#5 .:2 A5:2 .:2 F#5:2 E5:2 D5:2  | E5:3 B4:7 .:2 C#5:2 E5:2 |
			F#5:2 . F#5 .:2 A5:2 .:2 F#5:2 E5:2 C#5:2 | B5:3 C#6:7 .:2 B5:2 A5:2 |
			B5:4 F#5:2 D5:4 F#5:2 A5:4                | G#5:6 E5:6 C#5:4`,
		}},
		{Instrument: band.Lead, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{"swarm": `
			A5:6 F#5:6 A5:4 | B5:6 G#5:6 E5:4 | C#6:6 A5:6 F#5:4 | E5:12 .:4 |
			A5:6 F#5:6 A5:4 | B5:6 G#5:6 B5:4 | C#6:16           | -:4 G#5:4 E#5:4 C#5:4`,
		}},
		{Instrument: band.Bell, Volume: 0.2, Unless: games.Boss, Parts: games.Parts{
			"eye": "F#5:6 A5:6 F#5:4 | D5:16 | E5:6 F#5:10 | C#5:16 | F#5:6 A5:6 C#6:4 | A5:16 | B5:6 G#5:10 | E5:16",
		}},
		{Instrument: band.Stab, Volume: 0.21, Lowest: "C#4", Unless: games.Boss, Parts: games.Parts{"drop": "x:2 . x .:2 x:2 .:8 | .:6 x:2 .:2 x:2 8 5 3 1"}},
		{Instrument: band.Pad, Volume: 0.11, Lowest: "F#3", Steps: "x:32", Parts: games.Parts{"drop": "."}},
		{Instrument: band.Pluck, Volume: 0.093, Lowest: "A3", Unless: games.Boss | games.Danger, Steps: "1:2 5:2 8:2 1:2 5:2 8:2 3':2 8:2"},
		{Instrument: band.Growl, Volume: 0.16, Lowest: "A1", Steps: "1:6 1:4 1:4 8:2", Parts: games.Parts{
			"drop": "1:3 1:3 8:2 .:2 1:2 3:2 1:2 | 1:2 1:2 1:2 5:4 3:2 8 . 8 .", "eye": "1:32",
		}},
		{Volume: 0.52, Unless: games.Boss, Steps: "[k . h . s . h s? h . k . s . h h?]*7 | k . h k s . s? s k . s s t t l l", Parts: games.Parts{
			"boot":  "[k . h . s . h . h . k . s . h .]*3 | [k+s? . s? .]*2 [s s? s s]*2",
			"swarm": "[k . o . s+c . h s? h s? k . s+c . o .]*7 | k . s . k . s . k s s s s s s+c s",
			"eye":   "[k . h . h? . h . s . h . h? . h k?]*6 | [k . h .]*4 | [k+s? . s? .]*2 [k+s s? s s]*2",
		}},
		{Volume: 0.39, Parts: games.Parts{"boot": ".:32 r:32", "swarm drop": "y .:63", "grid eye": "y .:95 r:32"}},

		{Instrument: band.Harp, Volume: 0.068, Lowest: "C#5", When: games.Flow, Steps: "8:2 5 3 1:2 3:2 5:2 8:2 3':2 5:2"},
		{Volume: 0.47, When: games.Flow, Unless: games.Boss, Steps: "m! m? m m?"},
		{Instrument: band.Acid, Volume: 0.098, Lowest: "F#2", When: games.Danger, Steps: "1 1 8! 1 5 1 8! 1 1 8! 1 3 8! 1 5! 8"},
		{Instrument: band.Brass, Volume: 0.2, Lowest: "C#4", When: games.Boss, Steps: "1+5:6 1+5:2 3+8:6 5:2 | 5+8:3 5+8:3 5:2 3:2 1:2 3:2 5:2"},
		{Volume: 0.43, When: games.Boss, Steps: "[k . k h s+c . o k]*3 k+t t k+l l s+c s s+c s"},
		{Instrument: band.Zap, Volume: 0.15, Lowest: "C#5", When: games.LastLife, Steps: "8:4 5:4 8:4 .:4"},
		{Volume: 0.27, When: games.LastLife, Steps: "l! . l .:5"},
	},
}
