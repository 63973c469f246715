package geofight

import (
	"marquee/display"
	"marquee/games/geofight/rules/siege"
)

// drawDashHelp sends the ship through a rank of darts, which leave gems.
func drawDashHelp(c *display.Canvas, seconds float32) {
	t := display.Fraction(seconds / 2)
	ship := xy(display.Lerp(-100, 100, display.EaseOut((t-0.35)*4)), -30)
	beam(c, xy(-101, ship.Y), ship, 16, display.Cyan.Fade(0), display.Cyan.Fade(2*(1-t)))
	for i := range 3 {
		at := xy(40*float32(i-1), ship.Y+8*float32(i%2*2-1))
		if ship.X < at.X {
			stamp(c, kindLooks[siege.Dart].sprite, at, xy(-1, 0), 1, display.White)
			continue
		}
		stamp(c, gemSprite, at.Add(xy(0, -26)), rightwards, 1.3, display.White)
		stamp(c, gemSprite, at.Add(xy(6, 26)), rightwards, 1.3, display.White)
	}
	stamp(c, playerSprite, ship, rightwards, 1.2, display.White)
	c.Ring(xy(0, 64), 36, 4, playerColour)
	c.Stamp(dashIcon, xy(0, 64), 1, playerColour)
}

// drawGemsHelp flies the ship round a ring of gems, while the multiplier climbs.
func drawGemsHelp(c *display.Canvas, seconds float32) {
	const gems, radius = 12, 84
	t := display.Fraction(seconds / 4)
	taken := int(t * gems)
	for i := taken + 1; i < gems; i++ {
		stamp(c, gemSprite, display.Polar(display.Turn*float32(i)/gems, radius), rightwards, 1.5, display.White)
	}
	way := display.Polar(display.Turn*t, 1)
	stamp(c, playerSprite, way.Scale(radius), way.Normal(), 1.2, display.White)
	c.Lettering([...]string{"×1", "×2", "×3", "×4"}[taken/3%4], display.Around(origin, 100, 50), bright(gemColour))
}

func drawWarningsHelp(c *display.Canvas, seconds float32) {
	t := display.Fraction(seconds / 1.6)
	drawMarkedGround(c, xy(-66, -52), 46, t)
	stamp(c, kindLooks[siege.Shield].sprite, xy(70, -52), display.Polar(display.Turn/2+0.6*display.Sin(seconds), 1), 1.4, display.White)
	drawLane(c, xy(-104, 36), xy(116, 36), 16, t)
	stamp(c, kindLooks[siege.Charger].sprite, xy(-104, 36), rightwards, 1, display.White)
	beam(c, xy(-84, 86), xy(116, 86), 3, boltColour.Fade(0.4+0.6*t), boltColour.Fade(0))
	stamp(c, kindLooks[siege.Gunner].sprite, xy(-104, 86), rightwards, 1, display.White)
}

func drawUpgradesHelp(c *display.Canvas, seconds float32) {
	const across = 5
	for i := range upgradeLooks {
		at := sheet.Row(i/across, 4, 0).Column(i%across, across, 0).Centre()
		c.Stamp(upgradeLooks[i].icon, at, 0.44+0.04*display.Sin(3*seconds-float32(i)), upgradeLooks[i].colour)
	}
}

func drawTogetherHelp(c *display.Canvas, seconds float32) {
	t := display.Fraction(seconds / 3)
	drawRescue(c, xy(30, 0), 1, max(t-0.3, 0)/0.7, seconds)
	stamp(c, playerSprite, xy(display.Lerp(-104, -24, display.EaseOut(t*3)), 14), rightwards, 1.2, display.White)
}
