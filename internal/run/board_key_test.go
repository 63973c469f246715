package run_test

import (
	"testing"

	"marquee/internal/run"
)

func FuzzBoardKeysReadBack(f *testing.F) {
	f.Add("trax/computer/hard/2/variant=8x8,a=b/c")
	f.Add("bricks/classic/normal/1/")
	f.Fuzz(func(t *testing.T, key string) {
		board, _ := run.ParseBoard(key)
		if again, ok := run.ParseBoard(board.String()); !ok || again != board {
			t.Fatalf("%+v came back as %+v", board, again)
		}
	})
}
