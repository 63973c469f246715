package update

import (
	"encoding/json"
	"fmt"
	"os"

	"marquee/firmware/internal/durable"
)

// Release identifies a build of the image, in the words of a bundle's manifest.
type Release struct {
	Version string `json:"version"`
	Build   int64  `json:"build,string"` // when it was built, in Unix seconds
}

const releaseFormat = 1

// releaseFile is also written by image-build/lib/rootfs.sh.
type releaseFile struct {
	Format int `json:"format"`
	Release
}

// ReadRelease reads a file that names a release.
func ReadRelease(path string) (Release, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Release{}, err
	}
	var file releaseFile
	if err := json.Unmarshal(data, &file); err != nil {
		return Release{}, fmt.Errorf("%s: %w", path, err)
	}
	if file.Format != releaseFormat {
		return Release{}, fmt.Errorf("%s has format %d, not %d", path, file.Format, releaseFormat)
	}
	return file.Release, nil
}

func (r Release) write(path string) error {
	data, err := json.Marshal(releaseFile{releaseFormat, r})
	if err != nil {
		return err
	}
	return durable.WriteFile(path, data)
}
