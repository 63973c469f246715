package e2e

import (
	"slices"
	"strconv"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
)

// geofightSight is what a pilot makes of one frame. Places are relative to the ship.
type geofightSight struct {
	enemies []display.Vec // nearest first
	walk    display.Vec
	boss    bool
	bolts   int
	over    bool
}

// lookAtGeofight heads for a pick-up or else the chest, and shies from whatever is close.
func lookAtGeofight(r *rig.Rig) (sight geofightSight) {
	ships := r.Named("player")
	if len(ships) == 0 || len(r.Named("chest")) == 0 {
		return geofightSight{over: true}
	}
	var goal, fear display.Vec
	for _, mark := range r.Marks() {
		at := mark.Box.Centre().Sub(ships[0].Box.Centre())
		switch mark.Name {
		case "chest", "pickup":
			if at.Length() < 400 || mark.Name == "chest" {
				goal = at
			}
			continue
		case "runner", "shooter", "charger", "splitter", "shard", "boss":
			sight.enemies, sight.boss = append(sight.enemies, at), sight.boss || mark.Name == "boss"
		case "bolt":
			sight.bolts++
		default:
			continue
		}
		fear = fear.Sub(at.Unit().Scale(max(120-at.Length(), 0) / 40))
	}
	slices.SortFunc(sight.enemies, func(a, b display.Vec) int { return int(a.Length() - b.Length()) })
	sight.walk = goal.Unit().Add(goal.Unit().Normal().Scale(0.5)).Add(fear).Unit()
	return sight
}

// flyGeofight fights until the ship or the chest is gone.
func flyGeofight(r *rig.Rig, steer func(geofightSight), letGo func()) {
	const glance = 8 // ticks
	crowd, bolts := 10, 5
	for sight := lookAtGeofight(r); !sight.over; sight = lookAtGeofight(r) {
		if len(sight.enemies) > crowd {
			crowd = len(sight.enemies)
			r.Shot("geofight-crowd" + string(r.Hands))
		}
		if sight.boss && sight.bolts > bolts {
			bolts = sight.bolts
			r.Shot("geofight-boss" + string(r.Hands))
		}
		steer(sight)
		r.Tick(glance)
	}
	letGo()
	r.WaitFor("name", 5)
}

func flyGeofightByThumbs(r *rig.Rig) {
	left, right := r.Named("stick.walk")[0].Box.Centre(), r.Named("stick.aim")[0].Box.Centre()
	r.FingerDown(1, left)
	r.FingerDown(2, right)
	flyGeofight(r, func(sight geofightSight) {
		r.FingerMove(1, left.Add(sight.walk.Scale(50)))
		if len(sight.enemies) > 0 {
			r.FingerMove(2, right.Add(sight.enemies[0].Unit().Scale(50)))
		}
	}, func() {
		r.FingerUp(1, left)
		r.FingerUp(2, right)
	})
}

func flyGeofightByStick(r *rig.Rig) {
	flyGeofight(r, func(sight geofightSight) { r.Hold(0, stickTowards(sight.walk)|input.A) }, func() { r.Hold(0, 0) })
}

// stickTowards is the nearest of a stick's eight directions.
func stickTowards(way display.Vec) (held input.Button) {
	for button, lean := range map[input.Button]float32{input.Left: -way.X, input.Right: way.X, input.Up: -way.Y, input.Down: way.Y} {
		if lean > 0.38 {
			held |= button
		}
	}
	return held
}

func TestGeofightIsPlayedToTheEndVerifiedAndListedInTheStatistics(t *testing.T) {
	wideAndTall(t, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		r.OpenOptions("geofight")
		r.Choose("Survival", "Normal", "Play")
		r.WaitFor("play", 1)
		r.Tick(games.TicksPerSecond)
		r.Shot("geofight-start" + string(r.Hands))
		r.WaitForPlay()
		if r.Hands == rig.Touch {
			flyGeofightByThumbs(r)
		} else {
			flyGeofightByStick(r)
		}
		say(r, "keyboard.done")
		r.WaitFor("results", 2)
		r.MustSay(" in wave ")

		recorded, waves := verifiedRun(t, r), int(storedScores(t, r)[0].Progress)
		if waves < 2 { // an idle player clears none
			t.Errorf("only %d waves were cleared", waves)
		}
		say(r, "scores.title", "scores.history")
		r.WaitFor("history", 1)
		for _, text := range []string{"Waves", strconv.Itoa(waves), string(display.AppendClock(nil, recorded.Ticks/games.TicksPerSecond))} {
			r.Find(text)
		}
	})
}

func TestGeofightOffersAnArenaFromTheCardAndReportsABrokenOne(t *testing.T) {
	r := rig.Start(t, rig.Options{Card: map[string][]byte{
		"geofight/Shed.txt":   []byte("\ufeffWWWWWWW\r\nWL...SW\r\n\r\nW..C..W\r\nWS.P..W\r\nWWWWWWW\r\n"),
		"geofight/broken.txt": []byte("lw.\nwcp\n"),
	}})
	r.OpenOptions("geofight")
	if lines := r.Logged("broken.txt: line 1: the spawner in column 1 is walled off"); len(lines) != 1 {
		t.Errorf("logged %q", lines)
	}
	r.Choose("Practice")
	r.Shot("geofight-practice")
	r.Choose("Courtyard", "Crossroads", "Citadel", "Lanes", "Pillars") // each leads to the next
	r.MustSay("Shed")
	say(r, "setup.play")
	r.WaitForPlay()
	r.Shot("geofight-own")
	if spawners := r.Named("spawner"); len(spawners) != 3 {
		t.Errorf("the arena has %d spawners", len(spawners))
	}
}
