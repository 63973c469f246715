package copies_test

import (
	"slices"
	"testing"

	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv"
	"marquee/internal/testenv/must"
	"marquee/server/internal/copies"
	"marquee/server/internal/servertest"
)

const minute = 60 * games.TicksPerSecond

// challenge is a ranked mode on one day's seed.
type challenge struct {
	game *games.Game
	mode games.Mode
}

func eachChallenge(t *testing.T, test func(*testing.T, challenge)) {
	t.Helper()
	for _, game := range catalog.All() {
		for _, mode := range game.Modes {
			if _, err := game.Complete(games.Setup{Mode: mode.ID}); err == nil && mode.Ranked {
				t.Run(game.ID+"/"+mode.ID, func(t *testing.T) { test(t, challenge{game, mode}) })
			}
		}
	}
}

func (c challenge) start() *playback.Match {
	setup := games.Setup{Mode: c.mode.ID, Seed: run.DailySeed(c.game.ID, "2030-03-27")}
	return must.Get(playback.Start(c.game, run.Header{ID: run.NewID(), Setup: setup}))
}

func (c challenge) play(skill games.Skill, person, ticks int) []byte {
	match := c.start()
	return servertest.RunFile(match, ticks, servertest.Person(match, skill, uint64(person)))
}

// record writes inputs down without playing them.
func record(ticks int, play func(*games.Input)) *run.Run {
	recorder := run.NewRecorder(0)
	for range ticks {
		var in games.Input
		play(&in)
		recorder.Record(&in)
	}
	header := must.Get(playback.Start(catalog.All()[0], run.Header{ID: run.NewID()})).Header
	return must.Get(run.Decode(recorder.Flush(header.Bytes())))
}

func TestAThousandHonestPairsAreNoCopies(t *testing.T) {
	const people = 46 // who make 1,035 pairs
	eachChallenge(t, func(t *testing.T, c challenge) {
		var runs []*run.Run
		var nearest copies.Overlap
		for person := range people {
			// All are of one skill, so that they share their answers and even their mistakes.
			played := must.Get(run.Decode(c.play(games.Expert, person, testenv.Count(2, 20)*minute)))
			for earlier, other := range runs {
				overlap := copies.Compare(played, other, c.mode)
				if overlap.Copied() {
					t.Errorf("person %d is said to copy person %d: %+v", person, earlier, overlap)
				}
				if overlap.Shared*nearest.Fewest >= nearest.Shared*overlap.Fewest {
					nearest = overlap
				}
			}
			runs = append(runs, played)
		}
		t.Logf("the nearest pair: %+v", nearest)
		if own := copies.Compare(runs[0], runs[0], c.mode); !own.Copied() {
			t.Errorf("these runs are too short to tell anything: %+v", own)
		}
	})
}

func TestAnAlteredCopyIsFoundAndRecognised(t *testing.T) {
	eachChallenge(t, func(t *testing.T, c challenge) {
		runFile := c.play(games.Expert, 1, 3*minute)
		original := must.Get(run.Decode(runFile))
		for name, alter := range map[string]func(int, *games.Input){
			"its last tick changed": func(tick int, in *games.Input) {
				if tick == original.Ticks-1 {
					in.Axes[0][0]++
				}
			},
			"its last fifth dropped": func(tick int, in *games.Input) {
				if tick > original.Ticks*4/5 {
					in.Reset()
				}
			},
			"noise on an unused seat": func(tick int, in *games.Input) {
				if !c.mode.Team { // which uses both
					in.Axes[1], in.Held[1] = [4]int16{int16(tick), int16(-tick)}, uint8(tick)
				}
			},
		} {
			altered := record(original.Ticks, servertest.Copier(runFile, alter))
			if overlap := copies.Compare(altered, original, c.mode); !overlap.Copied() {
				t.Errorf("with %s it passes: %+v", name, overlap)
			}
			kept, sought := copies.Take(original, c.mode).Kept, copies.Take(altered, c.mode).Sought
			if missed := slices.DeleteFunc(slices.Clone(kept), func(hash int64) bool { return slices.Contains(sought, hash) }); 2*len(missed) > len(kept) {
				t.Errorf("with %s it misses %d of the original's %d hashes", name, len(missed), len(kept))
			}
		}
	})
}

func TestWhatHonestPlayersShareIsNoCopy(t *testing.T) {
	for name, play := range map[string]func(person, tick int, in *games.Input){
		"touching nothing": func(int, int, *games.Input) {},
		"holding the stick from the start": func(person, tick int, in *games.Input) {
			in.Axes[0][0] = int16(min(tick, 30))
			if person == 1 && tick > minute/2 {
				in.Axes[0][0] = int16(tick % 7)
			}
		},
		"autofire": func(person, tick int, in *games.Input) {
			in.Held[0], in.Axes[0][0] = uint8(tick/3%2), int16((tick+person*17)/50%3)
		},
		"the computer's replies": func(person, tick int, in *games.Input) {
			if tick%100 == 0 {
				in.Add(games.Move{Seat: playback.ComputerSeat})
			} else if tick%200 == 10+person {
				in.Add(games.Move{})
			}
		},
	} {
		var runs [2]*run.Run
		for person := range runs {
			tick := 0
			runs[person] = record(minute, func(in *games.Input) { play(person, tick, in); tick++ })
		}
		if overlap := copies.Compare(runs[0], runs[1], games.Mode{Computer: true}); overlap.Copied() {
			t.Errorf("%s: %+v", name, overlap)
		}
	}
}
