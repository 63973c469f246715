package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

// card is where on the screen an upgrade on offer lies.
func (v *rushView) card(place int) display.Rect {
	reach := v.plan.way(siege.CardReach)
	return v.floor.Box(display.Around(v.plan.place(siege.CardAt(place)), 2*display.Abs(reach.X), 2*display.Abs(reach.Y)))
}

func (v *rushView) drawCards(c *display.Canvas) {
	g := v.game
	for place, upgrade := range g.Offer {
		box, state := v.card(place), c.Save()
		v.words.captions.Take(box)
		c.Mark("upgrade", int(upgrade), box)
		v.drawWayTo(c, place, upgradeLooks[upgrade].colour)
		c.Zoom(box.Centre(), max(display.EaseOut(float32(g.PhaseTicks-5*int32(place))/16), 0.05))
		v.drawCard(c, upgrade, box, float32(g.Dwell[place])/siege.DwellTicks)
		c.Restore(state)
	}
}

// drawWayTo runs arrows from the ships' home to a card.
func (v *rushView) drawWayTo(c *display.Canvas, place int, colour display.Color) {
	const arrows = 5
	from := v.plan.place(siege.Home)
	to := v.plan.place(siege.CardAt(place)).Add(v.plan.Way(xy(0, siege.CardReach.Y.Float())))
	for i := range arrows {
		along := (float32(i) + display.Fraction(v.seconds())) / arrows
		c.SpriteAlong(arrowSprite, v.floor.Point(from.Lerp(to, along)), xy(22, 22), to.Sub(from).Unit(), colour.Fade(along))
	}
}

// drawCard fills up while a ship stays on it.
func (v *rushView) drawCard(c *display.Canvas, upgrade siege.Upgrade, box display.Rect, taken float32) {
	const radius = 20
	look := &upgradeLooks[upgrade]
	c.Glow(box, radius, 14+16*taken, look.colour.Fade(0.6+0.4*taken))
	c.RoundGradient(box, radius, display.Ground.Mix(look.colour, 0.38), display.Ground.Mix(look.colour, 0.06))
	if filled, _ := box.CutBottom(box.H * taken); filled.H > 2 {
		c.Round(filled, radius, look.colour.Fade(0.4))
	}
	c.Outline(box, radius, 3+3*taken, look.colour.Mix(display.White, taken))
	picture, rest := box.Inset(10).CutTop(0.36 * box.H)
	name, about := rest.CutTop(46)
	c.Stamp(look.icon, picture.Centre(), min(picture.H/92, 1.1)*(1+0.05*display.Pulse(v.seconds(), 1)), look.colour.Mix(display.White, 0.45))
	if v.game.Upgrades[upgrade] > 0 {
		c.Stamp(display.StarIcon, box.Inset(28).At(1, 0), 0.7, display.White)
	}
	c.Lettering(v.stage.Text(look.name), name.Pad(0, 7), bright(look.colour))
	c.Text(v.stage.Text(look.about), about, display.Style{Size: 28, Wrap: true})
}
