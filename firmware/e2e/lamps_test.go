package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"marquee/firmware/internal/rig"
	"marquee/games/messages"
	"marquee/input"
)

const fourLamps = "\n[lamps]\na = 5\nb = 6\nstart = GPIO12\na2 = 19\n"

// litLamps reads the pins of fourLamps: S is Start, and a the second player's A.
func litLamps(r *rig.Rig) (lit string) {
	for i, pin := range []int{5, 6, 12, 19} {
		if low, _ := r.Chip.State(pin); !low {
			lit += "ABSa"[i : i+1]
		}
	}
	return lit
}

// expectLamps fails the test unless the next two seconds show exactly these sets of lit lamps.
func expectLamps(t *testing.T, r *rig.Rig, when string, want ...string) {
	t.Helper()
	seen := map[string]bool{}
	for range 2 * oneSecond {
		r.Tick(1)
		seen[litLamps(r)] = true
	}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
		t.Errorf("%s, the lamps show %q, want %q", when, got, want)
	}
}

func TestLampsFollowCreditTheGameARecordAndAttractModeAndGoOutAtTheEnd(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: twoCoinsAGame + fourLamps})
	expectLamps(t, r, "with no credit", "AB")
	r.WaitFor("attract", 60)
	expectLamps(t, r, "in attract mode", "", "A", "ABa", "B", "a")
	for !r.Credits.Enough() {
		insertPulses(r, 1)
	}
	r.WaitFor("carousel", 1)
	expectLamps(t, r, "with credit", "AB", "ABS")
	say(r, "preferences.title")
	mustRest(t, r)
	r.Back()

	playCard(r, "bricks")
	r.WaitForPlay()
	expectLamps(t, r, "in Bricks", "A")
	r.WaitFor("name", 300)
	say(r, "keyboard.done")
	r.Until("the record's pattern", 5, func() bool { return strings.Contains(litLamps(r), "a") })
	r.MustSay(r.Text("results.record"))
	expectLamps(t, r, "at a record", "AS", "Ba")
	r.Tick(2 * oneSecond)
	expectLamps(t, r, "after it", "AB")

	r.Stop()
	if _, claimed := r.Chip.State(5); litLamps(r) != "" || claimed {
		t.Errorf("after the stop %q are lit", litLamps(r))
	}
}

func TestLampsAreDarkWhileTheScreenSleeps(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[cabinet]\ngames_off = pixeek, bricks, trains, geofight, trax" + fourLamps})
	r.WaitFor("attract", 60)
	expectLamps(t, r, "asleep", "")
}

func TestNoPinIsDrivenForALampThatNobodyNamedOrThatClashes(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[lamps]\nstart = 25"})
	r.WaitFor("notices", 1)
	r.MustSay("[lamps] start = 25", "a button of the standard preset")
	buttons := r.Settings.Controls.Wiring().Controls()
	for pin := range 64 {
		_, isButton := buttons[pin]
		if low, claimed := r.Chip.State(pin); low || claimed != isButton {
			t.Errorf("pin %d: low %t, claimed %t", pin, low, claimed)
		}
	}
}

func TestTheOwnerGivesALampAFreePinSeesItLitAndIsToldOfAClash(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Settings: "[cabinet]\nlanguage = " + language.Tag + "\n[lamps]\na = 5\nb = 6\na2 = 19"})
			r.Chip.Edge(12, true) // or the fake chip's idle level would pass for a lit lamp
			openOwnersMenu(r)
			say(r, "owner.controls", "owner.lamps")
			expectLamps(t, r, "on the page's first lamp", "A")
			r.Press(input.Right, input.Right, input.A)
			r.WaitFor("picker", 1)
			r.Shot(language.Tag + "-owner-lamp-pins")
			for _, taken := range []string{"GPIO 5", "GPIO 25", "GPIO 26"} {
				if r.Says(taken) {
					t.Errorf("%s is offered", taken)
				}
			}
			r.Choose("GPIO 12")
			expectLamps(t, r, "on Start's", "S")
			r.Shot(language.Tag + "-owner-lamps-set")

			if err := r.Live.Set("controls.preset", "picade"); err != nil {
				t.Fatal(err)
			}
			r.Tick(2)
			r.MustSay(r.Text("owner.lamps.clash", "Text", "[lamps] a = 5"))
			r.Shot(language.Tag + "-owner-lamps-clash")
			r.Back()
			r.WaitFor("owner.controls", 1)
			r.MustSay("[lamps] a = 5")
			r.Shot(language.Tag + "-owner-controls-clash")
		})
	}
}
