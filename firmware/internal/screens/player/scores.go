package player

import (
	"context"
	"slices"
	"time"

	"marquee/display"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
	"marquee/internal/background"
	"marquee/internal/wire"
)

// scoreList is one of the lists that a board has. Its value is the id of its name.
type scoreList string

const (
	allTime scoreList = "scores.ever"
	today   scoreList = "scores.today"
	inVenue scoreList = "scores.venue"
)

// scores is a game's leaderboards. Choosing a line plays its replay.
type scores struct {
	page
	boards     []choice
	board      int
	difficulty string
	list       scoreList
	entries    []wire.Entry
	asked      string // which list of which board those are
	jobs       *background.Jobs
	hint       display.Rect // where there is room for it
}

const linePitch, hintLine = ui.RowHeight + 6, 44

func newScores(arcade *Arcade, from choice) *scores {
	s := &scores{page: arcade.newPage("scores", from.game.Accent), boards: boardsOf(arcade, from.game, from.game.Modes), difficulty: from.difficulty, list: allTime, jobs: background.NewJobs()}
	s.board = s.indexOf(from)
	if s.board < 0 && from.mode.Ranked {
		s.boards = slices.Insert(s.boards, 0, from)
	}
	s.board = max(s.board, 0)
	findEarlierBoards(arcade, from.game, func(earlier []choice) {
		s.boards = append(s.boards, slices.DeleteFunc(earlier, func(b choice) bool { return s.indexOf(b) >= 0 })...)
		s.layOut()
	})
	return s
}

func (s *scores) indexOf(board choice) int {
	return slices.IndexFunc(s.boards, func(b choice) bool { return b.title(s.arcade) == board.title(s.arcade) })
}

func (s *scores) chosen() choice {
	chosen := s.boards[s.board]
	switch {
	case chosen.daily != "":
	case chosen.mode.Rush:
		chosen.difficulty = usualDifficulty(s.arcade, chosen.mode)
	default:
		chosen.difficulty = s.difficulty
	}
	return chosen
}

func (s *scores) Enter() {
	s.Feedback.Music(menuTune)
	if s.list == today && s.chosen().daily != "" {
		s.list = allTime
	}
	board, since, list := s.chosen().board(), s.arcade.Settings.DayStart(), s.list
	if asked := string(list) + string(board); asked != s.asked { // else the lines would blink, and the focus leave them
		s.entries, s.asked = nil, asked
	}
	if list == inVenue {
		s.entries = s.arcade.Server.Status().Venue.Boards[board].AllTime
	} else {
		disk.Ask(s.arcade.Disk, func(ctx context.Context) ([]wire.Entry, error) {
			if list == today {
				return s.arcade.Boards.TopSince(ctx, board, since)
			}
			return s.arcade.Boards.Top(ctx, board)
		}, func(entries []wire.Entry) {
			if s.list == list && s.chosen().board() == board {
				s.entries = entries
				s.layOut()
			}
		})
	}
	s.layOut()
}

func (s *scores) layOut() {
	chosen := s.chosen()
	s.Clear(s.Words(chosen.game).Text("title"))
	footer := s.TakeFooter(2)
	s.addBoards()
	s.addFilters()
	s.Add(display.Button{Box: footer[1], Label: s.Text("scores.history"), Action: func() { s.Push(newHistory(s.arcade, chosen.game)) }})
	s.AddFocused(display.Button{Box: footer[0], Label: s.Text("setup.play"), Icon: display.PlayIcon, Primary: true, Disabled: s.isPast(chosen) || chosen.outdated(), Action: func() { start(s.arcade, chosen) }})
	s.hint = display.Rect{}
	rows := float32(topTen / 2)
	if s.hasOneColumn() {
		rows = topTen
	}
	if s.Content.H >= rows*linePitch-6+hintLine {
		s.hint, s.Content = s.Content.CutBottom(hintLine)
	}
	for place, entry := range s.entries[:min(len(s.entries), topTen)] {
		s.Add(display.Button{Box: s.line(place), Action: func() { s.watch(entry) }, Paint: func(c *display.Canvas, box display.Rect, focused bool) {
			c.Plate(box, s.Menu.Body, s.Menu.Accent, focused)
			box.H -= 6
			if box.W > narrowestLine+44 {
				c.Sprite(display.PlayIcon, display.Around(display.V(box.Right()-34, box.Centre().Y), 30, 30), 0, s.Menu.Accent)
				box.W -= 44
			}
			drawLine(c, s.arcade, box, entry, place)
		}})
	}
}

func (s *scores) hasOneColumn() bool { return s.Content.H >= topTen*linePitch-6 }

// line is where a place goes.
func (s *scores) line(place int) display.Rect {
	if s.hasOneColumn() {
		return s.Content.Row(place, topTen, 6)
	}
	return twoColumns(s.Content, place)
}

func (s *scores) takeRow() (row display.Rect) {
	row, s.Content = s.Content.CutTop(ui.RowPitch)
	row.H = ui.RowHeight
	return row
}

func (s *scores) addBoards() {
	var titles []string
	for _, board := range s.boards {
		titles = append(titles, board.title(s.arcade))
	}
	var box display.Rect
	if s.Narrow {
		box = s.takeRow()
	} else {
		box, s.TitleBox = s.TitleBox.CutRight(720)
		s.TitleBox.W -= ui.Gap
	}
	s.AddChoice(box, titles, s.board, func(i int) {
		s.board = i
		s.Enter()
	})
}

// addFilters offers the board's lists and difficulties, where it has several.
func (s *scores) addFilters() {
	chosen, lists := s.chosen(), []scoreList{allTime}
	if chosen.daily == "" { // a daily challenge has but one day
		lists = append(lists, today)
	}
	if s.arcade.Server.Status().Venue.Revision != "" {
		lists = append(lists, inVenue)
	}
	if len(lists) == 1 {
		return
	}
	var labels []string
	for _, list := range lists {
		labels = append(labels, s.Text(string(list)))
	}
	left, graded := s.takeRow(), chosen.daily == "" && !chosen.mode.Rush
	right := left
	if graded && s.Narrow {
		right = s.takeRow()
	} else if graded {
		left, right = left.Column(0, 2, 40), left.Column(1, 2, 40)
	}
	s.AddChoice(left, labels, slices.Index(lists, s.list), func(i int) {
		s.list = lists[i]
		s.Enter()
	})
	if graded {
		difficulties := games.Difficulties()
		s.AddChoice(right, difficultyLabels(s.arcade), slices.Index(difficulties, s.difficulty), func(i int) {
			s.difficulty = difficulties[i]
			s.Enter()
		})
	}
}

func (s *scores) isPast(chosen choice) bool {
	return chosen.daily != "" && chosen.daily < s.arcade.Settings.DayStart().Format(time.DateOnly)
}

func (s *scores) watch(entry wire.Entry) {
	chosen := s.chosen()
	if chosen.daily != "" && !s.isPast(chosen) { // it would give the day's game away
		s.Toast(s.Text("daily.secret"))
		return
	}
	findReplay(s.arcade, chosen.game, entry, func(found *watch) {
		if found.replay != nil || !s.arcade.Online.Available() {
			s.showReplay(found)
			return
		}
		s.Toast(s.Text("play.loading"))
		s.jobs.Go(func(ctx context.Context) func() { // it was played on another of the venue's cabinets
			file, err := s.arcade.Online.RunFile(ctx, entry.ID)
			return openReplay(s.arcade, chosen.game, entry, file, err, s.showReplay)
		})
	})
}

func (s *scores) showReplay(found *watch) {
	switch {
	case s.Top() != s:
		found.Close()
	case found.replay == nil:
		s.Toast(s.Text("scores.no_replay"))
	default:
		s.Push(found)
		s.Toast(s.Text("watch.leave"))
	}
}

func (s *scores) Close()  { s.jobs.Cancel() }
func (s *scores) Settle() { s.jobs.Wait() }

func (s *scores) Update(frame *input.Frame) {
	s.jobs.Finish()
	if s.Top() == s {
		s.Page.Update(frame)
	}
}

func (s *scores) DrawBackdrop(c *display.Canvas) {
	drawWorld(c, s.chosen().game, s.Lively(), 0.55, 0.8)
}

func (s *scores) Draw(c *display.Canvas, between float32) {
	c.On(display.Front)
	game := s.chosen().game
	if len(s.entries) == 0 {
		box := display.Around(s.Content.Centre(), min(s.Content.W, 720), 300)
		drawGlass(c, game, box, 28)
		words, trophy := box.Inset(24).CutBottom(88)
		c.Sprite(trophyIcon, trophy.Fitted(display.V(1, 1)), 0, ui.Gold)
		c.Text(s.Text("scores.empty"), words, display.Style{Size: 36, Wrap: true})
	} else if s.hint.H > 0 {
		c.Text(s.Text("scores.watch"), s.hint, display.Style{Size: 26, Color: s.SoftInk()})
	}
	for place := len(s.entries); place > 0 && place < topTen; place++ {
		c.Round(s.line(place), display.ButtonRadius, shadeOf(game).Fade(0.6))
		drawEntry(c, s.arcade, s.line(place), nil, place)
	}
	s.Page.Draw(c, between)
}
