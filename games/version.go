package games

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// ErrNoVersion marks a version of a mode that the game does not have.
var ErrNoVersion = errors.New("no rules version")

// Mode finds today's version of a mode on offer. The empty id means the first ranked mode.
func (g *Game) Mode(id string) (Mode, bool) {
	for _, mode := range g.Modes {
		if mode.ID == id || id == "" && mode.Ranked {
			return g.filledIn(mode), true
		}
	}
	return Mode{}, false
}

// RushID is the id of the mode that a tap starts, that attract mode shows and that the daily challenge plays.
const RushID = "rush"

// Featured returns the game's Rush, or its first mode where it has none.
func (g *Game) Featured() Mode {
	if mode, found := g.Mode(RushID); found {
		return mode
	}
	return g.filledIn(g.Modes[0])
}

// Resolve finds a version of a mode, with its Version and New filled in. It is the one place that
// says by which options, length and rules a run is played. Version 0 means today's, as from Mode.
func (g *Game) Resolve(id string, version int) (Mode, error) {
	if today, offered := g.Mode(id); offered {
		if version == 0 {
			return today, nil
		}
		id = today.ID
	}
	newest := 0
	for mode := range g.Versions() {
		if mode.ID != id {
			continue
		}
		if mode.Version == version {
			return mode, nil
		}
		newest = mode.Version
	}
	if newest == 0 || version == 0 {
		return Mode{}, fmt.Errorf("%s has no mode %.40q; it has %s", g.ID, id, g.modeIDs())
	}
	return Mode{}, fmt.Errorf("%s has %w %d; the newest here is %d", g.ID, ErrNoVersion, version, newest)
}

// Versions yields every version of every mode, the retired too, as Resolve returns them. A mode's oldest comes first.
func (g *Game) Versions() iter.Seq[Mode] {
	return func(yield func(Mode) bool) {
		for _, mode := range slices.Concat(g.Modes, g.Retired) {
			for _, version := range append(g.earlier(mode), mode) {
				if !yield(g.filledIn(version)) {
					return
				}
			}
		}
	}
}

// Outdated reports whether a version of a mode has been replaced or retired.
func (g *Game) Outdated(id string, version int) bool {
	today, offered := g.Mode(id)
	_, err := g.Resolve(id, version)
	return err == nil && (!offered || version < today.Version)
}

// earlier lists a mode's past. One that follows the game's version has always had the same set-up.
func (g *Game) earlier(mode Mode) (past []Mode) {
	if mode.Version != 0 {
		return slices.Clone(mode.Earlier)
	}
	for mode.Version = 1; mode.Version < g.Version; mode.Version++ {
		past = append(past, mode)
	}
	return past
}

func (g *Game) filledIn(mode Mode) Mode {
	if mode.Version == 0 {
		mode.Version = g.Version
	}
	if mode.New == nil {
		mode.New = g.New
	}
	return mode
}

func (g *Game) modeIDs() string {
	ids := make([]string, len(g.Modes))
	for i, mode := range g.Modes {
		ids[i] = mode.ID
	}
	return strings.Join(ids, ", ")
}
