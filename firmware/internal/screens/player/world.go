package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

// drawWorld covers the canvas with a game's poster, darkened from the top down by shares from 0 to 1.
// A poster may use any layer, so what lies on it goes to the Front.
func drawWorld(c *display.Canvas, game *games.Game, seconds, top, bottom float32) {
	defer c.Restore(c.Save())
	state, marking := c.Save(), c.KeepMarks(false)
	game.Poster(c, c.Whole(), seconds)
	c.Restore(state)
	c.On(display.Front)
	c.Gradient(c.Whole(), shadeOf(game).Fade(top), shadeOf(game).Fade(bottom))
	c.KeepMarks(marking)
}

// drawDusk covers the canvas with a plain glow of a game's colour, for a screen that has much to say.
func drawDusk(c *display.Canvas, game *games.Game, seconds float32) {
	c.Sky(c.Whole(), deepened(game.Accent), deepened(game.Accent).Mix(ui.Night, 0.65))
	c.Stars(c.Whole(), 24, seconds, display.V(0, -10), game.Accent.Mix(display.White, 0.5).Fade(0.6))
}

// shadeOf is the colour of shadows in a game's world.
func shadeOf(game *games.Game) display.Color { return ui.Night.Mix(game.Accent, 0.07) }

// inLights is the look of a large figure or heading on a game's world.
func inLights(colour display.Color) display.Letters {
	look := ui.Neon(colour)
	look.Edge = ui.Night
	return look
}

// drawGlass draws a dark pane in a game's colour, to be written on.
func drawGlass(c *display.Canvas, game *games.Game, box display.Rect, radius float32) {
	c.Round(box, radius, shadeOf(game))
	c.Outline(box, radius, 2, game.Accent.Fade(0.55))
}

// drawPriced paints the button that starts a game or continues one, with what that costs.
func drawPriced(c *display.Canvas, arcade *Arcade, box display.Rect, label string, accent display.Color, focused bool) {
	c.Plate(box, accent, accent, focused)
	price, title := display.R(box.X+16, box.Y+4, box.W-32, box.H-22).CutBottom(36)
	c.Label(display.PlayIcon, label, title, display.Style{Size: 56, Color: display.Ground})
	c.Text(costText(arcade), price, display.Style{Size: 28, Color: display.Ground})
}

func costText(arcade *Arcade) string {
	held, price := arcade.Credits.Held(), arcade.Credits.Price()
	switch {
	case price == 0:
		return arcade.Text("coins.free")
	case held < price:
		return arcade.Text("coins.insert") + " · " + arcade.Text("coins.short", "Held", held, "Price", price)
	}
	return arcade.Text("coins.credits", "Count", price) + " · " + arcade.Text("results.held", "Held", held)
}
