package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
)

// drawPrice says what a game costs. A call for coins breathes.
func drawPrice(c *display.Canvas, arcade *Arcade, box display.Rect) {
	defer c.Restore(c.Save())
	if !arcade.Credits.Enough() {
		c.Zoom(box.Centre(), 1-0.08*display.Pulse(arcade.Seconds(), 1))
	}
	c.Lettering(priceText(arcade), box, ui.Neon(ui.Gold))
}

// drawSync says how the sync stands.
func drawSync(c *display.Canvas, arcade *Arcade, box display.Rect) {
	state := arcade.Server.Status()
	text := arcade.Text("sync.offline")
	if state.Online {
		text = arcade.Text("sync.online")
	}
	if state.Waiting > 0 {
		text = arcade.Text("sync.waiting", "State", text, "Number", state.Waiting)
	}
	const lampWidth = 26
	side, line := display.Around(box.Centre(), min(c.TextWidth(text, display.SmallestText)+lampWidth+1, box.W), 64).CutLeft(lampWidth)
	c.Text(text, line, display.Style{Size: display.SmallestText, Color: display.RGB(0xDDD2FF), Align: display.Left, Wrap: true})
	lamp := display.Around(side.At(0.3, 0.5), 16, 16)
	if state.Online {
		c.Round(lamp, 8, display.Green)
	} else {
		c.Outline(lamp, 8, 3, display.Amber)
	}
}

func priceText(arcade *Arcade) string {
	switch held, price := arcade.Credits.Held(), arcade.Credits.Price(); {
	case price == 0:
		return arcade.Text("coins.free")
	case held == 0 && price == 1:
		return arcade.Text("coins.insert")
	case held < price:
		return arcade.Text("coins.short", "Held", held, "Price", price)
	default:
		return arcade.Text("coins.credits", "Count", held)
	}
}

// drawLoading says over any picture what is being waited for.
func drawLoading(c *display.Canvas, arcade *Arcade, centre display.Vec, message string, accent display.Color) {
	defer c.Restore(c.Save())
	c.On(display.Front)
	text := arcade.Text(message)
	box := display.Around(centre, c.TextWidth(text, 28)+124, 72)
	c.Round(box, 36, display.Panel)
	c.Outline(box, 36, 2, accent)
	ui.DrawSpinner(c, display.V(box.X+44, centre.Y), 18, arcade.Seconds(), accent)
	c.Text(text, display.R(box.X+80, box.Y, box.W-100, box.H), display.Style{Size: 28, Align: display.Left})
}

// noticeableTicks is how long a wait lasts before drawLoading is better than a flicker.
const noticeableTicks = 20
