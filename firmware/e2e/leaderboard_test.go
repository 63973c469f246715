package e2e

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"periph.io/x/conn/v3/gpio"

	"marquee/display"
	"marquee/firmware/internal/outbox"
	"marquee/firmware/internal/rig"
	"marquee/input"
	"marquee/internal/testenv/browser"
	"marquee/internal/testenv/programs"
)

// findOnServer signs in as the venue's operator, and reads a verified score off the page.
func findOnServer(t *testing.T, server *programs.Server, venue programs.Venue, player string, score int64) {
	t.Helper()
	if rows := server.Settled(venue, 1); len(rows) != 1 || rows[0]["status"] != "verified" {
		t.Fatalf("the server has %v", rows)
	}
	tab := browser.Open(t)
	tab.SignIn(server.URL, "owner", server.AddOperator("owner", venue))
	tab.Expect(player, shown(score), "verified", "Bricks")
}

func TestTheRealProgramTakesAScoreFromKeysAndMouseThroughAKillToTheServersPage(t *testing.T) {
	server := programs.StartServer(t, "")
	venue := server.AddVenue("Arcade")
	arguments := []string{"--data", t.TempDir(), "--settings", venue.Settings(t, server.URL)}
	programs.Cabinet(t)
	screen := openDesktop(t)
	screen.point(display.V(200, 40)) // on the logo, where the mouse takes no focus

	cabinet := screen.launch(arguments...)
	screen.Do("key", "Escape", "Right", "Return") // no key quits a fullscreen cabinet
	id := screen.await(`playing game=bricks id=(\w+) tick=0`)[1]
	screen.Do("keydown", "Left")
	programs.Await(t, "the game to be on disk", func() bool { return ticksOnDisk(t, arguments[1]) > 0 })
	screen.Do("keyup", "Left")
	stop(cabinet, syscall.SIGKILL)

	cabinet = screen.launch(arguments...)
	screen.await("name=interrupted")
	screen.Do("key", "Return")
	screen.await(`playing game=bricks id=` + id + ` tick=[1-9]`)
	screen.click(display.PauseButton.Centre())
	screen.await("name=pause")
	resume := display.V(640, 240)
	screen.awaitColour(resume, display.Pink)
	screen.click(resume)
	screen.await("name=play")
	screen.point(display.V(10, 600))

	screen.await("name=name")
	time.Sleep(time.Second)            // the keyboard ignores a game's last presses
	screen.click(display.V(1180, 380)) // Z
	screen.Do("type", "--delay", "60", "oe w")
	screen.Do("key", "BackSpace", "BackSpace", "Return")
	score, _ := strconv.ParseInt(screen.await(`score ranked" id=` + id + ` game=bricks score=(\d+)`)[1], 10, 64)
	findOnServer(t, server, venue, "ZOE", score)
	if status := stop(cabinet, syscall.SIGTERM); status != 0 {
		t.Errorf("the cabinet ended with status %d", status)
	}
}

// ticksOnDisk looks into the database of a running cabinet for the length of the run in play.
func ticksOnDisk(t *testing.T, data string) (ticks int64) {
	t.Helper()
	kept, err := sql.Open("sqlite", "file:"+filepath.Join(data, "marquee.db")+"?mode=ro&_pragma=busy_timeout(10000)")
	if err != nil {
		t.Fatal(err)
	}
	defer kept.Close()
	if err := kept.QueryRowContext(t.Context(), `SELECT coalesce(max(ticks), 0) FROM chunks`).Scan(&ticks); err != nil {
		t.Fatal(err)
	}
	return ticks
}

func TestGPIOEdgesAndFingersTakeAScoreToTheServersPageAndTheMotorAnswers(t *testing.T) {
	server := programs.StartServer(t, "")
	venue := server.AddVenue("Arcade")
	server.Kill()
	r := rig.Start(t, rig.Options{Settings: settingsFor(t, venue, server.URL) + "\n[display]\nrotate = 180\n[motor]\nstrength = 100"})
	pulses := func(action string, act func()) {
		t.Helper()
		before := len(awaitStillMotor(t, r))
		act()
		programs.Await(t, "the motor to answer "+action, func() bool { return len(r.Motor.Levels()) > before })
	}
	r.Press(input.Right)
	if !slices.Equal(awaitStillMotor(t, r), []gpio.Level{gpio.Low}) {
		t.Errorf("at the start the motor's pin went %v", r.Motor.Levels())
	}
	pulses("choosing a game", func() { r.Press(input.A) })
	r.WaitForPlay()
	paddle := func() float32 { return r.Named("paddle")[0].Box.Centre().X }
	start := paddle()
	r.Hold(0, input.Left)
	r.Tick(10)
	r.Hold(0, 0)
	r.Tick(2)
	left := paddle()
	r.FingerDown(1, display.V(300, 300))
	r.FingerMove(1, display.V(500, 300))
	r.Tick(3)
	if left >= start-40 || paddle() < left+190 {
		t.Errorf("the paddle went from %v to %v by button and to %v by finger", start, left, paddle())
	}
	r.FingerUp(1, display.V(500, 300))
	pulses("the game", func() { r.WaitFor("name", 600) })
	r.Type("K")
	r.Hands = rig.Stick
	r.Type("IM")
	say(r, "keyboard.done")
	r.WaitFor("results", 1)
	r.Back()

	awaitSign(t, r, outbox.Offline, 1, "offline · 1 to send")
	server.Start()
	awaitSign(t, r, outbox.Online, 0, "online")
	findOnServer(t, server, venue, "KIM", storedScores(t, r)[0].Points)

	say(r, "preferences.title", "preferences.vibration")
	before := len(awaitStillMotor(t, r))
	say(r, "preferences.sound", "preferences.music")
	if levels := awaitStillMotor(t, r); len(levels) != before {
		t.Error("the motor ran with vibration switched off")
	}
	r.Stop()
	if levels := r.Motor.Levels(); levels[len(levels)-1] != gpio.Low {
		t.Errorf("the motor was left on: %v", levels)
	}
}

// awaitStillMotor waits until the pin has been low for longer than any gap in a pattern.
func awaitStillMotor(t *testing.T, r *rig.Rig) (levels []gpio.Level) {
	t.Helper()
	programs.Await(t, "the motor to stop", func() bool {
		levels = r.Motor.Levels()
		time.Sleep(300 * time.Millisecond)
		return len(r.Motor.Levels()) == len(levels) && levels[len(levels)-1] == gpio.Low
	})
	return levels
}

func awaitSign(t *testing.T, r *rig.Rig, link outbox.Link, waiting int, sign string) {
	t.Helper()
	r.Sync.Wake()
	programs.Await(t, "the sign to say "+sign, func() bool { return r.Sync.State().Link == link && r.Sync.State().Waiting == waiting })
	r.Tick(1)
	if !slices.Contains(r.Texts(), sign) {
		t.Errorf("the carousel says %q", r.Texts())
	}
}
