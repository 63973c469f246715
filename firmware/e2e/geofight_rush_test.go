package e2e

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/input"
)

// geofightPilot flies the first ship of Geometry Fight's Rush by one thumb or by the stick, seeing only the screen.
type geofightPilot struct {
	*rig.Rig
	thumb display.Vec // where it came down, if it has
}

func (p *geofightPilot) ship() display.Vec { return p.Named("player")[0].Box.Centre() }

// steer also fires.
func (p *geofightPilot) steer(way display.Vec) {
	if p.Hands == rig.Touch {
		if p.thumb == (display.Vec{}) {
			p.thumb = p.Canvas.Whole().At(0.2, 0.8)
			p.FingerDown(1, p.thumb)
		}
		p.FingerMove(1, p.thumb.Add(way.Scale(50)))
		return
	}
	p.Hold(0, stickTowards(way)|input.A)
}

func (p *geofightPilot) letGo() {
	p.Hold(0, 0)
	if p.thumb != (display.Vec{}) {
		p.FingerUp(1, p.thumb)
	}
	p.thumb = display.Vec{}
}

// fightUntil circles the chest, and shies from whatever is close.
func (p *geofightPilot) fightUntil(phrase string) {
	const orbit, glance = 115, 5
	dangers := []string{"mite", "biter", "dart", "gunner", "shield", "boss", "bolt", "strike"}
	for turns := 0; !p.Says(phrase) && turns < 60*games.TicksPerSecond/glance; turns++ {
		ship := p.ship()
		in := p.Named("chest")[0].Box.Centre().Sub(ship)
		way := in.Unit().Normal().Add(in.Unit().Scale((in.Length() - orbit) / 60))
		for _, mark := range p.Marks() {
			if away := ship.Sub(mark.Box.Centre()); slices.Contains(dangers, mark.Name) {
				way = way.Add(away.Unit().Scale(max(90+mark.Box.W/2-away.Length(), 0) / 25))
			}
		}
		p.steer(way.Unit())
		p.Tick(glance)
	}
	p.MustSay(phrase)
}

// dash returns how far the ship then goes in a sixth of a second.
func (p *geofightPilot) dash(way display.Vec) float32 {
	p.steer(way)
	p.Tick(2)
	from := p.ship()
	if p.Hands == rig.Touch {
		at := p.Named("dash")[0].Box.Centre()
		p.FingerDown(2, at)
		defer p.FingerUp(2, at)
	} else {
		p.Hold(0, stickTowards(way)|input.B)
	}
	p.Tick(10)
	return p.ship().Sub(from).Dot(way)
}

func retireFromGeofight(r *rig.Rig) {
	r.Pause()
	say(r, "pause.retire")
	r.WaitFor("name", 5)
	say(r, "keyboard.done")
	r.WaitFor("results", 2)
	r.Tick(4 * games.TicksPerSecond)
}

func TestGeofightRushIsPlayedToItsFirstUpgradeOnAWideAndATallScreen(t *testing.T) {
	wideAndTall(t, func(t *testing.T, r *rig.Rig) {
		t.Helper()
		name, pilot := "georush-wide"+string(r.Hands), geofightPilot{Rig: r}
		if r.Canvas.Whole().Tall() {
			name = "georush-tall" + string(r.Hands)
		}
		r.ChooseGame("geofight")
		r.Tick(70)
		r.Shot(name + "-1countdown")
		r.WaitForPlay()
		if flown := pilot.dash(display.V(0, -1)); flown < 120 {
			t.Errorf("a dash went %v", flown)
		}
		pilot.fightUntil("Gather gems")
		r.Shot(name + "-2fight")
		pilot.fightUntil("Fly onto an upgrade")
		pilot.letGo()
		r.Tick(games.TicksPerSecond)
		r.Shot(name + "-3cards")
		card := r.Named("upgrade")[2].Box.Centre()
		if r.Hands == rig.Touch {
			r.Tap(card)
		}
		r.Until("the next wave", 5, func() bool {
			pilot.steer(card.Sub(pilot.ship()).Unit())
			return r.Says("Blue Shift · 3")
		})
		pilot.letGo()
		retireFromGeofight(r)
		r.MustSay("Reached Blue Shift, wave 3")
		verifiedRun(t, r)
		if scores := storedScores(t, r); len(scores) != 1 || scores[0].Mode != games.RushID || scores[0].Progress != 2 {
			t.Errorf("the cabinet holds %+v", scores)
		}
	})
}

func TestDashingAgainAndAgainDoesNotPauseGeofightButThreeStillPressesDo(t *testing.T) {
	r := rig.Start(t, rig.Options{Hands: rig.Stick})
	r.ChooseGame("geofight")
	r.WaitForPlay()
	for _, c := range []struct {
		lean  input.Button
		scene string
	}{{input.Left, "play"}, {0, "pause"}} {
		for range 3 {
			r.Hold(0, c.lean)
			r.Tick(4)
			r.Hold(0, c.lean|input.B)
			r.Tick(4)
		}
		r.WaitFor(c.scene, 1)
	}
}

func TestTwoPlayGeofightTogetherByFingersAndByPadsForOneScore(t *testing.T) {
	r := rig.Start(t, rig.Options{Settings: "[player2]\nleft = 18\nright = 19\n"})
	r.ChooseMode("geofight", "coop")
	r.WaitForPlay()
	r.Shot("georush-coop-start")
	apart := func() float32 { return r.Named("player")[1].Box.X - r.Named("player")[0].Box.X }
	before := apart()
	r.FingerDown(1, display.V(400, 500))
	r.FingerDown(2, display.V(900, 500))
	r.Tick(1)
	r.FingerMove(1, display.V(340, 500))
	r.FingerMove(2, display.V(960, 500))
	r.Tick(20)
	if gained := apart() - before; gained < 150 {
		t.Errorf("two fingers moved the ships %v apart", gained)
	}
	r.FingerUp(1, display.V(340, 500))
	r.FingerUp(2, display.V(960, 500))
	r.Hold(0, input.Right|input.A)
	r.Hold(1, input.Left)
	r.Tick(45)
	if apart() > 0 {
		t.Errorf("two pads left the ships %v apart", apart())
	}
	r.Hold(0, input.A)
	r.Hold(1, 0)
	r.Tick(6 * games.TicksPerSecond)
	r.Hold(0, 0)
	retireFromGeofight(r)
	if scores := storedScores(t, r); len(scores) != 1 || scores[0].Mode != "coop" {
		t.Errorf("the cabinet holds %+v", scores)
	}
}
