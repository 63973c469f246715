package pixeek

import (
	"slices"

	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
)

// The tray has a card for each find of the round, between the owl that gives hints and the gem.

var paper = display.RGB(0xFFF3DC)

const (
	cardGap     = 8
	promptWidth = 300
)

// finds counts the round's cards.
func (v *rushView) finds() int { return len(v.game.Round.Puzzles()) * len(v.game.Puzzle().Asks()) }

// hand is the box round the cards, with the sign before them if the round has one.
func (v *rushView) hand() display.Rect {
	room := v.shelf.Pad(4, 7)
	if v.game.Round.Kind == hunt.Named {
		return display.Around(room.Centre(), min(room.W, 1000), room.H)
	}
	cards := float32(v.finds())
	if signs[v.game.Round.Kind] != nil {
		cards += signCards
	}
	pitch := min(room.H+cardGap, (room.W+cardGap)/cards)
	hand := display.Around(room.Centre(), cards*pitch-cardGap, min(room.H, 1.25*pitch))
	if room.W-hand.W >= promptWidth {
		hand.X += promptWidth / 2
	}
	return hand
}

// cardBoxes parts the hand into the sign's box and that of all cards.
func (v *rushView) cardBoxes() (sign, cards display.Rect) {
	hand := v.hand()
	if signs[v.game.Round.Kind] == nil {
		return display.Rect{}, hand
	}
	sign, cards = hand.CutLeft((hand.W + cardGap) * signCards / (signCards + float32(v.finds())))
	sign.W -= cardGap
	return sign, cards
}

func (v *rushView) cardBox(card int) display.Rect {
	_, cards := v.cardBoxes()
	if v.game.Round.Kind == hunt.Named && wordsInARow(cards.W+16) < v.finds() {
		return cards.Row(card/2, 2, 2).Column(card%2, 2, cardGap)
	}
	return cards.Column(card, v.finds(), cardGap)
}

func pictureOn(card display.Rect) display.Rect { return card.Fitted(display.V(1, 1)).Scaled(0.9) }

// landingOf is where a thing flies when it is found.
func (v *rushView) landingOf(index int) display.Rect {
	p := v.game.Puzzle()
	ask := slices.IndexFunc(p.Asks(), func(ask int32) bool { return int(ask) == index || int(p.Things()[ask].Twin) == index })
	if ask < 0 {
		return pictureOn(v.gem).Scaled(0.6)
	}
	return pictureOn(v.cardBox(v.game.Turn + ask))
}

func (v *rushView) drawTray(c *display.Canvas) {
	v.drawHints(c)
	if v.veiled() {
		return
	}
	v.drawGem(c)
	hand := v.hand()
	if prompt := hand.Moved(display.V(-promptWidth, 0)); prompt.X >= v.shelf.X && v.game.Phase != hunt.Announcing {
		prompt.W = promptWidth - 20
		c.Text(v.words.prompt, prompt, display.Style{Size: 32, Color: accent, Align: display.Right, Wrap: true})
	}
	defer c.Restore(c.Save())
	if v.game.Phase == hunt.Announcing {
		v.presentHand(c)
	}
	if draw := signs[v.game.Round.Kind]; draw != nil {
		sign, _ := v.cardBoxes()
		c.Mark(kindLooks[v.game.Round.Kind].prompt, 0, sign)
		draw(c, sign, v.seconds())
	}
	puzzles := v.game.Round.Puzzles()
	for turn := range puzzles {
		for ask, index := range puzzles[turn].Asks() {
			landed := turn < v.game.Turn || v.sinceTouch(int(index)) >= rushFlightTicks
			thing := &puzzles[turn].Things()[index]
			v.drawCard(c, v.cardBox(turn+ask), thing, thing.Found && landed)
		}
	}
}

// presentHand shows the cards large under the round's title, and then moves them to the tray. That explains most rounds without a word.
func (v *rushView) presentHand(c *display.Canvas) {
	const dive, largest = 16, 2.1
	hand := v.hand()
	large := v.showcase().Intersect(display.Around(v.showcase().Centre(), largest*hand.W, largest*hand.H)).Fitted(hand.Size())
	if v.game.Round.Kind == hunt.Named {
		large = display.Around(large.Centre(), hand.W, hand.H)
	}
	large = large.Scaled(max(display.EaseBack(share(int(v.game.PhaseTicks), flipTicks)), 0.05))
	c.Fit(hand, hand.Lerp(large, display.EaseInOut(share(v.phaseLeft(), dive))))
}

func (v *rushView) drawCard(c *display.Canvas, box display.Rect, thing *hunt.Thing, done bool) {
	const radius = 14
	g, at := v.game, pose{box: pictureOn(box)}
	shows := g.Helped || v.out() || g.Hinted != hunt.Nothing && &g.Puzzle().Things()[g.Hinted] == thing
	switch kind := g.Round.Kind; {
	case done:
		c.Round(box, radius, display.RGB(0x1E6B4A))
		v.stickers.draw(c, thing.Picture, pose{box: at.box.Scaled(0.8)}, display.White.Fade(0.45))
		c.On(display.Front)
		c.Sprite(display.CheckIcon, at.box.Scaled(0.8), 0, display.White)
		c.On(display.Back)
		return
	case signs[kind] != nil:
		c.Round(box, radius, ink)
		c.Outline(box, radius, 3, cardBack.Mix(paper, 0.25))
		c.Sprite(lens, at.box.Scaled(0.6), 0, cardBack.Mix(paper, 0.25))
		return
	case kind == hunt.Memory && g.Phase != hunt.Announcing && !shows:
		c.Round(box, radius, cardBack.Mix(display.Violet, 0.5))
		c.Outline(box, radius, 3, paper)
		c.Text("?", box, display.Style{Size: 56, Color: paper})
		return
	}
	c.Round(box.Inset(-3), radius+3, ink)
	c.Round(box, radius, paper)
	if !thing.Found {
		c.Mark("ask", 0, box)
		c.Mark(thing.Picture.Word(""), 0, box)
	}
	switch {
	case g.Round.Kind == hunt.Named && !shows:
		c.Text(thing.Picture.Word(v.stage.Language), box.Pad(4, 0), display.Style{Size: 34, Color: ink, Wrap: true})
	case g.Round.Kind == hunt.Silhouette && !shows:
		v.stickers.draw(c, thing.Picture, at, display.Black)
	default:
		v.stickers.draw(c, thing.Picture, at, display.White)
	}
}

// drawHints is the owl, with a glass for each hint in hand. It beckons when one would save the game.
func (v *rushView) drawHints(c *display.Canvas) {
	g, button := v.game, v.perch.Inset(6)
	c.Mark("hint", int(g.Hints), v.perch)
	if g.Hints > 0 && g.Hinted == hunt.Nothing && g.Phase == hunt.Seeking && v.urgent() {
		c.Round(button, 16, accent.Fade(0.4+0.6*display.Pulse(v.seconds(), 2)))
	}
	c.Outline(button, 16, 3, accent.Fade(0.25+0.25*float32(g.Hints)))
	glasses, bird := button.Inset(4).CutRight(28)
	v.owl.draw(c, bird)
	for i := range int32(hunt.Hints) {
		colour := accent
		if i >= g.Hints {
			colour = cardBack
		}
		c.Stamp(lens, glasses.Row(int(i), hunt.Hints, 0).Centre(), 0.52, colour)
	}
	if v.cursor.shown {
		key := display.Around(button.At(0, 1).Add(display.V(16, -16)), 30, 30)
		c.Disc(key.Centre(), 16, display.Cyan)
		c.Text("B", key, display.Style{Size: 24, Color: ink})
	}
}

// drawGem shows what the gem is worth, for as long as it can be had.
func (v *rushView) drawGem(c *display.Canvas) {
	p := v.game.Puzzle()
	if p.Gem == hunt.Nothing || v.game.Phase != hunt.Seeking {
		return
	}
	box := v.gem.Inset(6)
	worth, picture := box.Inset(3).CutBottom(30)
	at := pose{box: pictureOn(picture)}
	if p.Things()[p.Gem].Found {
		c.Sprite(display.CheckIcon, at.box, 0, display.Cyan)
		return
	}
	if p.Left() == 1 { // the next find will take it away
		at.box, at.angle = at.box.Scaled(1+0.15*display.Pulse(v.seconds(), 2)), 0.2*display.Sin(9*v.seconds())
	}
	c.Mark("gem", 0, box)
	c.Outline(box, 16, 3, display.Cyan)
	v.stickers.draw(c, hunt.GemPicture, at, display.White)
	c.Number("+", int64(v.game.GemWorth()), worth, display.Style{Size: 24, Color: display.Cyan})
}
