//go:build image

package imagetest

import (
	"encoding/json"
	"image"
	"regexp"
	"slices"
	"strings"
	"time"
)

// score is a run and its points.
type score struct {
	ID     string      `json:"id"`
	Points json.Number `json:"score"`
}

// Places on the 800x480 screen.
var (
	otherModes    = image.Pt(764, 333) // of the only game
	classicMode   = image.Pt(505, 100)
	firstCard     = image.Pt(113, 180) // of five, whichever is drawn wide
	cardPitch     = image.Pt(143, 0)
	keyboardDone  = image.Pt(690, 380)
	footerRight   = image.Pt(690, 430)
	noticesButton = image.Pt(480, 456)
	firstChoice   = image.Pt(400, 157) // of a form's row under its note
	secondRow     = image.Pt(530, 210)
	wholeScreen   = image.Rect(0, 0, 800, 480)
	homeFooter    = image.Rect(560, 440, 800, 474)
	heading       = image.Rect(10, 20, 600, 75)
	gameClock     = image.Rect(330, 15, 470, 57)
	pauseButton   = image.Rect(755, 20, 795, 52)
)

// Parts of marquee.txt.
const (
	noGuide    = "[owner]\npin = 4711\n"
	oneCard    = "[cabinet]\ngames_off = pixeek, trains, geofight, trax\ndifficulty = hard\n"
	justBricks = noGuide + oneCard
)

// allGames is in the carousel's order.
var allGames = []string{"pixeek", "bricks", "trains", "geofight", "trax"}

var sceneEntered = regexp.MustCompile(`msg=scene name=(\S+)\s`)

// scene returns the name of the screen that the cabinet last entered.
func (g *guest) scene() string {
	entered := sceneEntered.FindAllStringSubmatch(g.log.String(), -1)
	if entered == nil {
		return ""
	}
	return entered[len(entered)-1][1]
}

// reach repeats a player's move until the cabinet shows one of some scenes. A slow guest takes its
// time to answer, so the move is repeated only after a while.
func (g *guest) reach(move func(), scenes ...string) {
	g.t.Helper()
	var moved time.Time
	g.until("the scene "+strings.Join(scenes, " or "), func() bool {
		if slices.Contains(scenes, g.scene()) {
			return true
		}
		if time.Since(moved) > 5*time.Second {
			move()
			moved = time.Now()
		}
		return false
	})
}

// awaitCarousel waits for the first picture after the cabinet's next start.
func (g *guest) awaitCarousel() {
	g.t.Helper()
	g.await(`msg="first frame"`)
	g.reach(g.wake, "carousel")
}

// wake ends attract mode, which comes on whenever a test has been slow.
func (g *guest) wake() {
	if g.scene() == "attract" {
		g.press(pinB)
	}
}

// readNotices opens the list of notices, and fails the test unless the screen shows some words.
func (g *guest) readNotices(words string) {
	g.t.Helper()
	g.reach(func() {
		g.wake()
		if g.scene() == "carousel" {
			g.tap(noticesButton)
		}
	}, "notices")
	g.awaitWords("notices", wholeScreen, words)
	g.reach(func() { g.tap(footerRight) }, "carousel")
}

// chooseClassicByTouch goes from the home screen to a scene, by asking for Bricks' classic mode, which is shorter than its Rush.
func (g *guest) chooseClassicByTouch(scene string) {
	g.t.Helper()
	g.reach(func() {
		g.wake()
		g.tap(otherModes)
	}, "setup")
	g.reach(func() {
		g.tap(classicMode)
		g.tap(footerRight)
	}, scene)
}

// chooseClassicByButtons leaves the focus on Play.
func (g *guest) chooseClassicByButtons() {
	g.t.Helper()
	pressEach := func(pins ...int) {
		for _, pin := range pins {
			g.press(pin)
		}
	}
	g.wake()
	pressEach(pinUp, pinUp, pinDown, pinA)
	g.reach(func() {}, "setup")
	pressEach(pinUp, pinUp, pinUp, pinUp, pinLeft, pinDown, pinA, pinDown, pinDown, pinDown, pinRight, pinRight)
}

// playByTouch plays a game of Bricks from the carousel, and returns the score that it saw ranked.
// The paddle goes to a corner and stays, so the game is short.
func (g *guest) playByTouch() score {
	g.t.Helper()
	g.chooseClassicByTouch("play")
	g.steer(func() {
		g.touch("begin", image.Pt(500, 400))
		g.touch("update", image.Pt(50, 400))
		g.touch("end", image.Pt(50, 400))
	})
	g.reach(func() { g.tap(keyboardDone) }, "results")
	return g.expectPaddle(g.awaitRanked(), leftWall)
}

// playByButtons does the same with switches on the GPIO header, or plays again from the results.
func (g *guest) playByButtons() score {
	g.t.Helper()
	if g.scene() != "results" {
		g.chooseClassicByButtons()
	}
	g.reach(func() { g.press(pinA) }, "play")
	g.steer(func() { g.hold(pinRight, 1) })
	return g.expectPaddle(g.signByButtons(), rightWall)
}

func (g *guest) signByButtons() score {
	g.t.Helper()
	g.reach(func() { g.press(pinStart) }, "results")
	return g.awaitRanked()
}

// lookAt starts a game from the full carousel, waits for its picture, and leaves it by the Service button.
func (g *guest) lookAt(index int, game string) {
	g.t.Helper()
	g.reach(func() {
		g.wake()
		g.tap(firstCard.Add(cardPitch.Mul(index)))
	}, "play")
	if started := g.await(`msg=playing game=(\w+)\s`)[1]; started != game {
		g.t.Fatalf("card %d started %s, not %s", index, started, game)
	}
	// Only a game has the pause button.
	g.until("the picture of "+game, func() bool {
		time.Sleep(time.Second)
		screen := g.screenshot(game)
		return brightPixels(screen, pauseButton) > 50 && colours(screen) >= pictureColours
	})
	g.reach(func() { g.press(pinService) }, "owner.door")
	g.reach(func() { g.press(pinB) }, "carousel")
}

// steer repeats a move until the game is over, and so often that no life passes without it.
func (g *guest) steer(move func()) {
	g.t.Helper()
	g.until("the end of the game", func() bool {
		if g.scene() != "play" {
			return true
		}
		move()
		time.Sleep(300 * time.Millisecond)
		return false
	})
}

// expectPaddle fails the test unless a score's run took the paddle to a wall.
func (g *guest) expectPaddle(played score, wall side) score {
	g.t.Helper()
	if got := g.paddleSide(runOfScore, played.ID); got != wall {
		g.t.Errorf("the paddle did not follow: it ended on side %d, not %d", got, wall)
	}
	return played
}

func (g *guest) awaitRanked() score {
	g.t.Helper()
	ranked := g.await(`msg="score ranked" id=(\S+) game=bricks score=(\d+) `)
	return score{ranked[1], json.Number(ranked[2])}
}

const (
	asOwnUser = "setpriv --reuid=marquee --regid=marquee --clear-groups "
	// asCabinet runs one of marquee's commands on the cabinet's own data.
	asCabinet = asOwnUser + "marquee %s --data /var/lib/marquee"
)

// expectScores fails the test unless the cabinet's store holds each of some scores.
func (g *guest) expectScores(shown []score) {
	g.t.Helper()
	var stored []score
	for line := range strings.Lines(g.sh(asCabinet, "scores")) {
		var one score
		check(g.t, json.Unmarshal([]byte(line), &one))
		stored = append(stored, one)
	}
	for _, one := range shown {
		if !slices.Contains(stored, one) {
			g.t.Fatalf("%v was shown as ranked, and is not among the %d stored", one, len(stored))
		}
	}
}

// botScore stores a score the quick way.
func (g *guest) botScore() score { return g.botScoreIn("bricks", "idle") }

func (g *guest) botScoreIn(game, skill string) (played score) {
	g.t.Helper()
	check(g.t, json.Unmarshal([]byte(g.sh(asCabinet, "sim "+game+" --difficulty easy --player Bot --skill "+skill)), &played))
	return played
}
