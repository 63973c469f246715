package trains

import (
	"marquee/display"
	"marquee/games/trains/rules/shift"
)

// seasonTicks is how long a season takes to sweep over the land.
const seasonTicks = 80

// year is the land round a railway in each of its seasons, and in the first again while its last trains run.
type year struct {
	lands [shift.Seasons + 1]landscape
	now   int
	left  int // ticks of the sweep
}

func seasonOf(game *shift.Game) int {
	if game.Phase != shift.Working {
		return shift.Seasons
	}
	return int(game.Season)
}

func (y *yard) plantYear(l *layout) {
	for i := range y.year.lands {
		y.year.lands[i] = newLandscape(y.network.Level, lands[y.network.Name][i%shift.Seasons], l.turn, y.takenIn(int32(i)), l.around())
	}
	y.year.now = seasonOf(y.game)
}

func (y *year) follow(season int) {
	y.left = max(y.left-1, 0)
	if season > y.now {
		y.left = seasonTicks
	} else if season < y.now {
		y.left = 0
	}
	y.now = season
}

// drawLand lets a new season sweep in from the left.
func (y *yard) drawLand(c *display.Canvas, l *layout) {
	swept := display.EaseInOut(1 - float32(y.year.left)/seasonTicks)
	now, before := l.Field.CutLeft(l.Field.W * swept)
	if swept < 1 {
		y.drawSeason(c, l, &y.year.lands[y.year.now-1], before)
	}
	y.drawSeason(c, l, &y.year.lands[y.year.now], now)
	if swept < 1 {
		light, dark := display.White.Fade(0.55), display.White.Fade(0)
		for _, reach := range [...]float32{-110, 24} {
			c.Facet(display.Corner{At: now.At(1, 0), Color: light}, display.Corner{At: now.At(1, 1), Color: light},
				display.Corner{At: now.At(1, 1).Add(xy(reach, 0)), Color: dark}, display.Corner{At: now.At(1, 0).Add(xy(reach, 0)), Color: dark})
		}
	}
}

func (y *yard) drawSeason(c *display.Canvas, l *layout, land *landscape, part display.Rect) {
	const ripplesToABoat = 7
	defer c.Restore(c.Save())
	c.Clip(part)
	seconds := y.seconds()
	land.colours.drawGround(c, l.land, seconds)
	land.colours.drawHorizon(c, l.sky, seconds)
	c.Fit(l.onScreen.From, l.onScreen.To)
	land.draw(c, seconds)
	for i := 2; i < len(land.ripples) && land.colours.weather != snowfall; i += ripplesToABoat {
		bob := xy(9*display.Sin(seconds*0.4+float32(i)), 2*display.Sin(seconds*2+float32(i))-8)
		c.Stamp(boatSprite, land.ripples[i].Add(bob), 0.85, land.colours.daylight)
	}
}
