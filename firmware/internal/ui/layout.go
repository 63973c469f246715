package ui

import "marquee/display"

// The measures of a page.
const (
	RowHeight = display.Finger
	Gap       = 12
	RowPitch  = RowHeight + Gap

	narrowBelow = 1100 // on a narrower canvas, parts go under each other
	roomyFrom   = 820  // on one so high the hints have a line of their own
	tallFooter  = 92
)

// Layout is the parts of a page on a canvas of some shape.
type Layout struct {
	Whole                   display.Rect
	Header, Content, Footer display.Rect

	// Hints says what A and B do. It lies under the footer where there is room, and else in its left part.
	Hints display.Rect

	// Narrow is a canvas that is upright or nearly square, where what would stand side by side is stacked.
	Narrow bool
}

// LayoutOf parts a canvas.
func LayoutOf(whole display.Rect) Layout {
	const between, hintsHeight = 16, 40
	l := Layout{Whole: whole, Narrow: whole.W < narrowBelow}
	rest := whole.Pad(40, between)
	if l.Narrow {
		rest = whole.Pad(24, between)
	}
	l.Header, rest = rest.CutTop(RowHeight)
	if whole.H >= roomyFrom {
		l.Hints, rest = rest.CutBottom(hintsHeight)
		l.Hints.Y += between / 2
		l.Footer, rest = rest.CutBottom(tallFooter)
	} else {
		l.Footer, rest = rest.CutBottom(RowHeight)
		l.Hints = l.Footer
	}
	l.Content = rest.Pad(0, between+2)
	return l
}

// Cell is a place in a grid of count things, so many to a row. Those in a short last row share all of its width.
func Cell(box display.Rect, index, count, columns int) display.Rect {
	row := index / columns
	return box.Row(row, RowsFor(count, columns), Gap).Column(index%columns, min(columns, count-row*columns), Gap)
}

// RowsFor counts the rows that some things take, so many to a row.
func RowsFor(count, columns int) int { return (count + columns - 1) / columns }

// RowsIn counts the rows of buttons that a height has room for.
func RowsIn(height float32) int { return max(int((height+Gap+0.5)/RowPitch), 1) }

// HeightOf is the height of some rows of buttons, with the gaps between them.
func HeightOf(rows int, rowHeight float32) float32 { return float32(rows)*(rowHeight+Gap) - Gap }

// ColumnsFor returns how many buttons with these labels go side by side in a width, evened out over the rows that they need.
func (s *Shell) ColumnsFor(width float32, labels []string) int {
	widest := float32(120)
	for _, label := range labels {
		widest = max(widest, s.Canvas.TextWidth(label, display.SmallestText)+24)
	}
	count := max(len(labels), 1)
	return RowsFor(count, RowsFor(count, max(int((width+Gap)/(widest+Gap)), 1)))
}

// FooterRoom is the part of the footer that the hints leave free.
func (p *Page) FooterRoom() display.Rect {
	if p.Hints != p.Footer {
		return p.Footer
	}
	_, room := p.Footer.CutLeft(p.hintsWidth())
	return room
}

// TakeFooter returns places for some buttons along the bottom, of which the first is the main one: the widest, and at the right.
// On a narrow canvas the others may take rows from Content, so call it before laying that out.
func (p *Page) TakeFooter(count int) []display.Rect {
	const mainWidth, otherWidth, perRow = 340, 272, 2
	room, places, others := p.FooterRoom(), make([]display.Rect, count), count-1
	switch {
	case p.Narrow && others == 1:
		places[0], places[1] = room.CutRight(room.W * 0.56)
		places[1].W -= Gap
	case p.Narrow && others > 1:
		var rows display.Rect
		rows, p.Content = p.Content.CutBottom(HeightOf(RowsFor(others, perRow), RowHeight) + Gap)
		rows.Y, rows.H = rows.Y+Gap, rows.H-Gap
		places[0] = room
		for i := range others {
			places[others-i] = Cell(rows, i, others, perRow)
		}
	case p.Narrow:
		places[0] = room
	default:
		squeeze := min((room.W-float32(others)*Gap)/(mainWidth+float32(others)*otherWidth), 1)
		places[0], room = room.CutRight(mainWidth * squeeze)
		for i := range others {
			room.W -= Gap
			places[1+i], room = room.CutRight(otherWidth * squeeze)
		}
	}
	return places
}

// DropFooter gives Content the footer of a page that has nothing there, unless the hints need it.
func (p *Page) DropFooter() {
	if p.Hints != p.Footer {
		p.Content.H = p.Footer.Bottom() - p.Content.Y
	}
}

// TakeHeader returns places for some buttons beside the title, counted from the right. Where they would leave
// the title no room they take a row from Content, so call it before laying that out.
func (p *Page) TakeHeader(count int) []display.Rect {
	const width = 220
	places, needed := make([]display.Rect, count), float32(count)*(width+Gap)
	row, title := p.TitleBox.CutRight(needed)
	if title.W >= p.Canvas.TextWidth(p.Title, 56)+2*Gap {
		_, row = row.CutLeft(Gap)
		p.TitleBox = title
	} else {
		row, p.Content = p.Content.CutTop(RowPitch)
		row.H = RowHeight
	}
	for i := range places {
		places[i] = row.Column(count-1-i, count, Gap)
	}
	return places
}

// DrawRemark writes a warning, or the reason for a refusal, in a footer that has no buttons.
func (p *Page) DrawRemark(c *display.Canvas, text string) {
	if text == "" {
		return
	}
	style := display.Style{Size: 26, Color: display.Amber, Align: display.Right, Wrap: true}
	if p.Narrow {
		style.Align = display.Centre
	}
	c.Text(text, p.FooterRoom().Pad(0, -4), style)
}
