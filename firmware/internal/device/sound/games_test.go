package sound

import (
	"testing"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/show"
	"marquee/internal/synth"
	"marquee/internal/testenv"
	"marquee/internal/testenv/loudness"
)

// listen measures a bot's game, as the show plays it through a mixer at the default volumes.
func listen(t *testing.T, game *games.Game, seconds int) (heard *loudness.Meter, cues int) {
	t.Helper()
	mixer, volumes := synth.NewMixer(), settings.Default().Sound
	mixer.SetVolumes(volumes.Effects, volumes.Music)
	setup := games.Setup{Mode: game.Featured().ID, Difficulty: games.Normal, Seed: 1}
	replay, err := show.NewDemo(game, setup, display.NewCanvas(0.25), show.Options{
		Play: func(cue *games.Cue, semitones int, pan float32) {
			mixer.Play(cue, semitones, pan)
			cues++
		},
		Music: func(tune *games.Tune, mood games.Mood) {
			mixer.SetMood(mood)
			if err := mixer.SetTune(tune); err != nil {
				t.Error(err)
			}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer replay.Close()
	heard = new(loudness.Meter)
	for tick, frames := 0, 0; tick < seconds*games.TicksPerSecond && !replay.Ended(); tick++ {
		replay.Settle()
		replay.Tick()
		for ; frames*games.TicksPerSecond <= tick*synth.SampleRate; frames += synth.BlockSize {
			for _, frame := range mixer.Mix() {
				heard.Add(frame.Left, frame.Right)
			}
		}
	}
	return heard, cues
}

func TestPlayIsAsLoudAsOtherMachinesAtTheDefaultVolumes(t *testing.T) {
	for _, game := range catalog.All() {
		heard, cues := listen(t, game, testenv.Count(30, 180))
		t.Logf("%s: %.1f LUFS with %d cues, peak %.1f dBFS", game.ID, heard.LUFS(), cues, heard.Peak())
		if heard.LUFS() < -20 || heard.LUFS() > -16 || heard.Peak() > -1 || cues == 0 {
			t.Errorf("%s should have cues, and measure -20 to -16 LUFS with peaks under -1 dBFS", game.ID)
		}
	}
}
