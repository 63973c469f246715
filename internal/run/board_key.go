package run

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns the board's key, such as "bricks/classic/normal/1/", by which
// the stores and the sync messages name it.
func (b Board) String() string {
	return fmt.Sprintf("%s/%s/%s/%d/%s", b.Game, b.Mode, b.Difficulty, b.Version, b.Variant)
}

// ParseBoard reads a board's key back, and reports whether it is one.
func ParseBoard(key string) (Board, bool) {
	parts := strings.SplitN(key, "/", 5)
	if len(parts) < 5 {
		return Board{}, false
	}
	version, err := strconv.Atoi(parts[3])
	return Board{parts[0], parts[1], parts[2], version, parts[4]}, err == nil
}
