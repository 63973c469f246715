package owner

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
)

// menu is the owner's home: a tile for each page, saying what is behind it.
type menu struct{ page }

func (o *Owner) newMenu() *menu {
	o.door.inside++
	o.ForgetVisitor()
	return &menu{o.newPage("owner.menu")}
}

func (m *menu) Close() { m.owner.door.inside-- }

func (m *menu) Enter() {
	o := m.owner
	m.Clear(m.Text(m.Name()))
	const tiles, narrowest = 12, 250
	columns := min(int(m.Content.W/narrowest), 4)
	if o.Settings.Owner.PIN != "" { // else a remark needs it
		m.DropFooter()
	}
	rows := func(id string, fill func(*form)) action { return action{id, o.opens(id, fill)} }
	for i, tile := range []action{
		{"owner.status", o.showStatus}, {"owner.books", o.showBooks}, rows("owner.price", (*form).priceAndCreditRows), rows("owner.games", (*form).gameRows),
		rows("owner.sound", (*form).soundRows), rows("owner.screen", (*form).screenRows), rows("owner.controls", (*form).allControlRows), rows("owner.time", (*form).timeRows),
		rows("owner.network", (*form).networkRows), rows("owner.pin", (*form).pinRows), rows("owner.usb", (*form).stickRows), rows("owner.system", (*form).systemRows),
	} {
		box := ui.Cell(m.Content, i, tiles, columns)
		m.AddFocused(display.Button{Box: box, Action: tile.do, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Plate(box, display.Raised, accent, focused)
			inside := box.Pad(18, 8)
			c.Text(m.Text(tile.id), display.R(inside.X, inside.Y, inside.W, 52), display.Style{Size: 32, Align: display.Left})
			c.Text(m.Text(tile.id+".about"), display.R(inside.X, inside.Y+48, inside.W, inside.H-48), display.Style{Size: 26, Color: m.SoftInk(), Align: display.Left, Wrap: true, Top: true})
		}})
	}
}

func (m *menu) Draw(c *display.Canvas, between float32) {
	if m.owner.Settings.Owner.PIN == "" {
		m.DrawRemark(c, m.Text("owner.menu.no_pin"))
	}
	m.Page.Draw(c, between)
}
