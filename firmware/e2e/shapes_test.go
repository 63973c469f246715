package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/screens/player"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/games/messages"
	"marquee/input"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
)

// complaints is a test that only notes its errors.
type complaints struct {
	testing.TB
	said []string
}

func (c *complaints) Error(what ...any)                 { c.said = append(c.said, fmt.Sprint(what...)) }
func (c *complaints) Errorf(format string, what ...any) { c.Error(fmt.Sprintf(format, what...)) }

// carelessPage is laid out for 16:9 alone, and counts each layout as a visit.
type carelessPage struct {
	ui.Page
	visits int
}

func (p *carelessPage) Enter() {
	p.visits++
	p.Clear(fmt.Sprint("Visit ", p.visits))
	p.Add(display.Button{Box: display.R(900, 300, 300, 80), Label: "Far right"})
}

func TestTheRigFailsAScreenThatFitsOneShapeOrIsChangedByAnother(t *testing.T) {
	noted := &complaints{TB: t}
	r := rig.Start(noted, rig.Options{})
	r.Push(&carelessPage{Page: ui.NewPage(r.Shell, "careless", display.Pink)})
	r.WaitFor("careless", 1)
	if len(noted.said) > 0 {
		t.Fatal("in its own shape:", noted.said)
	}
	r.ShotInEveryShape("careless")
	for _, want := range []string{`at 720x1280, "button" (300x80 at 900,300) lies off the canvas`, "turning the screen changed"} {
		if !strings.Contains(strings.Join(noted.said, "\n"), want) {
			t.Errorf("want %q among %q", want, noted.said)
		}
	}
}

func TestAToastCoversNothingInPartOnAnyShape(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	toast := func() {
		r.WaitFor(r.Scene(), 1)
		for _, text := range []string{"2 credits", r.Text("owner.guide.done")} {
			r.Toast(text)
			r.Tick(20)
			r.MustSay(text)
			r.ShotInEveryShape("toast-" + r.Scene())
		}
	}
	toast()
	r.OpenOptions("pixeek")
	toast()
	say(r, "help.title")
	toast()
	r.Press(input.Service)
	toast()
	say(r, "owner.status")
	toast()
}

func TestTheKeyboardHoldsTheWidestNamesAndKeepsWhatIsTypedOnAnyShape(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	pages := []ui.Keys{{Label: "ABC", Letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!"}, {Label: "ÁÉÖ", Letters: "ÁÉÖ"}}
	for _, language := range messages.Languages() {
		r.Visitor.Language = language.Tag
		r.Open(ui.NewKeyboard(r.Shell, ui.Question{
			Name: "name", Title: r.Text("name.placeholder"), Accent: display.Green, Pages: pages, Limit: 10, Suggestions: slices.Repeat([]string{"WWWWWWWWWW"}, 5),
			Refuse: func(string) string { return r.Text("owner.server.url.refused") },
		}))
		r.Type("ZOE")
		say(r, "keyboard.done")
		r.MustSay("ZOE", r.Text("owner.server.url.refused"))
		r.InEveryShape(func(size string) {
			r.Shot(language.Tag + "-keyboard" + size)
			if r.Named("focus")[0].Box.Centre() != r.Find(r.Text("keyboard.done")) {
				t.Errorf("at %s the focus has left Done", size)
			}
		})
	}
}

func TestEveryNoticeIsShownWholeOnAnyShape(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	for _, language := range messages.Languages() {
		r.Visitor.Language = language.Tag
		var notices []ui.Notice
		for i := range 7 {
			notices = append(notices, ui.Notice{Message: "owner.advice.login_page", Detail: fmt.Sprint(strings.Repeat("some detail ", 4*i), "#", i)})
		}
		r.SetNotices("test", notices...)
		r.Open(ui.NewNoticeList(r.Shell))
		for i := range notices {
			r.WaitFor("notices", 1)
			if !r.Says(fmt.Sprint("#", i)) {
				say(r, "page.next")
			}
			r.MustSay(fmt.Sprint("#", i))
			r.ShotInEveryShape(language.Tag + "-many-notices")
		}
	}
}

func TestAMonitorOnItsSideIsFilledOnceTheOwnerHasTurnedThePicture(t *testing.T) {
	eachHands(t, rig.Options{}, func(t *testing.T, r *rig.Rig) {
		openOwnersMenu(r)
		say(r, "owner.screen")
		r.Choose("90°")
		r.Tick(1)
		if focus := r.Named("focus")[0].Box; r.Canvas.Whole() != display.R(0, 0, 720, 1280) || focus.Centre() != r.Find("90°") {
			t.Fatalf("the canvas is %v, and the focus at %v", r.Canvas.Whole(), focus)
		}
		r.Choose("0°")
		r.Tick(1)
		if r.Marks(); r.Canvas.Whole() != display.Whole {
			t.Errorf("turned back, the canvas is %v", r.Canvas.Whole())
		}
	})
}

// What is stored maps shares of the panel to shares of the screen, whatever the canvas.
func TestAPanelGetsTheSameCalibrationOnAnyShapeAndAtAnyRotation(t *testing.T) {
	want := settings.Calibration{-2, 0, 1.5, 0, 1, 0}
	for _, panel := range []image.Point{{1280, 720}, {1024, 768}, {720, 1280}} {
		for _, rotate := range []int{0, 90} {
			r := rig.Start(t, rig.Options{Hands: rig.Stick, Panel: panel, Settings: fmt.Sprintf("[display]\nrotate = %d", rotate)})
			openOwnersMenu(r)
			say(r, "owner.screen", "owner.calibrate")
			middle, across := r.Screen.ToCanvas(0.5, 0.5), r.Screen.ToCanvas(1, 0).Sub(r.Screen.ToCanvas(0, 0)).Unit()
			touchTargets(r, func(at display.Vec) display.Vec { // mirrored, and half as wide
				return at.Sub(across.Scale(1.5 * at.Sub(middle).Dot(across)))
			})
			got := savedSettings(r).Controls.Touch
			if !slices.EqualFunc(got[:], want[:], func(a, b float32) bool { return display.Abs(a-b) < 0.01 }) {
				t.Errorf("%v at %d°: got %v, want %v", panel, rotate, got, want)
			}
		}
	}
}

func TestAWindowThatIsResizedIsLaidOutAnewAndTakesClicksThere(t *testing.T) {
	screen := &desktop{Desktop: programs.OpenDesktop(t, 1280, 720), t: t, folder: t.TempDir()}
	screen.launch("--windowed", "--data", screen.folder)
	screen.Do("mousemove", "5", "5", "key", "F2")
	screen.await("name=owner.menu")
	screen.Do("search", "--onlyvisible", "--name", "^Marquee$", "windowmove", "0", "0", "windowsize", "360", "640")
	tile := ui.Cell(ui.LayoutOf(display.R(0, 0, 720, 1280)).Content, 5, 12, 2).Scaled(0.8)
	corner := tile.At(1, 0).Scale(0.5)
	programs.Await(t, "the menu to have two columns", func() bool {
		return screen.Pixel(354, int(corner.Y)) == display.Ground && screen.Pixel(180, int(corner.Y)) == display.Ground && screen.Pixel(int(corner.X), int(corner.Y)) != display.Ground
	})
	screen.Do("mousemove", fmt.Sprint(int(corner.X)), fmt.Sprint(int(corner.Y)), "click", "1")
	screen.await("name=owner.screen")
}

// busyLobby is a venue in which others wait for an opponent.
type busyLobby struct {
	player.Online
	lobby wire.Lobby
}

func (b *busyLobby) Available() bool    { return true }
func (b *busyLobby) Lobby() *wire.Lobby { return &b.lobby }

func TestAWaitWithOthersChallengesFitsOnAnyShape(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[server]\nurl = " + deadServer(t)})
	pixeek := gameByID("pixeek")
	duel, _ := pixeek.Mode("fight")
	hello := wire.Hello{Name: "WWWWWWWWWW", Game: pixeek.ID, Version: duel.Version, Mode: duel.ID, Difficulty: games.Normal}
	r.Arcade.Online = &busyLobby{r.Arcade.Online, wire.Lobby{Waiting: slices.Repeat([]wire.Hello{hello}, 4)}}
	r.ChooseMode(pixeek.ID, duel.ID)
	say(r, "online.title")
	lookInEveryLanguage(r, "players-online")
	say(r, "setup.play")
	r.Until("something else to be offered", 20, func() bool { return r.Says(r.Text("online.alone")) })
	r.WaitFor("waiting", 1)
	r.MustSay(hello.Name)
	lookInEveryLanguage(r, "waiting-challenges")
}

func TestManySavesWithLongNamesFitOnAnyShape(t *testing.T) {
	r := rig.Start(t, rig.Options{})
	r.Visitor.Names = [2]string{"WWWWWWWWWW", "MMMMMMMMMM"}
	for range 7 {
		r.ChooseMode("trax", "practice")
		if r.Scene() == "players" {
			say(r, "setup.play")
		}
		r.WaitForPlay()
		r.GoHome()
	}
	r.WaitFor("carousel", 1)
	say(r, "saves.title")
	r.WaitFor("saves", 1)
	r.MustSay(r.Text("page.next"))
	lookInEveryLanguage(r, "many-saves")
}
