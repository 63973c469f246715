package trains

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marquee/games"
	"marquee/internal/textfile"
	"marquee/internal/trains/level"
	"marquee/internal/trains/railway"
)

// customLevels reads every .txt file in the game's folder on the card.
func customLevels(folder fs.FS) (levels []games.Content, problems []error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, []error{err}
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || !strings.EqualFold(path.Ext(name), ".txt") {
			continue
		}
		content, err := customLevel(folder, name)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		if slices.ContainsFunc(levels, func(other games.Content) bool { return other.Name == content.Name }) {
			content.Name = name // a copy that its author has yet to rename
		}
		levels = append(levels, content)
	}
	return levels, problems
}

func customLevel(folder fs.FS, name string) (games.Content, error) {
	file, err := textfile.Read(folder, name, games.MaxLevelBytes)
	if err != nil {
		return games.Content{}, err
	}
	parsed, err := level.Parse(file)
	if err != nil {
		return games.Content{}, fmt.Errorf("%s: %w", name, err)
	}
	return games.Content{Name: cmp.Or(parsed.Name, strings.TrimSuffix(name, path.Ext(name))), Level: file}, nil
}

// checkLevel also plays the level's solution, if it has one.
func checkLevel(file []byte) (int, error) {
	const patience = 2 * level.MaxSeconds * games.TicksPerSecond
	parsed, err := level.Parse(file)
	if err != nil {
		return 0, err
	}
	if len(parsed.Solution) == 0 {
		return 1, nil
	}
	trial := railway.New(parsed)
	trial.Rehearse(patience, new(games.Events))
	switch trial.State {
	case railway.Failed:
		return 0, textfile.Errorf(parsed.SolutionLine, "the solution ends in a crash after %.1f seconds", float32(trial.Clock)/games.TicksPerSecond)
	case railway.Running:
		return 0, textfile.Errorf(parsed.SolutionLine, "the solution never brings every passenger home")
	default:
		return 1, nil
	}
}
