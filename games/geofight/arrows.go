package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

const (
	maxArrows  = 16 // for enemies
	stragglers = 5  // with so few enemies left, each gets an arrow

	// menaceRange is beyond the reach of a shooter and a charger. A narrow screen must not let one strike unannounced.
	menaceRange = 300 * games.One
)

// drawArrows points, from the screen's rim, to what matters and is out of view:
// the chest and its attackers, enemies close to the ship, bosses, a wave's last enemies, and pick-ups.
func (v *view) drawArrows(c *display.Canvas, w window) {
	r := v.rules
	few, shown := len(r.Enemies) <= stragglers && !r.Waves.Due(), 0
	for i := range r.Enemies {
		e := &r.Enemies[i]
		at := v.plan.place(e.At)
		if w.Contains(at) {
			continue
		}
		if e.Kind == rules.Boss || e.At.Sub(r.Player.At).Within(menaceRange) || shown < maxArrows && (few || r.Besieges(e)) {
			icon := v.drawArrow(c, w, at, arrow{name: "arrow.enemy", colour: enemyColours[e.Kind], size: min(e.Radius().Float()/16, 1.6)})
			drawEnemyIcon(c, e.Kind, icon, 0.8)
			shown++
		}
	}
	for _, p := range r.Supply.Pickups {
		if at := v.plan.place(p.At); !w.Contains(at) {
			v.drawArrow(c, w, at, arrow{name: "arrow.pickup", colour: pickupColour, size: 0.9, icon: pickupSprites[p.Kind]})
		}
	}
	if at := v.chest(); !w.Contains(at) {
		size := 1.2 + 0.4*v.chestPain
		icon := v.drawArrow(c, w, at, arrow{name: "arrow.chest", colour: chestColour.Mix(display.Red, v.chestPain), size: size, icon: chestSprite})
		drawHealth(c, icon.Add(xy(0, 28)), 44, chestShare(r), chestColour)
	}
}

type arrow struct {
	name   string
	colour display.Color
	size   float32
	icon   *display.Sprite
}

// drawArrow returns the place of the icon, behind the arrow.
func (v *view) drawArrow(c *display.Canvas, w window, target display.Vec, a arrow) display.Vec {
	rim, ship, far := w.screen.Inset(22), w.toScreen(v.ship()), w.toScreen(target)
	tip, along := rim.Nearest(far), far.Sub(ship).Unit()
	icon := rim.Inset(14).Nearest(tip.Sub(along.Scale(38 * a.size)))
	stamp(c, arrowSprite, tip, along, a.size, a.colour)
	if a.icon != nil {
		stamp(c, a.icon, icon, rightwards, 0.95*a.size, display.White.Fade(0.8))
	}
	c.Mark(a.name, 0, square(tip, 12))
	return icon
}
