package ui

import "marquee/display"

// Margin and the rest of this file serve screens that are still laid out for 16:9 alone. Use Layout.
const Margin = 40

// The parts of a page at 16:9.
var (
	Header    = display.R(Margin, 16, display.Width-2*Margin, RowHeight)
	Content   = display.R(Margin, 108, display.Width-2*Margin, 504)
	Footer    = display.R(Margin, 628, display.Width-2*Margin, RowHeight)
	RemarkBox = display.R(Footer.X+420, Footer.Y, Footer.W-420, Footer.H)
)

// FooterSlot gives way to Page.TakeFooter.
func FooterSlot(index int) display.Rect { return slot(Footer, 272, index) }

// HeaderSlot gives way to Page.TakeHeader.
func HeaderSlot(index int) display.Rect { return slot(Header, 220, index) }

func slot(row display.Rect, width float32, index int) display.Rect {
	return display.R(row.Right()-width-float32(index)*(width+Gap), row.Y, width, row.H)
}

// DrawRemark gives way to Page.DrawRemark.
func DrawRemark(c *display.Canvas, text string) {
	c.Text(text, RemarkBox, display.Style{Size: 26, Color: display.Amber, Align: display.Right, Wrap: true})
}
