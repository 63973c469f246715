package trains

import (
	"marquee/display"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/shift"
)

// lands gives each railway of the Rush its seasons.
var lands = map[string][shift.Seasons]*theme{
	"vale":    {&themes[level.Meadow], &themes[level.Autumn], &themes[level.Winter], &blossom},
	"mill":    {&harvest, &lavender, &themes[level.Night], &themes[level.Meadow]},
	"lake":    {&blossom, &rain, &themes[level.Autumn], &polarNight},
	"pass":    {&themes[level.Autumn], &themes[level.Winter], &polarNight, &lavender},
	"harbour": {&beach, &monsoon, &sunset, &lagoonNight},
	"canyon":  {&desert, &redRock, &desertNight, &desertBloom},
	"city":    {&cityDay, &cityDusk, &cityNight, &citySnow},
	"summit":  {&themes[level.Winter], &polarNight, &alpenglow, &rain},
}

var (
	daySky   = themes[level.Meadow].sky
	duskSky  = themes[level.Autumn].sky
	nightSky = themes[level.Night].sky
	greySky  = [...]display.Color{rgb(0x39485E), rgb(0x5E7186), rgb(0x93A5AE)}

	petals    = weather{colour: rgb(0xFFD0E6), wind: xy(44, 22), density: 70, size: 11, flutter: 0.6}
	pollen    = weather{colour: rgb(0xFFF2B0).Fade(0.7), wind: xy(22, -6), density: 30, size: 7, flutter: 0.7}
	sand      = weather{colour: rgb(0xFFE2B0).Fade(0.55), wind: xy(190, 14), density: 60, size: 7, flutter: 0.3}
	downpour  = weather{colour: rgb(0xCFE6FF).Fade(0.5), wind: xy(-110, 520), density: 130, size: 3, streak: 26}
	snowfall  = themes[level.Winter].weather
	fireflies = themes[level.Night].weather
)

// paint makes a theme of its main colours.
func paint(ground, sunlit, water, hill uint32, crowns [3]uint32, sky [3]display.Color, air weather) theme {
	t := theme{ground: rgb(ground), sunlit: rgb(sunlit), water: rgb(water), hill: rgb(hill), daylight: display.White, sky: sky, weather: air}
	for i, crown := range crowns {
		t.crowns[i] = rgb(crown)
	}
	t.tuft, t.crops = t.sunlit.Mix(display.White, 0.25), [...]display.Color{t.sunlit.Mix(t.crowns[0], 0.3), t.ground.Mix(t.crowns[1], 0.3)}
	if sky == nightSky {
		t.lamps, t.daylight = true, themes[level.Night].daylight
	}
	return t
}

func (t theme) withPines(outOfFour int) theme {
	t.pines = outOfFour
	return t
}

func (t theme) with(tree, house *display.Sprite) theme {
	t.tree, t.house = tree, house
	return t
}

var (
	blossom    = paint(0x3B8A55, 0x69B25A, 0x7CD0F2, 0xA6C4A0, [3]uint32{0xFFB3D4, 0xFFE3EE, 0xF58FBC}, daySky, petals)
	harvest    = paint(0x8E7A2A, 0xBFA03C, 0x58B4E8, 0xC9B580, [3]uint32{0x5FA845, 0x3F8F4A, 0x8FBF45}, daySky, pollen)
	lavender   = paint(0x4B4A86, 0x6F62A8, 0x8FC4F5, 0xB4A8D8, [3]uint32{0x5FB58A, 0xC9A4F0, 0x4A9A80}, duskSky, petals).withPines(2)
	rain       = paint(0x1F4A46, 0x2F6A58, 0x4F8CB0, 0x7F9A9A, [3]uint32{0x3FA07A, 0x2F8A70, 0x58B080}, greySky, downpour).withPines(2)
	polarNight = paint(0x1B2F5E, 0x246C7C, 0x6FA8E0, 0xA8C4E8, [3]uint32{0x9FE8DA, 0x8FB4E8, 0xC8E4F5}, nightSky, snowfall).withPines(4)
	alpenglow  = paint(0x87608E, 0xC2869C, 0xF2C4DA, 0xFFD8D0, [3]uint32{0xFFE4E8, 0xE8B4CC, 0xFFD0B8}, duskSky, snowfall).withPines(4)

	beach       = paint(0xB39A5E, 0xD2BA7C, 0x35D6DA, 0xD8C8A0, [3]uint32{0x3FBF6A, 0x2FA860, 0x6FD060}, daySky, pollen).with(palmSprite, nil)
	monsoon     = paint(0x3F5A58, 0x5A766A, 0x3F94A8, 0x8A9A90, [3]uint32{0x3FB080, 0x2F9A70, 0x58C080}, greySky, downpour).with(palmSprite, nil)
	sunset      = paint(0x8A4A52, 0xC47452, 0xFFA878, 0xE0A890, [3]uint32{0x5A3A62, 0x4A3058, 0x704468}, duskSky, pollen).with(palmSprite, nil)
	lagoonNight = paint(0x1C2C50, 0x2C4468, 0x28B4D0, 0x6A7C9C, [3]uint32{0x2F9A90, 0x2A8088, 0x40A888}, nightSky, fireflies).with(palmSprite, nil)

	desert      = paint(0xB07C3E, 0xD6A458, 0x4CC4D0, 0xE8A868, [3]uint32{0x4FA85A, 0x3F9458, 0x74B454}, daySky, sand).with(cactusSprite, nil)
	redRock     = paint(0x7E3526, 0xB05A32, 0x58A8C0, 0xF08A58, [3]uint32{0x6FA850, 0x589048, 0x90B050}, duskSky, sand).with(cactusSprite, nil)
	desertNight = paint(0x2A2050, 0x48346C, 0x4A68C8, 0x9A7CC0, [3]uint32{0x3F9A88, 0x348480, 0x50A890}, nightSky, fireflies).with(cactusSprite, nil)
	desertBloom = paint(0x7C8240, 0xB8866A, 0x58C4E0, 0xE8B888, [3]uint32{0x58C070, 0xF08AB0, 0x48A868}, daySky, petals).with(cactusSprite, nil)

	cityDay   = paint(0x56687A, 0x6F8A84, 0x58B4E8, 0x9AA8B0, [3]uint32{0xF0DCC0, 0xB8D4E8, 0xE8B098}, daySky, pollen).with(towerSprite, towerSprite)
	cityDusk  = paint(0x5E3E62, 0x96586A, 0xE89A88, 0xB08898, [3]uint32{0xFFC098, 0xE898A8, 0xFFD8A0}, duskSky, pollen).with(towerSprite, towerSprite)
	cityNight = paint(0x15153A, 0x34205E, 0x3568B0, 0x6A7C9C, [3]uint32{0xB078E8, 0x58B8E8, 0xE870B8}, nightSky, downpour).with(towerSprite, towerSprite)
	citySnow  = paint(0x62789A, 0x8CA2BE, 0xB4E2FA, 0xD5E2F0, [3]uint32{0xFFFFFF, 0xD0E0F5, 0xF5E0D0}, greySky, snowfall).with(towerSprite, towerSprite)
)
