package rules

import (
	"marquee/games"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules/hunt"
	"marquee/games/rush"
)

var (
	themeOption  = games.Option{ID: ThemeOption, Values: pictures.Themes, Custom: true}
	layoutOption = games.Option{ID: LayoutOption, Values: Layouts()}
)

// Modes lists the ways to play.
var Modes = []games.Mode{solo(Normal), solo(Time), solo(Endless), match(Timer), fight(), rushMode()}

// Rush is the rules of the mode rush.
type Rush = rush.Rules[*hunt.Game]

func rushMode() games.Mode {
	mode := rush.Mode(hunt.New, hunt.Twists...)
	mode.Countdown = true
	return mode
}

func fight() games.Mode {
	first, mode := match(Fight), match(Fight)
	first.Version = 1
	mode.Version, mode.Earlier = 2, []games.Mode{first}
	return mode
}

func solo(id string) games.Mode {
	length := MaxTicks(id)
	return games.Mode{ID: id, Players: 1, Options: []games.Option{themeOption}, MaxTicks: length, Ranked: length > 0, Countdown: true}
}

func match(id string) games.Mode {
	options := []games.Option{themeOption, layoutOption}
	return games.Mode{ID: id, Players: 2, Options: options, MaxTicks: MaxTicks(id), Countdown: true, Forfeit: true, Online: true}
}

// Start is games.Game.New.
func Start(setup games.Setup) (games.Rules, error) {
	config, err := Configure(setup)
	if err != nil {
		return nil, err
	}
	game, err := New(config)
	if err != nil {
		return nil, err
	}
	return game, nil
}
