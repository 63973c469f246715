package geofight

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/display/vision"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/geofight/rules"
)

func TestNothingIsToldByColourAlone(t *testing.T) {
	bodies := []gametest.Look{{Name: "ship", Color: playerColour, Shape: playerSprite}, {Name: "chest", Color: chestColour, Shape: chestSprite}, {Name: "bolt", Color: boltColour, Shape: boltSprite}}
	for kind, name := range enemyNames {
		bodies = append(bodies, gametest.Look{Name: name, Color: enemyColours[kind], Shape: enemySprites[kind]})
	}
	var icons []gametest.Look
	for kind, id := range pickupIDs {
		gametest.Distinct(t, append(slices.Clone(bodies), gametest.Look{Name: id, Color: pickupColour, Shape: pickupSprites[kind]})...)
		icons = append(icons, gametest.Look{Name: id, Shape: display.Stencil(24, 24, pickupIcons[kind])})
	}
	gametest.Distinct(t, icons...)
}

func TestWhatHurtsStandsOutFromEverySkyWithEveryVision(t *testing.T) {
	const leastGap = 0.2
	for _, sky := range append(sectors[:], bossSector) {
		for _, colour := range append(enemyColours[:], boltColour, sky.wall) {
			for _, kind := range vision.Kinds {
				gap := min(kind.Apart(colour, sky.gas), kind.Apart(colour, sky.glow))
				if gap < leastGap {
					t.Errorf("with %s vision %v is only %.2f from the sky %v", kind.Name, colour, gap, sky)
				}
			}
		}
	}
}

func TestASpawnerShowsTheShapeOfWhatItBreeds(t *testing.T) {
	s := newScreen(hall(t))
	s.Waves.Spawners[0].Breeds = rules.Charger
	broods := s.marks("brood")
	if len(broods) != 1 || broods[0].Index != int(rules.Charger) {
		t.Errorf("it shows %+v", broods)
	}
}

// Shots, hits and kills are left out: they are the player's own doing, and tell nothing that the score does not.
func TestEveryCueThatWarnsOrRewardsAlsoShows(t *testing.T) {
	canvas := display.NewCanvas(0.5)
	canvas.Inspect()
	table := arenaTable(t, "crossroads", canvas, "en", nil)
	r, heard := table.Match.Rules.(*rules.Rules), map[*games.Cue]bool{}
	marked := func(names ...string) func() bool { return func() bool { return len(table.Named(names...)) > 0 } }
	announced := func() bool {
		return r.Waves.Number == 1 || len(slices.DeleteFunc(table.Named(""), func(m display.Mark) bool { return m.Text != table.Stage.Bar.Title })) == 2
	}
	floats := func() bool {
		return slices.ContainsFunc(table.Named(""), func(m display.Mark) bool { return m.Box.Y > table.Stage.Field.Y })
	}
	pictured := map[*games.Cue]func() bool{
		boltCue: marked("bolt", "arrow.enemy"), chargeCue: marked("charge"), dropCue: marked("pickup", "arrow.pickup"), hurtCue: marked("pain"),
		chestCue: marked("chest.pain"), pickupCue: floats, clearedCue: floats, waveCue: announced, bossCue: announced,
		multiplierCue: func() bool { return table.Stage.Bar.Badge != "×1" },
		endCue:        func() bool { return table.Says("end.chest.title") || table.Says("end.player.title") },
	}
	for !table.Match.Over() {
		if r.Waves.Number > 8 {
			table.Bot = func(*games.Input) {}
		}
		table.Advance()
		for _, sound := range table.Heard {
			shows, warns := pictured[sound.Cue]
			if !warns || r.Status().Over() && sound.Cue != endCue {
				continue
			}
			table.Redraw()
			if !shows() {
				t.Fatalf("in tick %d the cue %+v sounds with nothing to see", r.Ticks, sound.Cue)
			}
			heard[sound.Cue] = true
		}
	}
	if len(heard) != len(pictured) {
		t.Errorf("only %d of %d cues were heard", len(heard), len(pictured))
	}
}

func TestACueComesFromWhereItHappens(t *testing.T) {
	for size, side := range map[display.Vec]float32{{X: 1280, Y: 720}: 1, {X: 720, Y: 1280}: -1} {
		s, from := newScreen(hall(t)), float32(0)
		s.resize(size)
		s.stage.PlayAt = func(_ *games.Cue, _ int, x float32) { from = x }
		s.view.Update([]games.Event{{Kind: rules.ChargeBegun, At: s.Player.At.Add(offset(200, 200))}})
		away := from - s.where("player").X
		if display.Abs(away-side*250) > 20 {
			t.Errorf("on %v it is heard %v from the ship", size, away)
		}
	}
}

func TestTheMoodFollowsThePlay(t *testing.T) {
	for want, bring := range map[games.Mood]func(*screen){
		0:              func(*screen) {},
		games.Flow:     func(s *screen) { s.Streak = flowMultiplier * rules.KillsPerStep },
		games.Danger:   func(s *screen) { s.view.Update([]games.Event{{Kind: rules.ChestHurt}}) },
		games.Boss:     func(s *screen) { s.add(300, 0).Kind = rules.Boss },
		games.LastLife: func(s *screen) { s.Player.Health = 10 },
	} {
		s := newScreen(hall(t))
		bring(s)
		for range second / 2 {
			s.view.Update(nil)
		}
		if s.stage.Mood != want {
			t.Errorf("the mood is %b, want %b", s.stage.Mood, want)
		}
	}
}
