package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

// upgradeLook is an upgrade's card. Its colour says what it improves.
type upgradeLook struct {
	name, about string // messages
	colour      display.Color
	icon        *display.Sprite
}

var (
	gunColour  = display.Cyan
	dashColour = display.Orange
	hullColour = display.Green
)

// newUpgradeLook takes shapes that reach 20 units from the middle, and paints them twice as large.
func newUpgradeLook(id string, colour display.Color, parts ...shape) upgradeLook {
	whole := union(parts...)
	return upgradeLook{"upgrade." + id, "upgrade." + id + ".about", colour, display.Stencil(88, 88, func(p display.Vec) float32 { return 2 * whole(p.Scale(0.5)) })}
}

func pen(points ...display.Vec) shape { return stroke(3.6, points...) }

// spokes draws so many strokes outwards, between two radii.
func spokes(count int, from, to float32) shape {
	var all []shape
	for i := range count {
		angle := display.Turn * (float32(i)/float32(count) - 0.25)
		all = append(all, pen(display.Polar(angle, from), display.Polar(angle, to)))
	}
	return union(all...)
}

func chevron(x float32) shape { return pen(xy(x-5, -12), xy(x+5, 0), xy(x-5, 12)) }

var dashIcon = display.Stencil(48, 48, union(chevron(-12), chevron(0), chevron(12)))

var upgradeLooks = [siege.UpgradeKinds]upgradeLook{
	siege.Spread:   newUpgradeLook("spread", gunColour, pen(xy(-16, -10), xy(-6, 14)), pen(xy(0, -17), xy(0, 14)), pen(xy(16, -10), xy(6, 14))),
	siege.Rapid:    newUpgradeLook("rapid", gunColour, pen(xy(-11, -6), xy(0, -16), xy(11, -6)), pen(xy(-11, 5), xy(0, -5), xy(11, 5)), pen(xy(-11, 16), xy(0, 6), xy(11, 16))),
	siege.Pierce:   newUpgradeLook("pierce", gunColour, pen(xy(-18, 0), xy(17, 0)), pen(xy(10, -7), xy(18, 0), xy(10, 7)), pen(xy(-9, -14), xy(-9, 14)), pen(xy(0, -14), xy(0, 14))),
	siege.Ricochet: newUpgradeLook("ricochet", gunColour, pen(xy(-17, -14), xy(0, 9), xy(15, -13)), pen(xy(6, -13), xy(16, -15), xy(17, -5)), pen(xy(-15, 16), xy(15, 16))),
	siege.Seeker:   newUpgradeLook("seeker", gunColour, hollow(circle(origin, 12), 3.2), spokes(4, 9, 18), circle(origin, 3.5)),
	siege.Arc:      newUpgradeLook("arc", gunColour, polygon(xy(6, -20), xy(-13, 4), xy(-2, 4), xy(-6, 20), xy(13, -4), xy(2, -4))),
	siege.TailGun:  newUpgradeLook("tail", gunColour, spokes(3, 10, 18), circle(origin, 5.5)),
	siege.Blast:    newUpgradeLook("blast", gunColour, star(8, 20, 10)),

	siege.Afterburner: newUpgradeLook("burner", dashColour, circle(xy(0, 7), 12), polygon(xy(-12, 5), xy(-9, -10), xy(-4, -4), xy(3, -20), xy(12, 5))),
	siege.Nova:        newUpgradeLook("nova", dashColour, hollow(circle(origin, 18), 3), hollow(circle(origin, 11), 3), circle(origin, 4.5)),
	siege.Reflex:      newUpgradeLook("reflex", dashColour, chevron(-12), chevron(0), chevron(12)),

	siege.Blades: newUpgradeLook("blades", hullColour, whirl(4, 19), circle(origin, 6)),
	siege.Magnet: newUpgradeLook("magnet", hullColour, arc(12, display.Turn/4, 8), stroke(8, xy(0, 12), xy(-5, 12)), stroke(8, xy(0, -12), xy(-5, -12)), circle(xy(-16, 12), 3.5), circle(xy(-16, -12), 3.5)),
	siege.Hull:   newUpgradeLook("hull", hullColour, circle(xy(-8, -6), 10), circle(xy(8, -6), 10), polygon(xy(-16.5, 0), xy(16.5, 0), xy(0, 18))),
	siege.Greed:  newUpgradeLook("greed", hullColour, hollow(polygon(xy(-10, -14), xy(10, -14), xy(18, -4), xy(0, 17), xy(-18, -4)), 3.2), pen(xy(-17, -4), xy(17, -4))),

	siege.Turret: newUpgradeLook("turret", chestColour, slab(display.Around(xy(0, 12), 32, 12), 3), circle(xy(0, 4), 10), stroke(6, xy(0, 2), xy(15, -14))),
	siege.Frost:  newUpgradeLook("frost", chestColour, spokes(6, 1, 18), hollow(regular(6, 11), 2.4)),
	siege.Tether: newUpgradeLook("tether", chestColour, slab(display.Around(xy(-12, 12), 14, 14), 2), circle(xy(13, -13), 6), pen(xy(-10, 10), xy(-4, -3), xy(4, 3), xy(11, -11))),
	siege.Mender: newUpgradeLook("mender", chestColour, stroke(10, xy(-12, 0), xy(12, 0)), stroke(10, xy(0, -12), xy(0, 12))),
}
