package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/system"
	"marquee/internal/testenv"
	"marquee/internal/testenv/programs"
)

// eachHandsWithRoot is eachHands on a real cabinet, from the owner's menu.
func eachHandsWithRoot(t *testing.T, options rig.Options, flow func(*testing.T, *rig.Rig, *fakeRoot)) {
	t.Helper()
	for name, hands := range rig.BothHands() {
		t.Run(name, func(t *testing.T) {
			root := startFakeRoot(t)
			options.Host.Helper, options.Host.Board, options.Hands = root.Helper, root.Board, hands
			r := rig.Start(t, options)
			openOwnersMenu(r)
			flow(t, r, root)
		})
	}
}

func TestABackupBringsACabinetBackFromAFactoryReset(t *testing.T) {
	noon := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	eachHandsWithRoot(t, rig.Options{Machine: clockAt(&noon, true), Settings: "[cabinet]\ntimezone = UTC"}, func(t *testing.T, r *rig.Rig, root *fakeRoot) {
		restart := func() {
			if !r.Exiting {
				t.Fatalf("the cabinet stays on %s: %q", r.Scene(), r.Texts())
			}
			r.Stop()
			r = rig.Start(t, rig.Options{Host: root.Host, Hands: r.Hands, Data: r.Data})
		}
		say(r, "owner.price", "owner.off")
		inRow(t, r, "owner.credits", "+")
		r.Back()
		say(r, "owner.usb", "owner.restore")
		r.MustSay(r.Text("owner.restore.none"))
		say(r, "dialog.ok", "owner.backup")
		r.MustSay("marquee-backup-2027-03-01-1200.zip")
		say(r, "dialog.ok")
		r.Back()
		say(r, "owner.system", "owner.reset", "dialog.cancel", "owner.reset", "owner.go_on")
		restart()
		r.WaitFor("owner.guide", 1)
		if r.Credits.Held() != 0 || r.Settings != settings.Default() {
			t.Errorf("after the reset it has %d credits and %+v", r.Credits.Held(), r.Settings)
		}
		openOwnersMenu(r)
		say(r, "owner.usb", "owner.restore")
		r.Choose("2027-03-01 12:00 · Marquee")
		say(r, "owner.go_on")
		restart()
		r.WaitFor("carousel", 1)
		if r.Credits.Held() != 1 || r.Settings.Cabinet.FreePlay || !root.asked("unmount") {
			t.Errorf("after the restore it has %d credits and %+v", r.Credits.Held(), r.Settings)
		}
	})
}

func TestASupportFileIsWrittenAMissingStickIsNamedAndTheCabinetShutsDown(t *testing.T) {
	eachHandsWithRoot(t, rig.Options{}, func(t *testing.T, r *rig.Rig, root *fakeRoot) {
		say(r, "owner.usb", "owner.support", "dialog.ok")
		if files, _ := filepath.Glob(filepath.Join(root.stick, "marquee-support-*.zip")); len(files) != 1 {
			t.Errorf("the stick holds %v", files)
		}
		root.pullStick()
		say(r, "owner.backup")
		r.MustSay(r.Text("owner.usb.none"))
		say(r, "dialog.ok")
		r.Back()
		say(r, "owner.system", "owner.shutdown", "owner.go_on")
		r.WaitFor("owner.halting", 1)
		if !root.asked("poweroff") {
			t.Errorf("root was asked %q", root.requests)
		}
	})
}

var ailingPi = fstest.MapFS{
	"class/hwmon/hwmon1/name":            {Data: []byte("rpi_volt")},
	"class/hwmon/hwmon1/in0_lcrit_alarm": {Data: []byte("1")},
	"class/thermal/thermal_zone0/temp":   {Data: []byte("82000")},
}

func TestTheStatusPageNamesTheStepThatFailsAndTheVitals(t *testing.T) {
	options := rig.Options{Settings: "[server]\njoin_code = ABCD-2345-EFGH\nurl = " + loginPage(t)}
	options.Host.Sys = ailingPi
	eachHandsWithRoot(t, options, func(t *testing.T, r *rig.Rig, _ *fakeRoot) {
		say(r, "owner.status", "owner.status.again")
		r.MustSay(r.Text("owner.advice.login_page"), "Voltage too low", "82 °C", " MB")
		if failed := r.Find("Fails"); failed.Y != r.Find("Login page").Y {
			t.Errorf("the failure is shown at %v", failed)
		}
		r.Choose("2 notes for the owner")
		r.MustSay(r.Text("owner.worry.power"), r.Text("owner.worry.heat"))
	})
}

func TestOpenAndHiddenNetworksAreJoinedAndWiFiIsTurnedOff(t *testing.T) {
	eachHandsWithRoot(t, rig.Options{Settings: "[wifi]\ncountry = IT\npassword = an old password"}, func(t *testing.T, r *rig.Rig, _ *fakeRoot) {
		say(r, "owner.network")
		for _, c := range []struct {
			choose func()
			want   settings.WiFi
		}{
			{func() { r.Choose("Library · 41%") }, settings.WiFi{Network: "Library", Country: "IT"}},
			{func() {
				say(r, "owner.wifi.hidden")
				typeAnything(r, "den")
				typeAnything(r, "1234567")
				r.MustSay(r.Text("owner.wifi.password.refused"))
				typeAnything(r, "8")
			}, settings.WiFi{Network: "den", Password: "12345678", Country: "IT", Hidden: true}},
			{func() { say(r, "owner.wifi.none") }, settings.WiFi{Country: "IT"}},
		} {
			inRow(t, r, "owner.wifi.network", "")
			c.choose()
			if r.Settings.WiFi != c.want {
				t.Errorf("got %+v, want %+v", r.Settings.WiFi, c.want)
			}
		}
	})
}

func TestGamesAreSwitchedOffAndOpeningHoursAreSet(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		openOwnersMenu(r)
		say(r, "owner.games", "difficulty.hard")
		r.Choose("Trax", "Bricks", "Trax")
		r.Back()
		say(r, "owner.time", "owner.on")
		for range 6 {
			inRow(t, r, "owner.hours.closes", "+")
		}
		r.Back()
		r.Back()
		r.WaitFor("carousel", 1)
		if len(r.Named("bricks")) > 0 || len(r.Named("trax")) == 0 {
			t.Errorf("the carousel says %q", r.Texts())
		}
		if got := savedSettings(r).Cabinet; got.Hours.String() != "10:00-01:00" || got.Difficulty != "hard" {
			t.Errorf("the settings are %+v", got)
		}
	})
}

func TestABadLineIsShownAndTheCabinetStillStarts(t *testing.T) {
	for file, says := range map[string][]string{
		"bad-key.txt":   {"marquee.txt, line 16: “pasword = …” is not a setting. Did you mean password?"},
		"bad-value.txt": {"marquee.txt, line 9: “rotate = 45” has a value that cannot be used.", "must be 0, 90, 180 or 270"},
	} {
		text, err := os.ReadFile(testenv.Reference(t, "settings-samples", file))
		if err != nil {
			t.Fatal(err)
		}
		offline, _, _ := strings.Cut(string(text), "[server]") // the sample's server is not ours to call
		r := rig.Start(t, rig.Options{Settings: strings.Replace(offline, "language = hu", "language = en", 1)})
		r.WaitFor("notices", 1)
		r.MustSay(says...)
		say(r, "dialog.ok")
		r.WaitFor("carousel", 1)
		if r.Settings.Controls.Preset != "picade" {
			t.Error("the good lines are not used")
		}
		r.Stop()
	}
}

func TestADamagedDatabaseIsToldOfAtTheStart(t *testing.T) {
	data := t.TempDir()
	if err := os.WriteFile(filepath.Join(data, "marquee.db"), slices.Repeat([]byte("noise"), 2000), 0o600); err != nil {
		t.Fatal(err)
	}
	r := rig.Start(t, rig.Options{Data: data})
	r.WaitFor("notices", 1)
	r.MustSay(r.Text("owner.damage.uncounted"))
}

func TestAWiFiFailureIsShownWhereTheNetworkWasChosenAndIsTheStatusPagesAdvice(t *testing.T) {
	const failure = "the network Café Guest refused the password"
	eachHandsWithRoot(t, rig.Options{Settings: "[wifi]\ncountry = IT\n[server]\nurl = " + deadServer(t)}, func(t *testing.T, r *rig.Rig, root *fakeRoot) {
		say(r, "owner.network")
		inRow(t, r, "owner.wifi.network", "")
		r.Choose("Café Guest · 80%")
		typeAnything(r, "aaaaaaaa")
		r.MustSay("Joining Café Guest")
		root.Board.Post(system.Notice{Code: system.WiFiPassword, Name: "Café Guest"})
		programs.Await(t, "the page to say why", func() bool {
			r.Tick(1)
			return r.Says(failure)
		})
		r.Shot("wifi-failure")
		say(r, "owner.status.check")
		r.MustSay(failure)
	})
}

func TestAFaultIsExplainedInTheOwnersLanguageOverItsDetail(t *testing.T) {
	eachHandsWithRoot(t, rig.Options{Settings: "[cabinet]\nlanguage = it"}, func(t *testing.T, r *rig.Rig, root *fakeRoot) {
		if _, err := r.Chip.Drive(13); err != nil { // as another program might
			t.Fatal(err)
		}
		set(t, r, "controls.service", "13")
		r.Tick(oneSecond)
		say(r, "owner.status")
		r.Choose("1 avviso per il proprietario")
		r.WaitFor("notices", 1)
		r.Shot("fault")
		r.MustSay("Alcuni tasti non funzionano. Controlla", "pin 13: device or resource busy")
		r.Back()
		r.Back()
		if err := os.Remove(root.stick); err != nil {
			t.Fatal(err)
		}
		say(r, "owner.usb", "owner.backup")
		r.WaitFor("owner.failed", 1)
		r.Shot("fault-dialog")
		r.MustSay("Riprova.", "no such file")
	})
}
