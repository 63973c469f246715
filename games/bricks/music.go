package bricks

import (
	"marquee/games"
	"marquee/games/band"
)

// worldTunes are in the order of the worlds. A streak of bricks climbs through A, C, D, E and G, which all four keys have.
var worldTunes = [4]*games.Tune{neonCity, coralDeep, magmaForge, starVoid}

// neonCity is synthwave in A minor: a drive at dusk, with a chorus that leans on three, three and two.
var neonCity = &games.Tune{
	Tempo: 118,
	Sections: games.Parts{
		"dusk":   "Am F,G",
		"street": "Am F C G | Am F G Am",
		"ramp":   "Dm Em F G",
		"lights": "F G Em Am | Dm G Em Am",
		"tunnel": "Fmaj7 Fmaj7 Am Am | Dm7 Dm7 Esus4 E",
	},
	Order: "dusk street ramp lights street ramp lights tunnel lights",
	Voices: []games.Voice{
		{Instrument: band.Lead, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{
			"street": `
				E5:3 A4:3 C5:2 E5:4 D5:2 C5:2 | C5:3 A4:3 C5:2 A4:6 .:2   | E5:3 G4:3 C5:2 E5:4 G5:2 E5:2 | D5:10 .:2 C5:2 D5:2 |
				E5:3 A4:3 C5:2 E5:4 D5:2 C5:2 | C5:3 A4:3 C5:2 F5:6 E5:2 | D5:3 B4:3 G4:2 B4:4 D5:4      | A4:12 .:4`,
			"ramp": "F5:6 E5:2 D5:8 | G5:6 F5:2 E5:8 | A5:6 G5:2 F5:4 A5:4 | B5:8 .:2 D5:2 E5:2 G5:2",
			"lights": `
				A5:3 A5:3 G5:2 A5:4 C6:4 | B5:3 G5:3 D5:2 G5:6 .:2  | G5:3 G5:3 E5:2 G5:4 B5:4 | A5:3 E5:3 C5:2 E5:6 .:2 |
				F5:3 F5:3 E5:2 F5:4 A5:4 | G5:3 D5:3 B4:2 D5:4 G5:4 | E5:6 D5:2 B4:4 G4:4      | A4:12 .:4`,
		}},
		{Instrument: band.Bell, Volume: 0.19, Unless: games.Boss, Parts: games.Parts{
			"tunnel": "E5:3 A4:3 C5:2 E5:8 | .:8 G5:4 E5:4 | E5:3 A4:3 C5:2 A5:8 | .:8 G5:4 E5:4 | F5:3 A4:3 D5:2 F5:8 | .:8 A5:4 F5:4 | E5:8 A5:8 | G#5:8 B5:8",
		}},
		{Instrument: band.Pad, Volume: 0.12, Lowest: "G3", Steps: "x:16"},
		{Instrument: band.Pluck, Volume: 0.08, Lowest: "E3", Unless: games.Boss | games.Danger, Steps: "1 5 8 5 3' 5 8 5", Parts: games.Parts{"street": ".:2 8 5"}},
		{Instrument: band.Bass, Volume: 0.16, Lowest: "G1", Unless: games.Boss, Steps: "1:2 1 1 8:2 1:2", Parts: games.Parts{
			"ramp lights": "1 1 8 1", "tunnel": "1:6 1:8 5:2",
		}},
		{Volume: 0.49, Unless: games.Boss, Parts: games.Parts{
			"dusk":   "[k . h .]*4 | k . h . k . h . k t t . l l s s",
			"street": "[k . h . k+s . h . k . h . k+s . h h?]*7 | k . h . k+s . h . k . s? s k+s . t l",
			"ramp":   "[k . h h? k+s . h h?]*6 | k+s? . s? . k+s . s . k+s s? s s t t l l",
			"lights": "[k h? o . k+s+c h? o .]*15 k+s s t t l l s+c .",
			"tunnel": "[k . . . h . . k? s . . . h . h? .]*6 | [k . h .]*4 | [k+s? . s? .]*2 [k+s s? s s]*2",
		}},
		{Volume: 0.35, Parts: games.Parts{"street lights": "y .:63", "ramp": ".:32 r:32", "tunnel": "y .:95 r:32"}},

		{Instrument: band.Bell, Volume: 0.076, Lowest: "E5", When: games.Flow, Steps: "8:3 5:3 3:2 5:3 3:3 1:2"},
		{Volume: 0.55, When: games.Flow, Unless: games.Boss, Steps: "m m? m! m?"},
		{Instrument: band.Acid, Volume: 0.095, Lowest: "E2", When: games.Danger, Steps: "1 1 8! 1 1 8! 1 5 1 1 8! 1 5! 1 8 5"},
		{Instrument: band.Brass, Volume: 0.19, Lowest: "E4", When: games.Boss, Steps: "1+5:3 1+5:3 3+8:2 .:2 5:2 3:2 1:2 | 1+5:3 1+5:3 5+8:6 8 5 3 5"},
		{Instrument: band.Growl, Volume: 0.17, Lowest: "G1", When: games.Boss, Steps: "1:3 1:3 8:2 1:2 1 1 8:2 5:2"},
		{Volume: 0.44, When: games.Boss, Steps: "[k h k h? k+s+c h o k]*3 k+t t l l k+s s s+c s"},
		{Instrument: band.Zap, Volume: 0.16, Lowest: "E5", When: games.LastLife, Steps: "5:2 1:2 5:2 1:2 .:8"},
		{Volume: 0.29, When: games.LastLife, Steps: "l! . l .:5"},
	},
}

// coralDeep sways in six-eight about C major, with a harp for the current and something large that calls in the trench.
var coralDeep = &games.Tune{
	Tempo: 104, Beats: 3,
	Sections: games.Parts{
		"dive":   "Fmaj7 G",
		"drift":  "Fmaj7 G Fmaj7 G | Em7 Am7 Dm7 G",
		"reef":   "C Em7 Fmaj7 Fm6 | C/G Am7 Dm7,G C",
		"trench": "Am7 Am7 Fmaj7 Fmaj7 | Dm7 Dm7 Esus4 Em",
	},
	Order: "dive drift reef trench drift reef reef",
	Voices: []games.Voice{
		{Instrument: band.Vibes, Volume: 0.2, Unless: games.Boss, Parts: games.Parts{"drift": `
			A4:2 C5:2 E5:2 G5:4 E5:2 | D5:6 B4:4 .:2  | A4:2 C5:2 E5:2 A5:4 G5:2 | G5:6 D5:4 .:2 |
			G5:2 E5:2 D5:2 B4:4 D5:2 | E5:6 C5:4 A4:2 | F5:4 E5:2 D5:4 C5:2      | D5:10 .:2`,
		}},
		{Instrument: band.Flute, Volume: 0.18, Unless: games.Boss, Parts: games.Parts{"reef": `
			G5:6 C6:4 B5:2 | G5:6 E5:6      | A5:6 C6:4 A5:2      | Ab5:6 F5:4 D5:2 |
			E5:6 G5:4 E5:2 | C5:6 E5:4 C5:2 | D5:4 F5:2 D5:4 B4:2 | C5:10 .:2`,
		}},
		{Instrument: band.Theremin, Volume: 0.12, Unless: games.Boss, Parts: games.Parts{
			"trench": "A4:6 E5:6 | -:8 .:4 | A4:6 C5:6 | -:8 .:4 | D5:6 A5:6 | F5:8 .:4 | E5:12 | B4:8 .:4",
		}},
		{Instrument: band.Haze, Volume: 0.1, Lowest: "G3", Steps: "x:12"},
		{Instrument: band.Harp, Volume: 0.11, Lowest: "F3", Unless: games.Danger, Steps: "1:2 5:2 7:2 3':2 7:2 5:2", Parts: games.Parts{"reef": "1 5 8 3' 5':2 3':2 8:2 5:2"}},
		{Instrument: band.Bubble, Volume: 0.19, Lowest: "C5", Steps: ".:7 1 5 8 .:2 | .:12 | .:3 5 8 .:4 3 . 5 | .:12"},
		{Instrument: band.Upright, Volume: 0.31, Lowest: "A1", Unless: games.Boss, Steps: "0:5 0? 5:4 8:2", Parts: games.Parts{"trench": "1:10 5:2"}},
		{Volume: 0.68, Unless: games.Boss, Steps: "k . m . m . w+m . m . m k?", Parts: games.Parts{
			"reef":   "[k . h . h k? s?+w . h . h m]*3 | k . h . h k? s?+w . t? t? l? .",
			"trench": "k .:5 l? .:3 w? .",
		}},
		{Volume: 0.25, Parts: games.Parts{"reef": "y .:95", "drift trench": ".:72 r:24"}},

		{Instrument: band.Marimba, Volume: 0.13, Pan: 0.5, Lowest: "C5", When: games.Flow, Steps: "5 . 3 5 8 . 5 . 3 5 1 ."},
		{Volume: 0.76, When: games.Flow, Unless: games.Boss, Steps: "h? m o? . h? m"},
		{Instrument: band.Strings, Volume: 0.12, Lowest: "E3", When: games.Danger, Steps: "1! . 1 . 1 . 5! . 1 . 3 ."},
		{Instrument: band.Brass, Volume: 0.21, Lowest: "A3", When: games.Boss, Steps: "1+5:4 1+5:2 3+8:6 | 5+8:2 5:2 3:2 1+5:4 .:2"},
		{Instrument: band.Growl, Volume: 0.17, Lowest: "A1", When: games.Boss, Steps: "0:4 0:2 0:2 5:2 8:2"},
		{Volume: 0.49, When: games.Boss, Steps: "k+l . h k t . k+s . h k l l | k+l . h k t . k+s . t t l l"},
		{Instrument: band.Bell, Volume: 0.17, Lowest: "C6", When: games.LastLife, Steps: "1:2 .:10"}, // sonar
		{Volume: 0.3, When: games.LastLife, Steps: "l! . l .:3"},
	},
}

// magmaForge is a work song in E Phrygian, for brass and anvils.
var magmaForge = &games.Tune{
	Tempo: 126,
	Sections: games.Parts{
		"stoke":  "Em Em,F",
		"hammer": "Em Em F Em | Em Em Dm F",
		"pour":   "Am G F E | Am G F E",
		"embers": "Em F Em F | Dm Dm F F",
	},
	Order: "stoke hammer pour embers hammer pour",
	Voices: []games.Voice{
		{Instrument: band.Brass, Volume: 0.2, Unless: games.Boss, Parts: games.Parts{
			"hammer": `
				E4:3 E4:3 G4:2 B4:6 A4:2 | G4:2 A4:2 G4:2 F4:2 E4:6 .:2 | F4:3 F4:3 A4:2 C5:6 B4:2 | B4:12 .:4 |
				E4:3 E4:3 G4:2 B4:6 D5:2 | E5:4 D5:2 C5:2 B4:6 .:2      | A4:3 D5:3 A4:2 F4:4 A4:4 | C5:4 A4:4 F4:8`,
			"pour": `
				A4:2 C5:2 E5:8 D5:2 C5:2 | D5:6 B4:2 G4:8      | F4:2 A4:2 C5:8 B4:2 A4:2 | B4:6 G#4:2 E4:8 |
				A4:2 C5:2 E5:4 A5:8      | G5:6 D5:2 B4:4 D5:4 | F5:6 E5:2 C5:4 A4:4      | B4:4 G#4:4 E5:8`,
		}},
		{Instrument: band.Bell, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{
			"embers": "[E5:3 E5:3 G5:2 B5:8 | A5:3 G5:3 F5:2 C5:8]*2 | D5:3 D5:3 F5:2 A5:8 | .:8 G5:4 F5:4 | C5:3 F5:3 A5:2 C6:8 | .:16",
		}},
		{Instrument: band.Stab, Volume: 0.15, Lowest: "E3", Parts: games.Parts{"stoke hammer": "1+5 . 1?+5? 1+5 . 1?+5? 1+5:2 .:4 1+5:2 .:2"}},
		{Instrument: band.Pad, Volume: 0.12, Lowest: "E3", Parts: games.Parts{"pour embers": "x:16"}},
		{Instrument: band.Growl, Volume: 0.16, Lowest: "A1", Steps: "1:3 1:3 1:2 . 1 8:2 1:2 5,:2", Parts: games.Parts{"pour": "1:2 1 1", "embers": "1:14 .:2"}},
		{Volume: 0.48, Unless: games.Boss, Steps: "[k . h k s+a . h . k k h . s+a . h a?]*3 | k . h k s+a . h . k t t l s+a . l l", Parts: games.Parts{
			"pour":   "[k h? h a? k+s+c h? o . k h? h a? k+s+c h? a a?]*3 | k h? h . k+s+c . t t k+l l t t k+s s l l",
			"embers": "[k .:5 k? . l+a .:5 a? a?]*6 | [k . a? .]*4 | [k+s? . s? s?]*2 t t t t l l l l",
		}},
		{Volume: 0.36, Parts: games.Parts{"pour": "y .:63", "hammer embers": "y .:95 r:32"}},

		{Instrument: band.Pluck, Volume: 0.087, Lowest: "D4", When: games.Flow, Steps: "8 5 3 8 5 3 8 5 3' 8 5 3' 8 5 3 5"},
		{Volume: 0.54, When: games.Flow, Unless: games.Boss, Steps: "m m? o m?"},
		{Instrument: band.Strings, Volume: 0.1, Lowest: "B3", When: games.Danger, Steps: "1! 1? 1 1? 5! 1? 1 1? 1! 1? 1 1? 8! 1? 5 1?"},
		{Instrument: band.Lead, Volume: 0.16, Lowest: "D4", When: games.Boss, Steps: "1+5:2 1+5 1+5 8:2 1+5 1+5 3':2 8:2 5:2 8:2 | 1+5:2 1+5 1+5 8:2 1+5 1+5 5+8:8"},
		{Volume: 0.4, When: games.Boss, Steps: "[k k h k s+a+c . k k]*3 t t l l s+a s s+a s"},
		{Instrument: band.Zap, Volume: 0.15, Lowest: "B4", When: games.LastLife, Steps: "8:4 5:4"},
		{Volume: 0.3, When: games.LastLife, Steps: "l! . l .:5"},
	},
}

// starVoid floats in E minor on a sequence of three notes against four, and then jumps to warp.
var starVoid = &games.Tune{
	Tempo: 134,
	Sections: games.Parts{
		"launch": "Em D",
		"orbit":  "Am7 D Am7 D | Cmaj7 Bm7 Em Em",
		"warp":   "C D Em G | C D Esus4 Em",
		"void":   "Cmaj7 Cmaj7 Em Em | Fmaj7 Fmaj7 D D",
	},
	Order: "launch orbit warp void orbit warp warp",
	Voices: []games.Voice{
		{Instrument: band.Theremin, Volume: 0.13, Unless: games.Boss, Parts: games.Parts{
			"orbit": "E5:8 A5:8 | F#5:12 D5:4 | E5:8 B5:4 C6:4 | A5:14 .:2 | G5:8 B5:8 | F#5:8 D5:4 F#5:4 | E5:16 | -:6 .:10",
		}},
		{Instrument: band.Lead, Volume: 0.17, Unless: games.Boss, Parts: games.Parts{"warp": `
			E4:3 G4:3 C5:4 B4:2 G4:4 | F#4:3 A4:3 D5:4 C5:2 A4:4  | B4:6 G4:2 E5:8 | D5:3 B4:3 G5:4 F#5:2 D5:4 |
			E5:3 G5:3 C6:4 B5:2 G5:4 | F#5:3 A5:3 D6:4 C6:2 A5:4 | B5:8 A5:8      | G5:4 F#5:2 E5:8 .:2`,
		}},
		{Instrument: band.Bell, Volume: 0.21, Unless: games.Boss, Parts: games.Parts{
			"void": "B5:6 G5:6 E5:4 | .:10 D6:6 | B5:6 G5:6 E5:4 | .:10 F#5:6 | A5:6 E5:6 C5:4 | .:10 B5:6 | A5:6 F#5:6 D5:4 | .:16",
		}},
		{Instrument: band.Haze, Volume: 0.11, Lowest: "G3", Parts: games.Parts{"launch orbit void": "x:32"}},
		{Instrument: band.Pad, Volume: 0.11, Lowest: "G3", Parts: games.Parts{"warp": "x:16"}},
		{Instrument: band.Pluck, Volume: 0.091, Lowest: "G3", Steps: "[1 5 8]*4 1 5 3' 5'"},
		{Instrument: band.Bass, Volume: 0.2, Lowest: "A1", Unless: games.Boss, Steps: ".:2 1:2", Parts: games.Parts{"warp": ". 1 1 1", "void": "1:16"}},
		{Volume: 0.5, Unless: games.Boss, Steps: "[k . h . k . h h? k . h . k+c . h .]*4", Parts: games.Parts{
			"warp": "[k h? o . k+c h? o h?]*15 k+s s? s s k+s s s s",
			"void": "[k .:5 w? .:3 w? .:3 h .]*6 | [k . h .]*4 | [k+s? . s? .]*2 [k+s s? s s]*2",
		}},
		{Volume: 0.35, Parts: games.Parts{"launch": "r:32", "warp": "y .:63", "orbit void": "y .:95 r:32"}},

		{Instrument: band.Harp, Volume: 0.079, Lowest: "C5", When: games.Flow, Steps: "3' 8 5 3 1 .:3 8 . 5 . 8 .:3"},
		{Volume: 0.47, When: games.Flow, Unless: games.Boss, Steps: "m? m m! m"},
		{Instrument: band.Acid, Volume: 0.092, Lowest: "E2", When: games.Danger, Steps: "8! 1 1 8! 1 1 8! 1 5! 1 1 8! 1 5 8! 5"},
		{Instrument: band.Stab, Volume: 0.19, Lowest: "D4", When: games.Boss, Steps: "x:2 . x:2 . x:2 .:2 x x . x:2 . | x:2 . x:2 . x:2 8 5 3 5 8 3' 5' 3'"},
		{Instrument: band.Growl, Volume: 0.16, Lowest: "A1", When: games.Boss, Steps: "1:6 8:2 1:4 5:2 8:2"},
		{Volume: 0.41, When: games.Boss, Steps: "[k h? o k? k+s+c h? o h?]*3 k+t t k+l l k+s s s+c s"},
		{Instrument: band.Zap, Volume: 0.16, Lowest: "E5", When: games.LastLife, Steps: "[1 .]*3 [1:2 .]*3 . [1 .]*3 .:10"}, // SOS
		{Volume: 0.28, When: games.LastLife, Steps: "l! . l .:5"},
	},
}
