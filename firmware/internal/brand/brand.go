// Package brand reads the owner's folder on the card: the name and accent in brand.txt, a logo, and slides.
// A bad file costs only itself, and each problem starts with its path.
package brand

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"marquee/games/textfile"
)

// Folder is the folder's name on the card, in any letter case.
const Folder = "brand"

// maxFiles ends the search of a folder that is plainly something else.
const maxFiles = 500

// Files is what a brand's folder holds.
type Files struct {
	folder fs.FS
	text   string // these two are empty where there is none
	logo   string
	slides []string
}

var (
	textName = regexp.MustCompile(`(?i)^brand(\.txt)*$`) // Windows hides an extension, so people type it again
	logoName = regexp.MustCompile(`(?i)^logo([^\pL]|$)`)
	number   = regexp.MustCompile(`\d+`)
)

// OnCard returns the brand's folder on a card, which need not exist.
func OnCard(card fs.FS) fs.FS {
	name := Folder
	entries, _ := fs.ReadDir(card, ".") // then there is no such folder
	for _, entry := range entries {
		if strings.EqualFold(strings.TrimSpace(entry.Name()), Folder) {
			name = entry.Name()
		}
	}
	folder, _ := fs.Sub(card, name) // fails only on what is no file's name
	return folder
}

// Find sorts the files of a folder, and of those inside it, by their names alone.
func Find(folder fs.FS) (files Files, problems []error) {
	files.folder = folder
	all, problems := list(folder)
	only := func(chosen *string, file string) {
		if *chosen == "" {
			*chosen = file
		} else {
			problems = append(problems, named(file, fmt.Errorf("there can be only one, and %q is used", *chosen)))
		}
	}
	for _, file := range all {
		name := path.Base(file)
		switch {
		case textName.MatchString(name):
			only(&files.text, file)
		case logoName.MatchString(name):
			only(&files.logo, file)
		default:
			files.slides = append(files.slides, file)
		}
	}
	return files, problems
}

// list returns files in the order in which a desktop shows them: 2 comes before 10.
func list(folder fs.FS) (files []string, problems []error) {
	_, err := fs.Stat(folder, ".")
	if err != nil {
		return nil, nil
	}
	_ = fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error { // it is returned no error
		litter := err == nil && file != "." && textfile.IsLitter(entry.Name())
		switch {
		case err != nil:
			problems = append(problems, named(file, err))
		case litter && entry.IsDir():
			return fs.SkipDir
		case litter || entry.IsDir():
		case len(files) == maxFiles:
			problems = append(problems, named(file, fmt.Errorf("only the first %d files are looked at", maxFiles)))
			return fs.SkipAll
		default:
			files = append(files, file)
		}
		return nil
	})
	key := func(file string) string {
		return number.ReplaceAllStringFunc(strings.ToLower(file), func(digits string) string { return fmt.Sprintf("%020s", digits) })
	}
	slices.SortStableFunc(files, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	return files, problems
}

func named(file string, err error) error {
	if strings.ContainsFunc(file, unicode.IsControl) {
		file = strconv.Quote(file)
	}
	return fmt.Errorf("%s: %w", file, err)
}
