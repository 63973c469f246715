package geofight

import (
	"slices"

	"marquee/games"
	"marquee/games/band"
	"marquee/games/geofight/rules/siege"
)

// worldTunes are in the order of the worlds. Gems climb through A, B, C sharp, E and F sharp, which all four keys have.
var worldTunes = [siege.Worlds]*games.Tune{music, crystalDrift, solarForge, eventHorizon}

// moodLayers are what every world's tune gains on a streak, in danger, at a boss and on the last heart.
var moodLayers = slices.DeleteFunc(slices.Clone(music.Voices), func(voice games.Voice) bool { return voice.When == 0 })

// crystalDrift is trance in B minor, with bells that glint over an offbeat bass.
var crystalDrift = &games.Tune{
	Tempo: 138,
	Sections: games.Parts{
		"thaw":   "Bm Bm G A",
		"facets": "Bm G D A | Bm G Em F#m",
		"prism":  "G A Bm D | G A F#m F#m",
		"cavern": "Em Em Bm Bm | G G A A",
	},
	Order: "thaw facets prism facets cavern prism prism",
	Voices: append([]games.Voice{
		{Instrument: band.Bell, Volume: 0.2, Unless: games.Boss, Parts: games.Parts{
			"facets": `
				F#5:3 B5:3 D6:2 C#6:2 B5:2 F#5:4 | G5:3 B5:3 D6:2 B5:8 | A5:3 F#5:3 D5:2 F#5:4 A5:4 | E5:12 .:4 |
				F#5:3 B5:3 D6:2 C#6:2 B5:2 F#5:4 | G5:3 B5:3 D6:2 E6:8 | B5:3 G5:3 E5:2 G5:4 B5:4   | A5:8 F#5:8`,
			"cavern": "B5:8 G5:8 | E5:16 | F#5:8 D5:8 | B4:16 | D5:8 G5:8 | B5:16 | C#6:8 A5:8 | E5:16",
		}},
		{Instrument: band.Lead, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{"prism": `
			B4:3 D5:3 G5:6 F#5:2 G5:2 | A5:6 E5:6 C#5:4 | D5:3 F#5:3 B5:6 A5:2 B5:2 | A5:6 F#5:10 |
			B4:3 D5:3 G5:6 A5:2 B5:2  | C#6:6 A5:6 E5:4 | F#5:3 A5:3 C#6:10         | A5:4 F#5:8 .:4`,
		}},
		{Instrument: band.Pad, Volume: 0.12, Lowest: "F#3", Steps: "x:16"},
		{Instrument: band.Pluck, Volume: 0.09, Lowest: "B3", Unless: games.Boss | games.Danger, Steps: "1 5 8 1 5 8 3' 8"},
		{Instrument: band.Bass, Volume: 0.17, Lowest: "A1", Steps: ".:2 1 1", Parts: games.Parts{"cavern": "1:12 5:4"}},
		{Volume: 0.5, Unless: games.Boss, Steps: "[k . o . k+c . o h?]*7 k . o . k+c s s s", Parts: games.Parts{"cavern": "k . . . h . . h? c . . . h . h? ."}},
		{Volume: 0.37, Parts: games.Parts{"thaw": ".:32 r:32", "facets cavern": "y .:95 r:32", "prism": "y .:63"}},
	}, moodLayers...),
}

// solarForge is a heavy march in C sharp minor, beaten out on an anvil.
var solarForge = &games.Tune{
	Tempo: 148,
	Sections: games.Parts{
		"stoke":  "C#m C#m C#m B",
		"hammer": "C#m C#m A B | C#m C#m F#m G#m",
		"flare":  "A B C#m E | A B G#m G#m",
		"embers": "F#m F#m C#m C#m | A A B B",
	},
	Order: "stoke hammer hammer flare embers flare hammer",
	Voices: append([]games.Voice{
		{Instrument: band.Stab, Volume: 0.21, Lowest: "C#4", Unless: games.Boss, Parts: games.Parts{"hammer stoke": "x:2 . x:2 . x:2 .:2 1 3 5:2 3:2"}},
		{Instrument: band.Brass, Volume: 0.2, Unless: games.Boss, Parts: games.Parts{"flare": `
			E5:6 C#5:2 A4:4 C#5:4 | F#5:6 D#5:2 B4:8 | G#5:6 E5:2 C#5:4 E5:4 | G#5:4 B5:12 |
			A5:6 E5:2 C#5:4 E5:4  | F#5:6 B5:2 F#5:8 | G#5:6 D#5:6 B4:4      | G#4:12 .:4`,
		}},
		{Instrument: band.Reed, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{
			"embers": "C#5:6 A4:6 F#4:4 | A4:12 .:4 | G#4:6 C#5:6 E5:4 | C#5:12 .:4 | E5:6 C#5:6 A4:4 | E5:12 .:4 | D#5:8 F#5:8 | B5:12 .:4",
		}},
		{Instrument: band.Organ, Volume: 0.1, Lowest: "G#3", Steps: "x:16"},
		{Instrument: band.Growl, Volume: 0.16, Lowest: "A1", Steps: "1:2 1 1:2 1 1:2 8:2 1:2 5:2 1:2", Parts: games.Parts{"embers": "1:14 5:2"}},
		{Volume: 0.5, Unless: games.Boss, Steps: "[k . h k s . k . k . h . s+a . h h?]*3 k . h k s . k . t t l l s+a . s s", Parts: games.Parts{"embers": "k . . . a? . . k s . . . a? . l ."}},
		{Volume: 0.37, Parts: games.Parts{"stoke": ".:32 r:32", "hammer flare": "y .:63", "embers": "y .:95 r:32"}},
	}, moodLayers...),
}

// eventHorizon is a chase in F sharp minor, with a voice that falls for ever over racing drums.
var eventHorizon = &games.Tune{
	Tempo: 176,
	Sections: games.Parts{
		"brink":  "F#m F#m E E",
		"spiral": "F#m E D C#m | Bm A D E",
		"escape": "D D E E | F#m A Bm C#m",
		"still":  "D D Bm Bm | F#m F#m E E",
	},
	Order: "brink spiral spiral escape still spiral escape escape",
	Voices: append([]games.Voice{
		{Instrument: band.Theremin, Volume: 0.14, Unless: games.Boss, Parts: games.Parts{
			"spiral": "C#6:12 A5:4 | B5:12 G#5:4 | A5:12 F#5:4 | G#5:12 E5:4 | F#5:12 D5:4 | E5:12 C#5:4 | D5:8 F#5:8 | E5:8 B5:8",
			"still":  "A5:16 | F#5:16 | D5:16 | F#5:16 | C#5:16 | A5:16 | G#5:16 | B5:12 .:4",
		}},
		{Instrument: band.Chip, Volume: 0.22, Unless: games.Boss, Parts: games.Parts{"escape": `
			D5:2 F#5:2 A5:2 D6:4 A5:2 F#5:4    | A5:3 F#5:3 A5:10 | E5:2 G#5:2 B5:2 E6:4 B5:2 G#5:4 | B5:3 G#5:3 B5:10 |
			C#6:3 A5:3 F#5:2 A5:4 C#6:4 | E6:6 C#6:6 A5:4 | D6:3 B5:3 F#5:2 B5:4 D6:4 | C#6:12 .:4`,
		}},
		{Instrument: band.Strings, Volume: 0.105, Lowest: "F#3", Steps: "x:16"},
		{Instrument: band.Pluck, Volume: 0.09, Lowest: "A3", Unless: games.Boss | games.Danger, Steps: "8:2 5:2 3:2 1:2"},
		{Instrument: band.Growl, Volume: 0.145, Lowest: "A1", Steps: "1:3 1:3 1:4 8:2 1:2 5:2", Parts: games.Parts{"still": "1:16"}},
		{Volume: 0.5, Unless: games.Boss, Steps: "[k . h . s . h k h s? k . s . h s?]*3 k . k . s . s? k s . t t l l s s", Parts: games.Parts{"still": "k . h . h? . h . s . h . h? . h ."}},
		{Volume: 0.37, Parts: games.Parts{"brink": ".:32 r:32", "spiral escape": "y .:63", "still": "y .:95 r:32"}},
	}, moodLayers...),
}
