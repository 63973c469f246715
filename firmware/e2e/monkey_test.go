package e2e

import (
	"regexp"
	"testing"
	"time"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
	"marquee/internal/testenv"
)

// monkey touches and presses at random, with everything but the Coin and Service buttons.
type monkey struct {
	*rig.Rig
	random  games.Rand
	held    input.Button
	fingers [3]bool
}

func (m *monkey) act() {
	if m.random.Chance(1, 2) {
		buttons := [...]input.Button{input.Up, input.Down, input.Left, input.Right, input.A, input.A, input.A, input.B, input.Start, input.Back}
		button := buttons[m.random.Below(len(buttons))]
		// Mostly kept from leaving, or it would seldom see the end of a game.
		if !button.Has(input.B|input.Start|input.Back) || m.held.Has(button) || m.random.Chance(1, 25) {
			m.held ^= button
		} else {
			m.held ^= input.Left
		}
		m.Hold(0, m.held)
		return
	}
	finger, at := m.random.Below(len(m.fingers)), display.V(float32(m.random.Below(display.Width)), float32(m.random.Below(display.Height)))
	switch {
	case m.fingers[finger] && m.random.Chance(1, 2):
		m.FingerMove(finger, at)
	case m.fingers[finger]:
		m.FingerUp(finger, at)
		m.fingers[finger] = false
	case m.random.Chance(1, 2):
		m.FingerDown(finger, at)
		m.FingerUp(finger, at)
	default:
		m.FingerDown(finger, at)
		m.fingers[finger] = true
	}
}

func (m *monkey) letGo() {
	m.held, m.fingers = 0, [3]bool{}
	m.Hold(0, 0)
	for finger := range m.fingers {
		m.FingerUp(finger, display.Vec{})
	}
}

// playersScenes is every screen that needs no PIN. The rig itself fails on a panic.
var playersScenes = regexp.MustCompile(`name=(attract|carousel|discard|end|forfeit|friends|help|history|name|notices|pause|picker|owner\.door|play|players|preferences|results|saves|scores|setup|till|tutorial|waiting|watch)\n`)

func TestAMonkeyNeverCrashesSticksOrGetsAFreeCreditOrTheOwnersMenu(t *testing.T) {
	const inputsInARound, coinsInARound = 10_000, 12
	for name, freePlay := range map[string]string{"free play": "yes", "coins": "no"} {
		t.Run(name, func(t *testing.T) {
			m := &monkey{Rig: rig.Start(t, rig.Options{Settings: "[owner]\npin = 73914628\n[cabinet]\nfree_play = " + freePlay}), random: games.NewRand(8, uint64(len(name)))}
			rounds := testenv.Count(2, 50)
			for range rounds {
				if _, err := m.Store.AddCoins(t.Context(), coinsInARound, coinsInARound); err != nil {
					t.Fatal(err)
				}
				m.Credits.Recount()
				for i := range inputsInARound {
					m.act()
					m.Tick(1)
					if i%20 == 0 {
						m.Marks()
					}
				}
				m.letGo()
				m.WaitFor("attract", 15*60)
			}
			for _, line := range m.Logged("msg=scene") {
				if !playersScenes.MatchString(line) {
					t.Fatal("the monkey reached", line)
				}
			}
			checkBooks(t, m.Rig, rounds*coinsInARound)
		})
	}
}

// checkBooks holds every game that was started against the coins put in.
func checkBooks(t *testing.T, r *rig.Rig, coins int) {
	t.Helper()
	books, err := r.Store.Books(t.Context(), time.Time{}, time.Now().Add(time.Hour))
	if err != nil {
		t.Fatal(err)
	}
	plays := 0
	for _, line := range books {
		plays += line.Plays
	}
	ids := map[string]bool{}
	for _, line := range r.Logged("msg=playing") {
		ids[regexp.MustCompile(`id=\w+`).FindString(line)] = true
	}
	started := len(ids)
	if started == 0 || started > plays || r.Credits.Held() != coins-plays*r.Credits.Price() {
		t.Errorf("%d coins went in, %d games were booked and %d played, and %d credits are left", coins, plays, started, r.Credits.Held())
	}
	t.Logf("%d games were played, and %d ended", started, len(storedScores(t, r)))
}
