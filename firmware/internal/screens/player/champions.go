package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/wire"
)

// championsAct raises a podium for the best three of a board. A place that is still to be had is the passer-by's.
func championsAct(arcade *Arcade, game *games.Game, heading, board string, best []wire.Entry) *act {
	return &act{name: "act.champions", about: wish{game: game}, ticks: actTicks, picture: func(c *display.Canvas, room display.Rect, seconds float32) {
		drawBurst(c, room, room.At(0.5, 0.6), deepened(game.Accent).Mix(ui.Night, 0.2), seconds)
		top, floor := room.Pad(28, 0).CutTop(display.Clamp(room.H*0.25, 150, 200))
		logo, title := top.Pad(0, 18).CutLeft(top.W * 0.36)
		title = title.Pad(20, 0)
		if room.W < room.H*1.2 {
			top, floor = room.Pad(20, 0).CutTop(room.H * 0.35)
			logo, title = top.Pad(0, 24).CutTop(top.H * 0.46)
		}
		drawFallingPaper(c, display.R(room.X, room.Y, room.W, floor.Y+floor.H*0.3), seconds)
		drawGameLogo(c, arcade, game, logo, seconds)
		caption, title := title.CutBottom(36)
		look := ui.Neon(ui.Gold)
		look.Bounce, look.Seconds = 0.08, seconds
		ui.DrawTitle(c, heading, title, look)
		c.Lettering(board, caption.Pad(0, 2), ui.Neon(display.White))

		floor = display.Around(floor.Centre(), min(floor.W, floor.H*2.5), floor.H)
		for column, place := range [...]int{1, 0, 2} {
			drawChampion(c, arcade, floor.Column(column, 3, 10), best, place, seconds-0.3-0.45*float32(2-place))
		}
	}}
}

func drawChampion(c *display.Canvas, arcade *Arcade, column display.Rect, best []wire.Entry, place int, seconds float32) {
	defer c.Restore(c.Save())
	nameHeight := min(column.W*0.27, column.H*0.16)
	height := (column.H - nameHeight*2.4) * (1 - 0.2*float32(place))
	risen := display.EaseOut(seconds * 1.6)
	block, above := column.CutBottom(height * risen)
	light := placeColour(place).Mix(display.White, 0.5)
	c.Facet(display.Corner{At: column.At(0.42, 0), Color: light.Fade(0)}, display.Corner{At: column.At(0.58, 0), Color: light.Fade(0)},
		display.Corner{At: block.At(0.95, 0), Color: light.Fade(0.3 * risen)}, display.Corner{At: block.At(0.05, 0), Color: light.Fade(0.3 * risen)})
	plaque := drawBlock(c, block, place, nameHeight*0.85, arcade.Seconds())
	name, above := above.CutBottom(nameHeight + 6)
	if !popIn(c, plaque.At(0.5, 0), seconds-0.4) {
		return
	}
	if place >= len(best) {
		c.Lettering(arcade.Text("attract.you"), name.Pad(4, 5), ui.Neon(display.Cyan))
		c.Stamp(display.StarIcon, plaque.Centre(), plaque.H/64, placeColour(place))
		return
	}
	c.Lettering(strangersName(arcade, best[place].Player), name.Pad(4, 5), ui.Neon(display.White))
	c.Lettering(numberText(countedUp(best[place].Points, seconds-0.4)), plaque.Pad(10, plaque.H*0.16), display.Letters{Top: display.White, Bottom: ui.Cream})
	if place == 0 {
		crown := display.Around(above.At(0.5, 1).Sub(display.V(0, nameHeight*0.55)), nameHeight*1.35, nameHeight*1.35)
		c.Halo(crown.Centre(), crown.W, ui.Cream.Fade(0.8))
		c.Sprite(bigCrown, crown.Moved(display.V(0, 5)), 0.12*display.Sin(seconds*2.5), ui.Night)
		c.Sprite(bigCrown, crown, 0.12*display.Sin(seconds*2.5), ui.Gold)
	}
}

// drawBlock draws a step of the podium: a fluted column with a lit cornice, a medal, and a plaque for the score, which it returns.
func drawBlock(c *display.Canvas, box display.Rect, place int, plaqueHeight, seconds float32) (plaque display.Rect) {
	const corniceHeight, flutes = 24, 9
	colour := placeColour(place)
	cornice, front := box.CutTop(corniceHeight)
	front = front.Pad(10, 0)
	plaque = display.R(front.X+10, front.Y+10, front.W-20, plaqueHeight)
	if plaque.Bottom() > box.Bottom() {
		return plaque
	}
	c.Sky(front, colour, colour.Mix(ui.Night, 0.5))
	for i := range flutes {
		c.Sky(front.Pad(12, 0).Column(i, flutes, front.W/flutes/2), ui.Night.Fade(0.1), ui.Night.Fade(0.25))
	}
	c.RoundGradient(cornice, 8, colour.Mix(display.White, 0.45), colour.Mix(ui.Night, 0.3))
	ui.DrawBulbs(c, cornice.Pad(16, 0).At(0, 0.5), cornice.At(1, 0.5), 0, 5, seconds)
	c.Round(plaque, 12, ui.Night)
	c.Outline(plaque, 12, 2, colour.Mix(display.White, 0.5))
	_, below := front.CutTop(plaque.Bottom() - front.Y)
	radius := min(below.H*0.42, below.W*0.3)
	if radius > 18 {
		centre := display.V(below.Centre().X, below.Y+min(below.H/2, radius+30))
		c.Disc(centre, radius+4, ui.Night)
		drawMedal(c, centre, radius, place)
	}
	return plaque
}

// drawFallingPaper fades the paper out towards the bottom of a box.
func drawFallingPaper(c *display.Canvas, box display.Rect, seconds float32) {
	colours := [...]display.Color{ui.Gold, display.Pink, display.Cyan, display.Green, display.White}
	for i := range 40 {
		fall := display.Fraction(display.Scatter(i, 1) + seconds*(0.1+0.12*display.Scatter(i, 2)))
		at := box.Inset(-12).At(display.Scatter(i, 0)+0.02*display.Sin(seconds*2+float32(i)), fall)
		along, colour := display.Polar(seconds*2+float32(i), 9), colours[i%len(colours)].Fade(min(3*(1-fall), 1))
		across := along.Normal().Scale(0.55 * display.Sin(seconds*4+float32(i)))
		c.Facet(display.Corner{At: at.Add(along).Add(across), Color: colour}, display.Corner{At: at.Add(along).Sub(across), Color: colour},
			display.Corner{At: at.Sub(along).Sub(across), Color: colour}, display.Corner{At: at.Sub(along).Add(across), Color: colour})
	}
}
