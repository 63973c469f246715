package web

import (
	"cmp"

	"marquee/server/internal/store"
)

// matchesShown is how many of the latest matches the page lists.
const matchesShown = 200

// matchRow is an online match in a list, with the venue's own player first.
type matchRow struct {
	store.Match
	Name  boardName
	Sides [2]matchSide
}

type matchSide struct {
	Player, Where string
	Points        int64
	Won           bool
}

// Scored is false where the points would say nothing: in a match that was void or given up.
func (m matchRow) Scored() bool { return !m.Result.Void() && !m.Result.Left }

// Verdict says how the match ended.
func (m matchRow) Verdict() string {
	for _, side := range m.Sides {
		if side.Won {
			return side.Player + " won"
		}
	}
	if m.Result.Void() {
		return "Void"
	}
	return "Draw"
}

func (s *Site) matches(v *visit) error {
	matches, err := s.Store.Matches(v.ctx, v.venue.ID, matchesShown)
	if err != nil {
		return err
	}
	cabinets, err := s.Store.Cabinets(v.ctx, v.venue.ID)
	if err != nil {
		return err
	}
	places := map[string]string{"": "a Pixeek client"}
	for _, cabinet := range cabinets {
		places[cabinet.ID] = cabinet.Name
	}
	rows := make([]matchRow, len(matches))
	for i, match := range matches {
		rows[i] = matchRow{match, s.matchName(v.words, match), sides(match, v.venue.ID, places)}
	}
	return s.render(v, "matches", "Online matches", rows)
}

func (s *Site) matchName(words *wording, match store.Match) boardName {
	about := words.ofGame(match.Game, "mode."+match.Mode, match.Mode)
	for _, game := range s.Games {
		if mode, _ := game.Mode(match.Mode); game.ID == match.Game && !mode.Even {
			about += " · " + words.T("difficulty."+match.Difficulty)
		}
	}
	return boardName{match.Game, words.Game(match.Game), about}
}

// sides names no other venue or its cabinets, which are not this operator's to know.
func sides(match store.Match, venue string, places map[string]string) (both [2]matchSide) {
	winner, decided := match.Result.Winner()
	for number, seat := range match.Seats {
		both[number] = matchSide{
			Player: cmp.Or(seat.Player, "An erased player"), Where: cmp.Or(places[seat.Cabinet], "another venue"),
			Points: match.Result.Scores[number], Won: decided && winner == number,
		}
	}
	if match.Seats[0].Venue != venue {
		both[0], both[1] = both[1], both[0]
	}
	return both
}
