// Package pixeek is the hidden-object game: the bar names pictures, and the
// player finds them on the board. This package is how it looks, sounds and is
// controlled; the rules, which the server's matches share, are in internal/pixeek.
package pixeek

import (
	"context"
	"embed"
	"io/fs"
	"sync"

	"marquee/display"
	"marquee/games"
	rules "marquee/internal/pixeek"
	"marquee/internal/pixeek/album"
	"marquee/internal/pixeek/pictures"
)

//go:embed messages
var files embed.FS

var (
	themeOption  = games.Option{ID: rules.ThemeOption, Values: pictures.Themes, Custom: true}
	layoutOption = games.Option{ID: rules.LayoutOption, Values: rules.Layouts()}
)

// Game is Pixeek.
var Game = &games.Game{
	ID:      "pixeek",
	Version: 1,
	Accent:  accent,
	Modes: []games.Mode{
		solo(rules.Normal), solo(rules.Time), solo(rules.Endless),
		match(rules.Timer), match(rules.Fight),
	},
	Files:      files,
	Music:      &music,
	Poster:     drawPoster,
	Help:       helpPages,
	Tutorial:   true,
	New:        newRules,
	View:       newView,
	Bot:        newBot,
	Custom:     listOwnThemes,
	CheckLevel: checkPicture,
}

func solo(id string) games.Mode {
	length := rules.MaxTicks(id)
	return games.Mode{ID: id, Players: 1, Options: []games.Option{themeOption}, MaxTicks: length, Ranked: length > 0, Countdown: true}
}

func match(id string) games.Mode {
	options := []games.Option{themeOption, layoutOption}
	return games.Mode{ID: id, Players: 2, Options: options, MaxTicks: rules.MaxTicks(id), Countdown: true, Forfeit: true, Online: true}
}

func newRules(setup games.Setup) (games.Rules, error) {
	config, err := rules.Configure(setup)
	if err != nil {
		return nil, err
	}
	game, err := rules.New(config)
	if err != nil {
		return nil, err
	}
	return game, nil
}

// shelf is shared by the set-up's list and the views, so that each photo is decoded once.
var shelf = album.Shelf{CanShow: canShow}

// font only answers canShow, off the frame loop.
var font struct {
	sync.Mutex
	canvas *display.Canvas
}

func canShow(letter rune) bool {
	font.Lock()
	defer font.Unlock()
	if font.canvas == nil {
		font.canvas = display.NewCanvas(1)
	}
	return font.canvas.CanShow(letter)
}

func listOwnThemes(folder fs.FS) ([]games.Content, []error) {
	albums, problems := shelf.List(context.Background(), folder)
	themes := make([]games.Content, len(albums))
	for i, found := range albums {
		themes[i] = games.Content{Name: found.Name, Level: rules.OwnThemeLevel(found.Words)}
	}
	return themes, problems
}

// checkPicture tells an operator whether one file would do in a theme.
func checkPicture(file []byte) (int, error) {
	if _, err := album.Thumbnail(file); err != nil {
		return 0, err
	}
	return 1, nil
}
