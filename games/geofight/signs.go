package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

// signs is the words over the arena.
type signs struct {
	captions display.Captions
	floaters display.Floaters // at places on the floor plan
	kills    display.Tally
	hint     display.Rect
	goalSide int
}

func newSigns() signs { return signs{kills: display.Tally{Gap: 3 * second / 4}} }

func above(at display.Vec) display.Vec { return at.Sub(xy(0, 28)) }

func (s *signs) update() {
	s.floaters.Update()
	s.kills.Update(&s.floaters)
}

var hintIDs = []string{"controls.touch", "controls.buttons", "controls.gamepad", "controls.keyboard", "controls.spinner", "controls.trackball"}

// drawSigns draws the words in order of importance. Each takes its room, and the later ones go elsewhere.
func (v *view) drawSigns(c *display.Canvas, w window) {
	room := &v.signs.captions
	room.Clear(v.layout.Field.Inset(6))
	if v.stage.Waiting {
		room.Take(v.layout.Countdown())
		room.Take(w.mapping().Box(square(v.ship(), 24)))
	}
	if v.rules.Status().Over() {
		room.Take(v.headlineArea())
	} else {
		v.drawPowers(c)
		v.drawStickNames(c)
		v.drawBanner(c)
		v.placeHint(c)
		room.Take(w.mapping().Box(display.Around(v.chest().Sub(xy(0, 8)), 56, 56)))
		v.drawGoal(c, w)
	}
	v.signs.floaters.DrawAmong(c, room, w.mapping())
}

func (v *view) placeHint(c *display.Canvas) {
	if v.ticks >= games.HintTicks || v.stage.Watching {
		return
	}
	wanted := v.stage.Hint(c, v.layout.Field.At(0.5, 0.86), hintIDs...)
	if v.signs.captions.Place(&v.signs.hint, wanted, func(display.Rect) float32 { return 0 }) {
		v.stage.HintAt = v.signs.hint.Centre()
	}
}

// headlineArea lies under the powers, and clear of the middle, where the camera holds the ship.
func (v *view) headlineArea() display.Rect {
	return display.R(0, v.layout.Field.Y+powersHeight+6, v.layout.Field.W, 84)
}

func shining(colour display.Color) display.Letters {
	return display.Letters{Top: colour.Mix(display.White, 0.75), Bottom: colour, Edge: display.Ground, Slant: 0.18}
}

// drawGoal points at the chest from a side that has room, until the first wave is under way.
func (v *view) drawGoal(c *display.Canvas, w window) {
	defer c.Restore(c.Save())
	switch wave := v.rules.Waves.Number; {
	case wave > 1 || wave == 1 && v.hud.banner == 0:
		return
	case wave == 1:
		c.Fade(4 * float32(v.hud.banner) / bannerTicks)
	}
	const height, gap = 34, 104
	s, text, chest := &v.signs, v.stage.Text("help.goal.title"), w.toScreen(v.chest())
	width := 1.12 * c.TextWidth(text, 38)
	sides := [...]display.Vec{xy(1, 0), xy(0, -1), xy(-1, 0), xy(0, 1)}
	for range sides {
		side := sides[s.goalSide]
		box := s.captions.Within(display.Around(chest.Add(xy(side.X*(gap+width/2), side.Y*(gap+height/2))), width, height))
		if s.captions.Free(box) {
			s.captions.Take(box)
			edge := box.Nearest(chest)
			along := chest.Sub(edge).Unit()
			c.SpriteAlong(arrowSprite, edge.Add(along.Scale(20+8*display.Pulse(v.seconds(), 1.5))), arrowSprite.Size.Scale(0.8), along, chestColour)
			c.Lettering(text, box, shining(chestColour))
			return
		}
		s.goalSide = (s.goalSide + 1) % len(sides)
	}
}

// drawBanner announces each wave after the first, and between waves warns of an attack on the chest.
func (v *view) drawBanner(c *display.Canvas) {
	defer c.Restore(c.Save())
	text, colour, size, grown := v.stage.Bar.Title, display.Cyan, float32(38), float32(1)
	switch age := 1 - float32(v.hud.banner)/bannerTicks; {
	case v.hud.banner > 0 && v.rules.Waves.Number > 1:
		if v.rules.Waves.HasBoss() {
			colour = enemyColours[rules.Boss]
		}
		size, grown = 68, display.Lerp(0.5, 1, display.EaseBack(age*6))
		c.Fade(4 * (1 - age))
	case v.chestPain > 0.02 && chestShare(v.rules) < lowHealth:
		text, colour = v.stage.Text("chest.failing"), display.Red
		c.Fade(v.chestPain * 8)
	case v.chestPain > 0.02 && !v.camera.window(1).Contains(v.chest()):
		text, colour = v.stage.Text("chest.attacked"), chestColour
		c.Fade(v.chestPain * 8)
	default:
		return
	}
	area := v.headlineArea()
	box := display.Around(area.At(0.5, 0.4), min(1.12*c.TextWidth(text, size), area.W-72), 0.86*size)
	v.signs.captions.Take(box.Scaled(1.06))
	c.Lettering(text, box.Scaled(grown), shining(colour))
}

const powersHeight = 80

// drawPowers shows what the gun has picked up, and for how long.
func (v *view) drawPowers(c *display.Canvas) {
	at := xy(48, v.layout.Field.Y+40)
	for power, left := range v.rules.Player.Powers {
		if left > 0 {
			stamp(c, pickupSprites[power], at, rightwards, paintZoom, display.White)
			drawHealth(c, at.Add(xy(0, 30)), 40, float32(left)/rules.PowerTicks, pickupColour)
			c.Mark("power", power, square(at, 20))
			v.signs.captions.Take(square(at, 34))
			at.X += 60
		}
	}
}
