package player

import (
	"slices"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
	"marquee/internal/wire"
)

// friends gathers every way to play with somebody: those who wait at other cabinets, and each game's modes for two.
type friends struct {
	page
	lobby  *wire.Lobby
	online bool
}

func newFriends(arcade *Arcade) *friends {
	return &friends{page: arcade.newPage("friends", display.Cyan)}
}

// gamesForTwo lists the modes for two that can be had now, here or online.
func gamesForTwo(arcade *Arcade) (all []choice) {
	for _, game := range arcade.Offered() {
		for _, mode := range game.Modes {
			chosen := choice{game: game, difficulty: usualDifficulty(arcade, mode)}.withMode(mode)
			needsContent := len(chosen.options) < len(mode.Options)
			if mode.Players == 2 && !needsContent && (playable(arcade, mode) || mode.Online && arcade.Online.Available()) {
				all = append(all, chosen)
			}
		}
	}
	return all
}

// friendsText says where the other player may be.
func friendsText(arcade *Arcade) string {
	if arcade.Online.Available() && slices.ContainsFunc(gamesForTwo(arcade), func(c choice) bool { return c.mode.Online }) {
		return arcade.Text("friends.anywhere")
	}
	return arcade.Text("friends.here")
}

func (s *friends) Enter() {
	const listed, ticketHeight = 2, 104
	s.lobby, s.online = s.arcade.Online.Lobby(), s.arcade.Online.Available()
	s.Clear(s.Text("friends.title"))
	room := s.Content
	open := challenges(s.arcade)
	if len(open) > 0 {
		var rows display.Rect
		count, columns := min(len(open), listed), ticketColumns(room.W)
		rows, room = room.CutTop(ui.HeightOf(ui.RowsFor(count, columns), ticketHeight))
		_, room = room.CutTop(tileGap)
		for i := range count {
			s.AddFocused(open[i].ticket().button(s.arcade, ui.Cell(rows, i, count, columns)))
		}
	}
	if s.Hints != s.Footer { // this page has nothing for a footer
		room.H = s.Footer.Bottom() - room.Y
	}
	choices := gamesForTwo(s.arcade)
	tiles := make([]tile, len(choices))
	placeTiles(room, tiles, 0)
	for i, chosen := range choices {
		s.AddFocused(display.Button{Box: tiles[i].box, Action: func() { s.Push(newPlayers(s.arcade, chosen)) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			s.drawMode(c, chosen, box, focused)
		}})
	}
}

func (s *friends) Update(frame *input.Frame) {
	if s.lobby != s.arcade.Online.Lobby() || s.online != s.arcade.Online.Available() {
		s.Enter()
	}
	s.Page.Update(frame)
}

// drawMode puts the words under the picture, or beside it in a wide box.
func (s *friends) drawMode(c *display.Canvas, chosen choice, box display.Rect, focused bool) {
	defer c.Restore(c.Save())
	game, words, inside := chosen.game, s.Words(chosen.game), box.Inset(tubeWidth-1)
	about := words.Text("mode." + chosen.mode.ID + ".about")
	const headingHeight, pad = 48, 14
	caption, picture := inside.CutRight(inside.W * 0.56)
	if box.W < 1.7*box.H {
		height := headingHeight + c.TextHeight(about, inside.W-2*pad, display.SmallestText) + 2*pad
		if height > inside.H*0.6 {
			about, height = "", headingHeight+2*pad
		}
		caption, picture = inside.CutBottom(height)
	}
	drawPoster(c, game, picture.Inset(1-tubeWidth), s.Lively()+float32(len(chosen.mode.ID)))
	c.On(display.Front)
	c.Sky(caption, deepened(game.Accent), ui.Night)
	drawFrame(c, box, game.Accent, focused, s.Lively())
	logo, _ := picture.Inset(12).CutBottom(min(picture.W/3, picture.H*0.32))
	drawGameLogo(c, s.arcade, game, logo, s.Lively())
	caption = caption.Inset(pad)
	needed := c.TextHeight(about, caption.W, display.SmallestText)
	if about == "" || needed > caption.H-headingHeight+1 {
		about, needed = "", 0
	}
	heading, text := display.Around(caption.Centre(), caption.W, headingHeight+needed).CutTop(headingHeight)
	c.Lettering(words.Text("mode."+chosen.mode.ID), heading.Pad(0, 3), ui.Neon(ui.Gold))
	c.Text(about, text, display.Style{Size: display.SmallestText, Wrap: true})
}
