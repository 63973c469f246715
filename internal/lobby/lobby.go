// Package lobby holds the music of the screens between games.
package lobby

import (
	"marquee/games"
	"marquee/games/band"
)

// Tune is disco in F: the doors are open and the lights are on.
var Tune = &games.Tune{
	Tempo: 112, Swing: 0.08,
	Sections: games.Parts{
		"sign":   "Bbmaj7 Csus4,C",
		"doors":  "Fmaj7 Am7 Bbmaj7 C | Fmaj7 Am7 Gm7 Csus4,C",
		"lights": "Dm7 G7 Bbmaj7 F | Dm7 G7 Bbmaj7 Csus4,C",
		"floor":  "Gm7 C7 Gm7 C7 | Am7 Dm7 Gm7 C7",
		"lounge": "Bbmaj7 Am7 Gm7 Fmaj7 | Bbmaj7 Am7 Ebmaj7 Csus4",
	},
	Order: "sign doors lights floor doors lounge lights lights+2",
	Voices: []games.Voice{
		{Instrument: band.Vibes, Volume: 0.19, Unless: games.Boss, Parts: games.Parts{
			"sign": "F5 A5 C6 D6:5 C6:4 A5:4 | G5:8 .:8",
			"doors": `
				C5:2 F5:2 . A5:3 G5:2 F5:2 G5:2 A5:2 | -:2 E5:4 C5:6 .:4  | D5:2 F5:2 . A5:3 G5:2 F5:2 D5:2 F5:2 | G5:10 .:6 |
				C5:2 F5:2 . A5:3 G5:2 F5:2 G5:2 A5:2 | -:2 C6:4 G5:6 E5:4 | F5:3 D5:3 Bb4:2 D5:4 F5:4            | G5:8 E5:4 .:4`,
		}},
		{Instrument: band.Lead, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{"lights": `
			A5:3 A5:3 F5:2 .:2 D5:2 F5:2 A5:2 | B5:3 A5:3 G5:6 .:4 | F5:3 F5:3 D5:2 .:2 Bb4:2 D5:2 F5:2 | G5:3 A5:3 F5:6 .:4 |
			A5:3 A5:3 F5:2 .:2 D5:2 F5:2 A5:2 | B5:3 D6:3 B5:6 G5:4 | A5:3 F5:3 D5:2 F5:4 A5:4          | G5:12 .:4`,
		}},
		{Instrument: band.Brass, Volume: 0.19, Lowest: "D4", Unless: games.Boss, Parts: games.Parts{"floor": "x:2 . x .:6 5 7 8:2 7:2 | .:2 x . x:3 x .:8"}},
		{Instrument: band.Flute, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{
			"lounge": "D5:4 F5:4 A5:8 | G5:6 E5:2 C5:8 | Bb4:4 D5:4 F5:8 | E5:6 C5:2 A4:8 | D5:4 F5:4 A5:6 Bb5:2 | C6:6 G5:2 E5:8 | G5:4 Bb5:4 D6:8 | C6:12 .:4",
		}},
		{Instrument: band.Piano, Volume: 0.21, Lowest: "G3", Steps: "x:3 x:3 .:2 x? . x:3 x? .:2", Parts: games.Parts{"sign lounge": "x:6 x:10"}},
		{Instrument: band.Pad, Volume: 0.092, Lowest: "C4", Steps: "x:16", Parts: games.Parts{"floor": "."}},
		{Instrument: band.Pluck, Volume: 0.093, Lowest: "F3", Parts: games.Parts{"lights floor": ". 8 5 . 8 . 5 8"}},
		{Instrument: band.Bass, Volume: 0.19, Lowest: "A1", Steps: "1:2 . 1 8 . 1:2 . 1 5 . 8 . 5 .", Parts: games.Parts{"lights": "1 . 8 8?", "sign lounge": "1:6 1:6 5:2 8:2"}},
		{Volume: 0.5, Unless: games.Boss, Steps: "[k . h h? k+c . h . k . h h? k+c . o .]*7 | k . h h? k+c . h . k . t t k+c l l .", Parts: games.Parts{
			"sign":   "[k . h .]*6 k+c . s? s? k+s s? s s",
			"lights": "k h? o . k+s+c h? o h?",
			"lounge": "k . m m? w . m k? . m? k . w . m m?",
		}},
		{Volume: 0.33, Parts: games.Parts{"lights": "y .:63", "doors lounge": "y .:111 r:16"}},

		{Instrument: band.Bell, Volume: 0.085, Lowest: "D5", When: games.Flow, Steps: "1 3 5 7:5 .:4 5:2 3:2"},
		{Instrument: band.Acid, Volume: 0.096, Lowest: "F2", When: games.Danger, Steps: "1 1 8! 1 7 1 8! 5"},
		{Instrument: band.Stab, Volume: 0.23, Lowest: "F4", When: games.Boss, Steps: "x:2 . x:2 . x:2 .:2 1 3 5 7 8:2"},
		{Volume: 0.42, When: games.Boss, Steps: "[k h o k k+s+c h o h]*3 k+t t l l k+s s s+c s"},
		{Volume: 0.37, When: games.LastLife, Steps: "l! . l .:5"},
	},
}
