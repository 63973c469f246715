package owner

import (
	"slices"
	"strconv"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

// patience is how long the owner's screens wait before they close to passers-by.
const patience = 180 * second

const (
	// stackedBelow is the width of a page's content under which a label goes above its buttons, and panels under each other.
	stackedBelow = 900
	labelHeight  = 44
	mostZoom     = 1.6
)

var (
	accent     = display.Cyan
	labelStyle = display.Style{Size: 30, Align: display.Left, Wrap: true}
	noteStyle  = display.Style{Size: 28, Color: display.Dim.Mix(display.Ink, 0.3), Align: display.Left, Wrap: true}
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

func (p *page) stacked() bool { return p.Content.W < stackedBelow }

// form is a page of up to six rows, which grow to fill it. It is laid out anew whenever a setting changes, so a row only
// says what is so and what a press should set.
type form struct {
	page
	fill    func(*form)
	laidOut settings.Settings
	credits int
	notices int // the NoticeChanges laid out
	warning string
	used    float32            // of the content's height
	zoom    float32            // of each row's height
	picture games.Illustration // takes what the rows leave
	tileRow display.Rect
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
	f.layOutRows(1)
	most := float32(mostZoom)
	if f.picture != nil {
		most = 1.2
	}
	f.layOutRows(display.Clamp((f.Content.H+ui.Gap)/f.used, 1, most))
}

func (f *form) layOutRows(zoom float32) {
	f.used, f.zoom, f.texts, f.tracks, f.warning = 0, zoom, nil, nil, ""
	f.picture = nil
	f.Clear(f.Text(f.Name()))
	f.fill(f)
	if f.warning == "" {
		return
	}
	style, box := noteStyle, f.FooterRoom()
	style.Color, style.Align = display.Amber, display.Right
	if height := f.heightOf(f.warning); height*zoom <= f.rest().H+1 {
		box, style.Align = f.take(height), display.Left
	}
	f.write(f.warning, box, style)
}

func (f *form) Update(frame *input.Frame) {
	if f.laidOut != f.owner.Settings || f.credits != f.owner.Credits.Held() || f.notices != f.NoticeChanges {
		f.Enter()
	}
	f.Page.Update(frame)
}

func (f *form) Draw(c *display.Canvas, between float32) {
	const lowestPicture = 120
	if f.picture != nil && f.rest().H >= lowestPicture {
		f.picture(c, f.rest(), f.Lively())
	}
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

// rest is what the rows so far have left.
func (f *form) rest() display.Rect {
	_, rest := f.Content.CutTop(f.used)
	return rest
}

func (f *form) take(height float32) display.Rect {
	row, _ := f.rest().CutTop(height * f.zoom)
	f.used += row.H + ui.Gap*f.zoom
	return row
}

func (f *form) nextRow() display.Rect { return f.take(ui.RowHeight) }

func (f *form) labelWidth() float32 {
	if f.stacked() {
		return 0
	}
	return f.Content.W * 0.35
}

// labelled starts some rows with a label, and returns the rest of them.
func (f *form) labelled(id string, rows int) display.Rect {
	height := ui.HeightOf(rows, ui.RowHeight)
	label, rest := f.part(labelHeight, height)
	f.write(f.Text(id), label, labelStyle)
	return rest
}

// part takes a row of two parts. They stand side by side, as high as the second, or else under each other.
func (f *form) part(firstHeight, secondHeight float32) (first, second display.Rect) {
	if f.stacked() {
		return f.take(firstHeight + secondHeight).CutTop(firstHeight * f.zoom)
	}
	first, second = f.take(secondHeight).CutLeft(f.labelWidth())
	first.W -= 2 * ui.Gap
	return first, second
}

// heightOf is that of a note's row.
func (f *form) heightOf(words string) float32 {
	size := float32(display.SmallestText)
	if f.Narrow {
		size = noteStyle.Size
	}
	return max(f.Canvas.TextHeight(words, f.Content.W, size), ui.RowHeight)
}

func (f *form) note(words string) { f.write(words, f.take(f.heightOf(words)), noteStyle) }

// choice offers values side by side.
func (f *form) choice(id string, labels []string, chosen int, choose func(int)) {
	columns := f.ColumnsFor(f.Content.W-f.labelWidth(), labels)
	box := f.labelled(id, ui.RowsFor(len(labels), columns))
	for i, label := range labels {
		add := f.Add
		if i == chosen { // so that a stray A changes nothing
			add = f.AddFocused
		}
		add(display.Button{Box: ui.Cell(box, i, len(labels), columns), Label: label, Selected: i == chosen, Action: func() { choose(i) }})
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
	box := f.labelled(id, 1)
	width := min(box.W/6, 160)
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
	f.AddFocused(display.Button{Box: f.labelled(id, 1), Label: brief(value, 40), Action: open})
}

type action struct {
	id string
	do func()
}

// actions is a row of buttons.
func (f *form) actions(all ...action) {
	columns := len(all)
	if f.stacked() {
		columns = min(columns, 2)
	}
	box := f.take(ui.HeightOf(ui.RowsFor(len(all), columns), ui.RowHeight))
	for i, a := range all {
		f.AddFocused(display.Button{Box: ui.Cell(box, i, len(all), columns), Label: f.Text(a.id), Action: a.do})
	}
}

// explained is a button with a sentence beside it, or under it.
func (f *form) explained(a action) {
	note, height := f.Text(a.id+".note"), float32(ui.RowHeight)
	if f.stacked() {
		height = f.heightOf(note)
	}
	button, sentence := f.part(ui.RowHeight, height)
	f.AddFocused(display.Button{Box: button, Label: f.Text(a.id), Action: a.do})
	f.write(note, sentence, noteStyle)
}

// tile is the next place in a grid of three columns, or of two on a narrow page.
func (f *form) tile(index int) display.Rect {
	columns := 3
	if f.stacked() {
		columns = 2
	}
	if index%columns == 0 {
		f.tileRow = f.nextRow()
	}
	return f.tileRow.Column(index%columns, columns, ui.Gap)
}

func (o *Owner) pick(title string, labels []string, chosen int, choose func(int)) {
	o.Push(ui.NewPicker(o.Shell, o.Text(title), accent, labels, chosen, choose))
}
