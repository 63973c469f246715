package player

import (
	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// placeBand parts attract mode's screen into the band that invites and the room for an act. Beside a cut the band says more.
func placeBand(whole display.Rect, cut bool) (band, room display.Rect) {
	switch {
	case cut && whole.W > 2.1*whole.H:
		return whole.CutRight(whole.W * 0.25)
	case cut && whole.W >= 1000:
		return whole.CutBottom(140)
	case whole.W >= 1000:
		return whole.CutBottom(116)
	case cut:
		return whole.CutBottom(250)
	}
	return whole.CutBottom(150)
}

// drawBand names a cut's game and player, and always says how to join in and at what price.
func drawBand(c *display.Canvas, arcade *Arcade, band display.Rect, shown *act, seconds float32) {
	const rail = 20
	c.On(display.Front)
	accent := arcade.Brand.Accent
	if shown.cut != nil {
		accent = shown.about.game.Accent
	}
	edge, inside := band.CutTop(rail)
	from, to := edge.At(0, 0.5).Add(display.V(rail/2, 0)), edge.At(1, 0.5)
	if band.Tall() {
		edge, inside = band.CutLeft(rail)
		from, to = edge.At(0.5, 0).Add(display.V(0, rail/2)), edge.At(0.5, 1)
	}
	c.Gradient(inside, deepened(accent), ui.Night)
	c.Fill(edge, display.RGB(0x6E0E2A))
	ui.DrawBulbs(c, from, to, 0, 5.5, arcade.Seconds())

	inside = inside.Pad(20, 10)
	var logo, player display.Rect
	switch {
	case shown.cut == nil:
		drawInvitation(c, arcade, inside)
		return
	case band.Tall():
		logo, player, inside = inside.Row(0, 3, 20), inside.Row(1, 3, 20).Pad(0, 40), inside.Row(2, 3, 20).Pad(0, 50)
	case band.W >= 1000:
		logo, inside = inside.CutLeft(inside.W * 0.18)
		player, inside = inside.CutLeft(inside.W * 0.44)
	default:
		player, inside = inside.CutTop(inside.H * 0.48)
		logo, player = player.CutLeft(player.W * 0.36)
		inside = inside.Pad(0, 6)
	}
	drawGameLogo(c, arcade, shown.about.game, logo, seconds)
	drawPlayer(c, arcade, player.Pad(20, 0), shown, seconds)
	drawInvitation(c, arcade, inside)
}

// drawPlayer says what the game is about and then, unless a bot is playing, whose run it is.
func drawPlayer(c *display.Canvas, arcade *Arcade, box display.Rect, shown *act, seconds float32) {
	const taglineSeconds = 3
	defer c.Restore(c.Save())
	cut := shown.cut
	if cut.player.ID == "" || seconds < taglineSeconds {
		ui.DrawTitle(c, arcade.Words(shown.about.game).Text("tagline"), display.Around(box.Centre(), box.W, min(box.H, 84)), ui.Neon(display.White))
		return
	}
	c.Zoom(box.Centre(), display.Lerp(0.6, 1, display.EaseBack((seconds-taglineSeconds)*3)))
	points, line := display.Around(box.Centre(), box.W, min(box.H, 96)).CutBottom(34)
	side := line.H - 6
	medal, name := display.Around(line.Centre(), min(side+8+c.TextWidth(cut.name(arcade), side*1.2), line.W), side).CutLeft(side + 8)
	drawMedal(c, medal.Centre(), side*0.45, cut.place)
	c.Lettering(cut.name(arcade), name, ui.Neon(display.White))
	c.Lettering(arcade.Text("attract.final", "Score", numberText(cut.player.Points)), points.Pad(0, 1), ui.Neon(ui.Gold))
}

func placeColour(place int) display.Color {
	colours := [...]display.Color{ui.Gold, display.RGB(0xC9D6F2), display.RGB(0xE8925A), display.Violet}
	return colours[min(place, len(colours)-1)]
}

func drawMedal(c *display.Canvas, centre display.Vec, radius float32, place int) {
	colour := placeColour(place)
	c.Disc(centre, radius, colour)
	c.Ring(centre, radius*0.82, 2, colour.Mix(ui.Night, 0.4))
	c.Lettering(numberText(int64(place+1)), display.Around(centre, radius*1.2, radius*1.2), display.Letters{Top: display.White, Bottom: display.White, Edge: ui.Night})
}

// drawInvitation puts the price beside the call to play in a long box, and else under it.
func drawInvitation(c *display.Canvas, arcade *Arcade, box display.Rect) {
	defer c.Restore(c.Save())
	call, price := box.CutTop(box.H * 0.62)
	if box.W > 9*box.H {
		call, price = box.Pad(0, 8).CutLeft(box.W * 0.64)
		price = price.Pad(24, 4)
	}
	text, cost := arcade.Text(invitation(arcade)), priceText(arcade)
	if !arcade.Credits.Enough() {
		text = arcade.Text("coins.insert")
		if arcade.Credits.Held() == 0 {
			cost = arcade.Text("attract.price", "Count", arcade.Credits.Price())
		}
	}
	look := ui.Neon(display.Cyan)
	open := challenges(arcade)
	if len(open) > 0 {
		text, look = open[0].headline(), ui.Neon(display.Green)
	}
	c.Lettering(cost, price.Pad(0, 2), ui.Neon(ui.Gold))
	c.Zoom(call.Centre(), 1-0.07*display.Pulse(arcade.Seconds(), 0.8))
	ui.DrawTitle(c, text, call, look)
}

// invitation names the control that was used last. Until one has been, the cabinet cannot tell which it has.
func invitation(arcade *Arcade) (message string) {
	switch {
	case !arcade.Device.Points():
		return "attract.play.stick"
	case arcade.Device == input.Touch && arcade.Touched:
		return "attract.play.touch"
	}
	return "attract.play"
}
