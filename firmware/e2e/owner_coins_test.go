package e2e

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/store"
	"marquee/input"
	"marquee/internal/testenv"
	"marquee/internal/testenv/virtual"
	"marquee/internal/wire"
)

const twoCoinsAGame = "[cabinet]\nfree_play = no\ntimezone = UTC\n[coins]\nprice = 2\ninhibit_pin = 13\n"

func startWithCoins(t *testing.T, options rig.Options) *rig.Rig {
	t.Helper()
	options.Settings = twoCoinsAGame + options.Settings
	r := rig.Start(t, options)
	r.Chip.Wait(time.Second) // the acceptor's warm-up
	return r
}

// restartAfterPowerCut starts a cabinet with coins on the files of one that is still running.
func restartAfterPowerCut(t *testing.T, r *rig.Rig, options rig.Options) *rig.Rig {
	t.Helper()
	options.Data = t.TempDir()
	if err := os.CopyFS(options.Data, os.DirFS(r.Data)); err != nil {
		t.Fatal(err)
	}
	r.Stop()
	return startWithCoins(t, options)
}

func TestPulsesBecomeCreditsThatBuyAGameAndAreBookedByDay(t *testing.T) {
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			now := time.Date(2027, 3, 2, 4, 30, 0, 0, time.UTC) // still the venue's first of March
			r := startWithCoins(t, rig.Options{Settings: "pulses = 3", Hands: hands, Machine: clockAt(&now, true)})
			r.MustSay("CREDITS 0 / 2")
			playCard(r, "bricks")
			insertPulses(r, 5)
			r.WaitFor("till", 1)
			r.MustSay("1 credit")
			insertPulses(r, 4)
			r.WaitForPlay()
			r.Press(input.Service)
			now = now.Add(time.Hour)
			say(r, "owner.books")
			r.MustSay("2027-03-02", "Coins taken: 0")
			r.Choose("‹")
			r.MustSay("2027-03-01", "Coins taken: 3")
			if row := r.Find("Total").Y; r.Find("1").Y != row || r.Find("2").Y != row || r.Credits.Held() != 1 {
				t.Errorf("with %d credits left, the books say %q", r.Credits.Held(), r.Texts())
			}
			say(r, "owner.books.7")
			r.MustSay("2027-02-24 – 03-02", "Coins taken: 3")
		})
	}
}

func TestAnIncompleteTrainOfPulsesExpires(t *testing.T) {
	eachHands(t, rig.Options{Settings: twoCoinsAGame + "pulses = 2"}, func(t *testing.T, r *rig.Rig) {
		for range 6 {
			r.Chip.Wait(4 * time.Second)
			r.Tick(4 * oneSecond)
			insertPulses(r, 1)
		}
		r.Tick(4 * oneSecond)
		if r.Credits.Held() != 0 {
			t.Errorf("six lone pulses bought %d credits", r.Credits.Held())
		}
		r.Chip.Wait(4 * time.Second)
		insertPulses(r, 5)
		r.Tick(1)
		if r.Credits.Held() != 2 {
			t.Errorf("a train of five bought %d credits", r.Credits.Held())
		}
	})
}

func TestAPaidGameIsResumedFreeAfterAPowerCutAndNoEndlessModeIsOnSale(t *testing.T) {
	eachHands(t, rig.Options{Settings: twoCoinsAGame}, func(t *testing.T, r *rig.Rig) {
		r.Chip.Wait(time.Second)
		insertPulses(r, 3)
		r.OpenOptions("trains")
		if r.Says("Practice") {
			t.Error("a credit would buy a game with no end")
		}
		r.Choose("Arcade")
		say(r, "setup.play")
		r.WaitForPlay()
		r.Tick(2 * oneSecond)
		r.Pause()
		r.MustSay("Restarting costs 2 credits")
		r = restartAfterPowerCut(t, r, rig.Options{Hands: r.Hands})
		r.WaitFor("interrupted", 1)
		say(r, "pause.resume")
		r.WaitForPlay()
		if r.Credits.Held() != 1 || len(r.Logged("tick=0")) > 0 {
			t.Errorf("%d credits are left, or the game began again", r.Credits.Held())
		}
	})
}

func TestACoinIsStoredWhileTheFrameLoopStandsStill(t *testing.T) {
	r := startWithCoins(t, rig.Options{})
	r.Hold(0, input.Coin)
	r.Hold(0, 0)
	r.CatchUp()
	if held, err := r.Store.Credits(t.Context()); held != 1 {
		t.Errorf("%d credits: %v", held, err)
	}
}

func TestAnEncodersCoinKeyCountsEvenTwiceInAFrame(t *testing.T) {
	r := startWithCoins(t, rig.Options{})
	for _, kind := range []uint32{sdl.KEYDOWN, sdl.KEYUP, sdl.KEYDOWN, sdl.KEYUP} {
		virtual.Push(sdl.KeyboardEvent{Type: kind, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_5}})
	}
	r.Tick(3)
	if r.Credits.Held() != 2 {
		t.Errorf("%d credits", r.Credits.Held())
	}
}

func TestCoinsAreRefusedWhenClosedAndBuyNothingInFreePlay(t *testing.T) {
	now := time.Date(2027, 3, 1, 21, 0, 0, 0, time.UTC)
	r := startWithCoins(t, rig.Options{Settings: "[cabinet]\nhours = 10-22", Machine: clockAt(&now, true)})
	expect := func(when string, refused bool) {
		t.Helper()
		r.Tick(oneSecond)
		if low, _ := r.Chip.State(13); low != refused {
			t.Errorf("%s, coins are refused: %t", when, low)
		}
	}
	expect("open", false)
	now = now.Add(2 * time.Hour)
	expect("closed", true)
	now = now.Add(12 * time.Hour)
	expect("open again", false)
	r.Press(input.Service)
	say(r, "owner.price", "owner.on")
	expect("in free play", true)
	insertPulses(r, 1)
	if r.Credits.Held() != 0 {
		t.Error("a coin in free play is a credit")
	}
}

func TestTheLaterPriceWinsBetweenTheOperatorAndTheScreen(t *testing.T) {
	now := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	r := startWithCoins(t, rig.Options{Machine: clockAt(&now, true)})
	expect := func(remote wire.Remote, price int, bricksOff bool) {
		t.Helper()
		if err := r.Store.Apply(t.Context(), store.Request{}, wire.Synced{Time: now.UnixMilli(), Venue: &wire.Venue{Revision: remote.Changed.String(), Remote: remote}}); err != nil {
			t.Fatal(err)
		}
		_, _ = r.Sync.Once(t.Context()) // with no server it only reads the store again
		r.Tick(oneSecond + 1)
		if r.Credits.Price() != price || r.Settings.Cabinet.GamesOff.Has("bricks") != bricksOff {
			t.Errorf("after %+v the price is %d, and %q is off", remote, r.Credits.Price(), r.Settings.Cabinet.GamesOff)
		}
	}
	expect(wire.Remote{Changed: now, Price: new(5), GamesOff: []string{"bricks", "a newer game"}}, 5, true)
	now = now.Add(time.Hour)
	r.Press(input.Service)
	say(r, "owner.price")
	inRow(t, r, "owner.coins.price", "+")
	expect(wire.Remote{Changed: now.Add(-time.Minute), Price: new(3)}, 6, false)
	expect(wire.Remote{Changed: now.Add(time.Minute), Price: new(3), Message: "Quiz tonight"}, 6, false)
	expect(wire.Remote{Changed: now.Add(time.Hour), Price: new(0)}, 0, false)
}

const victimsData = "MARQUEE_TEST_VICTIM"

// TestCreditsSurviveRandomKills runs itself as the victim, which says what it does and what it shows.
func TestCreditsSurviveRandomKills(t *testing.T) {
	if data := os.Getenv(victimsData); data != "" {
		feedCoinsUntilKilled(startWithCoins(t, rig.Options{Data: data}))
	}
	random, data, said := rand.New(rand.NewPCG(8, 2)), t.TempDir(), map[string]int{}
	for kill := range testenv.Count(8, 100) {
		runVictim(t, data, random, said)
		held, coins, books := readTill(t, data)
		if coins < said["shown"] || coins > said["inserted"] || coins != held+books.Credits {
			t.Fatalf("kill %d: %d coins are booked, %d held and %d spent, after %v", kill, coins, held, books.Credits, said)
		}
		if books.Credits != 2*books.Plays || books.Plays > said["chosen"] || books.Plays < said["started"] {
			t.Fatalf("kill %d: %d credits paid for %d games, after %v", kill, books.Credits, books.Plays, said)
		}
	}
	t.Log(said)
	if said["shown"] == 0 || said["started"] == 0 || said["resumed"] == 0 {
		t.Error("the kills came too early to show anything")
	}
}

func feedCoinsUntilKilled(r *rig.Rig) {
	leave := func(event string) {
		r.Until("the game", 5, func() bool { return r.Scene() == "play" })
		fmt.Println(event)
		r.WaitForPlay()
		r.Pause()
		say(r, "pause.leave")
	}
	r.Tick(30)
	if r.Scene() != "carousel" {
		r.Press(input.A)
		leave("resumed")
	}
	for {
		before := r.Credits.Held()
		fmt.Println("inserted")
		insertPulses(r, 1)
		if r.Says(r.Text("owner.credits.held", "Count", before+1)) {
			fmt.Println("shown")
		}
		if r.Credits.Held() >= r.Credits.Price() {
			fmt.Println("chosen")
			playCard(r, "bricks")
			leave("started")
		}
	}
}

func runVictim(t *testing.T, data string, random *rand.Rand, said map[string]int) {
	t.Helper()
	victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), victimsData+"="+data, "TMPDIR="+t.TempDir())
	output, err := victim.StdoutPipe()
	if err == nil {
		err = victim.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(output)
	for left := 1 + random.IntN(14); lines.Scan(); left-- {
		said[lines.Text()]++
		if left == 1 {
			time.Sleep(time.Duration(random.IntN(2000)) * time.Microsecond)
			_ = victim.Process.Kill() // whether it died of this is checked below
		}
	}
	_ = victim.Wait()
	if victim.ProcessState.Exited() {
		t.Fatalf("the victim ended by itself: %v", said)
	}
}

func readTill(t *testing.T, data string) (held, coins int, bricks store.Takings) {
	t.Helper()
	kept, err := store.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	defer kept.Close()
	lines, err := kept.Books(t.Context(), time.Time{}, time.Now().AddDate(100, 0, 0))
	if err == nil {
		held, err = kept.Credits(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		coins += line.Coins
		if line.Game != "" {
			bricks = line
		}
	}
	return held, coins, bricks
}
