package owner

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/store"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

// periods are in the venue's days; 0 is all time.
var periods = []int{1, 7, 30, 0}

// books shows plays, continues, credits and time for each game, and the coins taken, over some days.
type books struct {
	page
	period          int // an index into periods
	back            int // how many periods before the present one
	dates           string
	table           [][4]string
	coins, adjusted string
	datesBox        display.Rect
}

func (o *Owner) showBooks() { o.Push(&books{page: o.newPage("owner.books")}) }

func (b *books) Enter() {
	b.Clear(b.Text(b.Name()))
	row := b.takeRow()
	dates, choices := row.CutRight(row.W * 0.44)
	choices.W -= 2 * ui.Gap
	if b.Narrow {
		choices, dates = row, b.takeRow()
	}
	earlier, dates := dates.CutLeft(88)
	later, dates := dates.CutRight(88)
	b.datesBox = dates
	show := func(period, back int) func() {
		return func() {
			b.period, b.back = period, max(back, 0)
			b.Enter()
		}
	}
	for i, days := range periods {
		box := choices.Column(i, len(periods), ui.Gap)
		b.AddFocused(display.Button{Box: box, Label: b.Text("owner.books." + strconv.Itoa(days)), Selected: i == b.period, Action: show(i, 0)})
	}
	days, from, to := periods[b.period], time.Time{}, time.Now().AddDate(1000, 0, 0)
	b.dates = ""
	if days > 0 {
		to = b.owner.DayStart().AddDate(0, 0, 1-b.back*days)
		from = to.AddDate(0, 0, -days)
		b.dates = from.Format(time.DateOnly)
		if days > 1 {
			b.dates += " – " + to.AddDate(0, 0, -1).Format("01-02")
		}
		b.Add(display.Button{Box: earlier, Label: "‹", Action: show(b.period, b.back+1)})
		b.Add(display.Button{Box: later, Label: "›", Disabled: b.back == 0, Action: show(b.period, b.back-1)})
	}
	disk.Ask(b.owner.Disk, func(ctx context.Context) ([]store.Takings, error) { return b.owner.Store.Books(ctx, from, to) }, b.tabulate)
	disk.Ask(b.owner.Disk, func(ctx context.Context) (store.Adjustments, error) { return b.owner.Store.Adjustments(ctx, from, to) }, func(made store.Adjustments) {
		b.adjusted = ""
		if made != (store.Adjustments{}) {
			b.adjusted = b.Text("owner.books.adjusted", "Credits", made.Granted, "Times", made.FreePlays)
		}
	})
}

func (b *books) takeRow() (row display.Rect) {
	row, b.Content = b.Content.CutTop(ui.RowPitch)
	row.H = ui.RowHeight
	return row
}

// bookFreePlay sees a change wherever it was made: on the card, on screen or on the server.
func (o *Owner) bookFreePlay() {
	if o.freePlay != nil && *o.freePlay == o.Settings.Cabinet.FreePlay {
		return
	}
	on := o.Settings.Cabinet.FreePlay
	o.freePlay = &on
	o.Disk.Write(func(ctx context.Context) error { return o.Store.NoteFreePlay(ctx, on) })
}

func (b *books) tabulate(lines []store.Takings) {
	var total store.Takings
	byGame := map[string]store.Takings{}
	for _, line := range lines {
		byGame[line.Game], total.Estimated = line, total.Estimated || line.Estimated
		total.Plays, total.Credits, total.Coins, total.Ticks = total.Plays+line.Plays, total.Credits+line.Credits, total.Coins+line.Coins, total.Ticks+line.Ticks
		total.Continues += line.Continues
	}
	plays := b.Text("owner.books.plays")
	if total.Continues > 0 {
		plays = b.Text("owner.books.continues")
	}
	b.table = [][4]string{{"", plays, b.Text("owner.credits"), b.Text("owner.books.time")}}
	for _, game := range b.owner.Games {
		b.table = append(b.table, cells(b.Words(game).Text("title"), byGame[game.ID]))
	}
	b.table = append(b.table, cells(b.Text("owner.books.total"), total))
	b.coins = b.Text("owner.books.coins", "Number", total.Coins)
	if total.Estimated && periods[b.period] > 0 {
		b.coins += " (" + b.Text("owner.books.estimated") + ")"
	}
}

func cells(name string, line store.Takings) [4]string {
	seconds := line.Ticks / games.TicksPerSecond
	plays := strconv.Itoa(line.Plays)
	if line.Continues > 0 {
		plays += " +" + strconv.Itoa(line.Continues)
	}
	return [4]string{name, plays, strconv.Itoa(line.Credits), fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)}
}

func (b *books) Draw(c *display.Canvas, between float32) {
	c.Text(b.dates, b.datesBox, display.Style{Size: 30})
	c.Round(b.Content, display.ButtonRadius, display.Panel)
	for i, line := range b.table {
		row, style := b.Content.Pad(28, 12).Row(i, len(b.table), 0), display.Style{Size: 30, Align: display.Left}
		switch i {
		case 0:
			style.Color, style.Size = display.Dim, 26
		case len(b.table) - 1:
			style.Color = accent
			c.Fill(display.R(row.X, row.Y, row.W, 2), display.Raised)
		}
		for column, cell := range line {
			box, figures := row.CutLeft(row.W * 0.3)
			if column > 0 {
				box = figures.Column(column-1, len(line)-1, ui.Gap)
			}
			c.Label(nil, cell, box, style)
			style.Align = display.Right
		}
	}
	coins, adjusted := b.FooterRoom(), b.FooterRoom()
	if b.adjusted != "" {
		coins, adjusted = coins.Pad(0, -8).CutTop(44)
	}
	c.Text(b.coins, coins, display.Style{Size: 36, Color: display.Amber, Align: display.Right})
	c.Label(nil, b.adjusted, adjusted, display.Style{Size: 26, Color: display.Dim, Align: display.Right})
	b.Page.Draw(c, between)
}
