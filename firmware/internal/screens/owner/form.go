package owner

import (
	"slices"
	"strconv"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// patience is how long the owner's screens wait before they close to passers-by.
const patience = 180 * second

const labelWidth, mostRows = 420, 6

var (
	accent     = display.Cyan
	labelStyle = display.Style{Size: 30, Align: display.Left, Wrap: true}
	noteStyle  = display.Style{Size: 26, Color: display.Dim.Mix(display.Ink, 0.3), Align: display.Left, Wrap: true}
)

// page is what all the owner's screens have in common.
type page struct {
	ui.Page
	owner *Owner
}

// newPage names a page by the id of its title.
func (o *Owner) newPage(name string) page { return page{ui.NewPage(o.Shell, name, accent), o} }

func (*page) Sober()        {}
func (*page) Patience() int { return patience }
func (p *page) Settle()     { p.owner.jobs.Wait() }

// form is a page of up to six rows. It is laid out anew whenever a setting changes, so a row only
// says what is so and what a press should set.
type form struct {
	page
	fill    func(*form)
	laidOut settings.Settings
	credits int
	notices int // the NoticeChanges laid out
	warning string
	rows    int
	texts   []text
	tracks  []display.Rect // behind steppers
}

type text struct {
	words string
	box   display.Rect
	style display.Style
}

// opens returns an action that opens a form.
func (o *Owner) opens(name string, fill func(*form)) func() {
	return func() { o.Push(&form{page: o.newPage(name), fill: fill}) }
}

func (f *form) Enter() {
	f.laidOut, f.credits, f.notices = f.owner.Settings, f.owner.Credits.Held(), f.NoticeChanges
	f.rows, f.texts, f.tracks, f.warning = 0, nil, nil, ""
	f.Clear(f.Text(f.Name()))
	f.fill(f)
	if f.warning != "" {
		box := ui.RemarkBox
		if f.rows < mostRows {
			box = f.nextRow()
		}
		f.write(f.warning, box, display.Style{Size: 26, Color: display.Amber, Align: display.Right, Wrap: true})
	}
}

func (f *form) Update(frame *input.Frame) {
	if f.laidOut != f.owner.Settings || f.credits != f.owner.Credits.Held() || f.notices != f.NoticeChanges {
		f.Enter()
	}
	f.Page.Update(frame)
}

func (f *form) Draw(c *display.Canvas, between float32) {
	for _, track := range f.tracks {
		c.Round(track, display.ButtonRadius, display.Panel)
	}
	for _, t := range f.texts {
		c.Text(t.words, t.box, t.style)
	}
	f.Page.Draw(c, between)
}

func (f *form) write(words string, box display.Rect, style display.Style) {
	f.texts = append(f.texts, text{words, box, style})
}

func (f *form) nextRow() display.Rect {
	f.rows++
	return display.R(ui.Content.X, ui.Content.Y+float32(f.rows-1)*ui.RowPitch, ui.Content.W, ui.RowHeight)
}

// labelled starts a row with a label, and returns the rest of it.
func (f *form) labelled(id string) display.Rect {
	row := f.nextRow()
	f.write(f.Text(id), display.R(row.X, row.Y, labelWidth-ui.Gap, row.H), labelStyle)
	return display.R(row.X+labelWidth, row.Y, row.W-labelWidth, row.H)
}

func (f *form) note(words string) { f.write(words, f.nextRow(), noteStyle) }

// choice offers values side by side.
func (f *form) choice(id string, labels []string, chosen int, choose func(int)) {
	box := f.labelled(id)
	for i, label := range labels {
		add := f.Add
		if i == chosen { // so that a stray A changes nothing
			add = f.AddFocused
		}
		add(display.Button{Box: box.Column(i, len(labels), ui.Gap), Label: label, Selected: i == chosen, Action: func() { choose(i) }})
	}
}

// labelOf returns the id of the message that names a key.
func labelOf(key settings.Key) string { return "owner." + key.ID() }

// addSetting is a choice among a key's values, each worded by the message prefix+value.
func addSetting[T ~string](f *form, key settings.Typed[T], prefix string, values ...T) {
	addSettingBy(f, func(value T) { f.owner.change(key.To(value)) }, key, prefix, values...)
}

func addSettingBy[T ~string](f *form, choose func(value T), key settings.Typed[T], prefix string, values ...T) {
	labels := make([]string, len(values))
	for i, value := range values {
		labels[i] = f.Text(prefix + string(value))
	}
	f.choice(labelOf(key.Key), labels, slices.Index(values, key.In(&f.owner.Settings)), func(i int) { choose(values[i]) })
}

// toggle is a choice between off and on.
func (f *form) toggle(id string, on bool, turn func(on bool)) {
	chosen := 0
	if on {
		chosen = 1
	}
	f.choice(id, []string{f.Text("owner.off"), f.Text("owner.on")}, chosen, func(i int) { turn(i == 1) })
}

func (f *form) yesNo(key settings.Typed[bool]) {
	f.toggle(labelOf(key.Key), key.In(&f.owner.Settings), func(on bool) { f.owner.change(key.To(on)) })
}

// stepper shows a value between buttons that step it down and up by each of the sizes.
func (f *form) stepper(id, value string, step func(by int), sizes ...int) {
	const width = 120
	box := f.labelled(id)
	f.tracks = append(f.tracks, box)
	for _, size := range sizes {
		down, up := "−", "+"
		if len(sizes) > 1 {
			down, up = down+strconv.Itoa(size), up+strconv.Itoa(size)
		}
		f.AddFocused(display.Button{Box: display.R(box.X, box.Y, width, box.H), Label: down, Action: func() { step(-size) }})
		f.Add(display.Button{Box: display.R(box.Right()-width, box.Y, width, box.H), Label: up, Action: func() { step(size) }})
		box = box.Pad(width+ui.Gap, 0)
	}
	f.write(value, box, display.Style{Size: 36})
}

func (f *form) number(key settings.Typed[int], least, greatest, size int, unit string) {
	value := key.In(&f.owner.Settings)
	f.stepper(labelOf(key.Key), strconv.Itoa(value)+unit, func(by int) {
		f.owner.change(key.To(min(max(value+by, least), greatest)))
	}, size)
}

// link shows a value that is changed on another screen.
func (f *form) link(id, value string, open func()) {
	if value == "" {
		value = f.Text("owner.not_set")
	}
	f.AddFocused(display.Button{Box: f.labelled(id), Label: brief(value, 40), Action: open})
}

type action struct {
	id string
	do func()
}

// actions is a row of buttons.
func (f *form) actions(all ...action) {
	row := f.nextRow()
	for i, a := range all {
		f.AddFocused(display.Button{Box: row.Column(i, len(all), ui.Gap), Label: f.Text(a.id), Action: a.do})
	}
}

// explained is a button with a sentence beside it.
func (f *form) explained(a action) {
	row := f.nextRow()
	f.AddFocused(display.Button{Box: display.R(row.X, row.Y, labelWidth-2*ui.Gap, row.H), Label: f.Text(a.id), Action: a.do})
	f.write(f.Text(a.id+".note"), display.R(row.X+labelWidth, row.Y, row.W-labelWidth, row.H), noteStyle)
}

// tile is one of the places in a grid of three columns.
func (f *form) tile(index int) display.Rect {
	if index%3 != 0 {
		f.rows--
	}
	return f.nextRow().Column(index%3, 3, ui.Gap)
}

func (o *Owner) pick(title string, labels []string, chosen int, choose func(int)) {
	o.Push(ui.NewPicker(o.Shell, o.Text(title), accent, labels, chosen, choose))
}
