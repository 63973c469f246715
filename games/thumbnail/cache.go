package thumbnail

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"marquee/games"
)

// hashedBytes is how much of a file is read to see whether it has changed.
const hashedBytes = 4 << 10

// decoding is held so that only one photo is in memory at a time.
var decoding sync.Mutex

// Cache shrinks each picture once, until its file changes: a Pi needs seconds for one. Thumbnails stay
// on disk if their folder is a games.CachingFolder with room, and else in memory. It is safe for concurrent use.
type Cache struct {
	Longest int // a thumbnail's longer side in pixels; Side if left out

	mutex    sync.Mutex
	inMemory map[string]outcome // by key
}

func (c *Cache) side() int { return cmp.Or(c.Longest, Side) }

// outcome is a thumbnail as a PNG file, or why there is none.
type outcome struct {
	png []byte
	err error
}

// Photo is a picture that has a thumbnail.
type Photo struct {
	cache  *Cache
	folder fs.FS
	file   string
	key    string // changes with the file
}

// Open makes sure of a picture's thumbnail, or says what is wrong with the picture.
func (c *Cache) Open(ctx context.Context, folder fs.FS, file string) (Photo, error) {
	key, err := keyOf(folder, file, c.side())
	if err != nil {
		return Photo{}, err
	}
	photo := Photo{c, folder, file, key}
	if _, err := os.Stat(photo.path()); err == nil {
		return photo, nil
	}
	return photo, photo.obtain(ctx).err
}

// keyOf knows a small file by its bytes, and a large one by its start, name, size and time.
func keyOf(folder fs.FS, file string, side int) (string, error) {
	info, err := fs.Stat(folder, file)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errNotAPicture
	case info.Size() > maxFileBytes:
		return "", fmt.Errorf("it is larger than %d MB", maxFileBytes>>20)
	}
	opened, err := folder.Open(file)
	if err != nil {
		return "", err
	}
	defer opened.Close()
	hash := sha256.New()
	fmt.Fprintln(hash, side)
	if info.Size() > hashedBytes {
		fmt.Fprintln(hash, file, info.Size(), info.ModTime().UnixNano())
	}
	_, err = io.Copy(hash, io.LimitReader(opened, hashedBytes))
	return fmt.Sprintf("%.16x.png", hash.Sum(nil)), err
}

// Prune forgets the thumbnails of all but some photos of a folder.
func (c *Cache) Prune(folder fs.FS, keep []Photo) {
	wanted := map[string]bool{}
	for _, photo := range keep {
		wanted[photo.key] = true
	}
	c.mutex.Lock()
	maps.DeleteFunc(c.inMemory, func(key string, known outcome) bool { return known.err == nil && !wanted[key] })
	c.mutex.Unlock()

	dir := cacheDir(folder)
	entries, _ := os.ReadDir(dir) // no folder, no thumbnails
	for _, entry := range entries {
		if !wanted[entry.Name()] {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // the next pruning tries again
		}
	}
}

// cacheDir returns "", which names no file, for a folder that has no place on disk.
func cacheDir(folder fs.FS) string {
	if caching, ok := folder.(games.CachingFolder); ok {
		return caching.CacheDir()
	}
	return ""
}

func (p Photo) path() string {
	if dir := cacheDir(p.folder); dir != "" {
		return filepath.Join(dir, p.key)
	}
	return ""
}

// Thumbnail returns the small picture. One that a power cut has torn fails its checksums, and is made anew.
func (p Photo) Thumbnail(ctx context.Context) (image.Image, error) {
	if file, err := os.ReadFile(p.path()); err == nil {
		if picture, err := png.Decode(bytes.NewReader(file)); err == nil {
			return picture, nil
		}
		_ = os.Remove(p.path()) // else it is overwritten, or memory takes its place
	}
	made := p.obtain(ctx)
	if made.err != nil {
		return nil, made.err
	}
	return png.Decode(bytes.NewReader(made.png))
}

// obtain waits for the decoder only if it has to, so that a game goes on while another theme is read.
func (p Photo) obtain(ctx context.Context) outcome {
	if known, found := p.recall(); found {
		return known
	}
	decoding.Lock()
	defer decoding.Unlock()
	if known, found := p.recall(); found {
		return known
	}
	var made outcome
	made.png, made.err = shrink(ctx, p.folder, p.file, p.cache.side())
	if ctx.Err() == nil && !errors.Is(made.err, ErrNoDecoder) { // neither says anything of the picture
		p.remember(made)
	}
	return made
}

func (p Photo) recall() (outcome, bool) {
	p.cache.mutex.Lock()
	known, found := p.cache.inMemory[p.key]
	p.cache.mutex.Unlock()
	if found {
		return known, true
	}
	file, err := os.ReadFile(p.path())
	return outcome{png: file}, err == nil
}

// remember keeps a refusal only until the next start, as its cause may pass.
func (p Photo) remember(made outcome) {
	if path := p.path(); made.err == nil && path != "" {
		if os.MkdirAll(filepath.Dir(path), 0o700) == nil && os.WriteFile(path, made.png, 0o600) == nil {
			return
		}
	}
	p.cache.mutex.Lock()
	defer p.cache.mutex.Unlock()
	if p.cache.inMemory == nil {
		p.cache.inMemory = map[string]outcome{}
	}
	p.cache.inMemory[p.key] = made
}
