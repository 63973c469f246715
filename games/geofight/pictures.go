package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

var helpPages = []games.HelpPage{
	{ID: "goal", Picture: games.Sketch(goalSheet, drawGoalHelp)},
	{ID: "controls", Picture: games.Sketch(sheet.Scaled(1.7), drawControlsHelp)},
	{ID: "dash", Picture: games.Sketch(sheet, drawDashHelp)},
	{ID: "gems", Picture: games.Sketch(sheet, drawGemsHelp)},
	{ID: "warnings", Picture: games.Sketch(sheet, drawWarningsHelp)},
	{ID: "upgrades", Picture: games.Sketch(sheet, drawUpgradesHelp)},
	{ID: "together", Picture: games.Sketch(sheet, drawTogetherHelp)},
	{ID: "enemies", Picture: games.Sketch(sheet, drawEnemiesHelp)},
	{ID: "pickups", Picture: games.Sketch(sheet.Scaled(0.8), drawPickupsHelp)},
}

// sheet is the box that the pictures are drawn for.
var sheet = display.Around(origin, 260, 220)

var goalSheet = display.Around(origin, 176, 200)

// drawGoalHelp is a fight in miniature: the ship guards the chest against three lanes of enemies, each in turn.
func drawGoalHelp(c *display.Canvas, seconds float32) {
	const duel = 0.9 // seconds that each enemy is under fire
	lanes := [...]display.Vec{xy(-0.2, -1.1), xy(0.62, -0.86), xy(0.95, 0.16)}
	kinds := [...]rules.EnemyKind{rules.Runner, rules.Shooter, rules.Splitter, rules.Runner, rules.Charger}
	ship, guarded := xy(-20, 20), xy(-58, 68)
	// place is where an enemy is when it has so many duels' time left.
	place := func(number int, left float32) display.Vec {
		return ship.Add(lanes[number%len(lanes)].Scale(76 + 7*left))
	}

	drawGoalGrid(c)
	stamp(c, flashSprite, guarded, rightwards, 2, chestColour.Fade(0.4))
	stamp(c, chestSprite, guarded, rightwards, 1, display.White)

	now, progress := int(seconds/duel)+1, display.Fraction(seconds/duel)
	for ahead := range lanes {
		left := float32(ahead+1) - progress
		at := place(now+ahead, left)
		stamp(c, enemySprites[kinds[(now+ahead)%len(kinds)]], at, ship.Sub(at).Unit(), 1.1*display.EaseBack((2.3-left)*3), display.White)
	}
	last, target := place(now-1, 0), place(now, 1-progress)
	drawGoalBurst(c, last, enemyColours[kinds[(now-1)%len(kinds)]], progress)

	along := last.Lerp(target, display.EaseInOut(progress*3)).Sub(ship).Unit()
	for i := range 2 {
		if flown := display.Fraction(progress*4 + float32(i)/2); progress > 0.35 {
			stamp(c, shotSprite, ship.Lerp(target, 0.3+0.55*flown), along, 0.8, playerColour)
		}
	}
	stamp(c, playerSprite, ship, along, 1.2, display.White)
}

func drawGoalGrid(c *display.Canvas) {
	for i := -1; i <= 2; i++ {
		offset := (float32(i) - 0.5) * tile
		colour := wallColour.Fade(0.65 - display.Abs(offset)/240)
		stretch(c, lineSprite, xy(offset, goalSheet.Y), xy(offset, goalSheet.Bottom()), colour)
		stretch(c, lineSprite, xy(goalSheet.X, offset), xy(goalSheet.Right(), offset), colour)
	}
}

func drawGoalBurst(c *display.Canvas, at display.Vec, colour display.Color, age float32) {
	const sparks = 26
	for i := range sparks {
		along := display.Polar(float32(i)*display.Turn/sparks, 1)
		reach := display.EaseOut(age) * (14 + 24*display.Fraction(float32(i)*0.618))
		stamp(c, shotSprite, at.Add(along.Scale(reach)), along, 0.6*(1-age*age), colour.Fade(2*(1-age)))
	}
}

// drawControlsHelp shows the left stick moving the ship while the right one turns its fire.
func drawControlsHelp(c *display.Canvas, seconds float32) {
	walk, aim := display.Polar(seconds*1.3, 1), display.Polar(-display.Turn/4+1.3*display.Sin(seconds), 1)
	ship := xy(0, -40).Sub(walk.Normal().Scale(36))
	for i := range 4 {
		flown := (display.Fraction(seconds*5) + float32(i)) / 4
		stamp(c, shotSprite, ship.Add(aim.Scale(30+75*flown)), aim, 1.1, playerColour.Fade(3*(1-flown)))
	}
	stamp(c, playerSprite, ship, aim, 1.5, display.White)
	left, right := xy(-130, 100), xy(130, 100)
	drawStick(c, left, left.Add(walk.Scale(44)), moveSprite, playerColour.Fade(0.7))
	drawStick(c, right, right.Add(aim.Scale(44)), sightSprite, playerColour.Fade(0.7))
}

// drawEnemiesHelp acts out each kind's habit, one to a row, beside a boss.
func drawEnemiesHelp(c *display.Canvas, seconds float32) {
	const left, run = -105, 105
	t := display.Fraction(seconds / 2.5)
	put := func(kind rules.EnemyKind, x, y float32) {
		stamp(c, enemySprites[kind], xy(x, y), rightwards, 1, display.White)
	}

	put(rules.Runner, left+run*display.Fraction(2*t), -81)
	put(rules.Shooter, left, -27)
	stamp(c, boltSprite, xy(left+20+run*display.Fraction(2*t), -27), rightwards, 1, display.White)
	for i := range 3 {
		if t < 0.5 && t*8 > float32(i) {
			stamp(c, arrowSprite, xy(left+45+28*float32(i), 27), rightwards, 0.55, enemyColours[rules.Charger].Fade(0.7))
		}
	}
	put(rules.Charger, left+run*display.EaseOut((t-0.5)*6), 27)
	if t < 0.5 {
		put(rules.Splitter, left+run*t, 81)
	} else {
		for i := range rules.ShardCount {
			put(rules.Shard, left+run*t-12*float32(i%2), 81+float32(i-1)*20*display.EaseOut((t-0.5)*8))
		}
	}
	stamp(c, enemySprites[rules.Boss], xy(82, 0), display.Polar(seconds, 1), 1, display.White)
	drawGlare(c, xy(82, 0), xy(-1, 0), 1)
}

func drawPickupsHelp(c *display.Canvas, seconds float32) {
	places := [rules.PickupKinds]display.Vec{rules.Spread: xy(-66, -36), rules.Rapid: xy(0, -36), rules.Pierce: xy(66, -36), rules.Repair: xy(-33, 36), rules.Bomb: xy(33, 36)}
	for kind, at := range places {
		stamp(c, pickupSprites[kind], at.Add(xy(0, 3*display.Sin(seconds*3+float32(kind)))), rightwards, 1.2, display.White)
	}
}
