package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"marquee/display"
	"marquee/input"
)

const (
	mostKeysInARow  = 13
	keyGap          = 8
	mostSuggestions = 5
)

// Keys is one page of an on-screen keyboard.
type Keys struct {
	Label   string // on the button that turns to it
	Letters string // at most 39
}

// Question is what a Keyboard asks for.
type Question struct {
	Name, Title string
	Accent      display.Color
	Pages       []Keys
	Text        string // already typed
	Guess       bool   // Text is only a guess: Done has the focus, and any key replaces all of it
	Placeholder string
	Limit       int // letters
	Capitals    bool
	Suggestions []string // each answers in one tap; up to five are shown

	// Refuse, if set, returns the reason why a text will not do, or nothing.
	Refuse func(text string) string

	// Done takes the answer. It and Cancel must leave the keyboard.
	Done, Cancel func(text string)
}

// Keyboard takes a line of text by touch, by stick and buttons, or from a real keyboard.
type Keyboard struct {
	Page
	Question Question
	typed    []rune
	page     int
	refusal  string
	guessing bool
	field    display.Rect
}

// NewKeyboard returns a keyboard scene.
func NewKeyboard(shell *Shell, question Question) *Keyboard {
	k := &Keyboard{Page: NewPage(shell, question.Name, question.Accent), Question: question, typed: []rune(question.Text)}
	k.guessing = question.Guess && question.Text != ""
	k.Back = func() { question.Cancel(string(k.typed)) }
	return k
}

// Enter implements Scene.
func (k *Keyboard) Enter() {
	k.Clear(k.Question.Title)
	columns, letters := min(int((k.Content.W+keyGap)/(display.Finger+keyGap)), mostKeysInARow), 0
	for _, page := range k.Question.Pages {
		letters = max(letters, utf8.RuneCountInString(page.Letters))
	}
	suggestions, perRow := k.suggestions()
	above, rows := 1+RowsFor(len(suggestions), perRow), RowsFor(letters, columns)+1
	pitch := (k.Content.H + keyGap) / float32(above+rows)
	last, rest := k.Content.CutBottom(pitch - keyGap)
	k.field, rest = rest.CutTop(pitch)
	k.field.H -= 2 * keyGap
	for i, text := range suggestions {
		box := display.R(rest.X, rest.Y+float32(i/perRow)*pitch, rest.W, pitch-keyGap).Column(i%perRow, perRow, keyGap)
		k.Add(display.Button{Box: box, Label: text, Primary: true, Action: func() { k.Question.Done(text) }})
	}
	_, rest = rest.CutTop(float32(above-1) * pitch)
	rest.H -= keyGap
	keys := []rune(k.Question.Pages[k.page].Letters)
	columns = RowsFor(len(keys), rows-1) // a page with few letters has wider keys
	for i, letter := range keys {
		box := rest.Row(i/columns, rows-1, keyGap).Column(i%columns, columns, keyGap)
		k.AddFocused(display.Button{Box: box, Label: string(letter), Action: func() { k.Type(letter) }})
	}
	k.addLastRow(last)
	if k.guessing {
		k.Menu.Focus = len(k.Menu.Buttons) - 1
	}
}

// suggestions returns those that there is room for, and how many go in a row.
func (k *Keyboard) suggestions() (shown []string, perRow int) {
	shown = k.Question.Suggestions[:min(len(k.Question.Suggestions), mostSuggestions)]
	perRow, rows := k.ColumnsFor(k.Content.W, shown), 1
	if k.Narrow {
		rows = 2
	}
	return shown[:min(len(shown), rows*perRow)], perRow
}

func (k *Keyboard) addLastRow(row display.Rect) {
	span := func(first, last int) display.Rect {
		left, right := row.Column(first, mostKeysInARow, keyGap), row.Column(last, mostKeysInARow, keyGap)
		return display.R(left.X, row.Y, right.Right()-left.X, row.H)
	}
	space := span(0, 5)
	if next := (k.page + 1) % len(k.Question.Pages); next != k.page {
		space = span(2, 5)
		k.Add(display.Button{Box: span(0, 1), Label: k.Question.Pages[next].Label, Action: func() {
			const fromEnd = 4
			k.page = next
			k.Enter()
			k.Menu.Focus = len(k.Menu.Buttons) - fromEnd
		}})
	}
	done := display.Button{Box: span(9, 12), Label: k.Text("keyboard.done"), Primary: true, Action: k.finish}
	if !k.Narrow {
		done.Icon = display.CheckIcon
	}
	k.Add(display.Button{Box: space, Label: k.Text("keyboard.space"), Action: func() { k.Type(' ') }})
	k.Add(display.Button{Box: span(6, 8), Label: k.Text("keyboard.delete"), Action: func() { k.Type(input.Backspace) }})
	k.Add(done)
}

// Type adds a letter, or rubs one out. A scene that has this method gets a real keyboard's text.
func (k *Keyboard) Type(letter rune) {
	if letter == ' ' && k.Question.Capitals && (k.guessing || len(k.typed) == 0) {
		return // no name starts with a space, and the space bar is also fire
	}
	k.refusal = ""
	if k.guessing {
		k.typed, k.guessing = nil, false
	}
	if k.Question.Capitals {
		letter = unicode.ToUpper(letter)
	}
	switch {
	case letter == input.Backspace:
		k.typed = k.typed[:max(len(k.typed)-1, 0)]
	case len(k.typed) < k.Question.Limit && k.Canvas.CanShow(letter):
		k.typed = append(k.typed, letter)
	default:
		k.Play(RefuseCue)
	}
}

func (k *Keyboard) finish() {
	if k.Question.Refuse != nil {
		k.refusal = k.Question.Refuse(string(k.typed))
	}
	if k.refusal != "" {
		k.Play(RefuseCue)
		return
	}
	k.Question.Done(string(k.typed))
}

// Update implements Scene.
func (k *Keyboard) Update(frame *input.Frame) {
	pressed := frame.Pad().Pressed
	switch {
	case len(frame.Typed) > 0:
		for _, letter := range frame.Typed {
			k.Type(letter)
		}
		k.Menu.Focus = len(k.Menu.Buttons) - 1 // so that Enter finishes
		k.Play(MoveCue)
	case pressed.Has(input.Start):
		k.finish()
	case pressed.Has(input.B) && len(k.typed) > 0:
		k.Type(input.Backspace)
		k.Play(BackCue)
	default:
		before := k.Menu.Focus
		k.Page.Update(frame)
		if k.Menu.Focus == before {
			k.wrapAround(pressed)
		}
	}
	k.BackHint = "hint.back"
	if len(k.typed) > 0 {
		k.BackHint = "keyboard.delete"
	}
}

// wrapAround takes the focus from one end of a row to the other, which halves the way to a far letter.
// A stick that is held stops at the end.
func (k *Keyboard) wrapAround(pressed input.Button) {
	if pressed != input.Left && pressed != input.Right {
		return
	}
	way, _ := pressed.Direction()
	row := k.Menu.Buttons[k.Menu.Focus].Box.Y
	for i, button := range k.Menu.Buttons {
		if button.Box.Y == row && (button.Box.X-k.Menu.Buttons[k.Menu.Focus].Box.X)*float32(way) < 0 {
			k.Menu.Focus = i
		}
	}
	k.Play(MoveCue)
}

// Typing reports whether a keyboard is showing, so that a real one's letters should only type.
func (s *Shell) Typing() bool {
	_, typing := s.Top().(interface{ Type(rune) })
	return typing
}

// Draw implements Scene.
func (k *Keyboard) Draw(c *display.Canvas, between float32) {
	k.DrawPanel(c, k.field)
	inside, style := k.field.Pad(28, 0), display.Style{Size: 48, Align: display.Left}
	shown := k.typed
	for c.TextWidth(string(shown), style.Size) > inside.W-16 {
		shown = shown[1:]
	}
	if strings.TrimSpace(string(shown)) == "" {
		c.Text(k.Question.Placeholder, inside.Pad(12, 0), display.Style{Size: 40, Color: display.Dim.Fade(0.6), Align: display.Left})
	}
	width := c.TextWidth(string(shown), style.Size)
	if k.guessing {
		c.Round(display.R(inside.X-8, inside.Centre().Y-32, width+16, 64), 8, k.PanelColor().Mix(k.Menu.Accent, 0.4))
	}
	c.Text(string(shown), inside, style)
	c.Fill(display.R(inside.X+width+3, inside.Centre().Y-26, 4, 52), k.Menu.Accent)
	k.DrawRemark(c, k.refusal)
	k.Page.Draw(c, between)
}
