package thumbnail

import (
	"testing"
	"time"
)

// OnSmallBoard gives the decoder what it has on a board of 512 MB, of which Linux sees about 420 MiB.
func OnSmallBoard(t *testing.T) {
	t.Helper()
	replace(t, &memoryLimit, func() (int64, error) { return memoryShare(420 << 20), nil })
}

// SetTimeLimit spares a test the wait for a decoder that hangs.
func SetTimeLimit(t *testing.T, limit time.Duration) {
	t.Helper()
	replace(t, &timeLimit, limit)
}

func replace[T any](t *testing.T, variable *T, value T) {
	t.Helper()
	old := *variable
	*variable = value
	t.Cleanup(func() { *variable = old })
}
