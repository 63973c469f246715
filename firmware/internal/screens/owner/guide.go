package owner

import (
	"context"
	"os"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

const (
	guideKey = "owner.guide_done"
	// rescueTicks is how long a finger is held, anywhere, to calibrate a panel that misses every button.
	rescueTicks = 3 * second
)

var guideSteps = []struct {
	name    string
	rows    func(*form)
	picture games.Illustration // for a step that has room under its rows
}{
	{"language", (*form).languageRow, drawWelcome},
	{"rotation", (*form).rotationRow, drawThisWayUp},
	{"touch", (*form).touchRow, drawRipples},
	{"buttons", (*form).controlRows, nil},
	{"pin", (*form).pinRows, nil},
	{"clock", (*form).clockRows, drawClock},
	{"price", (*form).priceRows, nil},
	{"wifi", (*form).wifiRows, drawWaves},
	{"server", (*form).serverRows, nil},
}

// guide leads through the same rows as the menu's pages, a subject at a time.
type guide struct {
	form
	step   int
	finger int
	steps  display.Rect // of the dots
}

// OfferGuide opens the guide on a real cabinet that nobody has set up. It needs no PIN, so it is
// never offered once there is one.
func (o *Owner) OfferGuide() {
	disk.Ask(o.Disk, func(ctx context.Context) (done bool, err error) {
		if _, err := os.Stat(string(o.host.Helper)); err != nil {
			return true, nil // a desktop
		}
		err = o.Store.Get(ctx, guideKey, &done)
		return done, err
	}, func(done bool) {
		if !done && o.Settings.Owner.PIN == "" && o.door.inside == 0 {
			o.startGuide()
		}
	})
}

func (o *Owner) startGuide() {
	g := &guide{form: form{page: o.newPage("owner.guide")}}
	g.fill = g.layOut
	o.door.inside++
	o.Push(g)
	g.turnTo(0)
}

func (g *guide) Close() { g.owner.door.inside-- }

func (g *guide) layOut(f *form) {
	step := guideSteps[g.step]
	f.Title = f.Text("owner.guide." + step.name)
	g.steps, f.TitleBox = f.TitleBox.CutRight(float32(len(guideSteps)) * ui.StepPitch)
	f.TitleBox.W -= ui.Gap
	f.picture = step.picture
	f.note(f.Text("owner.guide." + step.name + ".note"))
	step.rows(f)
	next := "owner.next"
	if g.step == len(guideSteps)-1 {
		next = "owner.finish"
	}
	footer := f.TakeFooter(2)
	f.Add(display.Button{Box: footer[1], Label: f.Text("owner.guide.skip"), Action: g.finish})
	f.Add(display.Button{Box: footer[0], Label: f.Text(next), Primary: true, Action: func() { g.turnTo(g.step + 1) }})
}

// turnTo puts the focus on Next, so that A alone goes through the whole guide.
func (g *guide) turnTo(step int) {
	if step >= len(guideSteps) {
		g.finish()
		return
	}
	g.step, g.Back, g.BackHint = step, func() { g.turnTo(step - 1) }, "hint.back"
	if step == 0 { // or trying the new buttons out would end the guide for good
		g.Back, g.BackHint = nil, ""
	}
	g.Enter()
	g.Menu.Focus = len(g.Menu.Buttons) - 1
}

func (g *guide) finish() {
	g.owner.Disk.Write(func(ctx context.Context) error { return g.owner.Store.Put(ctx, guideKey, true) })
	g.Pop()
	if g.owner.door.inside == 0 {
		g.Toast(g.Text("owner.guide.done"))
	}
}

func (g *guide) Update(frame *input.Frame) {
	g.finger = countWhile(g.finger, len(frame.Pointers) == 1 && !frame.Pointers[0].Mouse)
	if g.finger == rescueTicks {
		g.owner.calibrate()
		return
	}
	g.form.Update(frame)
}

func (g *guide) Draw(c *display.Canvas, between float32) {
	ui.DrawSteps(c, g.steps.Centre(), g.step, len(guideSteps), accent)
	g.form.Draw(c, between)
}
