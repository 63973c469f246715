package album

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"golang.org/x/text/unicode/norm"

	"marquee/games/pixeek/rules"
	"marquee/games/textfile"
	"marquee/games/thumbnail"
)

const (
	maxThemes   = 8
	maxPictures = rules.MaxOwnWords // in one theme
	maxTooSlow  = 3                 // pictures in a row, after which the decoder itself is taken to hang
)

// Shelf reads albums. It is safe for concurrent use.
type Shelf struct {
	// CanShow, if set, reports whether the screen's font has a letter.
	CanShow func(rune) bool

	thumbnails thumbnail.Cache
}

// List returns the playable albums in a folder, and what is wrong with the rest, by name.
// It drops the thumbnails of pictures that have gone.
func (s *Shelf) List(ctx context.Context, folder fs.FS) (albums []Album, problems []error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, []error{err}
	}
	var photos []thumbnail.Photo
	for _, entry := range entries {
		switch name := entry.Name(); {
		case textfile.IsLitter(name):
		case !entry.IsDir():
			problems = append(problems, named(name, errors.New("put pictures in a folder named after their theme")))
		case len(albums) == maxThemes:
			problems = append(problems, named(name, fmt.Errorf("there is room for only %d own themes", maxThemes)))
		default:
			album, skipped := s.read(ctx, folder, name)
			problems = append(problems, skipped...)
			for _, picture := range album.pictures {
				photos = append(photos, picture.photo)
			}
			if album.playable() {
				albums = append(albums, album)
			}
		}
	}
	if ctx.Err() == nil {
		s.thumbnails.Prune(folder, photos)
	}
	return albums, problems
}

// Open returns whatever is left of the album with a name, which may be nothing.
func (s *Shelf) Open(ctx context.Context, folder fs.FS, name string) Album {
	entries, _ := fs.ReadDir(folder, ".") // an unreadable folder has no albums
	for _, entry := range entries {
		if entry.IsDir() && norm.NFC.String(entry.Name()) == name {
			album, _ := s.read(ctx, folder, entry.Name())
			return album
		}
	}
	return Album{Name: name}
}

// read returns what there is of a theme, and all that is wrong with it.
func (s *Shelf) read(ctx context.Context, folder fs.FS, dir string) (Album, []error) {
	name := norm.NFC.String(path.Base(dir))
	if err := s.checkName(name); err != nil {
		return Album{Name: name}, []error{named(dir, err)}
	}
	files, problems := findPictures(folder, dir)
	var pictures []picture
	tooSlow := 0
	for _, file := range files {
		if len(pictures) == maxPictures {
			problems = append(problems, named(dir, fmt.Errorf("only the first %d pictures are used", maxPictures)))
			break
		}
		found, err := s.picture(ctx, folder, file)
		if err == nil {
			pictures, tooSlow = append(pictures, found), 0
			continue
		}
		if ctx.Err() != nil || errors.Is(err, thumbnail.ErrNoDecoder) {
			return newAlbum(name, pictures), append(problems, named(dir, err))
		}
		problems = append(problems, named(file, err))
		if errors.Is(err, thumbnail.ErrTooSlow) {
			tooSlow++
		}
		if tooSlow == maxTooSlow {
			problems = append(problems, named(dir, fmt.Errorf("the rest is left out, after %d pictures in a row that took too long", maxTooSlow)))
			break
		}
	}
	album := newAlbum(name, pictures)
	if !album.playable() {
		problems = append(problems, named(dir, fmt.Errorf("a theme needs %d pictures with different names, and this has %d", rules.MinOwnWords, len(album.Words))))
	}
	return album, problems
}

func (a Album) playable() bool { return len(a.Words) >= rules.MinOwnWords }

func (s *Shelf) picture(ctx context.Context, folder fs.FS, file string) (picture, error) {
	name := nameOf(file)
	if err := s.checkName(name); err != nil {
		return picture{}, err
	}
	photo, err := s.thumbnails.Open(ctx, folder, file)
	return picture{photo: photo, name: name}, err
}

// checkName says why the name of a picture or a theme could not stand on the screen.
func (s *Shelf) checkName(name string) error {
	if err := rules.CheckWord(name); err != nil {
		return fmt.Errorf("its name %w", err)
	}
	for _, letter := range name {
		if s.CanShow != nil && !s.CanShow(letter) {
			return fmt.Errorf("the cabinet's font has no letter %U in its name", letter)
		}
	}
	return nil
}
