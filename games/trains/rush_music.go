package trains

import (
	"slices"

	"marquee/games"
	"marquee/games/band"
)

// rushTunes take turns, railway by railway. All keep to the notes of G major, which the cues have.
var rushTunes = [...]*games.Tune{music, rushHour, nightMail}

// rushHour is a galop in G, for a brass band in a hurry.
var rushHour = &games.Tune{
	Tempo: 138,
	Sections: games.Parts{
		"whistle": "D7 D7",
		"gallop":  "G G Am Am | D7 D7 G G",
		"viaduct": "C C G G | Am D7 G G",
		"cutting": "Em Em Bm Bm | C Am D D7",
	},
	Order: "whistle gallop viaduct gallop cutting viaduct",
	Voices: slices.Concat([]games.Voice{
		{Instrument: band.Brass, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{
			"whistle": "A4+D5:3 . A4+D5:8 .:4 | D5 . D5 D5 F#5 . F#5 F#5 A5:6 .:2",
			"gallop": `
				D5 . D5 D5 G5:2 D5:2 B4:2 D5:2 G5:4  | B5:2 A5:2 G5:2 D5:2 B4:6 .:2 | E5 . E5 E5 A5:2 E5:2 C5:2 E5:2 A5:4 | C6:2 B5:2 A5:2 E5:2 C5:6 .:2 |
				F#5 . F#5 F#5 A5:2 F#5:2 D5:2 F#5:2 A5:4 | C6:2 A5:2 F#5:2 D5:2 A5:4 F#5:4 | G5:2 B5:2 D5:2 G5:2 B4:2 D5:2 B4:2 A4:2 | G4:4 G5:4 .:8`,
		}},
		{Instrument: band.Flute, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{
			"viaduct": "E5:6 G5:2 C6:8 | B5:2 A5:2 G5:4 E5:8 | D5:6 G5:2 B5:8 | A5:2 G5:2 D5:4 B4:8 | C5:4 E5:4 A5:6 G5:2 | F#5:4 A5:4 D5:4 F#5:4 | G5:12 D5:4 | G5:8 .:8",
		}},
		{Instrument: band.Marimba, Volume: 0.2, Lowest: "E4", Unless: games.Boss, Parts: games.Parts{"cutting": "1 3 5 8 5 3 5 8 3' 8 5 8 5 3 1 3"}},
		{Instrument: band.Piano, Volume: 0.2, Pan: -0.4, Lowest: "G3", Unless: games.Danger, Steps: ".:2 x ."},
		{Instrument: band.Banjo, Volume: 0.1, Pan: 0.5, Lowest: "F3", Steps: "1! . 5 8"},
		{Instrument: band.Upright, Volume: 0.32, Lowest: "C2", Unless: games.Boss, Steps: "1:3 . 5,:3 ."},
		{Volume: 0.43, Unless: games.Boss, Steps: "[k . s? s? k+s . s? s?]*7 k s s s t t l l", Parts: games.Parts{"viaduct": "k m? m m? s m? m m?"}},
		{Volume: 0.3, Parts: games.Parts{"gallop viaduct": "y .:127", "cutting": ".:112 r:16"}},
	}, moodVoices),
}

// nightMail is a boogie in E minor, whose bass is the beat of the wheels.
var nightMail = &games.Tune{
	Tempo: 148, Swing: 0.1,
	Sections: games.Parts{
		"lamps":  "Em Em",
		"mail":   "Em Em Am Em | C D Em Em",
		"moor":   "C D G Em | Am Am Bm Bm",
		"points": "Am Em Am Em | C C D D",
	},
	Order: "lamps mail moor mail points moor",
	Voices: slices.Concat([]games.Voice{
		{Instrument: band.Reed, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{
			"lamps": "G4+B4+E5:12 .:4 | G4+B4+E5:3 . G4+B4+E5:8 .:4",
			"mail": `
				E5:3 G5:3 E5:2 B4:4 D5:2 E5:2 | G5:2 A5:2 B5:6 G5:2 E5:4 | A5:3 E5:3 C5:2 E5:4 G5:2 A5:2 | G5:2 E5:2 B4:8 .:4 |
				E5:3 G5:3 E5:2 C5:4 E5:4      | F#5:3 A5:3 F#5:2 D5:4 F#5:4 | G5:2 F#5:2 E5:2 D5:2 B4:4 D5:2 B4:2 | E5:10 .:6`,
		}},
		{Instrument: band.Strings, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{
			"moor": "G5:8 E5:4 G5:4 | A5:8 F#5:4 A5:4 | B5:12 G5:4 | E5:12 .:4 | E5:4 A5:4 C6:6 B5:2 | A5:8 E5:8 | F#5:6 D5:2 F#5:4 B5:4 | B5:12 .:4",
		}},
		{Instrument: band.Vibes, Volume: 0.17, Lowest: "E4", Unless: games.Boss, Parts: games.Parts{"points": "8:3 5:3 3:2 5:2 8:2 3':4"}},
		{Instrument: band.Organ, Volume: 0.1, Pan: -0.4, Lowest: "G3", Unless: games.Danger, Steps: "x:3 .:3 x:2 .:4 x:2 .:2"},
		{Instrument: band.Upright, Volume: 0.3, Lowest: "C2", Unless: games.Boss, Steps: "1:2 1:2 3:2 1:2 5:2 1:2 8:2 5:2"},
		{Volume: 0.45, Unless: games.Boss, Steps: "[k m? h m? s m? h k?]*7 k s? s s? t t? l l?"},
		{Volume: 0.3, Parts: games.Parts{"mail moor": "y .:127", "points": ".:112 r:16"}},
	}, moodVoices),
}
