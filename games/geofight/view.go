package geofight

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
)

const maxParticles = 2000

// view draws space, the floor and walls at the back, sparks and the player's shots as light,
// and all that can hurt in front, where nothing hides it.
type view struct {
	rules *rules.Rules
	stage *games.Stage
	ticks int

	layout   games.Layout
	plan     floorPlan
	controls controls
	camera   camera
	grid     grid
	scenery  scenery
	sparks   *display.Particles
	signs    signs
	hud      hud

	facing     display.Vec // the ship turns smoothly towards its aim
	recoil     float32     // this and the next two fade from 1
	playerPain float32
	chestPain  float32
}

func newView(r *rules.Rules, stage *games.Stage) *view {
	stage.Finale = 2 * second
	v := &view{rules: r, stage: stage, hud: newHUD(r, stage)}
	v.layOut()
	return v
}

// layOut fits the picture to the screen. Passing effects are dropped, since their places may have turned.
func (v *view) layOut() {
	v.layout = v.stage.Layout
	v.plan = newFloorPlan(v.rules.Arena, v.layout.Field.Tall())
	v.camera, v.scenery = newCamera(v.plan.Bounds(), v.layout.Field, v.ship()), newScenery(&v.plan)
	v.grid, v.sparks, v.signs = grid{}, display.NewParticles(maxParticles), newSigns()
	v.facing = v.aim()
	v.controls.walk.held, v.controls.aim.held = false, false
}

func (v *view) ship() display.Vec { return v.plan.place(v.rules.Player.At) }

func (v *view) aim() display.Vec { return v.plan.way(v.rules.Player.Aim.Vec(games.One)) }

func (v *view) chest() display.Vec { return v.plan.place(v.rules.ChestAt) }

func (v *view) sky() sector { return sectorAt(v.hud.travelled).mix(bossSector, v.hud.menace) }

func (v *view) seconds() float32 { return games.Seconds(v.ticks) }

// Update turns a tick's events into effects, and moves all that is only for show.
func (v *view) Update(events []games.Event) {
	if v.layout != v.stage.Layout {
		v.layOut()
	}
	v.ticks++
	v.sparks.Update()
	v.signs.update()
	v.grid.update()
	v.recoil = display.Approach(v.recoil, 0, 0.3)
	v.playerPain = display.Approach(v.playerPain, 0, 0.05)
	v.chestPain = display.Approach(v.chestPain, 0, 0.04)

	for _, event := range events {
		v.react(event)
	}

	// The nudge sideways lets the ship turn right round.
	aim := v.aim()
	v.facing = v.facing.Lerp(aim, 0.55).Add(v.facing.Normal().Scale(0.1 * (1 - v.facing.Dot(aim)))).Unit()
	v.moveCamera()
	v.hud.update(v.rules, v.stage)
	v.stage.Mood = v.mood()
}

func (v *view) moveCamera() {
	const clearOfCountdown = 50
	switch ship, chest := v.ship(), v.chest(); {
	case v.rules.ChestHealth == 0:
		v.camera.follow(chest, origin)
	case v.rules.Status().Over():
		v.camera.follow(ship, origin)
	case v.stage.Waiting: // a countdown covers the middle, and the thumbs are not being read
		if chest.Sub(ship).Length() < 2.5*tile {
			ship.Y = max(ship.Y, chest.Y)
		}
		v.camera.hold(ship, v.layout.Countdown().Y-clearOfCountdown)
		v.controls.walk.held, v.controls.aim.held = false, false
	default:
		v.camera.follow(ship, v.aim())
		v.leaveTrails()
	}
}

// Draw adds the arena as the camera sees it, and the signs and controls over it.
func (v *view) Draw(c *display.Canvas, between float32) {
	prepareSprites(c)
	w, sky := v.camera.window(between).onPixels(c.Scale()), v.sky()
	c.Clip(w.screen)
	sky.drawSpace(c, w.screen, w.Centre().Sub(v.plan.Bounds().Centre()), v.seconds())
	c.On(display.Front)
	screen := c.Save()
	c.Fit(w.Rect, w.screen)
	arena := c.Save()

	c.On(display.Back)
	v.grid.shape(w, &v.plan, v.plan.body(&v.rules.Player.Body, between), sky.wall)
	v.scenery.drawSides(c, w, sky) // plain shapes are cheapest before any sprite
	v.grid.drawCalm(c, v.camera.zoom)
	v.scenery.drawTops(c, w, sky, v.chest(), v.seconds())
	v.grid.drawBent(c)
	v.drawSpawners(c)

	c.On(display.Light)
	v.sparks.Draw(c)
	v.drawShots(c, between)
	v.drawBlast(c)

	c.Restore(screen)
	v.drawSigns(c, w)
	c.Restore(arena)
	v.drawPickups(c)
	v.drawEnemies(c, w, between)
	v.drawChest(c) // a siege must not hide its health
	v.drawPlayer(c, between)
	v.drawBolts(c, between)

	c.Restore(screen)
	v.drawPain(c)
	if !v.rules.Status().Over() {
		v.drawArrows(c, w)
		v.drawControls(c)
	}
	v.hud.ending.Draw(c, v.headlineArea())
}
