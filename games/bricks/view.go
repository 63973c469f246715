package bricks

import (
	"strconv"

	"marquee/display"
	"marquee/games"
	"marquee/games/bricks/rules"
	"marquee/games/bricks/scenery"
)

const second = games.TicksPerSecond

const (
	buildTicks  = 50 // that a new wall takes to fall into place
	finaleTicks = 130
	urgentTicks = 20 * second
)

// view shows the modes that play walls as they are written.
type view struct {
	court
	rules    *rules.Rules
	steering steering
	effects  effects
	panels   panels
	captions display.Captions

	trails        [rules.MostBalls]trail
	motions       []motion // one for each brick
	building      int      // ticks until the wall stands
	prepared      bool     // the wall's sprites are painted
	recoil        float32  // of the paddle, from 1 to 0
	progress      float32  // the share of the wall that the meter shows as broken
	title, credit string   // of the wall
	banner        display.Banner
	badges        [rules.MostMultiplier + 1]string
}

// motion is what a brick is doing, each from 1 to 0.
type motion struct {
	flash, growth float32
	push, speed   display.Vec // a spring that neighbours' hits set off
}

func newView(played games.Rules, stage *games.Stage) games.View {
	if r, is := played.(*rules.Rush); is {
		return newRushView(r.Game, stage)
	}
	v := &view{court: court{stage: stage}, rules: played.(*rules.Rules), effects: newEffects(wallField)}
	for times := 2; times <= rules.MostMultiplier; times++ {
		v.badges[times] = "×" + strconv.Itoa(times)
	}
	v.motions = make([]motion, len(v.rules.Wall.Bricks))
	if v.rules.Ticks == 0 {
		v.building = buildTicks
	}
	v.place = v.wallPlace()
	v.layOut()
	v.nameWall()
	stage.Finale = finaleTicks
	v.followBalls()
	v.fillBar()
	return v
}

func (v *view) Update(events []games.Event) {
	v.layOut()
	v.moveTo(v.wallPlace())
	v.building = max(v.building-1, 0)
	v.recoil = display.Approach(v.recoil, 0, 0.16)
	v.banner.Update()
	for i := range v.motions {
		v.motions[i].update()
	}
	v.react(events)
	v.effects.update()
	wall := &v.rules.Wall
	v.progress = display.Approach(v.progress, 1-float32(wall.Left)/float32(max(wall.Total, wall.Left)), 0.2)
	v.stage.Tune, v.stage.Mood = worldTunes[v.place], v.mood()
	v.followBalls()
	v.fillBar()
}

func (m *motion) update() {
	if *m == (motion{}) {
		return
	}
	m.flash, m.growth = max(m.flash-0.12, 0), max(m.growth-0.07, 0)
	m.speed = m.speed.Sub(m.push.Scale(0.25)).Scale(0.78)
	m.push = m.push.Add(m.speed)
	if m.push.Length()+m.speed.Length() < 0.05 {
		m.push, m.speed = display.Vec{}, display.Vec{}
	}
}

func (v *view) followBalls() {
	for i := range v.trails {
		b := &v.rules.Balls[i]
		v.trails[i].follow(b.At.Float(), b.Live && b.Held == 0)
	}
}

func (v *view) fillBar() {
	r, bar := v.rules, &v.stage.Bar
	bar.Clock, bar.Badge = int(r.Ticks/second), v.badges[r.Multiplier()]
	if left := r.TicksLeft(); left < urgentTicks {
		bar.Clock, bar.Urgent = (left+second-1)/second, true
	}
}

// wallPlace moves on every few walls.
func (v *view) wallPlace() scenery.Place {
	const wallsInPlace = 3
	return scenery.Place((v.rules.WallNumber()-1)/wallsInPlace) % scenery.Places
}

func (v *view) mood() (mood games.Mood) {
	if v.rules.Streak >= 4 || v.progress > 0.5 {
		mood |= games.Flow
	}
	if v.stage.Bar.Urgent {
		mood |= games.Danger
	}
	if v.rules.Lives == 1 {
		mood |= games.LastLife
	}
	return mood
}

func rectOf(b rules.Box) display.Rect {
	return display.Around(b.Centre.Float(), 2*b.Half.X.Float(), 2*b.Half.Y.Float())
}

func brickRect(b *rules.Brick) display.Rect { return rectOf(b.Box).Inset(brickGap / 2) }
