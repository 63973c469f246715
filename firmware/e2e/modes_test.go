package e2e

import (
	"maps"
	"os"
	"slices"
	"testing"

	"marquee/display"
	"marquee/firmware/internal/rig"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/input"
	"marquee/internal/playback"
	"marquee/internal/run"
)

// offer is an entry in a set-up's row of modes.
type offer struct {
	game  *games.Game
	mode  games.Mode
	daily bool
}

func offers() (all []offer) {
	for _, game := range catalog.All() {
		for _, mode := range game.Modes {
			all = append(all, offer{game, mode, false})
			if mode.Daily && (mode.Rush || !game.Featured().Rush) { // a game with a Rush has no other challenge
				all = append(all, offer{game, mode, true})
			}
		}
	}
	return all
}

func TestEveryModeIsPlayedByTouchAndByButtonsOnASmallScreenAndALargeOne(t *testing.T) {
	set, err := os.ReadFile("../../games/bricks/testdata/Sampler")
	if err != nil {
		t.Fatal(err)
	}
	card := map[string][]byte{"bricks/Sampler": set} // for the modes that have no level of their own
	for _, size := range []string{"800x480", "1920x1080"} {
		for _, o := range offers() {
			name := o.game.ID + "-" + o.mode.ID + map[bool]string{true: "-daily"}[o.daily]
			t.Run(size+"/"+name, func(t *testing.T) {
				t.Setenv("SHOT_SIZE", size)
				eachHands(t, rig.Options{Card: card}, func(t *testing.T, r *rig.Rig) { o.play(t, r, size+"-"+name+"-"+string(r.Hands)) })
			})
		}
	}
}

// play goes from the carousel through a game, to the results or to a save, and checks the run that is kept.
func (o offer) play(t *testing.T, r *rig.Rig, shot string) {
	t.Helper()
	label := r.Words(o.game).Text("mode." + o.mode.ID)
	if o.daily {
		label = r.Text("daily.title")
	}
	r.OpenOptions(o.game.ID)
	r.Choose(label)
	say(r, "setup.play")
	if r.Scene() == "players" {
		say(r, "setup.play")
	}
	r.WaitForPlay()
	random := games.NewRand(1, 1)
	for move := 0; move < 150 && r.Scene() == "play"; move++ {
		fumble(r, &random)
		if move == 20 {
			r.Shot(shot)
		}
	}
	if o.mode.Ranked {
		o.check(t, playOut(t, r))
	} else if pauseUnlessOver(r) {
		o.check(t, putAway(t, r, o))
	} else if latest, err := r.Store.History(t.Context(), o.game.ID, 1); err != nil || len(latest) != 1 || latest[0].Mode != o.mode.ID {
		t.Errorf("the fumbling ended the game, and the statistics have %+v, %v", latest, err)
	}
	r.Tick(games.TicksPerSecond) // for the score to count up
	r.Shot(shot + "-end")
}

func (o offer) check(t *testing.T, recorded *run.Run) {
	t.Helper()
	if recorded.Game != o.game.ID || recorded.Setup.Mode != o.mode.ID || (recorded.Daily != "") != o.daily {
		t.Errorf("played %+v", recorded.Header)
	}
	if !steered(recorded) {
		t.Error("nothing that the player did reached the rules")
	}
}

// fumble is one move of somebody who tries whatever is there, but never pauses.
func fumble(r *rig.Rig, random *games.Rand) {
	if r.Hands == rig.Stick {
		r.Hold(0, []input.Button{input.Up, input.Down, input.Left, input.Right, input.A, input.A}[random.Below(6)])
		r.Tick(5)
		r.Hold(0, 0)
		r.Tick(2)
		return
	}
	at := anyThing(r, random)
	r.FingerDown(1, at)
	r.Tick(2)
	if random.Chance(1, 4) {
		at = at.Add(display.V(60, 0))
		r.FingerMove(1, at)
	}
	r.Tick(3)
	r.FingerUp(1, at)
	r.Tick(2)
}

// anyThing picks a kind of thing first, so that one button has as good a chance as a hundred cells.
func anyThing(r *rig.Rig, random *games.Rand) display.Vec {
	kinds := map[string][]display.Vec{"": {display.Whole.Centre()}}
	for _, mark := range r.Marks() {
		if at := mark.Box.Centre(); display.BelowBar.Contains(at) {
			kinds[mark.Name+mark.Text] = append(kinds[mark.Name+mark.Text], at)
		}
	}
	places := kinds[slices.Sorted(maps.Keys(kinds))[random.Below(len(kinds))]]
	return places[random.Below(len(places))]
}

// pauseUnlessOver reports whether there was still a game to pause.
func pauseUnlessOver(r *rig.Rig) bool {
	for r.Scene() == "play" {
		if r.Hands == rig.Touch {
			r.Tap(display.PauseButton.Centre())
		} else {
			r.Press(input.B, input.B, input.B)
		}
		r.Tick(oneSecond / 2)
	}
	return r.Scene() == "pause"
}

// playOut lets a ranked game end by itself, and returns its run once that has been verified.
func playOut(t *testing.T, r *rig.Rig) *run.Run {
	t.Helper()
	for waited := 1; r.Scene() == "play"; waited++ {
		r.Tick(oneSecond)
		if waited%100 == 0 && pauseUnlessOver(r) { // or the cabinet would take the player for gone
			say(r, "pause.resume")
		}
	}
	if r.Scene() == "name" {
		say(r, "keyboard.done")
	}
	r.WaitFor("results", 1)
	return verifiedRun(t, r)
}

// putAway makes a save of a paused game, and returns its run once that has been played again.
func putAway(t *testing.T, r *rig.Rig, o offer) (recorded *run.Run) {
	t.Helper()
	if o.mode.Forfeit { // leaving would end it, and only a ranked game's run is kept then
		r.WaitFor("attract", 130)
	} else {
		say(r, "pause.leave")
	}
	runFile, err := r.Store.Load(t.Context(), storedSaves(t, r)[0].Slot)
	if err == nil {
		recorded, err = run.Decode(runFile)
	}
	if err == nil {
		_, err = playback.Replay(t.Context(), o.game, recorded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

// steered reports whether the first player made a move of the game's own, or changed an axis or a held bit.
func steered(recorded *run.Run) bool {
	inputs := recorded.Inputs()
	first := *inputs.Next()
	for range recorded.Ticks - 1 {
		in := inputs.Next()
		if in.Axes[0] != first.Axes[0] || in.Held[0] != first.Held[0] || slices.ContainsFunc(in.Moves, func(move games.Move) bool { return move.Seat == 0 && move.Kind >= 0 }) {
			return true
		}
	}
	return false
}
