package verifier

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"marquee/games"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/wire"
	"marquee/server/internal/calendar"
	"marquee/server/internal/store"
)

// Judge plays a run again and compares it with what its cabinet claimed. The
// verdict is void if ctx has ended. A panic in the rules is the caller's to recover.
func Judge(ctx context.Context, catalogue []*games.Game, claim store.Score, runFile []byte) store.Verdict {
	recorded, err := run.Decode(runFile)
	if err != nil {
		return refusal(err)
	}
	game, err := gameOf(catalogue, recorded.Header)
	if err != nil {
		return refusal(err)
	}
	if err := compareHeader(claim, recorded.Header, game); err != nil {
		return refusal(err)
	}
	if recorded.Custom() {
		return store.Verdict{Status: store.Unverified, Reason: "it was played on custom content"}
	}
	if mode, err := game.Resolve(recorded.Setup.Mode, recorded.Setup.Version); err == nil && !mode.Ranked {
		return store.Verdict{Status: store.Unverified, Reason: "its mode is not ranked"}
	}
	if begins, ends, isDaily := calendar.Worldwide(recorded.Daily); isDaily && (claim.Latest.Before(begins) || claim.Earliest.After(ends)) {
		return store.Verdict{Status: store.Unverified, Reason: "it is the daily challenge of another day"}
	}
	result, err := playback.Verify(ctx, game, recorded)
	if err == nil {
		err = compareResult(claim, result)
	}
	if err == nil && claim.ID != string(recorded.ID) && recorded.Resumes == 0 { // only a save can end a second time
		err = errors.New(store.CopiedRun)
	}
	if err != nil {
		return refusal(err)
	}
	resumed := recorded.Resumes > 0 && (result.FirstDown == 0 || recorded.Unbroken < result.FirstDown)
	return store.Verdict{Status: store.Verified, Seeded: recorded.Seeded(), Resumed: resumed, Continues: int(result.Continues), Daily: recorded.Daily != ""}
}

func refusal(err error) store.Verdict {
	if errors.Is(err, run.ErrNewer) {
		return store.Verdict{Status: store.Pending, Reason: err.Error()}
	}
	return store.Verdict{Status: store.Rejected, Reason: err.Error()}
}

func gameOf(catalogue []*games.Game, header run.Header) (*games.Game, error) {
	index := slices.IndexFunc(catalogue, func(game *games.Game) bool { return game.ID == header.Game })
	if index < 0 {
		return nil, fmt.Errorf("%w: this server has no game %.40q", run.ErrNewer, header.Game)
	}
	if _, err := catalogue[index].Resolve(header.Setup.Mode, header.Setup.Version); errors.Is(err, games.ErrNoVersion) {
		return nil, fmt.Errorf("%w: its %s rules are version %d", run.ErrNewer, header.Game, header.Setup.Version)
	}
	// A release may add a mode, an option or a choice without new rules for the others.
	if _, err := catalogue[index].Complete(header.Setup); err != nil && !header.Custom() {
		return nil, fmt.Errorf("%w: %w", run.ErrNewer, err)
	}
	return catalogue[index], nil
}

func compareHeader(claim store.Score, header run.Header, game *games.Game) error {
	if string(header.ID) != wire.RunID(claim.ID) {
		return errors.New(store.CopiedRun)
	}
	if mode, _ := game.Resolve(header.Setup.Mode, header.Setup.Version); header.Daily != "" && !mode.Daily {
		return errors.New("its mode has no daily challenge")
	}
	board := header.Board(game)
	if claim.Board != board.Key() || claim.Game != board.Game || claim.Mode != board.Mode || claim.Difficulty != header.Setup.Difficulty {
		return fmt.Errorf("the run belongs on another board, %s", board.Key())
	}
	return nil
}

func compareResult(claim store.Score, result playback.Result) error {
	switch {
	case result.Score() != claim.Points:
		return fmt.Errorf("the run scores %d, not the %d claimed", result.Score(), claim.Points)
	case int64(result.Ticks) != claim.Ticks:
		return fmt.Errorf("the run lasts %d ticks, not the %d claimed", result.Ticks, claim.Ticks)
	case result.StateHash != claim.StateHash:
		return errors.New("the run ends in another state than the one claimed")
	}
	return nil
}
