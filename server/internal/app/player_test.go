package app_test

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/bricks"
	"marquee/games/catalog"
	"marquee/games/messages"
	"marquee/internal/names"
	"marquee/internal/run"
	"marquee/internal/testenv/browser"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
	"marquee/server/internal/app"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

// fits is true if no part of the television's page is cut off.
const fits = `[document.documentElement, ...document.querySelectorAll(".shown .column, .shown .bill, main, footer")].every((e) => e.scrollHeight <= e.clientHeight + 1)`

func TestTheTelevisionRotatesUpdatesAndRecoversByItself(t *testing.T) {
	s, tab := newSite(t, app.Config{}), browser.Open(t)
	venue := s.addVenue("Kávézó Corner")
	tab.Resize(1920, 1080)
	tab.Go(s.URL + "/tv/" + strings.ToUpper(venue.ID))
	tab.Expect("Kávézó Corner", "Be the first")
	look := func(name string) {
		t.Helper()
		tab.Await(`document.getAnimations().every((animation) => animation.playState === "finished")`)
		tab.Shot(name)
		if !browser.Eval[bool](tab, fits) {
			t.Errorf("%s does not fit the screen", name)
		}
	}

	cabinet := s.playMonth(venue)
	s.deliver(cabinet, servertest.Play(bricks.Game, run.Header{Setup: games.Setup{Seed: 1}}, games.Expert, "Newcomer", s.Now()))
	tab.Await(`document.querySelector(".shown .fresh")?.innerText.includes("Newcomer") === true`)
	tab.Expect("TODAY", "THIS WEEK", "ALL TIME")
	look("tv-board")
	tab.Await(`!document.querySelector(".shown").dataset.key.startsWith("bricks/classic/normal")`)

	s.down.Store(true)
	s.front.CloseClientConnections()
	tab.AwaitText("Reconnecting")
	venue.Language = "hu"
	by, ends := store.Actor{Venue: venue.ID}, s.Now().Add(2*time.Hour)
	must.Do(s.SaveVenue(s.ctx, by, venue))
	must.Get(s.AddTournament(s.ctx, by, store.Tournament{
		Name: strings.Repeat("Péntek esti kupa ", 4), Board: "bricks/classic/normal/1", Starts: s.Now().Add(-time.Hour), Ends: ends, BestOf: 5,
	}, nil))
	for range 5 { // the widest name wins
		s.deliver(cabinet, s.playBricks(strings.Repeat("W", names.MaxLength), games.Expert))
	}
	s.deliver(cabinet, s.playBricks("In the dark", games.Novice))
	s.down.Store(false)
	tab.AwaitText("HÁTRALÉVŐ IDŐ")
	tab.Await(`/^01:5\d:\d\d$/.test(document.querySelector("[data-until]").innerText)`)
	tab.Expect("Élő", "In the dark")
	look("tv-tournament")

	s.ahead.Store(int64(time.Until(ends) - time.Second))
	must.Do(s.ReplaceJoinCode(s.ctx, by)) // any change wakes the television
	tab.Await(`document.querySelector(".winner") !== null`)
	look("tv-winner")

	browser.Eval[string](tab, `document.body.dataset.release = "older"`)
	must.Do(s.ReplaceJoinCode(s.ctx, by))
	tab.Await(`document.body.dataset.release !== "older" && document.querySelector(".shown") !== null`)
}

// raceBacklog sends a new score while another cabinet's runs are being verified. It
// returns how long that took to show on the television, and how many runs were left.
func raceBacklog(tb testing.TB, runs int) (took time.Duration, left int) {
	tb.Helper()
	s, tab := newSite(tb, app.Config{}), browser.Open(tb)
	venue := s.addVenue("Corner Café")
	backlog, here := servertest.NewCabinet("Back from repair", venue.JoinCode), servertest.NewCabinet("Here", venue.JoinCode)
	for range runs {
		backlog.Add(s.playBricks("Zoe", games.Novice))
	}
	tab.Go(s.URL + "/tv/" + venue.ID)
	for backlog.Held < len(backlog.Records) {
		must.Do(backlog.Sync(s.front.Client(), s.URL))
	}
	here.Add(s.playBricks("Newcomer", games.Expert))
	sent := time.Now()
	must.Do(here.Sync(s.front.Client(), s.URL))
	tab.AwaitText("Newcomer")
	return time.Since(sent), must.Get(s.Queued(s.ctx))
}

func TestANewScoreReachesTheTelevisionAheadOfAnotherCabinetsBacklog(t *testing.T) {
	if _, left := raceBacklog(t, 1500); left == 0 {
		t.Error("the new score waited for the whole backlog")
	}
}

func BenchmarkNewScoreToTelevision(b *testing.B) {
	for b.Loop() {
		took, left := raceBacklog(b, 10_000)
		b.ReportMetric(float64(took.Milliseconds()), "ms-to-screen")
		b.ReportMetric(float64(left), "runs-left")
	}
}

func TestAPhoneOpensAScoreBeforeItArrivesAndWatchesAnyGame(t *testing.T) {
	viewer := t.TempDir()
	programs.Run(t, "go", "run", "marquee/server/cmd/buildviewer", "marquee/server/cmd/marquee-viewer", viewer)
	s, tab := newSite(t, app.Config{Player: os.DirFS(viewer)}), browser.Open(t)
	venue := s.addVenue("Kávézó Corner")
	cabinet := servertest.NewCabinet("", venue.JoinCode)
	tab.Resize(375, 740)
	for i, game := range catalog.All() {
		var record wire.Record
		for record.Score == nil || record.Score.Points == 0 { // the seed is drawn, and a zero takes no place
			record = servertest.Play(game, run.Header{Setup: games.Setup{Difficulty: games.Easy}}, games.Novice, "Марко", s.Now())
		}
		page := wire.ScoreURL(s.URL, record.ID)
		if i == 0 {
			tab.Go(page)
			tab.Expect("Your score is on its way")
			tab.Shot("score-waiting")
		}
		s.deliver(cabinet, record)
		if i > 0 {
			tab.Go(page)
		}
		tab.AwaitText("#1 at Kávézó Corner")
		tab.AwaitText("Watch the run")
		if i == 0 {
			s.watchThroughNetworkCuts(tab)
		} else {
			tab.Click("Watch the run")
		}
		tab.Await(`document.querySelector("[type=range]").value > 0`)
		browser.Eval[any](tab, `document.querySelector(".pause").click()`)
		seek := func(tick int64) {
			browser.Eval[bool](tab, fmt.Sprintf(`((bar) => (bar.value = %d, bar.dispatchEvent(new Event("change"))))(document.querySelector("[type=range]"))`, tick))
		}
		seek(record.Score.Ticks)
		tab.Await(fmt.Sprintf(`document.querySelector(".replay").dataset.score == %d`, record.Score.Points))
		middle := min(record.Score.Ticks/2, 900)
		seek(middle)
		tab.Shot("replay-" + game.ID)
		tab.Await(fmt.Sprintf(`((c) => c.height > c.width)(document.querySelector("canvas")) == %t`, game.AnyShape))
		if replayColours(tab) < 100 {
			t.Errorf("%s's replay is blank", game.ID)
		}
		tab.Await(fmt.Sprintf(`document.querySelector("[type=range]").value == %d`, middle))
	}

	forged, damaged := s.playBricks("Forged", games.Idle), s.playBricks("Damaged", games.Idle)
	forged.Score.Points, damaged.Score.RunFile = 999_999, []byte("not a run")
	s.deliver(cabinet, forged, damaged)
	s.visitor("owner", venue.ID, store.Owner)
	tab.SignIn(s.URL, "owner", password)
	for id, outcome := range map[string]string{
		forged.ID:  `document.querySelector("[type=range]").value > 0`,
		damaged.ID: `document.querySelector(".watch").innerText.includes("damaged")`,
	} {
		tab.Go(s.URL + "/v/" + venue.ID + "/scores/" + id)
		tab.Expect("rejected")
		tab.Click("Watch the run")
		tab.Await(outcome)
	}
	tab.Shot("replay-rejected")
}

// watchThroughNetworkCuts fails each of the viewer's downloads in turn, and tries again.
func (s *site) watchThroughNetworkCuts(tab *browser.Tab) {
	const offline = "The run could not be loaded"
	words := "Watch the run"
	for _, ending := range []string{"/run", "/wasm_exec.js", "/player.wasm"} {
		s.cut.Store(&ending)
		tab.Click(words)
		tab.AwaitText(offline)
		words = offline
	}
	tab.Shot("replay-offline")
	s.cut.Store(nil)
	tab.Click(words)
}

// replayColours counts the colours in the replay's picture.
func replayColours(tab *browser.Tab) int {
	box := browser.Eval[[]float64](tab, `((r) => [r.left, r.top + scrollY, r.right, r.bottom + scrollY])(document.querySelector("canvas").getBoundingClientRect())`)
	picture, colours := must.Get(png.Decode(bytes.NewReader(tab.Picture()))), map[any]bool{}
	const corner = 16
	for y := box[1] + corner; y < box[3]; y++ {
		for x := box[0] + corner; x < box[2]-corner; x++ {
			colours[picture.At(int(x), int(y))] = true
		}
	}
	return len(colours)
}

func TestAPublicPageShowsOnlyWhatMayBeSeen(t *testing.T) {
	s := newSite(t, app.Config{})
	venue, phone := s.addVenue("Corner Café"), s.stranger()
	day := venue.Day(s.Now()).Format(time.DateOnly)
	daily := servertest.Play(bricks.Game, run.Header{Daily: day, Setup: games.Setup{Seed: run.DailySeed("bricks", day)}}, games.Idle, "Zoe", s.Now())
	hidden := s.playBricks("Rude", games.Idle)
	s.deliver(servertest.NewCabinet("", venue.JoinCode), daily, hidden)
	must.Do(s.SetHidden(s.ctx, store.Actor{Venue: venue.ID}, hidden.ID, true))

	for _, path := range []string{"/s/" + hidden.ID, "/s/" + hidden.ID + "/run", "/s/" + daily.ID + "/run", "/s/nonsense", "/tv/nowhere"} {
		if got := phone.get(path); got.status != http.StatusNotFound || strings.Contains(got.body, "Rude") {
			t.Errorf("%s: status %d\n%s", path, got.status, got.body)
		}
	}
	for _, code := range []string{"nonsense", wire.NewID(), strings.Repeat("z", wire.ShareCodeLength), wire.ShareCode(daily.ID)[1:]} {
		phone.get("/s/"+code).expect(t, http.StatusNotFound, "There is no such score")
	}
	phone.get("/s/"+strings.ToUpper(wire.ShareCode(daily.ID))).expect(t, http.StatusOK, "Zoe")
	phone.get("/s/"+daily.ID).expect(t, http.StatusOK, "once its day is over")
	s.ahead.Store(int64(time.Until(venue.On(venue.Day(s.Now()), 1).Add(time.Hour))))
	phone.get(wire.RunPath(daily.ID)).expect(t, http.StatusNotFound) // it is still that day farther west
	s.ahead.Store(int64(49 * time.Hour))
	phone.get(wire.RunPath(daily.ID)).expect(t, http.StatusOK)
	phone.get("/s/"+daily.ID+"/run").expect(t, http.StatusOK, string(daily.Score.RunFile))

	for _, language := range messages.Languages() {
		phone.header.Set("Accept-Language", "ja, "+language.Tag+"-XX;q=0.8")
		phone.get("/s/"+daily.ID).expect(t, http.StatusOK, `<html lang="`+language.Tag+`">`)
	}
}

func TestAnErasedScoresLinkSaysSoInEveryLanguage(t *testing.T) {
	s := newSite(t, app.Config{})
	venue, record, phone := s.addVenue("Corner Café"), s.playBricks("Zoe", games.Idle), s.stranger()
	s.deliver(servertest.NewCabinet("", venue.JoinCode), record)
	must.Get(s.Erase(s.ctx, store.Actor{Venue: venue.ID}, "Zoe"))
	for language, words := range map[string]string{"en": "has been erased", "hu": "törölték", "it": "cancellato", "mk": "избришан"} {
		phone.header.Set("Accept-Language", language)
		for _, path := range []string{wire.ScoreURL("", record.ID), "/s/" + record.ID} {
			got := phone.get(path)
			got.expect(t, http.StatusGone, words)
			if got.header.Get("Refresh") != "" {
				t.Errorf("%s goes on waiting", path)
			}
		}
	}
}

func TestAQRCodeGivesNobodyTheMeansToTakeItsScoresPlace(t *testing.T) {
	s := newSite(t, app.Config{})
	genuine, squatter := s.playBricks("Zoe", games.Idle), s.playBricks("Mallory", games.Idle)
	page := wire.ScoreURL("", genuine.ID)
	squatter.ID = strings.TrimPrefix(page, "/s/")
	s.deliver(servertest.NewCabinet("", s.addVenue("Elsewhere").JoinCode), squatter)
	s.stranger().get(page).expect(t, http.StatusOK, "on its way")
	s.deliver(servertest.NewCabinet("", s.addVenue("Corner Café").JoinCode), genuine)
	s.stranger().get(page).expect(t, http.StatusOK, "Zoe")
}
