package durable_test

import (
	"os"
	"path/filepath"
	"testing"

	"marquee/firmware/internal/durable"
)

func TestAWriteReplacesTheFileAndADraftLeftByAPowerCut(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "file")
	if err := durable.WriteFile(path, []byte("first")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path+".new", []byte("a long, torn draft"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := durable.WriteFile(path, []byte("second")); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(path); string(got) != "second" {
		t.Errorf("the file holds %q", got)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
