package catalog_test

import (
	"maps"
	"slices"
	"testing"

	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/testenv"
	"marquee/internal/tutorial/moles"
)

// subject is one mode of one game.
type subject struct {
	game *games.Game
	mode games.Mode
}

// eachGame runs a test as Test/GAME, on the catalogue and on the tutorial's game.
func eachGame(t *testing.T, test func(*testing.T, *games.Game)) {
	t.Helper()
	all := catalog.All()
	if _, adopted := catalog.Find(moles.Game.ID); !adopted {
		all = append(all, moles.Game)
	}
	for _, game := range all {
		t.Run(game.ID, func(t *testing.T) { test(t, game) })
	}
}

// subjects lists a game's modes, but for those that need a player's own level.
func subjects(game *games.Game) (all []subject) {
	for _, mode := range game.Modes {
		if !slices.ContainsFunc(mode.Options, func(o games.Option) bool { return len(o.Values) == 0 }) {
			all = append(all, subject{game, mode})
		}
	}
	return all
}

// eachMode runs a test as Test/GAME/MODE.
func eachMode(t *testing.T, test func(*testing.T, subject)) {
	t.Helper()
	eachGame(t, func(t *testing.T, game *games.Game) {
		t.Helper()
		for _, s := range subjects(game) {
			t.Run(s.mode.ID, func(t *testing.T) { test(t, s) })
		}
	})
}

// headers deals set-ups that go through the difficulties, and the options' values, in turn.
func (s subject) headers() (all []run.Header) {
	for i := range testenv.Count(3, 24) {
		options := map[string]string{}
		for _, option := range s.mode.Options {
			options[option.ID] = option.Values[i%len(option.Values)]
		}
		all = append(all, run.Header{
			ID:    "0123456789abcdef0123456789abcdef",
			Setup: games.Setup{Mode: s.mode.ID, Difficulty: games.Difficulties()[i%3], Seed: uint64(i + 1), Options: maps.Clone(options)},
		})
	}
	return all
}

func (s subject) start(tb testing.TB, header run.Header) *playback.Match {
	tb.Helper()
	match, err := playback.Start(s.game, header)
	if err != nil {
		tb.Fatalf("starting %+v: %v", header.Setup, err)
	}
	return match
}

// played is a bot's whole game.
type played struct {
	file   []byte
	run    *run.Run
	result playback.Result
}

func (s subject) play(tb testing.TB, header run.Header, skill games.Skill) played {
	tb.Helper()
	match := s.start(tb, header)
	file, err := match.Simulate(tb.Context(), match.Bots(skill))
	if err != nil {
		tb.Fatal(err)
	}
	return played{file, decode(tb, file), match.Result()}
}

func decode(tb testing.TB, file []byte) *run.Run {
	tb.Helper()
	recorded, err := run.Decode(file)
	if err != nil {
		tb.Fatal(err)
	}
	return recorded
}

var playedByMode = map[string][]played{}

// games returns a game for each of the headers, played once for all the tests.
func (s subject) games(tb testing.TB) []played {
	tb.Helper()
	key := s.game.ID + "/" + s.mode.ID
	if playedByMode[key] == nil {
		for i, header := range s.headers() {
			playedByMode[key] = append(playedByMode[key], s.play(tb, header, games.Novice+games.Skill(i%2)))
		}
	}
	return playedByMode[key]
}
