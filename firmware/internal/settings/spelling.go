package settings

import (
	"strings"
	"unicode"
)

// squeeze drops letter case, spaces, dashes and underscores, so that Wi-Fi is wifi and
// "Free Play" is free_play.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || isDash(r) || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// nearest returns the choice that word is most likely a misspelling of: one slip away for a word
// of up to five letters, two for a longer one. Words of one or two letters are near everything.
func nearest(word string, choices []string) (best string, ok bool) {
	typed := []rune(squeeze(word))
	fewest := min(len(typed)/3, 2) + 1
	for _, choice := range choices {
		meant := []rune(squeeze(choice))
		if max(len(typed)-len(meant), len(meant)-len(typed)) >= fewest {
			continue
		}
		if count := slips(typed, meant); count < fewest {
			best, fewest, ok = choice, count, true
		}
	}
	return best, ok
}

// slips counts the letters added, dropped, changed or swapped between two words.
func slips(typed, meant []rune) int {
	cost := make([][]int, len(typed)+1)
	for i := range cost {
		cost[i] = make([]int, len(meant)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case typed[i-1] == meant[j-1]:
				cost[i][j] = cost[i-1][j-1]
			case i > 1 && j > 1 && typed[i-1] == meant[j-2] && typed[i-2] == meant[j-1]:
				cost[i][j] = 1 + min(cost[i-2][j-2], cost[i-1][j], cost[i][j-1])
			default:
				cost[i][j] = 1 + min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1])
			}
		}
	}
	return cost[len(typed)][len(meant)]
}
