// Package programs builds and runs the real binaries for tests.
package programs

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// Patience is how long a test waits for what should take a moment, on a machine that may be busy.
const Patience = 2 * time.Minute

var built sync.Map

// Cabinet returns the path of the cabinet's program.
func Cabinet(tb testing.TB) string {
	tb.Helper()
	return build(tb, "marquee/firmware/cmd/marquee")
}

// ServerProgram returns the path of the server's program.
func ServerProgram(tb testing.TB) string {
	tb.Helper()
	return build(tb, "marquee/server/cmd/marquee-server")
}

// build keeps its programs in bin/test, so that each is linked once for all the test packages.
func build(tb testing.TB, program string) string {
	tb.Helper()
	if path, ok := built.Load(program); ok {
		return path.(string)
	}
	folder := filepath.Join(Root(tb), "bin", "test")
	if err := os.MkdirAll(folder, 0o750); err != nil {
		tb.Fatal(err)
	}
	lock, err := os.Open(folder)
	if err == nil {
		defer lock.Close()
		err = unix.Flock(int(lock.Fd()), unix.LOCK_EX)
	}
	if err != nil {
		tb.Fatal(err)
	}
	path := filepath.Join(folder, filepath.Base(program))
	Run(tb, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, program)
	built.Store(program, path)
	return path
}

// Root returns the top folder of the source.
func Root(tb testing.TB) string {
	tb.Helper()
	return filepath.Dir(string(bytes.TrimSpace(Run(tb, "go", "env", "GOMOD"))))
}

// Run runs a program that must succeed, and returns its standard output.
func Run(tb testing.TB, program string, args ...string) []byte {
	tb.Helper()
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		tb.Fatalf("%s %q: %v\n%s", filepath.Base(program), args, err, &complaints)
	}
	return out
}

// Lines decodes a program's results, one to a line.
func Lines[T any](tb testing.TB, out []byte) []T {
	tb.Helper()
	var results []T
	for line := range bytes.Lines(out) {
		var result T
		if err := json.Unmarshal(line, &result); err != nil {
			tb.Fatalf("%q: %v", line, err)
		}
		results = append(results, result)
	}
	return results
}

// Await waits for a condition to hold.
func Await(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal("waited in vain for", what)
		}
	}
}
