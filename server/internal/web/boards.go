package web

import (
	"context"
	"math"
	"net/url"
	"slices"
	"time"

	"marquee/games"
	"marquee/internal/run"
	"marquee/server/internal/store"
)

const (
	places = 10
	// maxBoards is how many of the boards last played a page chooses from.
	maxBoards = 120
)

// The periods of a board, which are also the ids of their messages.
const (
	today    = "today"
	thisWeek = "week"
	allTime  = "all"
)

// boardCard is a board and its leaders.
type boardCard struct {
	boardName
	Entries []store.Entry
	// Scores is the path under which each entry has its page.
	Scores    string
	ShowVenue bool
}

func (s *Site) leaders(ctx context.Context, venue store.Venue, board run.BoardKey, period string, limit int) ([]store.Entry, error) {
	var since time.Time
	switch period {
	case today:
		since = venue.Day(s.Store.Now())
	case thisWeek:
		since = venue.Week(s.Store.Now())
	default:
		return s.Store.Top(ctx, venue.ID, board, limit)
	}
	return s.Store.TopSince(ctx, venue.ID, board, since, limit)
}

// cards returns those of the boards that have leaders in a period.
func (s *Site) cards(v *visit, venue store.Venue, boards []run.BoardKey, period string, limit int) ([]boardCard, error) {
	var cards []boardCard
	for _, board := range boards {
		card := boardCard{boardName: v.words.Board(board), Scores: "/v/" + venue.ID + "/scores/"}
		if venue.ID == store.World {
			card.Scores, card.ShowVenue = "/s/", true
		}
		entries, err := s.leaders(v.ctx, venue, board, period, limit)
		if err != nil {
			return nil, err
		}
		card.Entries = entries
		if len(entries) > 0 {
			cards = append(cards, card)
		}
	}
	return cards, nil
}

type boardsPage struct {
	Periods, Games []tab
	Cards          []boardCard
	Television     string
}

// chosenBoards fills a page with the boards of the chosen game and period.
func (s *Site) chosenBoards(v *visit, venue store.Venue) (data boardsPage, err error) {
	boards, err := s.Store.Boards(v.ctx, venue.ID, math.MaxInt)
	if err != nil {
		return data, err
	}
	game, period := v.field("game"), v.field("period")
	if venue.ID == store.World || period != today && period != thisWeek {
		period = allTime
	}
	choice := func(label, ofGame, ofPeriod string) tab {
		query := url.Values{"game": {ofGame}, "period": {ofPeriod}}
		return tab{label, "?" + query.Encode(), ofGame == game && ofPeriod == period}
	}
	for _, id := range []string{today, thisWeek, allTime} {
		data.Periods = append(data.Periods, choice(v.words.T("period."+id), game, id))
	}
	data.Games = []tab{choice(v.words.T("board.all_games"), "", period)}
	for _, each := range s.Games {
		data.Games = append(data.Games, choice(v.words.Game(each.ID), each.ID, period))
	}
	data.Cards, err = s.cards(v, venue, s.boardsOfGame(boards, game), period, places)
	return data, err
}

// boardsOfGame picks a game's boards, or with no game those of all. Those of a featured mode lead, and those of earlier rules come last.
func (s *Site) boardsOfGame(keys []run.BoardKey, game string) []run.BoardKey {
	var leading, current, earlier []run.BoardKey
	for _, key := range keys {
		switch board, _ := run.ParseBoard(key); {
		case game != "" && board.Game != game:
		case outdated(s.Games, board):
			earlier = append(earlier, key)
		case featured(s.Games, board):
			leading = append(leading, key)
		default:
			current = append(current, key)
		}
	}
	all := slices.Concat(leading, current, earlier)
	return all[:min(len(all), maxBoards)]
}

// featured reports whether a board is of the mode that a tap on its game starts.
func featured(catalogue []*games.Game, board run.Board) bool {
	game, found := games.List(catalogue).Find(board.Game)
	return found && game.Featured().ID == board.Mode
}

// outdated reports whether a board is of a mode that has since been changed or retired.
func outdated(catalogue []*games.Game, board run.Board) bool {
	return slices.ContainsFunc(catalogue, func(game *games.Game) bool { return game.ID == board.Game && game.Outdated(board.Mode, board.Version) })
}

func (s *Site) boards(v *visit) error {
	data, err := s.chosenBoards(v, v.venue.Venue)
	if err != nil {
		return err
	}
	data.Television = s.address(v) + "/tv/" + v.venue.ID
	return s.render(v, "boards", "Leaderboards", data)
}

func (s *Site) world(v *visit) error {
	s.speakToVisitor(v)
	if err := s.greet(v); err != nil {
		return err
	}
	data, err := s.chosenBoards(v, store.Venue{ID: store.World})
	if err != nil {
		return err
	}
	return s.render(v, "world", v.words.T("world.title"), data)
}
