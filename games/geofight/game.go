// Package geofight is Geometry Fight, a top-down shooter: defend the chest
// in the middle of a walled arena against wave after wave of shapes.
package geofight

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"marquee/display"
	"marquee/games"
	"marquee/internal/textfile"
)

//go:embed arenas messages
var files embed.FS

const (
	arenaOption     = "arena"
	maxCustomArenas = 200
)

var arenaNames = []string{"courtyard", "crossroads", "citadel", "lanes", "pillars"}

// Game is Geometry Fight.
var Game = &games.Game{
	ID:      "geofight",
	Version: 1,
	Accent:  display.Cyan,
	Modes: []games.Mode{
		{ID: "survival", Players: 1, MaxTicks: longestGame, Ranked: true, Daily: true, Countdown: true},
		{
			ID: "practice", Players: 1, MaxTicks: longestGame, Countdown: true,
			Options: []games.Option{{ID: arenaOption, Values: arenaNames, Scored: true, Custom: true}},
		},
	},
	Files:  files,
	Music:  music,
	Poster: poster,
	Help:   helpPages,

	New:  start,
	View: func(r games.Rules, stage *games.Stage) games.View { return newView(r.(*rules), stage) },
	Bot: func(r games.Rules, _ int, skill games.Skill) func(*games.Input) {
		if skill == games.Idle {
			return func(*games.Input) {}
		}
		return newBot(r.(*rules), skills[skill]).play
	},
	Custom: customArenas,
	CheckLevel: func(file []byte) (int, error) {
		if _, err := parseArena(file); err != nil {
			return 0, err
		}
		return 1, nil
	},
}

func start(setup games.Setup) (games.Rules, error) {
	d, file := difficulties[setup.Difficulty], setup.Level
	if len(file) == 0 {
		var err error
		if file, err = files.ReadFile("arenas/" + cmp.Or(setup.Options[arenaOption], d.arena) + ".txt"); err != nil {
			return nil, err
		}
	}
	a, err := parseArena(file)
	if err != nil {
		return nil, err
	}
	return newRules(a, d, setup.Seed), nil
}

// customArenas offers every text file in the folder under its name. Hidden files are what other systems leave on a card.
func customArenas(folder fs.FS) (arenas []games.Content, faults []error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		faults = append(faults, err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || !strings.EqualFold(path.Ext(name), ".txt") {
			continue
		}
		if len(arenas) == maxCustomArenas {
			return arenas, append(faults, fmt.Errorf("%s: only the first %d arenas are offered", name, maxCustomArenas))
		}
		if file, err := readArena(folder, name); err != nil {
			faults = append(faults, err)
		} else {
			arenas = append(arenas, games.Content{Name: strings.TrimSuffix(name, path.Ext(name)), Level: file})
		}
	}
	return arenas, faults
}

func readArena(folder fs.FS, name string) ([]byte, error) {
	file, err := textfile.Read(folder, name, games.MaxLevelBytes)
	if err != nil {
		return nil, err
	}
	if _, err := parseArena(file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}
