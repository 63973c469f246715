package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
)

const (
	homeMargin      = 20
	tileGap         = 16
	narrowestTicket = 400
)

// homePlaces is the parts of the home screen. The top left corner holds no button, since the owner knocks there.
type homePlaces struct {
	sign, price, remark    display.Rect
	winged                 bool // the price and the remark stand beside the sign, and not under it
	games, tickets, extras display.Rect
}

func placeHome(whole display.Rect, tickets, extraRows int) (p homePlaces) {
	canopy, rest := whole.Pad(homeMargin, 0).CutTop(display.Clamp(whole.H*0.155, 124, 150))
	canopy = canopy.Pad(0, 10)
	p.winged = whole.W >= 1000
	if p.winged {
		p.sign = display.Around(canopy.Centre(), min(whole.W*0.44, canopy.H*5.4), canopy.H)
		wing := display.R(canopy.X+10, canopy.Centre().Y-24, p.sign.X-canopy.X-40, 48)
		p.price, p.remark = wing, wing.Moved(display.V(p.sign.Right()+30-wing.X, 0))
	} else {
		var line display.Rect
		line, rest = rest.CutTop(54)
		line = display.R(line.X+30, line.Y+3, line.W-60, 36)
		p.sign, p.price, p.remark = canopy, line.Column(0, 2, 30), line.Column(1, 2, 30)
	}
	p.extras, rest = rest.CutBottom(float32(extraRows) * display.Finger)
	if tickets > 0 {
		rows := ui.RowsFor(tickets, ticketColumns(rest.W))
		p.tickets, rest = rest.CutBottom(ui.HeightOf(rows, 104))
		rest.H -= tileGap
	}
	p.games = rest
	return p
}

func ticketColumns(width float32) int { return max(int(width/narrowestTicket), 1) }

// ticket gives the first in a single row more of it, since that has most to say.
func (p *homePlaces) ticket(index, count int) display.Rect {
	columns := ticketColumns(p.tickets.W)
	if count == 1 || count > columns {
		return ui.Cell(p.tickets, index, count, columns)
	}
	first, others := p.tickets.CutLeft(p.tickets.W * 1.4 / (float32(count) + 0.4))
	if index == 0 {
		first.W -= tileGap
		return first
	}
	return others.Column(index-1, count-1, tileGap)
}

// galleryRows is the number of rows in which some pictures are largest, if each gives up some height to its labels.
func galleryRows(box display.Rect, count int, labels float32) (best int) {
	largest := float32(0)
	for rows := 1; rows <= count; rows++ {
		cell := box.Row(0, rows, tileGap).Column(0, ui.RowsFor(count, rows), tileGap)
		size := min(cell.W, (cell.H-labels)*1.05)
		if rows == 1 || size > largest {
			best, largest = rows, size
		}
	}
	return best
}

// placeTiles fills a box with rows of tiles, the shorter rows first. An open tile is wider than its neighbours.
func placeTiles(box display.Rect, tiles []tile, labels float32) {
	rows := galleryRows(box, len(tiles), labels)
	growth := 0.35 / float32(max(rows*rows, 1))
	for row := range rows {
		line, these := box.Row(row, rows, tileGap), tiles[:len(tiles)/(rows-row)]
		shares := float32(len(these))
		for _, t := range these {
			shares += growth * t.open
		}
		x, share := line.X, (line.W-tileGap*float32(len(these)-1))/shares
		for i := range these {
			these[i].box = display.R(x, line.Y, share*(1+growth*these[i].open), line.H)
			these[i].narrowest = share * shares / (float32(len(these)) + growth)
			x = these[i].box.Right() + tileGap
		}
		tiles = tiles[len(these):]
	}
}
