// Package testenv gives tests what they take from their surroundings.
package testenv

import (
	"os"
	"path/filepath"
	"testing"
)

// Count is how many cases a sweep runs: a sample, or all of them under LONG_TESTS=1.
func Count(sample, full int) int {
	if os.Getenv("LONG_TESTS") == "1" {
		return full
	}
	return sample
}

// Reference returns a path inside the outside test data, and skips the test when there is none.
func Reference(tb testing.TB, path ...string) string {
	tb.Helper()
	root := os.Getenv("REFERENCE_DATA")
	if root == "" {
		tb.Skip("REFERENCE_DATA does not name the folder of outside test data")
	}
	return filepath.Join(root, filepath.Join(path...))
}
