package pixeek

import (
	"slices"

	"marquee/games"
	"marquee/games/band"
)

// The Rush's other tunes keep to the notes of C, so that a streak of finds plays along with each.

// huntLayers are what a streak, a low clock, a chase and the last seconds add to any of them.
var huntLayers = []games.Voice{
	{Instrument: band.Bell, Volume: 0.08, Pan: 0.5, Lowest: "E5", When: games.Flow, Steps: "8:3 5:3 3:2 5:3 3:3 1:2"},
	{Volume: 0.55, When: games.Flow, Unless: games.Boss, Steps: "m m? m! m?"},
	{Instrument: band.Strings, Volume: 0.093, Lowest: "E3", When: games.Danger, Steps: "1! . 1 . 5! . 1 . 1! . 1 . 8! . 5 ."},
	{Volume: 0.6, When: games.Danger, Steps: "w! . w? ."},
	{Instrument: band.Brass, Volume: 0.2, Lowest: "E4", When: games.Boss, Steps: "1 3 5:2 .:2 5 3 8:3 5:3 3:2 | x:2 .:1 x:2 .:1 x:4 .:2 3 5 8:2"},
	{Instrument: band.Bass, Volume: 0.18, Lowest: "A1", When: games.Boss, Steps: "0:2 0 8 5:2 8 0"},
	{Volume: 0.45, When: games.Boss, Steps: "[k h k h? s+c h k l]*3 t t? t l s+c . l l"},
	{Instrument: band.Strings, Volume: 0.077, Lowest: "E5", When: games.LastLife, Steps: "5 5?"},
	{Volume: 0.29, When: games.LastLife, Steps: "l! . l .:5"},
}

// lagoon drifts, under water or over snow.
var lagoon = games.Tune{
	Tempo: 102,
	Sections: games.Parts{
		"wade":  "Cmaj7 Fmaj7",
		"float": "Cmaj7 Em7 Fmaj7 G | Cmaj7 Am7 Dm7 G",
		"gleam": "F G Em7 Am7 | Dm7 G C C",
		"sink":  "Am7 Em7 Fmaj7 G",
	},
	Order: "wade float gleam sink gleam",
	Voices: slices.Concat([]games.Voice{
		{Instrument: band.Vibes, Volume: 0.22, Unless: games.Boss, Parts: games.Parts{
			"float": `
				G4:3 C5:3 E5:6 D5:2 E5:2 | G5:6 E5:2 B4:8 | A4:3 C5:3 E5:6 D5:2 C5:2 | D5:12 .:4 |
				G4:3 C5:3 E5:6 G5:2 A5:2 | G5:6 E5:2 C5:8 | D5:3 F5:3 A5:6 F5:4      | G5:6 D5:6 .:4`,
			"sink": "E5:6 C5:2 A4:8 | D5:6 B4:2 G4:8 | C5:6 A4:2 F4:8 | G4:4 B4:4 D5:4 G5:4",
		}},
		{Instrument: band.Flute, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{"gleam": `
			A5:6 G5:2 A5:4 C6:4 | B5:6 G5:2 D5:8 | G5:6 E5:2 G5:4 B5:4 | A5:6 E5:2 C5:8 |
			F5:6 E5:2 D5:4 A5:4 | G5:6 A5:2 B5:8 | C6:6 G5:2 E5:8      | -:6 .:10`,
		}},
		{Instrument: band.Haze, Volume: 0.1, Lowest: "G3", Steps: "x:16"},
		{Instrument: band.Harp, Volume: 0.11, Lowest: "F3", Unless: games.Danger, Steps: "1:2 5:2 8:2 3':2 5':2 3':2 8:2 5:2"},
		{Instrument: band.Bubble, Volume: 0.17, Lowest: "C5", Steps: ".:10 1 5 8 .:3 | .:16"},
		{Instrument: band.Upright, Volume: 0.31, Lowest: "A1", Unless: games.Boss, Steps: "0:5 . 5:2 0:4 5:2 8:2"},
		{Volume: 0.6, Unless: games.Boss, Steps: "k . m . w . m k? k . m . w . m m?", Parts: games.Parts{"gleam": "k . h . s? . h k? k . h . s? . h h?"}},
	}, huntLayers),
}

// bazaar bustles in A minor, with a reed over hand drums.
var bazaar = games.Tune{
	Tempo: 122,
	Sections: games.Parts{
		"open":   "Am Am,G",
		"stroll": "Am G Am Em | Am G F,G Am",
		"haggle": "C G Dm Am | C G Dm,Em Am",
		"shade":  "Dm Am Dm Em | F C Dm Em",
	},
	Order: "open stroll haggle shade haggle",
	Voices: slices.Concat([]games.Voice{
		{Instrument: band.Reed, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{"stroll": `
			A4:2 C5 D5 E5:3 D5 E5:2 A5:2 E5:4 | D5:2 B4 C5 D5:3 B4 G4:4 .:4 | A4:2 C5 D5 E5:3 D5 E5:2 G5:2 A5:4 | G5:3 E5:3 B4:6 .:4 |
			A5:2 G5 A5 E5:3 D5 C5:2 D5:2 E5:4 | G5:2 E5 G5 D5:3 C5 B4:4 .:4 | A4:3 C5:3 F5:2 G5:3 D5:3 B4:2     | A4:10 .:6`,
		}},
		{Instrument: band.Marimba, Volume: 0.32, Unless: games.Boss, Parts: games.Parts{
			"haggle": `
				G5:3 G5:3 E5:2 G5:2 C6:2 G5:4 | G5:3 D5:3 B4:2 D5:4 .:4 | F5:3 F5:3 D5:2 F5:2 A5:2 F5:4 | E5:3 C5:3 A4:2 C5:4 .:4 |
				G5:3 G5:3 E5:2 G5:2 C6:2 G5:4 | B5:3 G5:3 D5:2 G5:4 .:4 | A5:3 F5:3 D5:2 E5:3 G5:3 B5:2 | A5:8 .:8`,
			"shade": "8:3 5:3 3:2 5 3 1:2 .:4",
		}},
		{Instrument: band.Banjo, Volume: 0.13, Lowest: "G3", Unless: games.Danger, Steps: "1 . 5 8 . 5 3' . 1 . 5 8 . 5 3' 8"},
		{Instrument: band.Organ, Volume: 0.09, Lowest: "C4", Steps: ".:2 x .:3 x:2", Parts: games.Parts{"shade": "x:16"}},
		{Instrument: band.Upright, Volume: 0.33, Lowest: "A1", Unless: games.Boss, Steps: "0:3 0:3 5:2 0:3 8:3 5:2"},
		{Volume: 0.54, Unless: games.Boss, Steps: "k . m t? . m t . k . m l? c . t? m", Parts: games.Parts{"haggle": "k . h t? s+c . t . k k? h l? s+c . t? h"}},
	}, huntLayers),
}

// nocturne creeps about after dark, with something that wails in the distance.
var nocturne = games.Tune{
	Tempo: 108, Swing: 0.16,
	Sections: games.Parts{
		"hush":  "Am Am",
		"creep": "Am Am Dm Dm | F F E7 E7",
		"wail":  "Am F Dm E | Am F Dm,E Am",
		"stars": "Fmaj7 G Em7 Am",
	},
	Order: "hush creep wail stars wail",
	Voices: slices.Concat([]games.Voice{
		{Instrument: band.Bell, Volume: 0.19, Unless: games.Boss, Parts: games.Parts{
			"creep": "1':2 .:2 3':2 .:2 5':2 3':2 1':2 .:2 | .:4 5 . 5 . 8:4 .:4",
			"stars": "A5:3 E5:3 C5:2 E5:8 | B5:3 G5:3 D5:2 G5:8 | G5:3 E5:3 B4:2 D5:8 | C5:3 E5:3 A5:10",
		}, Lowest: "A3"},
		{Instrument: band.Theremin, Volume: 0.13, Unless: games.Boss, Parts: games.Parts{"wail": `
			E5:8 A5:8 | C6:6 A5:2 F5:8 | D5:6 F5:2 A5:8      | G#5:8 E5:4 .:4 |
			E5:8 C6:8 | A5:6 F5:2 C5:8 | D5:4 F5:4 E5:4 B4:4 | A4:12 .:4`,
		}},
		{Instrument: band.Pad, Volume: 0.11, Lowest: "G3", Steps: "x:16"},
		{Instrument: band.Pluck, Volume: 0.09, Lowest: "E3", Unless: games.Danger, Steps: ".:2 5 . .:2 8 5"},
		{Instrument: band.Upright, Volume: 0.34, Lowest: "A1", Unless: games.Boss, Steps: "0:3 . 5:3 . 8:3 . 5:2 3:2"},
		{Volume: 0.6, Unless: games.Boss, Steps: "k . h? . c? . h? h? k . h? k? c? . h? w?"},
	}, huntLayers),
}
