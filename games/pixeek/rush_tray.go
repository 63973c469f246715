package pixeek

import (
	"slices"

	"marquee/display"
	"marquee/games/pixeek/rules/hunt"
)

// The tray has a card for each find of the round, between the owl that gives hints and the prize.

var paper, goldLeaf = display.RGB(0xFFF3DC), display.RGB(0xFFF2A8)

const (
	cardGap     = 8
	promptWidth = 250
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
		return pictureOn(v.prize).Scaled(0.6)
	}
	if v.game.Round.Kind == hunt.Swarm {
		ask = v.finds() - p.Left() - 1
	}
	return pictureOn(v.cardBox(v.game.Turn + ask))
}

func (v *rushView) drawTray(c *display.Canvas) {
	v.drawHints(c)
	if v.veiled() {
		return
	}
	v.drawPrize(c)
	hand := v.hand()
	prompt := hand.Moved(display.V(-promptWidth, 0))
	if prompt.X >= v.shelf.X && v.game.Phase != hunt.Announcing {
		prompt.W = promptWidth - 20
		c.Text(v.words.prompt, prompt, display.Style{Size: 32, Color: accent, Align: display.Right, Wrap: true})
	}
	defer c.Restore(c.Save())
	kind, announcing := v.game.Round.Kind, v.game.Phase == hunt.Announcing
	switch {
	case signs[kind] != nil:
		v.drawCards(c)
		sign, _ := v.cardBoxes()
		v.present(c, sign)
		c.Mark(kindLooks[kind].prompt, 0, sign)
		signs[kind](c, sign, v.seconds())
	case kind == hunt.Chase && announcing:
		v.drawCards(c)
		v.drawWanted(c)
	default:
		v.present(c, hand)
		v.drawCards(c)
	}
}

// drawCards ticks a card off once its find has landed. A swarm's cards are all alike, so they are ticked off in order.
func (v *rushView) drawCards(c *display.Canvas) {
	puzzles, next, last := v.game.Round.Puzzles(), 0, v.finds()-1
	for turn := range puzzles {
		for ask, index := range puzzles[turn].Asks() {
			thing, card := &puzzles[turn].Things()[index], turn+ask
			done := thing.Found && (turn < v.game.Turn || v.sinceTouch(int(index)) >= rushFlightTicks)
			if v.game.Round.Kind == hunt.Swarm && done {
				card, next = next, next+1
			} else if v.game.Round.Kind == hunt.Swarm {
				card, last = last, last-1
			}
			v.drawCard(c, v.cardBox(card), thing, done)
		}
	}
}

// present shows a part of the tray large under a round's title, and then moves it to its place. That explains the round without a word.
func (v *rushView) present(c *display.Canvas, box display.Rect) {
	if v.game.Phase != hunt.Announcing {
		return
	}
	const dive = 16
	zoom := min(v.showcase().W/box.W, v.showcase().H/box.H, 1.8)
	if v.game.Round.Kind == hunt.Named { // enlarged words would blur
		zoom = 1
	}
	zoom *= max(display.EaseBack(share(int(v.game.PhaseTicks), flipTicks)), 0.05)
	large := display.Around(v.showcase().Centre(), zoom*box.W, zoom*box.H)
	c.Fit(box, box.Lerp(large, display.EaseInOut(share(v.phaseLeft(), dive))))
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
		drawWord(c, thing.Picture.Word(v.stage.Language), box)
	case g.Round.Kind == hunt.Silhouette && !shows:
		v.stickers.draw(c, thing.Picture, at, display.Black)
	default:
		v.stickers.draw(c, thing.Picture, at, display.White)
	}
}

func drawWord(c *display.Canvas, word string, card display.Rect) (fits bool) {
	return c.Text(word, card.Pad(4, 0), display.Style{Size: 34, Color: ink, Wrap: true})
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

// drawPrize is a golden card, which lies face down until the prize is on offer.
func (v *rushView) drawPrize(c *display.Canvas) {
	p := v.game.Puzzle()
	if p.Prize == hunt.Nothing || v.game.Phase != hunt.Seeking {
		return
	}
	box, prize := v.prize.Inset(7), &p.Things()[p.Prize]
	worth, picture := box.Inset(3).CutBottom(26)
	if !p.OffersPrize() {
		icon, colour := display.StarIcon, display.Yellow.Fade(0.3)
		if prize.Found {
			icon, colour = display.CheckIcon, display.Yellow
		}
		c.Outline(box, 14, 3, colour)
		c.Stamp(icon, box.Centre(), 1.2, colour)
		return
	}
	defer c.Restore(c.Save())
	c.Zoom(box.Centre(), display.Lerp(0.5, 1, display.EaseBack(share(v.ticks-v.offered, flipTicks))))
	c.Mark("prize", 0, box)
	c.Mark(prize.Picture.Word(""), 0, box)
	c.Glow(box, 14, 12, display.Yellow.Fade(0.4+0.6*display.Pulse(v.seconds(), 2)))
	c.RoundGradient(box, 14, goldLeaf, display.Amber)
	v.stickers.draw(c, prize.Picture, pose{box: pictureOn(picture).Scaled(1.1), angle: 0.1 * display.Sin(7*v.seconds())}, display.White)
	c.Number("+", int64(v.game.PrizeWorth()), worth, display.Style{Size: 26, Color: ink})
}
