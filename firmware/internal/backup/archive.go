package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"marquee/firmware/internal/durable"
)

// writeArchive gives a file its name only once it is whole, and never replaces another: a cabinet
// with no clock may well think that it is the same minute as last time.
func writeArchive(folder, kind string, now time.Time, fill func(*zip.Writer) error) (name string, err error) {
	draft, err := os.CreateTemp(folder, ".marquee-")
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	archive := zip.NewWriter(draft)
	if err := errors.Join(fill(archive), archive.Close(), draft.Sync(), draft.Close()); err != nil {
		return "", err
	}
	stem := "marquee-" + kind + now.Format("-2006-01-02-1504")
	name = stem + ".zip"
	for repeat := 2; exists(filepath.Join(folder, name)); repeat++ {
		name = fmt.Sprintf("%s-%d.zip", stem, repeat)
	}
	return name, durable.Rename(draft.Name(), filepath.Join(folder, name))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func add(archive *zip.Writer, name string, content []byte) error {
	entry, err := archive.Create(name)
	if err == nil {
		_, err = entry.Write(content)
	}
	return err
}

func addJSON(archive *zip.Writer, name string, value any) error {
	encoded, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return add(archive, name, encoded)
}

// readEntry relies on package zip to stop an entry that outgrows the size which it states.
func readEntry(path, name string, limit int64, read func(io.Reader) error) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	entry, err := archive.Open(name)
	if err != nil {
		return err
	}
	defer entry.Close()
	if stated, err := entry.Stat(); err != nil || stated.Size() > limit {
		return errors.Join(fmt.Errorf("%s is larger than %d MiB", name, limit>>20), err)
	}
	return read(entry)
}
