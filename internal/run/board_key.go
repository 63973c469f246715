package run

import (
	"strconv"
	"strings"
)

// ParseBoard reads a board's Key back, and reports whether it is one.
func ParseBoard(key string) (Board, bool) {
	parts := append(strings.SplitN(key, "/", 5), "")
	if len(parts) < 5 {
		return Board{}, false
	}
	version, err := strconv.Atoi(parts[3])
	return Board{parts[0], parts[1], parts[2], version, parts[4]}, err == nil
}
