package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules/siege"
)

// rushView shows a Rush, for one ship or two. The whole arena is in view, turned by a quarter on a tall screen.
type rushView struct {
	game  *siege.Game
	stage *games.Stage
	ticks int

	layout games.Layout
	plan   floorPlan
	floor  display.Mapping // from the plan's floor to the screen
	walls  walls
	grid   grid
	place  place
	hands  [2]hand
	fx     effects
	words  words

	facings [2]display.Vec // the ships turn smoothly
	gauge   float32        // how much is left of the wave, the boss or the time to choose
	dashed  bool           // somebody has found the dash
}

func newRushView(game *siege.Game, stage *games.Stage) *rushView {
	stage.Finale = 5 * second / 2
	v := &rushView{game: game, stage: stage, place: placeOf(game), words: newWords()}
	v.layOut()
	return v
}

// layOut fits the arena to the screen. Passing effects are dropped, since their places may have turned.
func (v *rushView) layOut() {
	v.layout = v.stage.Layout
	v.plan = newFloorPlan(v.game.Arena, v.layout.Field.Tall())
	floor := v.plan.Bounds().Inset(tile)
	v.floor = display.Mapping{From: floor, To: v.layout.Field.Inset(10).Fitted(floor.Size())}
	v.walls, v.grid, v.fx, v.words.floaters = walls{}, grid{}, newEffects(), display.Floaters{}
	v.stage.HintAt = v.layout.Screen.At(0.5, 1).Sub(xy(0, 64))
	if v.layout.Screen.W < 1100 { // above the dash buttons
		v.stage.HintAt.Y -= 2 * dashRadius
	}
	for seat := range v.game.Ships {
		v.hands[seat].layOut(&v.layout, seat, len(v.game.Ships))
		v.facings[seat] = v.aimOf(&v.game.Ships[seat])
	}
}

func (v *rushView) seconds() float32 { return games.Seconds(v.ticks) }

func (v *rushView) aimOf(s *siege.Ship) display.Vec { return v.plan.way(s.Aim.Vec(games.One)) }

func (v *rushView) chest() display.Vec { return v.plan.place(siege.Centre) }

// Update turns a tick's events into effects, and moves all that is only for show.
func (v *rushView) Update(events []games.Event) {
	g := v.game
	if v.layout != v.stage.Layout {
		v.layOut()
	}
	v.ticks++
	v.plan.arena = g.Arena
	v.walls.follow(g.Walls(), v.plan.Turned)
	v.place.approach(placeOf(g))
	v.grid.update()
	v.fx.update()
	v.updateWords()
	v.celebrate()
	for _, event := range events {
		v.react(event)
	}
	for seat := range g.Ships {
		s := &g.Ships[seat]
		v.facings[seat] = v.facings[seat].Lerp(v.aimOf(s), 0.6).Unit()
		v.leaveTrail(s)
		if v.stage.Waiting {
			v.hands[seat].letGo()
		}
	}
	v.gauge = display.Approach(v.gauge, v.leftToDo(), 0.2)
	v.stage.Tune, v.stage.Mood = worldTunes[g.World()], v.mood()
}

func (v *rushView) leftToDo() float32 {
	g := v.game
	boss := g.BossBody()
	switch {
	case boss != nil:
		return float32(max(boss.Health, 0)) / float32(boss.Whole)
	case g.Phase == siege.Choosing:
		return 1 - float32(g.PhaseTicks)/siege.ChoosingTicks
	case g.Phase == siege.Fighting:
		return 1 - g.WaveSent().Float()
	}
	return 0
}

func (v *rushView) mood() (mood games.Mood) {
	const flowing = 12
	g := v.game
	if g.Multiplier >= flowing {
		mood |= games.Flow
	}
	if g.Chest < siege.ChestAlarm || v.fx.chestPain > 0 || g.Overtime() {
		mood |= games.Danger
	}
	if g.AtBoss() && g.Phase <= siege.Fighting {
		mood |= games.Boss
	}
	if g.Ships[0].Hearts <= 1 || g.Ships[len(g.Ships)-1].Hearts <= 1 {
		mood |= games.LastLife
	}
	return mood
}

// Draw has the place at the back, the players' fire as light, then the words, and all that can hurt on top.
func (v *rushView) Draw(c *display.Canvas, between float32) {
	prepareRushSprites(c)
	if v.game.Frozen > 0 {
		between = 1
	}
	c.Clip(v.layout.Field)
	v.place.draw(c, v.layout.Field, v.seconds())
	c.On(display.Front)
	screen := c.Save()
	c.Fit(v.floor.From, v.floor.To.Moved(v.fx.shake.Offset()))
	arena := c.Save()

	c.On(display.Back)
	v.drawFloor(c, between)
	c.On(display.Light)
	v.fx.draw(c)
	v.drawWeapons(c, between)

	c.Restore(screen)
	v.drawWords(c)
	c.Restore(arena)
	v.drawTreasure(c)
	v.drawStrikes(c)
	v.drawChest(c)
	v.drawEnemies(c, between)
	for seat := range v.game.Ships {
		v.drawShip(c, &v.game.Ships[seat], between)
	}
	v.drawBolts(c, between)

	c.Restore(screen)
	v.drawGauge(c)
	v.drawHands(c)
	if v.game.Phase == siege.Out {
		v.drawTitle(c)
	}
}

// moving is where something is between two ticks.
func (v *rushView) moving(was, at games.Vec, between float32) display.Vec {
	return v.plan.place(was).Lerp(v.plan.place(at), between)
}
