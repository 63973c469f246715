package rules

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"marquee/games/textfile"
)

// Limits of an arena file.
const (
	maxArenaSide = 100
	maxSpawners  = 64
)

const (
	arenaFormat = "1"
	legend      = "wcplsb"
)

var spawnerLetters = map[rune]SpawnerKind{'l': LinearSpawner, 's': ScalarSpawner, 'b': BossSpawner}

// gridRow is one row of an arena file, in lower case.
type gridRow struct {
	line  int
	cells []rune
}

// draft is an arena as it was typed, with a wall added all round.
type draft struct {
	Arena
	typed []gridRow
}

// ParseArena reads a text grid, or says what makes it unplayable.
func ParseArena(file []byte) (*Arena, error) {
	rows, err := readGrid(file)
	if err != nil {
		return nil, err
	}
	d := newDraft(rows)
	if err := d.fill(); err != nil {
		return nil, err
	}
	if err := d.checkCast(); err != nil {
		return nil, err
	}
	reach := NewField(&d.Arena, d.start)
	if err := d.checkWays(reach); err != nil {
		return nil, err
	}
	return d.cropped(reach), nil
}

// readGrid drops blank lines, the format's line, and any title or note above or below the grid.
func readGrid(file []byte) ([]gridRow, error) {
	lines, err := textfile.Lines(file)
	if err != nil {
		return nil, err
	}
	var rows []gridRow
	for i, line := range lines {
		if key, version, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), "format") {
			version = strings.TrimSpace(version)
			if version != arenaFormat {
				return nil, textfile.Errorf(i+1, "this release reads format %s, not %.10q", arenaFormat, version)
			}
			continue
		}
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if line != "" {
			rows = append(rows, gridRow{i + 1, []rune(strings.ToLower(line))})
		}
	}
	for len(rows) > 0 && rows[0].isProse() {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].isProse() {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 {
		return nil, errors.New("there is no arena in the file; draw one with w for walls, c, p and a spawner (l or s)")
	}
	return rows, checkShape(rows)
}

// isProse tells words from a row of tiles, which has at most one letter of its own, for the floor.
func (r gridRow) isProse() bool {
	var filler rune
	for _, cell := range r.cells {
		if !unicode.IsLetter(cell) || cell == filler || strings.ContainsRune(legend, cell) {
			continue
		}
		if filler != 0 {
			return true
		}
		filler = cell
	}
	return false
}

func checkShape(rows []gridRow) error {
	for i, row := range rows {
		switch {
		case i == maxArenaSide:
			return textfile.Errorf(row.line, "the arena has %d rows; the limit is %d", len(rows), maxArenaSide)
		case len(row.cells) > maxArenaSide:
			return textfile.Errorf(row.line, "the row has %d tiles; the limit is %d", len(row.cells), maxArenaSide)
		case slices.Contains(row.cells, '\t'):
			return textfile.Errorf(row.line, "a tab could be any number of tiles; use dots or spaces for the floor")
		}
	}
	return nil
}

func newDraft(rows []gridRow) *draft {
	widest := slices.MaxFunc(rows, func(a, b gridRow) int { return len(a.cells) - len(b.cells) })
	d := &draft{Arena{Columns: len(widest.cells) + 2, Rows: len(rows) + 2, chest: noTile, start: noTile}, rows}
	d.Tiles = slices.Repeat([]Terrain{Wall}, d.Columns*d.Rows)
	return d
}

// fill places every cell. A short row goes on as wall in a grid that has its own outer wall, and else as floor.
func (d *draft) fill() error {
	padding := '.'
	if top := strings.TrimSpace(string(d.typed[0].cells)); strings.Trim(top, "w") == "" && 2*len(top) > d.Columns {
		padding = 'w'
	}
	for y, row := range d.typed {
		for x := range d.Columns - 2 {
			cell := padding
			if x < len(row.cells) {
				cell = row.cells[x]
			}
			if err := d.place((y+1)*d.Columns+x+1, cell); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *draft) place(tile int, cell rune) error {
	d.Tiles[tile] = Floor
	switch kind, spawns := spawnerLetters[cell]; {
	case cell == 'w':
		d.Tiles[tile] = Wall
	case cell == 'c' && d.chest != noTile:
		return d.fault(tile, "a second chest (c)", "is one too many")
	case cell == 'c':
		d.Tiles[tile], d.chest = chest, tile
	case cell == 'p' && d.start != noTile:
		return d.fault(tile, "a second player (p)", "is one too many")
	case cell == 'p':
		d.start = tile
	case spawns && len(d.sites) == maxSpawners:
		return textfile.Errorf(d.line(tile), "there are more spawners than the limit of %d", maxSpawners)
	case spawns:
		d.sites = append(d.sites, Site{kind, tile})
	}
	return nil
}

func (d *draft) line(tile int) int { return d.typed[tile/d.Columns-1].line }

func (d *draft) fault(tile int, thing, cause string) error {
	return textfile.Errorf(d.line(tile), "%s in column %d %s", thing, tile%d.Columns, cause)
}

func (d *draft) checkCast() error {
	last := d.typed[len(d.typed)-1].line
	switch {
	case d.chest == noTile:
		return textfile.Errorf(last, "the arena ends with no chest (c)")
	case d.start == noTile:
		return textfile.Errorf(last, "the arena ends with no player (p)")
	case !slices.ContainsFunc(d.sites, func(s Site) bool { return s.Kind != BossSpawner }):
		return textfile.Errorf(last, "the arena ends with no spawner for its first wave (l or s)")
	}
	return nil
}

func (d *draft) checkWays(reach *Field) error {
	if reach.Next(d.chest) == d.chest {
		return d.fault(d.chest, "the chest", "is walled off from the player")
	}
	for _, s := range d.sites {
		if reach.steps[s.Tile] == unreached {
			return d.fault(s.Tile, "the spawner", "is walled off from the player, or reaches it only through the chest")
		}
	}
	return nil
}

// cropped keeps what the player can reach, inside one ring of wall, so that
// margins and the thickness of the outer wall make no difference.
func (d *draft) cropped(reach *Field) *Arena {
	var kept []int
	left, right := d.Columns, 0
	for tile := range d.Tiles {
		if reach.steps[tile] != unreached || tile == d.chest {
			kept = append(kept, tile)
			left, right = min(left, tile%d.Columns), max(right, tile%d.Columns)
		}
	}
	top, bottom := kept[0]/d.Columns, kept[len(kept)-1]/d.Columns

	a := &Arena{Columns: right - left + 3, Rows: bottom - top + 3}
	moved := func(tile int) int { return (tile/d.Columns-top+1)*a.Columns + tile%d.Columns - left + 1 }
	a.Tiles = slices.Repeat([]Terrain{Wall}, a.Columns*a.Rows)
	for _, tile := range kept {
		a.Tiles[moved(tile)] = d.Tiles[tile]
	}
	a.chest, a.start = moved(d.chest), moved(d.start)
	for _, s := range d.sites {
		a.sites = append(a.sites, Site{s.Kind, moved(s.Tile)})
	}
	return a
}
