package trains

import (
	"marquee/display"
	"marquee/games/trains/level"
	"marquee/games/trains/rules/shift"
)

// lastCall is how many ticks before a train takes a wrong way a ring closes on the fork. A beginner can play by the
// rings alone, but later they come too late for that, and the player must read the trains.
func lastCall(railway int32) int32 { return max(90-12*railway, 36) }

// lessons counts what the player has done, so that the hand stops showing it.
type lessons struct{ holds, tunnels int }

// drawAlarms marks each coming crash with its two trains and its remedy, and each fork that is about to lose a train.
func (v *rushView) drawAlarms(c *display.Canvas) {
	g, y := v.game, v.yard
	beat := display.Pulse(y.seconds(), 2)
	for id := range y.network.Forks {
		train, ticks := g.Misled(id)
		if train != level.None && ticks < lastCall(g.Railway) {
			node := y.network.Forks[id].Node
			c.Mark("misled", id, y.target(node))
			drawClosingRing(c, y.sites[node].at, float32(ticks)/float32(lastCall(g.Railway)), tint(&g.Trains[train]))
		}
	}
	for _, danger := range v.dangers {
		at := y.point(danger.At)
		for _, index := range danger.Trains {
			y.drawCollisionCourse(c, &g.Trains[index], beat)
		}
		c.Mark("warning", 0, display.Around(at, 60, 60))
		c.Stamp(puffSprite, at, 3+beat, display.Red.Fade(0.4))
		c.Stamp(warningSprite, at, 0.95+0.2*beat, display.White)
		signal, ticks := g.Remedy(danger)
		if signal != level.None {
			c.Mark("remedy", signal, y.signalTarget(signal))
			drawClosingRing(c, y.masts[signal].at, min(float32(ticks)/shift.Notice, 1), display.Red)
		}
	}
}

func drawClosingRing(c *display.Canvas, at display.Vec, left float32, colour display.Color) {
	c.Ring(at, 40+44*left, 13, display.White)
	c.Ring(at, 40+44*left, 7, colour)
}

func (y *yard) drawCollisionCourse(c *display.Canvas, train *shift.Train, beat float32) {
	pose, visible := train.Route.Pose(max(train.At, 0))
	if visible {
		c.Stamp(warningSprite, y.point(pose.At).Sub(xy(0, 34+4*beat)), 0.55, display.White)
	}
}

// drawLessons has the hand show the first switches, the first signals and the first move of the tunnel.
func (v *rushView) drawLessons(c *display.Canvas) {
	const holdsTaught = 2
	y, signal := v.yard, v.remedy()
	if signal != level.None && v.lessons.holds < holdsTaught {
		v.teach(c, y.signalTarget(signal), y.masts[signal].side, "B", true)
		return
	}
	signal = v.signalForB()
	if signal != level.None && v.cursor.stick {
		box := v.words.captions.Within(display.Around(v.layout.onScreen.Point(y.masts[signal].foot().Add(y.masts[signal].heading.Scale(-44))), 64, 64))
		v.words.captions.Take(box)
		drawButtonBadge(c, box.Centre(), "B", 1)
	}
	for id, fork := range y.network.Forks {
		train, ticks := v.game.Misled(id)
		news := v.game.Clock < shift.LessonTicks || fork.IsTunnel() && v.lessons.tunnels == 0
		if news && train != level.None && ticks < shift.Foresight {
			v.teach(c, y.target(fork.Node), y.turn.Way(xy(0, 1)), "A", id == v.focusedFork())
			return
		}
	}
}

func (v *rushView) teach(c *display.Canvas, target display.Rect, side display.Vec, button string, inReach bool) {
	target = v.layout.onScreen.Box(target)
	if !v.cursor.stick || !inReach {
		button = ""
	}
	c.Mark("lesson", 0, target)
	v.words.captions.Take(v.yard.drawHand(c, target.Centre(), side, button))
}
