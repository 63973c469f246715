package web

import (
	"slices"
	"time"

	"marquee/server/internal/store"
)

// madeLink is a secret link, which the page shows this once.
type madeLink struct {
	store.Token
	URL     string
	Expires time.Time
}

func (s *Site) people(v *visit) error { return s.peopleWith(v, nil) }

func (s *Site) peopleWith(v *visit, link *madeLink) error {
	members, err := s.Store.Members(v.ctx, v.venue.ID)
	if err != nil {
		return err
	}
	return s.render(v, "people", "People", struct {
		Members []store.Member
		Link    *madeLink
	}{members, link})
}

func (s *Site) invite(v *visit) error {
	role := store.Role(v.field("role"))
	if role != store.Owner && role != store.Viewer {
		return store.Refusal("Choose owner or viewer.")
	}
	return s.showLink(v, store.Token{Purpose: store.Invitation, Role: role})
}

func (s *Site) showLink(v *visit, token store.Token) error {
	token.Issuer = v.operator.ID
	secret, err := s.Store.IssueLink(v.ctx, v.hand(), token)
	if err != nil {
		return err
	}
	return s.peopleWith(v, &madeLink{token, s.address(v) + "/link/" + secret, s.Store.Now().Add(token.Purpose.Life())})
}

func (s *Site) member(v *visit) (store.Member, error) {
	members, err := s.Store.Members(v.ctx, v.venue.ID)
	if err != nil {
		return store.Member{}, err
	}
	index := slices.IndexFunc(members, func(m store.Member) bool { return m.ID == v.r.PathValue("operator") })
	if index < 0 {
		return store.Member{}, errNotFound
	}
	return members[index], nil
}

// resetLink opens the whole of an account, so it is only for someone who
// already owns all that the account can see.
func (s *Site) resetLink(v *visit) error {
	member, err := s.member(v)
	if err != nil {
		return err
	}
	theirs, err := s.Store.Memberships(v.ctx, member.Operator)
	if err != nil {
		return err
	}
	allOwned, err := s.ownsAll(v, venuesOf(theirs))
	if err != nil {
		return err
	}
	if !allOwned || member.Host && !v.operator.Host {
		return store.Refusal("This person also has venues that are not yours. Whoever hosts the server can make them a link.")
	}
	return s.showLink(v, store.Token{Purpose: store.Reset, Operator: member.Operator})
}

func (s *Site) removeMember(v *visit) error {
	member, err := s.member(v)
	if err != nil {
		return err
	}
	if member.ID == v.operator.ID {
		return store.Refusal("Another owner has to remove you, so that the venue keeps one.")
	}
	return v.done(s.Store.RemoveMember(v.ctx, v.hand(), member), "people", "saved")
}

func (s *Site) ownedVenues(v *visit) ([]store.Venue, error) {
	mine, err := s.Store.Memberships(v.ctx, v.operator)
	return venuesOf(slices.DeleteFunc(mine, func(m store.Membership) bool { return m.Role != store.Owner })), err
}

func (s *Site) ownsAll(v *visit, venues []store.Venue) (bool, error) {
	owned, err := s.ownedVenues(v)
	return !slices.ContainsFunc(venues, func(venue store.Venue) bool {
		return !slices.ContainsFunc(owned, func(mine store.Venue) bool { return mine.ID == venue.ID })
	}), err
}

func venuesOf(memberships []store.Membership) []store.Venue {
	venues := make([]store.Venue, len(memberships))
	for i, membership := range memberships {
		venues[i] = membership.Venue
	}
	return venues
}
