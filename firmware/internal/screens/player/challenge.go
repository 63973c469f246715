package player

import (
	"strings"

	"marquee/display"
	"marquee/firmware/internal/namefilter"
	"marquee/games"
	"marquee/internal/names"
)

// challenge is a player at another cabinet who waits for an opponent.
type challenge struct {
	arcade *Arcade
	name   string
	choice choice
}

// challenges lists those that this cabinet could take up.
func challenges(arcade *Arcade) (open []challenge) {
	for _, hello := range arcade.Online.Lobby().Waiting {
		game := findGame(arcade, hello.Game)
		if game == nil {
			continue
		}
		setup, err := game.Complete(games.Setup{Version: hello.Version, Mode: hello.Mode, Difficulty: hello.Difficulty, Options: hello.Options, Online: true})
		if err != nil || game.Outdated(setup.Mode, setup.Version) {
			continue
		}
		mode, _ := game.Mode(setup.Mode)
		chosen := choice{game: game, mode: mode, difficulty: setup.Difficulty, options: setup.Options, online: true, names: [2]string{arcade.Visitor.Names[0]}}
		open = append(open, challenge{arcade, strangersName(arcade, hello.Name), chosen})
	}
	return open
}

// strangersName is a name from elsewhere, if it is fit for this screen, and else Guest.
func strangersName(arcade *Arcade, name string) string {
	if namefilter.Offensive(name) || strings.ContainsFunc(name, func(r rune) bool { return !arcade.Canvas.CanShow(r) }) {
		name = ""
	}
	return arcade.PlayerName(names.Line(name, nameLength))
}

func (c challenge) headline() string {
	return c.arcade.Text("online.challenge", "Name", c.name, "Game", c.arcade.Words(c.choice.game).Text("title"))
}

func (c challenge) ticket() ticket {
	return ticket{colour: display.RGB(0x12A85A), icon: globeIcon, heading: c.headline(), text: c.choice.fullTitle(c.arcade), action: func() { start(c.arcade, c.choice) }}
}

func (c challenge) button(box display.Rect) display.Button {
	return display.Button{Box: box, Action: func() { start(c.arcade, c.choice) }, Paint: func(canvas *display.Canvas, box display.Rect, focused bool) {
		accent := c.choice.game.Accent
		canvas.Plate(box, display.RGB(0x3A3090), accent, focused)
		canvas.Sprite(globeIcon, display.Around(display.V(box.X+48, box.Centre().Y), 48, 48), 0, accent)
		canvas.Sprite(display.PlayIcon, display.Around(display.V(box.Right()-44, box.Centre().Y), 40, 40), 0, accent)
		text := display.R(box.X+92, box.Y+8, box.W-172, box.H-16)
		canvas.Text(c.headline(), text.Row(0, 2, 0), display.Style{Size: 30, Align: display.Left, Wrap: true})
		canvas.Text(c.choice.fullTitle(c.arcade), text.Row(1, 2, 0), display.Style{Size: display.SmallestText, Color: accent, Align: display.Left, Wrap: true})
	}}
}
