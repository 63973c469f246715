package gametest

import (
	"testing"

	"marquee/games"
	"marquee/internal/synth"
)

// A cabinet would only log a faulty tune, and stay silent.
func everyTuneCanBePlayed(t *testing.T, game *games.Game) {
	for i, tune := range append([]*games.Tune{game.Music}, game.Tunes...) {
		if tune == nil {
			t.Errorf("tune %d is missing", i+1)
		} else if err := synth.Check(tune); err != nil {
			t.Errorf("tune %d: %v", i+1, err)
		}
	}
}
