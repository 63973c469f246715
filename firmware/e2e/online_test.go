package e2e

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games/messages"
	"marquee/internal/testenv/pixeekclient"
	"marquee/internal/testenv/postgres"
	"marquee/internal/testenv/programs"
)

func settingsFor(t *testing.T, venue programs.Venue, url string) string {
	t.Helper()
	settings, err := os.ReadFile(venue.Settings(t, url))
	if err != nil {
		t.Fatal(err)
	}
	return string(settings)
}

func awaitServer(t *testing.T, r *rig.Rig) {
	t.Helper()
	programs.Await(t, "the cabinet to join", r.Online.Available)
}

func startReplicas(t *testing.T) [2]*programs.Server {
	t.Helper()
	database := postgres.Start(t).NewDatabase()
	return [2]*programs.Server{programs.StartServer(t, database), programs.StartServer(t, database)}
}

func TestTwoCabinetsAgreeOnTheWinnerOverASlowNetworkThatDropsOnce(t *testing.T) {
	single := programs.StartServer(t, "")
	var matches sync.WaitGroup // side by side, since each mostly waits
	for where, servers := range map[string][2]*programs.Server{"one server": {single, single}, "two replicas": startReplicas(t)} {
		venues := [2]programs.Venue{servers[0].AddVenue("North"), servers[0].AddVenue("South")}
		for kind := range matchKinds {
			matches.Go(func() {
				t.Run(where+"/"+kind, func(t *testing.T) {
					networks := [2]*relay{startRelay(t, servers[0].URL), startRelay(t, servers[1].URL)}
					zoe := startRival(t, kind, "ZOE", settingsFor(t, venues[0], networks[0].URL))
					kim := startRival(t, kind, "KIM", settingsFor(t, venues[1], networks[1].URL))
					zoe.next()
					networks[0].cut(2 * time.Second)
					// In Trax the lot decides who is Red.
					if first, second := zoe.next(), kim.next(); first != second || kind != "trax" && first != "ZOE wins!" {
						t.Errorf("one cabinet says %q, and the other %q", first, second)
					}
				})
			})
		}
	}
	matches.Wait()
}

func TestAChallengerIsAnnouncedAndAMatchWhoseRefereeDiesIsRefunded(t *testing.T) {
	servers := startReplicas(t)
	venue := servers[0].AddVenue("Arcade")
	startRival(t, "trax", "KIM", settingsFor(t, venue, servers[0].URL)) // who waits, so that replica is the referee
	r := rig.Start(t, rig.Options{Settings: settingsFor(t, venue, servers[1].URL) + "\n[cabinet]\nfree_play = no"})
	if _, err := r.Store.AddCoins(t.Context(), 1, 1); err != nil {
		t.Fatal(err)
	}
	r.Credits.Recount()
	r.WaitFor("attract", 60)
	r.RealTime = true
	const challenge = "KIM wants to play Trax!"
	r.Until("the announcement", 90, func() bool { return r.Says(challenge) })
	r.Shot("online-attract")
	r.Tap(display.Whole.Centre())
	r.WaitFor("carousel", 1)
	lookInEveryLanguage(r, "online-carousel")
	r.Choose(challenge)
	r.Until("the match", 60, func() bool { return r.Scene() == "play" })
	r.WaitForPlay()
	r.MustSay("KIM", "Guest")
	if r.Credits.Held() != 0 {
		t.Errorf("the match was not paid for")
	}

	servers[0].Kill()
	r.WaitFor("broken", 60)
	r.MustSay("You have your credit back")
	r.Shot("online-void")
	say(r, "dialog.ok")
	r.MustSay("1 CREDIT")
	if len(storedSaves(t, r)) > 0 {
		t.Error("the match can be resumed")
	}
}

func TestAPlayerWhoWaitsInVainIsOfferedAnotherGameAndPaysOnlyForThat(t *testing.T) {
	server := programs.StartServer(t, "")
	eachHands(t, rig.Options{Settings: settingsFor(t, server.AddVenue("Arcade"), server.URL) + "\n[cabinet]\nfree_play = no"}, func(t *testing.T, r *rig.Rig) {
		if _, err := r.Store.AddCoins(t.Context(), 2, 2); err != nil {
			t.Fatal(err)
		}
		r.Credits.Recount()
		goOnline(t, r, "fight", "Z")
		r.RealTime = false
		r.WaitFor("waiting", 1)
		r.Until("the offer", 15, func() bool { return r.Says("Two players here") })
		lookInEveryLanguage(r, "online-nobody")
		if count := repaints(r); count > 1 {
			t.Errorf("the wait repaints %d times a second, and only its clock should", count)
		}
		say(r, "online.alone")
		r.WaitForPlay()
		if r.Credits.Held() != 1 {
			t.Errorf("%d of 2 credits are left", r.Credits.Held())
		}
	})
}

func TestAClientOfThePublishedProtocolPlaysAgainstACabinet(t *testing.T) {
	port := programs.FreeAddress(t)
	server := programs.StartServer(t, "", "--pixeek-listen", port)
	settings := settingsFor(t, server.AddVenue("Arcade"), server.URL)
	for kind, play := range map[string]func(*pixeekclient.Match) error{
		"fight": func(match *pixeekclient.Match) error {
			if err := match.Send(match.Finds()...); err != nil { // at a point each
				return err
			}
			if updates, final, err := match.AwaitFinish(); err != nil || len(updates) != 4 || final <= 5 {
				return fmt.Errorf("heard of the scores %v and %d: %w", updates, final, err)
			}
			return nil
		},
		"timer": func(match *pixeekclient.Match) error {
			if won, err := match.PlayTimer(2); won {
				return fmt.Errorf("won by running out of time: %w", err)
			}
			return nil
		},
	} {
		t.Run(kind, func(t *testing.T) {
			connection, err := pixeekclient.Ask(port, pixeekclient.Request{Name: "{TCP}", Mode: kind, Difficulty: "easy", Layout: "rectangle"})
			if err != nil {
				t.Fatal(err)
			}
			defer connection.Close()
			played := make(chan error, 1)
			go func() {
				match, err := connection.AwaitStart()
				if err == nil {
					err = play(match)
				}
				played <- err
			}()
			r := rig.Start(t, rig.Options{Settings: settings})
			goOnline(t, r, kind, "ZOE")
			r.Until("the match", 60, func() bool { return r.Scene() == "play" })
			r.WaitForPlay()
			r.MustSay("{TCP}")
			matchKinds[kind].play(t, r, "ZOE", func() {})
			r.WaitFor("results", 60)
			r.MustSay("ZOE wins!")
			if err := <-played; err != nil {
				t.Error("the client:", err)
			}
		})
	}
}

func TestAWaitThatLosesItsServerSaysSoInEveryLanguage(t *testing.T) {
	server := programs.StartServer(t, "")
	r := rig.Start(t, rig.Options{Settings: settingsFor(t, server.AddVenue("Arcade"), server.URL)})
	goOnline(t, r, "fight", "Z")
	r.WaitFor("waiting", 1)
	lookInEveryLanguage(r, "online-waiting-early")
	server.Kill()
	r.Until("the outage to be told", 60, func() bool { return r.Says("cannot be reached") })
	lookInEveryLanguage(r, "online-unreachable")

	line := r.Marks()[slices.IndexFunc(r.Marks(), func(m display.Mark) bool { return m.Text == r.Text("online.unreachable") })].Box
	for _, language := range messages.Languages() {
		r.Visitor.Language = language.Tag
		if !r.Canvas.Text(r.Text("online.refused"), line, display.Style{Size: 40, Wrap: true}) {
			t.Errorf("%s: a refusal would not fit in that line", language.Tag)
		}
	}
}
