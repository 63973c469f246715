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
		drawBurst(c, room, room.At(0.5, 0.6), game.Accent, seconds)
		drawFallingPaper(c, room, seconds)
		top, floor := room.Pad(28, 0).CutTop(display.Clamp(room.H*0.25, 150, 200))
		logo, title := top.Pad(0, 18).CutLeft(top.W * 0.36)
		title = title.Pad(20, 0)
		if room.W < room.H*1.2 {
			top, floor = room.Pad(20, 0).CutTop(room.H * 0.35)
			logo, title = top.Pad(0, 24).CutTop(top.H * 0.46)
		}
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
	nameHeight := min(column.W*0.27, column.H*0.17)
	tallest := column.H - nameHeight*3.2
	block, above := column.CutBottom(tallest * (1 - 0.22*float32(place)) * display.EaseOut(seconds*1.6))
	drawBlock(c, block, place)
	points, above := above.CutBottom(nameHeight*0.7 + 8)
	name, above := above.CutBottom(nameHeight)
	if !popIn(c, points.Centre(), seconds-0.4) {
		return
	}
	if place >= len(best) {
		c.Lettering(arcade.Text("attract.you"), name.Moved(display.V(0, points.H*0.6)), ui.Neon(display.Cyan))
		return
	}
	c.Lettering(strangersName(arcade, best[place].Player), name.Pad(4, 2), ui.Neon(display.White))
	c.Lettering(numberText(countedUp(best[place].Points, seconds-0.4)), points.Pad(8, 5), ui.Neon(placeColour(place)))
	if place == 0 {
		crown := display.Around(above.At(0.5, 1).Sub(display.V(0, nameHeight*0.55)), nameHeight*1.35, nameHeight*1.35)
		c.Halo(crown.Centre(), crown.W, ui.Cream.Fade(0.8))
		c.Sprite(bigCrown, crown.Moved(display.V(0, 5)), 0.12*display.Sin(seconds*2.5), ui.Night)
		c.Sprite(bigCrown, crown, 0.12*display.Sin(seconds*2.5), ui.Gold)
	}
}

// drawBlock draws a step of the podium, seen from a little above.
func drawBlock(c *display.Canvas, box display.Rect, place int) {
	const depth = 20
	if box.H <= depth {
		return
	}
	colour := placeColour(place)
	top, front := box.CutTop(depth)
	light, back := colour.Mix(display.White, 0.6), top.Pad(depth, 0)
	c.Facet(display.Corner{At: back.At(0, 0), Color: colour}, display.Corner{At: back.At(1, 0), Color: colour},
		display.Corner{At: top.At(1, 1), Color: light}, display.Corner{At: top.At(0, 1), Color: light})
	c.Sky(front, colour, colour.Mix(ui.Night, 0.65))
	side := min(front.H*0.7, front.W*0.55)
	if side > 30 {
		c.Lettering(numberText(int64(place+1)), display.Around(front.Centre(), side, side), display.Letters{Top: display.White, Bottom: light, Edge: colour.Mix(ui.Night, 0.75), Depth: 0.06})
	}
}

func drawFallingPaper(c *display.Canvas, box display.Rect, seconds float32) {
	colours := [...]display.Color{ui.Gold, display.Pink, display.Cyan, display.Green, display.White}
	for i := range 60 {
		fall := display.Fraction(display.Scatter(i, 1) + seconds*(0.1+0.12*display.Scatter(i, 2)))
		at := box.Inset(-12).At(display.Scatter(i, 0)+0.02*display.Sin(seconds*2+float32(i)), fall)
		along, colour := display.Polar(seconds*2+float32(i), 9), colours[i%len(colours)]
		across := along.Normal().Scale(0.55 * display.Sin(seconds*4+float32(i)))
		c.Facet(display.Corner{At: at.Add(along).Add(across), Color: colour}, display.Corner{At: at.Add(along).Sub(across), Color: colour},
			display.Corner{At: at.Sub(along).Sub(across), Color: colour}, display.Corner{At: at.Sub(along).Add(across), Color: colour})
	}
}
