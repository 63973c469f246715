package e2e

import (
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/screens/owner"
	"marquee/firmware/internal/ui"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/testenv"
)

// wideLayout is that of a page on the rig's usual panel.
var wideLayout = ui.LayoutOf(display.Whole)

// ownersPages lists the buttons that lead from each of the menu's pages to another screen.
var ownersPages = [][]string{
	{"status"}, {"books"}, {"price"}, {"games"}, {"sound"}, {"screen", "touch_test"}, {"controls", "preset.picade", "button_test", "map.second", "map.undo", "spinner", "lamps"},
	{"time"}, {"network"}, {"pin", "pin.set"}, {"usb", "backup", "restore"}, {"system", "reboot", "shutdown", "reset"},
}

func TestEveryOwnersScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			root := startFakeRoot(t)
			root.Sys = ailingPi
			r := rig.Start(t, rig.Options{Host: root.Host, Settings: "[cabinet]\nhours = 10-2\nlanguage = " + language.Tag +
				"\n[wifi]\ncountry = HU\n[server]\njoin_code = ABCD-2345-EFGH\nurl = " + loginPage(t)})
			look := func(name string) {
				r.Tick(25)
				r.ShotInEveryShape(language.Tag + "-owner-" + name)
				if language.Tag == "en" {
					mustRest(t, r)
				}
			}
			for step := range 9 {
				look("guide-" + string(rune('1'+step)))
				r.Press(input.A)
			}
			r.Press(input.Service)
			look("menu")
			for _, page := range ownersPages {
				say(r, "owner."+page[0])
				look(page[0])
				for _, button := range page[1:] {
					say(r, "owner."+button)
					look(button)
					r.Pop()
				}
				r.Back()
			}
			tourOwnersRows(t, r, look)
		})
	}
}

func tourOwnersRows(t *testing.T, r *rig.Rig, look func(name string)) {
	t.Helper()
	for page, rows := range map[string][]string{
		"time": {"cabinet.timezone", "clock"}, "network": {"wifi.country", "wifi.network", "server.url", "server.join_code", "cabinet.name"},
	} {
		say(r, "owner."+page)
		for _, row := range rows {
			inRow(t, r, "owner."+row, "")
			look(row)
			r.Pop()
		}
		r.Back()
	}
	say(r, "owner.time")
	for _, region := range []string{"Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"} {
		inRow(t, r, "owner.cabinet.timezone", "")
		r.Choose(region)
		look("cities")
		for range 10 { // more pages than any region has
			r.Tap(wideLayout.Footer.At(0.95, 0.5))
			r.Marks()
		}
		r.Back()
	}
	r.Back()
	say(r, "owner.screen", "owner.calibrate")
	touchTargets(r, func(display.Vec) display.Vec { return display.V(640, 400) })
	look("calibrate")
}

// Most of these are shown only when something is broken, so no tour meets them.
func TestEveryPieceOfAdviceFitsInEveryLanguage(t *testing.T) {
	encoded, err := fs.ReadFile(owner.Messages, "messages/en.json")
	var english map[string]any
	if err != nil || json.Unmarshal(encoded, &english) != nil {
		t.Fatal(err)
	}
	r := rig.Start(t, rig.Options{})
	for _, language := range messages.Languages() {
		r.Visitor.Language = language.Tag
		for id := range english {
			words := r.Text(id, "Count", 2, "File", "marquee.txt", "Line", 16, "Text", "timezone = Europe/Skopej", "Meant", "Europe/Skopje",
				"Name", "Café", "Time", "1:00", "Control", "A", "Number", 1, "Records", 12, "Scores", 3, "Credits", 2, "Times", 1)
			if kind := strings.Split(id, ".")[1]; kind == "advice" || kind == "problem" || kind == "fault" || kind == "worry" {
				// The status page's advice has two lines, and so has a notice over its detail.
				r.Canvas.Begin(1)
				box := display.R(0, 0, wideLayout.Content.W-48, 88)
				if kind != "advice" {
					box = display.R(0, 0, wideLayout.Content.W-120, 74)
				}
				if !r.Canvas.Text(words, box, display.Style{Size: 28, Wrap: true}) {
					t.Errorf("%s does not fit: %s", id, words)
				}
			}
			if strings.Contains(words, "<no value>") || strings.ContainsFunc(words, func(letter rune) bool { return !r.Canvas.CanShow(letter) }) {
				t.Errorf("%s cannot be shown: %s", id, words)
			}
		}
	}
}

// The monkey is let in again whenever it gets out. It is kept from the server's address, since
// whatever it typed there would be dialled, and from ending the program.
func TestAMonkeyInTheOwnersMenuBreaksNothingAndIsNeverTrapped(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 8))
	r := rig.Start(t, rig.Options{Host: startFakeRoot(t).Host})
	seen := map[string]bool{}
	for range testenv.Count(4000, 100_000) {
		switch name := r.Scene(); {
		case name == "owner.server.url", name == "owner.halting", name == "owner.reset", name == "owner.door":
			r.Pop()
			if err := r.Live.Set("owner.pin", "none"); err != nil {
				t.Fatal(err)
			}
		case !strings.HasPrefix(name, "owner.") && name != "picker" && name != "notices":
			r.Live.Reset() // it may have unplugged its own buttons
			r.Tick(2)
			r.Press(input.Service)
		case random.IntN(2) == 0:
			r.Tap(display.V(random.Float32()*display.Width, random.Float32()*display.Height))
		default:
			r.Press(1 << random.IntN(8))
		}
		seen[r.Scene()] = true
		r.Marks()
	}
	r.WaitFor("attract", 400)
	if len(seen) < 20 {
		t.Errorf("it saw only %v", seen)
	}
}

// A busy screen may last a single tick, which a tour would miss.
func TestEveryBusyScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range messages.Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			r := rig.Start(t, rig.Options{Host: startFakeRoot(t).Host, Settings: "[cabinet]\nlanguage = " + language.Tag + "\n[wifi]\ncountry = HU"})
			unseen := map[string]bool{"owner.wifi.scanning": true, "owner.usb.working": true, "owner.working": true, "owner.halting": true}
			r.AfterTick = func() {
				if name := r.Scene(); unseen[name] {
					r.Draw(1)
					delete(unseen, name)
					if words := r.Canvas.Marks()[0]; words.Text != r.Text(name) || words.Text == name || words.Overflows || words.Missing {
						t.Errorf("%s shows %+v", name, words)
					}
				}
			}
			backToMenu := func(from string) {
				for r.WaitFor(from, 60); r.Scene() != "owner.menu"; r.Tick(1) {
					r.Pop()
				}
			}
			openOwnersMenu(r)
			say(r, "owner.network")
			inRow(t, r, "owner.wifi.network", "")
			backToMenu("picker")
			say(r, "owner.usb", "owner.backup")
			backToMenu("owner.saved")
			say(r, "owner.system", "owner.shutdown", "owner.go_on")
			r.WaitFor("owner.halting", 60)
			if len(unseen) > 0 {
				t.Errorf("never shown: %v", unseen)
			}
		})
	}
}
