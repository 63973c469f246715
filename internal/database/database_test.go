package database

import (
	"path/filepath"
	"testing"
)

func TestAPathBecomesAnAddressThatSQLiteReadsOnEverySystem(t *testing.T) {
	for path, want := range map[string]string{
		"/var/lib/marquee.db":       "file:///var/lib/marquee.db",
		"C:/My Arcade/marquee.db":   "file:///C:/My%20Arcade/marquee.db",
		"//storage/share/server.db": "file:////storage/share/server.db",
	} {
		if got := fileURL(path).String(); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestAFileWithAnyNameIsOpenedAndBackedUp(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Café #1", "100% ?mode=memory.db")
	db, err := OpenSQLite(path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := On(t.Context(), db).Exec(`CREATE TABLE kept AS SELECT 7 AS number`); err != nil {
		t.Fatal(err)
	}
	if err := Backup(t.Context(), db, path+".copy"); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{path, path + ".copy"} {
		again, err := OpenSQLite(file)
		if err != nil {
			t.Fatal(err)
		}
		defer again.Close()
		if number, err := Value[int](On(t.Context(), again), `SELECT number FROM kept`); number != 7 {
			t.Errorf("%s holds %d: %v", file, number, err)
		}
	}
}
