package trains

import (
	"slices"
	"testing"

	"marquee/display"
	"marquee/games"
	"marquee/games/gametest"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
	"marquee/games/trains/rules"
)

func TestNothingIsToldByColourAlone(t *testing.T) {
	var passengers, engines []gametest.Look
	for colour, look := range looks {
		passengers = append(passengers, gametest.Look{Name: level.Colour(colour).String(), Color: look.colour, Shape: look.symbol})
	}
	for class, name := range map[level.Class]string{level.Regular: "regular", level.Slow: "slow", level.Express: "express"} {
		engines = append(engines, gametest.Look{Name: name, Color: liveries[class], Shape: stripes[class]})
	}
	gametest.Distinct(t, passengers...)
	gametest.Distinct(t, engines...)
	gametest.Distinct(t, gametest.Look{Name: "full", Shape: fullWagonSprite}, gametest.Look{Name: "empty", Shape: emptyWagonSprite}, gametest.Look{Name: "coal", Shape: coalWagonSprite})
	gametest.Distinct(t, gametest.Look{Name: "free", Color: display.Amber, Shape: archIcon}, gametest.Look{Name: "in use", Color: display.Dim, Shape: lockIcon})
	for _, look := range passengers {
		gametest.Distinct(t, gametest.Look{Name: look.Name, Color: look.Color}, gametest.Look{Name: "its sign", Color: display.Ground})
	}
	gametest.Distinct(t, gametest.Look{Name: "route", Color: display.Green}, gametest.Look{Name: "sleepers", Color: sleeperColour})
	for _, theme := range themes {
		gametest.Distinct(t, gametest.Look{Name: "rails", Color: railColour}, gametest.Look{Name: "ground", Color: theme.sunlit})
	}
}

// pictured says what must be on the screen when a cue sounds. The cursor's needs a stick, and is the focus itself.
var pictured = map[*games.Cue]string{
	bellCue: "arrival", warningCue: "warning", whistleCue: "change", switchCue: "change", buildCue: "change", removeCue: "change",
	boardCue: "change", alightCue: "change", refusalCue: "remark", outOfTurnCue: "remark", crashCue: "remark", timeUpCue: "remark", winCue: "bonus",
}

func TestEveryCueAlsoShows(t *testing.T) {
	canvas, random, heard := display.NewCanvas(0.5), games.NewRand(2, 2), map[*games.Cue]bool{}
	canvas.Inspect()
	watch := func(table *gametest.Table, ticks int) {
		for range ticks {
			table.Advance()
			for _, sound := range slices.Clone(table.Heard) {
				name, known := pictured[sound.Cue]
				if !known || !shows(table, name) {
					t.Fatalf("the cue %+v sounds without %q", sound.Cue, name)
				}
				heard[sound.Cue] = true
			}
		}
	}
	for _, number := range []int{3, 7, 11} {
		table := setTable(t, number, canvas, "en")
		watch(table, 2500)
		table.Bot = func(in *games.Input) {
			if random.Chance(1, 20) {
				in.Add(games.Move{Kind: rules.Activate, A: int32(random.Below(len(railwayOn(table).Level.Nodes)))})
			}
		}
		watch(table, 2500)
	}
	idle := gametest.SetTable(t, Game, games.Setup{Mode: rules.Arcade, Difficulty: games.Hard}, canvas, "en", nil)
	idle.Bot = func(*games.Input) {}
	watch(idle, 3500)
	if len(heard) != len(pictured) {
		t.Errorf("only %d of %d cues were heard", len(heard), len(pictured))
	}
}

func shows(table *gametest.Table, name string) bool {
	if name == "bonus" {
		for range 30 {
			table.Advance()
		}
	}
	table.Redraw()
	return len(table.Named(name)) > 0
}

func TestACueComesFromWhereItHappens(t *testing.T) {
	for size, side := range map[display.Vec]float32{{X: 1280, Y: 720}: -1, {X: 720, Y: 1280}: 1} {
		canvas := display.NewCanvas(1)
		canvas.Resize(size)
		table := setTable(t, 5, canvas, "en") // its shed is in the top left corner, which a turn takes to the right
		table.Advance()
		if len(table.Heard) != 1 || table.Heard[0].Cue != bellCue || table.Heard[0].Pan*side < 0.5 {
			t.Errorf("on %v it plays %+v", size, table.Heard)
		}
	}
}

func TestTheMoodFollowsThePlay(t *testing.T) {
	fifth := func(r games.Rules) bool { return r.(*rules.Rules).Number == 5 }
	table := gametest.SetTable(t, Game, games.Setup{Mode: rules.Arcade}, display.NewCanvas(1), "en", fifth)
	until := func(mood games.Mood) {
		t.Helper()
		if table.Stage.Mood&mood != 0 {
			t.Fatalf("the mood %b is there too soon", mood)
		}
		for table.Stage.Mood&mood == 0 {
			if table.Match.Over() {
				t.Fatalf("the mood %b never came", mood)
			}
			table.Advance()
		}
	}
	if table.Stage.Mood != games.Boss {
		t.Errorf("a season's last level starts in mood %b", table.Stage.Mood)
	}
	until(games.Flow)
	for railwayOn(table).State == railway.Running {
		table.Advance()
	}
	table.Bot = func(*games.Input) {}
	until(games.Danger)
	until(games.LastLife)
	lives := table.Match.Rules.Status().Lives
	if lives != 1 || table.Stage.Mood&(games.Boss|games.Flow) != 0 {
		t.Errorf("with %d lives in the next level the mood is %b", lives, table.Stage.Mood)
	}
}
