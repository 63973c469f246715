package gametest

import (
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
	"marquee/internal/testenv"
)

const smallPanel = 800.0 / display.Width

// shapes are the canvases of screens of 16:9, 9:16, 4:3, 5:3, 21:9 and 3:4.
var shapes = func() (sizes []display.Vec) {
	for _, screen := range []display.Vec{{X: 1280, Y: 720}, {X: 720, Y: 1280}, {X: 1024, Y: 768}, {X: 800, Y: 480}, {X: 2560, Y: 1080}, {X: 768, Y: 1024}} {
		size, _ := display.Shape(screen.X, screen.Y)
		sizes = append(sizes, size)
	}
	return sizes
}()

// draw draws a frame, and fails on what would spoil it on a screen.
func draw(t *testing.T, canvas *display.Canvas, paint func()) {
	t.Helper()
	canvas.Begin(canvas.Scale())
	paint()
	canvas.Patches(func(patch display.Patch) {
		if b := patch.Bounds; b.Min.X < 0 || b.Min.Y < 0 || b.Max.X > display.PageSize || b.Max.Y > display.PageSize {
			t.Fatalf("a patch at %v lies off its page", b)
		}
	})
	for _, mark := range canvas.Marks() {
		if mark.Overflows || mark.Missing {
			t.Fatalf("text overflows its box or lacks a glyph: %+v", mark)
		}
	}
	sane := display.Whole.Inset(-1e5)
	for layer := display.Back; layer <= display.Front; layer++ {
		for _, vertex := range canvas.Batch(layer).Vertices {
			// SDL drops a whole batch for one such vertex.
			if uv := vertex.UV; !sane.Contains(vertex.At) || min(uv.X, uv.Y) < 0 || max(uv.X, uv.Y) > 1 {
				t.Fatalf("bad vertex %+v", vertex)
			}
		}
	}
}

func aViewShowsAWholeGameInEveryLanguageAndShapeAndChangesNothing(t *testing.T, s *subject) {
	for i, language := range spoken(s.game) {
		game, canvas := s.games(t)[i%3], display.NewCanvas(smallPanel)
		canvas.Inspect()
		replay, err := show.NewReplay(s.game, game.run, canvas, show.Options{Language: language.Tag, Names: [2]string{"ZOE", "Марко"}, Best: 100})
		if err != nil {
			t.Fatal(err)
		}
		for tick, step := 0, max(game.run.Ticks/testenv.Count(40, 400), 1); tick < game.run.Ticks+step; tick += step {
			replay.Seek(tick)
			canvas.Resize(shapes[tick/step%len(shapes)])
			draw(t, canvas, func() { replay.Draw(canvas, 0.5) })
		}
		for !replay.Ended() {
			replay.Tick()
			draw(t, canvas, func() { replay.Draw(canvas, 0.5) })
		}
		replay.Close()
		if got := replay.Match.Result(); got != game.result || len(replay.Words.Missing()) > 0 {
			t.Errorf("%s: the replay ends as %+v, want %+v; messages missing: %q", language.Tag, got, game.result, replay.Words.Missing())
		}
	}
}

// A view must also pick a game up in the middle, as when a save resumes.
func aViewTakesRandomControlsFromAnyTickAndItsRunReplays(t *testing.T, s *subject) {
	game, canvas := s.games(t)[0], display.NewCanvas(smallPanel)
	match, recorder, inputs := s.start(t, game.run.Header), run.NewRecorder(0), game.run.Inputs()
	for range game.run.Ticks / 3 {
		in := inputs.Next()
		recorder.Record(in)
		match.Step(in)
	}
	live, err := show.New(match, canvas, show.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	var queue input.Queue
	var in games.Input
	random := games.NewRand(3, 3)
	for tick := range testenv.Count(1500, 30000) {
		canvas.Resize(shapes[tick/250%len(shapes)])
		queue.Push(testenv.RandomEvent(random.Below))
		live.Settle()
		if live.Ready() {
			in.Reset()
			live.Control(queue.Next(), &in)
			live.Think(&in)
			recorder.Record(&in)
			live.Step(&in)
		} else {
			live.Rest()
		}
		if tick%10 == 0 {
			draw(t, canvas, func() { live.Draw(canvas, 1) })
		}
	}
	replayed, err := playback.Replay(t.Context(), s.game, decode(t, recorder.Flush(game.run.Bytes())))
	if err != nil || replayed.Result() != match.Result() {
		t.Errorf("played %+v, replayed %+v, %v", match.Result(), replayed.Result(), err)
	}
}

func illustrationsDraw(t *testing.T, game *games.Game) {
	pictures := []games.Illustration{game.Poster}
	if game.Logo != nil {
		pictures = append(pictures, game.Logo.Titled("Title"), game.Logo.Titled("Наслов на играта"))
	}
	for _, page := range game.Help {
		pictures = append(pictures, page.Picture)
	}
	if len(game.Help) == 0 || game.Music == nil {
		t.Error("a game needs help and music")
	}
	canvas := display.NewCanvas(smallPanel)
	for i, picture := range pictures {
		for seconds := float32(0); seconds < 12; seconds += 0.37 {
			draw(t, canvas, func() { picture(canvas, display.R(100, 100, 400, 300), seconds) })
			if len(canvas.Batch(display.Back).Indices)+len(canvas.Batch(display.Front).Indices) == 0 {
				t.Fatalf("picture %d is empty at %.2f s", i, seconds)
			}
		}
	}
}

func everyLanguageHasTheMessagesThatTheSharedScreensNeed(t *testing.T, game *games.Game) {
	english := messageIDs(t, game, "en")
	for _, id := range sharedMessageIDs(game) {
		if !slices.Contains(english, id) {
			t.Errorf("there is no message %q", id)
		}
	}
	for _, language := range spoken(game) {
		if ids := messageIDs(t, game, language.Tag); !slices.Equal(ids, english) {
			t.Errorf("%s has the messages %q, and English has %q", language.Tag, ids, english)
		}
	}
}

// spoken lists the languages that a game has a file for. In the others it speaks English.
func spoken(game *games.Game) []messages.Language {
	return slices.DeleteFunc(messages.Languages(), func(language messages.Language) bool {
		_, err := fs.Stat(game.Files, "messages/"+language.Tag+".json")
		return err != nil
	})
}

func sharedMessageIDs(game *games.Game) []string {
	ids := []string{"title", "tagline", "controls.touch", "controls.buttons"}
	for _, page := range game.Help {
		ids = append(ids, "help."+page.ID+".title", "help."+page.ID+".text")
	}
	for _, mode := range game.Modes {
		ids = append(ids, "mode."+mode.ID+".about")
	}
	for mode := range game.Versions() {
		ids = append(ids, "mode."+mode.ID)
		for _, twist := range mode.Twists {
			ids = append(ids, "twist."+twist)
		}
		for _, option := range mode.Options {
			ids = append(ids, "option."+option.ID)
			for _, value := range option.Values {
				ids = append(ids, "option."+option.ID+"."+value)
			}
		}
	}
	return ids
}

func messageIDs(t *testing.T, game *games.Game, language string) []string {
	t.Helper()
	var texts map[string]any
	file, err := fs.ReadFile(game.Files, "messages/"+language+".json")
	if err == nil {
		err = json.Unmarshal(file, &texts)
	}
	if err != nil {
		t.Fatal(err)
	}
	return slices.Sorted(maps.Keys(texts))
}
