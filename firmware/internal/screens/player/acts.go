package player

import (
	"strings"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/wire"
)

const actTicks = 7 * games.TicksPerSecond

// drawBurst fills a box with turning beams of a colour. It fills each pixel once and with no texture.
func drawBurst(c *display.Canvas, box display.Rect, centre display.Vec, colour display.Color, seconds float32) {
	const beams = 14
	defer c.Restore(c.Save())
	c.Clip(box)
	reach, angle := box.Size().Length(), seconds*0.12
	c.Rays(centre, reach, beams, angle, colour)
	c.Rays(centre, reach, beams, angle+display.Turn/beams/2, colour.Mix(display.RGB(0x5A14C8), 0.55))
	c.Stars(box, 40, seconds, display.V(0, -30), display.White)
}

// popIn makes what follows grow from a point, starting at 0 seconds. It reports whether there is anything to see yet.
func popIn(c *display.Canvas, about display.Vec, seconds float32) bool {
	c.Zoom(about, display.EaseBack(seconds*2.2))
	return seconds > 0.02
}

// titleAct is the title sequence: the sign lights up, and the games line up under it.
func titleAct(arcade *Arcade) *act {
	var tiles []tile
	for _, game := range arcade.Offered() {
		tiles = append(tiles, tile{game: game})
	}
	return &act{name: "act.title", ticks: actTicks, picture: func(c *display.Canvas, room display.Rect, seconds float32) {
		top, gallery := room.Pad(room.W*0.03, 26).CutTop(min(room.H*0.48, room.W*0.42))
		sign := display.Around(top.Centre(), min(top.W, top.H*3.3), top.H-44).Moved(display.V(0, -14))
		drawBurst(c, room, sign.Centre(), arcade.Brand.Accent, seconds)
		placeTiles(gallery, tiles, 0)
		for i, t := range tiles {
			state, box := c.Save(), t.box
			if arcade.Visitor.Shake {
				box.Y += 5 * display.Sin(seconds*2.4-float32(i))
			}
			if popIn(c, box.Centre(), seconds-0.9-0.22*float32(i)) {
				drawShowcase(c, arcade, t.game, box, seconds)
			}
			c.Restore(state)
		}
		c.On(display.Front)
		if popIn(c, sign.Centre(), seconds-0.2) {
			arcade.Brand.DrawSign(c, sign, seconds, 0.07)
		}
	}}
}

// drawShowcase draws a game's picture in its frame, with its logo along the bottom.
func drawShowcase(c *display.Canvas, arcade *Arcade, game *games.Game, box display.Rect, seconds float32) {
	defer c.Restore(c.Save())
	drawPoster(c, game, box, seconds)
	c.On(display.Front)
	drawFrame(c, box, game.Accent, false, seconds)
	logo, _ := box.Inset(14).CutBottom(min(box.W/3, box.H*0.36))
	drawGameLogo(c, arcade, game, logo, seconds)
}

// challengeAct shows today's challenge, its twist and who leads it.
func challengeAct(arcade *Arcade, today choice, best []wire.Entry) *act {
	title, twist := strings.ToUpper(arcade.Text("daily.today")), twistText(arcade, today)
	return &act{name: "act.challenge", about: wish{today.game, true}, ticks: actTicks, picture: func(c *display.Canvas, room display.Rect, seconds float32) {
		heading, rest := room.Pad(36, 24).CutTop(room.H * 0.2)
		_, rest = rest.CutTop(20)
		picture, words := rest.CutLeft(rest.W * 0.46)
		words = words.Pad(16, 0).Moved(display.V(16, 0))
		if room.W < room.H*1.2 {
			picture, words = rest.CutTop(rest.H * 0.5)
			_, words = words.CutTop(20)
		}
		drawBurst(c, room, picture.Centre(), display.RGB(0x1F6BFF), seconds)
		state := c.Save()
		if popIn(c, picture.Centre(), seconds-0.3) {
			drawShowcase(c, arcade, today.game, picture, seconds)
		}
		c.Restore(state)
		c.On(display.Front)
		look := ui.Neon(ui.Gold)
		look.Bounce, look.Seconds = 0.08, seconds
		ui.DrawTitle(c, title, heading, look)
		if popIn(c, words.Centre(), seconds-0.7) {
			plate := words.Inset(6)
			c.Round(plate, frameRadius, ui.Night)
			drawFrame(c, plate, ui.Gold, true, seconds)
			upper, lower := plate.Pad(36, 28).CutTop(plate.H * 0.28)
			ui.DrawTitle(c, twist, upper.Pad(0, upper.H*0.12), ui.Neon(display.Cyan))
			c.Fill(display.R(lower.X, lower.Y, lower.W, 2), ui.Gold.Fade(0.4))
			_, lower = lower.CutTop(14)
			drawScoreToBeat(c, arcade, lower, best, seconds)
		}
	}}
}

func drawScoreToBeat(c *display.Canvas, arcade *Arcade, box display.Rect, best []wire.Entry, seconds float32) {
	if len(best) == 0 {
		crown, words := box.CutTop(box.H * 0.4)
		c.Stamp(bigCrown, crown.Centre(), crown.H/bigCrown.Size.Y*1.1, ui.Gold)
		ui.DrawTitle(c, arcade.Text("home.first"), words.Pad(0, 6), ui.Neon(ui.Gold))
		return
	}
	caption, rest := box.CutTop(44)
	name, points := rest.CutTop(rest.H * 0.45)
	c.Label(crownIcon, arcade.Text("attract.beat"), caption, display.Style{Size: 30, Color: ui.Cream})
	c.Lettering(strangersName(arcade, best[0].Player), name.Pad(0, 5), ui.Neon(display.White))
	c.Lettering(numberText(countedUp(best[0].Points, seconds-1)), points.Pad(0, 3), ui.Neon(ui.Gold))
}

// countedUp takes a second and a half to reach a score.
func countedUp(points int64, seconds float32) int64 {
	return int64(float64(points)*float64(display.EaseOut(seconds/1.5)) + 0.5)
}

// priceAct is a shower of coins.
func priceAct(arcade *Arcade) *act {
	return &act{name: "act.price", ticks: 5 * games.TicksPerSecond, picture: func(c *display.Canvas, room display.Rect, seconds float32) {
		upper, words := room.Pad(40, 30).CutTop(room.H * 0.58)
		drawBurst(c, room, upper.Centre(), display.RGB(0x16B8F0), seconds)
		for i := range 14 {
			at := room.Inset(-60).At(display.Scatter(i, 0), display.Fraction(display.Scatter(i, 1)+seconds*(0.16+0.14*display.Scatter(i, 2))))
			drawCoin(c, at, 26+22*display.Scatter(i, 2), seconds*3+float32(i))
		}
		drawCoin(c, upper.Centre(), min(upper.W, upper.H)*0.46, 0.8*display.Sin(seconds*2))
		if popIn(c, words.Centre(), seconds-0.3) {
			ui.DrawTitle(c, arcade.Text("attract.price", "Count", arcade.Credits.Price()), words.Pad(0, words.H*0.1), ui.Neon(ui.Gold))
		}
	}}
}

// drawCoin turns a coin about its upright axis.
func drawCoin(c *display.Canvas, centre display.Vec, radius, angle float32) {
	turn := display.Polar(angle, 1)
	face := display.Around(centre, 2*radius*max(display.Abs(turn.X), 0.08), 2*radius)
	c.Sprite(coinFace, face.Moved(display.V(radius*0.12*turn.Y, 0)), 0, display.RGB(0xB8741A))
	c.Sprite(coinFace, face, 0, display.White)
}
