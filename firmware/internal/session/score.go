package session

import (
	"context"

	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/internal/names"
	"marquee/internal/playback"
	"marquee/internal/wire"
)

const (
	// SuggestedNames is how many recent names a player is offered.
	SuggestedNames = 5

	retryTicks = 2 * games.TicksPerSecond
)

// Score is what is known of a game that is Over. It fills in as the states pass.
type Score struct {
	// Result has this cabinet's player first.
	Result playback.Result

	// From Ended on.
	ID          string
	Standing    stored.Standing // as Guest's until it is Ranked
	RecentNames []string

	// From Named on.
	Player string

	// Once Ranked.
	Top []wire.Entry
}

// Score returns the game's score, for reading. It stays up to date.
func (s *Session) Score() *Score { return &s.score }

// WantsName reports whether the player should be asked for a name: the score is worth one, and has none.
func (s *Session) WantsName() bool {
	return s.state == Ended && s.match.Mode.Ranked && s.order.Names[0] == "" && s.score.Result.Score() > 0
}

// noteEnding leaves an online match to its referee.
func (s *Session) noteEnding() {
	switch {
	case s.online != nil:
	case s.match.Over():
		s.finish(s.match.Result())
	case s.match.Down():
		s.state = Down
		s.journal.flush(s.match)
	}
}

func (s *Session) finish(result playback.Result) {
	s.journal.flush(s.match)
	s.state, s.err, s.score.Result = Finishing, nil, result
	scores := s.manager.Scores
	s.manager.Disk.Do(func(ctx context.Context) func() {
		id, err := s.journal.finish(ctx, scores, stored.EndingOf(result))
		if err != nil {
			return func() {
				s.state = Unsaved
				s.manager.Disk.StorageFailed(err)
			}
		}
		// The score is safe; without these the name entry is only plainer.
		standing, _ := scores.Standing(ctx, id)
		recent, _ := scores.RecentNames(ctx, SuggestedNames)
		return func() {
			if s.state == Finishing { // it is Named if the player has gone meanwhile
				s.state = Ended
			}
			s.score.ID, s.score.Standing, s.score.RecentNames = id, standing, recent
			s.manager.Disk.StorageWorks()
		}
	})
}

// Name puts a ranked game's score on its board, as Guest's if player is empty. The first name stands.
func (s *Session) Name(player string) {
	if (s.state == Finishing || s.state == Ended) && s.match.Mode.Ranked {
		s.state, s.score.Player = Named, names.Clean(player)
		s.rank()
	}
}

func (s *Session) retryRanking() {
	if s.state == Named && s.err != nil && s.ticks%retryTicks == 0 {
		s.rank()
	}
}

func (s *Session) rank() {
	m, player, board := s.manager, s.score.Player, s.match.Header.Board(s.match.Game).Key()
	m.Disk.Do(func(ctx context.Context) func() {
		id := s.journal.score
		if id == "" { // it is Unsaved
			return nil
		}
		standing, err := m.Scores.Name(ctx, id, player)
		if err != nil {
			return func() {
				s.err = err
				m.Disk.StorageFailed(err)
			}
		}
		if m.OnRanked != nil {
			m.OnRanked()
		}
		top, _ := m.Scores.Top(ctx, board) // the score is ranked, whether or not the list can be shown
		return func() {
			s.state, s.err, s.score.Standing, s.score.Top = Ranked, nil, standing, top
			m.Log.Info("score ranked", "id", id, "game", s.order.Game.ID, "score", s.score.Result.Score(), "rank", standing.Rank)
		}
	})
}
