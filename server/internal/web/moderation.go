package web

import (
	"math"
	"strconv"

	"marquee/internal/names"
	"marquee/server/internal/store"
)

func (s *Site) hideScore(v *visit) error {
	return v.done(s.Store.SetHidden(v.ctx, v.hand(), v.r.PathValue("score"), !v.ticked("undo")), "scores/{score}", "sent")
}

func (s *Site) renameScore(v *visit) error {
	return v.done(s.Store.Rename(v.ctx, v.hand(), v.r.PathValue("score"), v.field("player")), "scores/{score}", "sent")
}

func (s *Site) recheckScore(v *visit) error {
	return v.done(s.Store.Recheck(v.ctx, v.hand(), v.r.PathValue("score")), "scores/{score}", "queued")
}

func (s *Site) banPlayer(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	return v.done(s.Store.SetBanned(v.ctx, v.hand(), score.Player, !v.ticked("undo")), "scores/{score}", "sent")
}

func (s *Site) unbanPlayer(v *visit) error {
	return v.done(s.Store.SetBanned(v.ctx, v.hand(), v.field("player"), false), "audit", "sent")
}

func (s *Site) erasePlayer(v *visit) error {
	score, err := s.venueScore(v)
	if err != nil {
		return err
	}
	return v.done(s.erase(v, score.Player), "scores", "erased")
}

// eraseName is for a player who has no score to start from, as one who only played online.
func (s *Site) eraseName(v *visit) error {
	if v.field("player") == "" {
		return store.Refusal("Give the name of the player to erase.")
	}
	player, notice := names.Clean(v.field("player")), "erased"
	known, err := s.Store.Knows(v.ctx, v.venue.ID, player)
	if err != nil {
		return err
	}
	if !known {
		notice = "unknown"
	}
	return v.done(s.erase(v, player), "audit", notice)
}

func (s *Site) erase(v *visit, player string) error {
	if err := s.Store.Erase(v.ctx, v.hand(), player); err != nil || !v.operator.Host {
		return err
	}
	return s.Store.EraseOpenScores(v.ctx, player)
}

func (s *Site) audit(v *visit) error {
	before, err := strconv.ParseInt(v.field("before"), 10, 64)
	if err != nil {
		before = math.MaxInt64
	}
	var data struct {
		Deeds []store.Deed
		Older int64
		Bans  []string
	}
	if data.Deeds, err = s.Store.Audit(v.ctx, v.venue.ID, before, pageSize+1); err != nil {
		return err
	}
	if len(data.Deeds) > pageSize {
		data.Deeds, data.Older = data.Deeds[:pageSize], data.Deeds[pageSize-1].Seq
	}
	if data.Bans, err = s.Store.Bans(v.ctx, v.venue.ID); err != nil {
		return err
	}
	return s.render(v, "audit", "Audit trail", data)
}
