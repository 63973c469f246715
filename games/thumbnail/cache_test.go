package thumbnail_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"marquee/games/thumbnail"
	"marquee/internal/testenv/must"
)

type cachingFolder struct {
	fstest.MapFS
	dir string
}

func (f cachingFolder) CacheDir() string { return f.dir }

func (f cachingFolder) kept() []string { return must.Get(filepath.Glob(filepath.Join(f.dir, "*"))) }

func newFolder(t *testing.T) cachingFolder {
	t.Helper()
	large := append(flag(red, blue), make([]byte, 1<<16)...)
	return cachingFolder{fstest.MapFS{"a.png": {Data: large}, "b.png": {Data: flag(blue, red)}}, filepath.Join(t.TempDir(), "cache")}
}

func mustBeRed(t *testing.T, cache *thumbnail.Cache, folder cachingFolder) {
	t.Helper()
	picture := must.Get(must.Get(cache.Open(t.Context(), folder, "a.png")).Thumbnail(t.Context()))
	if left := picture.At(30, 48); !near(left, red, 2) {
		t.Errorf("the thumbnail is %v", left)
	}
}

func TestAThumbnailOutlastsARestartUntilItsFileChanges(t *testing.T) {
	folder := newFolder(t)
	mustBeRed(t, new(thumbnail.Cache), folder)
	t.Setenv("PATH", t.TempDir())
	mustBeRed(t, new(thumbnail.Cache), folder)

	folder.MapFS["a.png"].ModTime = time.Unix(2, 0)
	if _, err := new(thumbnail.Cache).Open(t.Context(), folder, "a.png"); !errors.Is(err, thumbnail.ErrNoDecoder) {
		t.Errorf("a changed file was not sent to the decoder: %v", err)
	}
}

func TestATornThumbnailIsMadeAgain(t *testing.T) {
	folder := newFolder(t)
	mustBeRed(t, new(thumbnail.Cache), folder)
	must.Do(os.Truncate(folder.kept()[0], 60))
	mustBeRed(t, new(thumbnail.Cache), folder)
}

func TestWithNoRoomOnDiskThumbnailsStayInMemory(t *testing.T) {
	folder, cache := newFolder(t), new(thumbnail.Cache)
	must.Do(os.WriteFile(folder.dir, nil, 0o600))
	mustBeRed(t, cache, folder)
	t.Setenv("PATH", t.TempDir())
	mustBeRed(t, cache, folder)
}

func TestPruningKeepsOnlyWhatIsWanted(t *testing.T) {
	folder, cache := newFolder(t), new(thumbnail.Cache)
	wanted := must.Get(cache.Open(t.Context(), folder, "a.png"))
	must.Get(cache.Open(t.Context(), folder, "b.png"))
	cache.Prune(folder, []thumbnail.Photo{wanted})
	if kept := folder.kept(); len(kept) != 1 {
		t.Errorf("kept %q", kept)
	}
	t.Setenv("PATH", t.TempDir())
	mustBeRed(t, cache, folder)
}
