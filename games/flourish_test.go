package games_test

import (
	"testing"

	"marquee/games"
)

func TestAScaleClimbsTwoOctavesAndStaysThere(t *testing.T) {
	for steps, want := range map[int][2]int{-1: {0, 0}, 1: {2, 3}, 4: {9, 10}, 5: {12, 12}, 7: {16, 17}, 10: {24, 24}, 99: {24, 24}} {
		if got := [2]int{games.Major.Semitones(steps), games.Minor.Semitones(steps)}; got != want {
			t.Errorf("%d steps climb by %v, want %v", steps, got, want)
		}
	}
}
