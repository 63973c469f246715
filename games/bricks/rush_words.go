package bricks

import (
	"marquee/display"
	"marquee/games/bricks/rules/worlds"
)

// What a Rush writes over its field: titles, the perks on offer, and its one lesson. All are drawn in the canvas's units.

// titleArea lies between the wall and the paddle, in the field's units.
var titleArea = display.R(30, 436, rushField.W-60, 140)

const titleFade = 10 // ticks

// title is a headline that pops up, stays a while and fades.
type title struct {
	text, note string
	accent     display.Color
	age, life  int
}

func (t *title) show(text, note string, accent display.Color, ticks int) {
	*t = title{text, note, accent, 0, ticks}
}

func (t *title) dismiss() { t.life = min(t.life, t.age+titleFade) }

func (t *title) update() { t.age = min(t.age+1, t.life) }

func (t *title) draw(c *display.Canvas, area display.Rect, captions *display.Captions) {
	if t.age == t.life {
		return
	}
	defer c.Restore(c.Save())
	captions.Take(area)
	c.Zoom(area.Centre(), display.Lerp(0.5, 1, display.EaseBack(float32(t.age)/14)))
	c.Fade(float32(min(t.age, t.life-t.age)) / titleFade)
	note, headline := area.CutBottom(44)
	c.Lettering(t.text, headline.Pad(0, 10), titleLetters(t.accent))
	drawLabel(c, t.note, note, display.Style{Size: 32})
}

// perkCard is in the field's units.
func perkCard(place int) display.Rect {
	return display.R(10, 170, rushField.W-20, 380).Column(place, len(worlds.Game{}.Offer), 14)
}

func (v *rushView) drawPerks(c *display.Canvas) {
	g := v.game
	if g.Phase != worlds.Choosing || g.Ticks == 0 {
		return
	}
	v.captions.Take(v.field.To)
	c.Lettering(v.stage.Text("perk.choose"), v.field.Box(display.R(60, 50, rushField.W-120, 64)), goldLetters)
	left := 1 - float32(g.PhaseTicks)/worlds.ChoosingTicks
	c.Round(v.field.Box(display.Around(display.V(rushField.W/2, 134), max(420*left, 8), 8)), 4, display.Amber)
	for place, perk := range g.Offer {
		state, token, card := c.Save(), &perkTokens[perk], v.field.Box(perkCard(place))
		c.Mark("perk", place, card)
		c.Zoom(card.Centre(), max(display.EaseBack(float32(g.PhaseTicks-6*int32(place))/20), 0.05))
		v.drawPerk(c, token, card, place == g.PerkAbove(0) || place == g.PerkAbove(len(g.Paddles)-1))
		c.Restore(state)
	}
}

func (v *rushView) drawPerk(c *display.Canvas, token *token, card display.Rect, picked bool) {
	const radius = 22
	if picked {
		card = card.Moved(display.V(0, 12))
		c.Glow(card, radius, 22, token.colour)
		tip := card.At(0.5, 1).Add(display.V(0, 52+6*display.Pulse(v.seconds(0), 1.5)))
		c.Polygon([]display.Vec{tip.Add(display.V(0, -30)), tip.Add(display.V(24, 0)), tip.Add(display.V(-24, 0))}, display.White)
	}
	c.RoundGradient(card, radius, token.colour.Mix(display.Ground, 0.6-0.15*oneIf(picked)), display.Ground)
	c.Outline(card, radius, 3+3*oneIf(picked), token.colour.Mix(display.White, oneIf(picked)))
	picture, rest := card.Inset(12).CutTop(0.42 * card.H)
	name, about := rest.CutTop(64)
	c.Stamp(token.icon, picture.Centre(), 1.4, token.colour.Mix(display.White, 0.35))
	c.Text(v.stage.Text(token.name), name, display.Style{Size: 36})
	c.Text(v.stage.Text(perkNotes[token.name]), about, display.Style{Size: 26, Color: silver, Wrap: true, Top: true})
}

// perkNotes holds the id of what each perk's card says, so that no frame builds one.
var perkNotes = func() map[string]string {
	ids := map[string]string{}
	for _, token := range perkTokens {
		ids[token.name] = token.name + ".about"
	}
	return ids
}()

// drawCoach shows a player who has not found the meteor how to fire one, once they have had time to find the paddle.
func (v *rushView) drawCoach(c *display.Canvas, seconds float32) {
	const after, lasts, period = 8 * second, 5 * second, 12 * second
	g := v.game
	if v.learned || v.stage.Watching || g.Phase != worlds.Playing || g.Meter < worlds.Cell || g.Ticks < after || (g.Ticks-after)%period > lasts {
		return
	}
	words := "rush.press"
	if v.stage.Device.Points() {
		words = "rush.tap"
	}
	area := v.field.Box(display.Around(display.V(rushField.W/2, 560), 520, 56))
	if !v.captions.Free(area) {
		return
	}
	v.captions.Take(area)
	wave := display.Fraction(seconds)
	c.Ring(v.hud.meteor.Centre(), v.hud.meteor.W/2*(1+0.35*wave), 6, display.White.Fade(1-wave))
	written := c.Lettering(v.stage.Text(words), area.Pad(50, 6-4*display.Pulse(seconds, 1)), goldLetters)
	for _, x := range [...]float32{written.X - 30, written.Right() + 30} {
		c.Stamp(meteorIcon, display.V(x, area.Centre().Y-8*wave), 0.75, display.Orange)
	}
}
