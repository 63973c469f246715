package scene

import (
	"strings"
	"unicode"

	"marquee/display"
	"marquee/input"
)

const keysInARow = 13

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
	Placeholder string
	Limit       int // letters
	Capitals    bool
	Suggestions []string // each answers in one tap; the first five are shown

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
}

// NewKeyboard returns a keyboard scene.
func NewKeyboard(cabinet *Cabinet, question Question) *Keyboard {
	k := &Keyboard{Page: NewPage(cabinet, question.Name, question.Accent), Question: question, typed: []rune(question.Text)}
	k.Back = func() { question.Cancel(string(k.typed)) }
	return k
}

var (
	textField     = display.R(Content.X, 104, Content.W, 88)
	suggestionRow = display.R(Content.X, 208, Content.W, RowHeight)
	keyRows       = display.R(Content.X, 296, Content.W, 4*RowPitch-Gap)
)

// Enter implements Scene.
func (k *Keyboard) Enter() {
	const suggestions = 5
	k.Clear(k.Question.Title)
	for i, text := range k.Question.Suggestions[:min(len(k.Question.Suggestions), suggestions)] {
		k.Add(display.Button{Box: suggestionRow.Column(i, suggestions, Gap), Label: text, Primary: true, Action: func() { k.Question.Done(text) }})
	}
	for i, letter := range []rune(k.Question.Pages[k.page].Letters) {
		box := keyRows.Row(i/keysInARow, 4, Gap).Column(i%keysInARow, keysInARow, 8)
		k.AddFocused(display.Button{Box: box, Label: string(letter), Action: func() { k.Type(letter) }})
	}
	k.addLastRow(keyRows.Row(3, 4, Gap))
}

func (k *Keyboard) addLastRow(row display.Rect) {
	span := func(first, last int) display.Rect {
		left, right := row.Column(first, keysInARow, 8), row.Column(last, keysInARow, 8)
		return display.R(left.X, row.Y, right.Right()-left.X, row.H)
	}
	if next := (k.page + 1) % len(k.Question.Pages); next != k.page {
		k.Add(display.Button{Box: span(0, 1), Label: k.Question.Pages[next].Label, Action: func() {
			const fromEnd = 4
			k.page = next
			k.Enter()
			k.Menu.Focus = len(k.Menu.Buttons) - fromEnd
		}})
	}
	k.Add(display.Button{Box: span(2, 6), Label: k.Text("keyboard.space"), Action: func() { k.Type(' ') }})
	k.Add(display.Button{Box: span(7, 9), Label: k.Text("keyboard.delete"), Action: func() { k.Type(input.Backspace) }})
	k.Add(display.Button{Box: span(10, 12), Label: k.Text("keyboard.done"), Icon: display.CheckIcon, Primary: true, Action: k.finish})
}

// Type adds a letter, or rubs one out. A scene that has this method gets a real keyboard's text.
func (k *Keyboard) Type(letter rune) {
	k.refusal = ""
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
		k.Page.Update(frame)
	}
	k.BackHint = "hint.back"
	if len(k.typed) > 0 {
		k.BackHint = "keyboard.delete"
	}
}

// Typing reports whether a keyboard is showing, so that a real one's letters should only type.
func (c *Cabinet) Typing() bool {
	_, typing := c.Top().(interface{ Type(rune) })
	return typing
}

// Draw implements Scene.
func (k *Keyboard) Draw(c *display.Canvas, between float32) {
	c.Round(textField, display.ButtonRadius, display.Panel)
	inside, style := textField.Pad(28, 0), display.Style{Size: 48, Align: display.Left}
	shown := k.typed
	for c.TextWidth(string(shown), style.Size) > inside.W-16 {
		shown = shown[1:]
	}
	if strings.TrimSpace(string(shown)) == "" {
		c.Text(k.Question.Placeholder, inside.Pad(12, 0), display.Style{Size: 40, Color: display.Dim.Fade(0.6), Align: display.Left})
	}
	c.Text(string(shown), inside, style)
	c.Fill(display.R(inside.X+c.TextWidth(string(shown), style.Size)+3, inside.Y+18, 4, inside.H-36), k.Menu.Accent)
	c.Text(k.refusal, display.R(Footer.X+420, Footer.Y, Footer.W-420, Footer.H), display.Style{Size: 28, Color: display.Amber, Align: display.Right, Wrap: true})
	k.Page.Draw(c, between)
}
