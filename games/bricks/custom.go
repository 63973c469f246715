package bricks

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marquee/games"
	"marquee/internal/textfile"
)

// mostSetBytes limits all the sets together, which stay in memory. Debian's 135 take 2 MiB.
const mostSetBytes = 32 << 20

// litter is what Windows leaves in a folder. Other systems hide theirs behind a dot.
var litter = []string{"thumbs.db", "desktop.ini"}

// listSets finds the level sets in a folder and in those inside it.
func listSets(folder fs.FS) (sets []games.Content, problems []error) {
	room := mostSetBytes
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			if !errors.Is(err, fs.ErrNotExist) {
				problems = append(problems, err)
			}
		case entry.IsDir() && name != "." && isLitter(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && !isLitter(entry.Name()):
			set, err := loadSet(folder, name)
			if err != nil {
				problems = append(problems, err)
			} else if room -= len(set.Level); room < 0 {
				return fmt.Errorf("%s: this set and those after it are left out; together, sets may take %d MiB", name, mostSetBytes>>20)
			} else {
				sets = append(sets, set)
			}
		}
		return nil
	})
	if err != nil {
		problems = append(problems, err)
	}
	slices.SortStableFunc(sets, func(a, b games.Content) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return sets, problems
}

func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(litter, strings.ToLower(name))
}

func loadSet(folder fs.FS, name string) (games.Content, error) {
	file, err := textfile.Read(folder, name, games.MaxLevelBytes)
	if err != nil {
		return games.Content{}, err
	}
	if _, err := readLevelSet(file); err != nil {
		return games.Content{}, fmt.Errorf("%s: %w", name, err)
	}
	// Sets have no extension but may have dots, as "P.I.T.A." has; Notepad adds this one.
	if extension := path.Ext(name); strings.EqualFold(extension, ".txt") {
		name = strings.TrimSuffix(name, extension)
	}
	return games.Content{Name: legible(path.Base(name)), Level: file}, nil
}

func checkLevel(file []byte) (int, error) {
	set, err := readLevelSet(file)
	return set.levels, err
}
