package web

import (
	"errors"
	"net/http"
	"regexp"
	"strings"

	"marquee/internal/names"
	"marquee/server/internal/limit"
	"marquee/server/internal/store"
)

// ownPath matches a path that no browser takes for another site's address: it has no backslash.
var ownPath = regexp.MustCompile(`^/[a-z][!-\[\]-~]*$`)

var errDeadLink = failure{http.StatusNotFound, "This link no longer works", "It has been used, or has expired. Ask for a new one."}

func (s *Site) signInPage(v *visit) error {
	ready, err := s.Store.HasHost(v.ctx)
	if err != nil {
		return err
	}
	return s.render(v, "sign-in", "Sign in", ready)
}

func (s *Site) signIn(v *visit) error {
	operator, err := s.authenticate(v, v.field("login"), v.r.PostForm.Get("password"))
	if err != nil {
		return err
	}
	if next := v.field("next"); ownPath.MatchString(next) {
		return s.startSession(v, operator, next)
	}
	return s.startSession(v, operator, "/")
}

func (s *Site) authenticate(v *visit, login, password string) (store.Operator, error) {
	address := limit.Address(v.r)
	attempt := address + " " + names.Digest(names.Line(login, store.MaxLoginLength))
	// The turn is taken first, or any number of tries could start while one is being hashed.
	if !s.failedLogins.Allow(attempt) || !s.failedAddresses.Allow(address) {
		return store.Operator{}, errTooFast
	}
	operator, err := s.Store.Authenticate(v.ctx, login, password)
	if !errors.Is(err, store.ErrBadSignIn) {
		s.failedAddresses.Refund(address)
		s.failedLogins.Refund(attempt)
	}
	return operator, err
}

func (s *Site) startSession(v *visit, operator store.Operator, target string) error {
	secret, err := s.Store.Issue(v.ctx, store.Token{Purpose: store.Session, Operator: operator})
	if err != nil {
		return err
	}
	s.setSession(v, secret, int(store.Session.Life().Seconds()))
	return v.redirect(target)
}

func (s *Site) setSession(v *visit, secret string, seconds int) {
	http.SetCookie(v.w, &http.Cookie{
		Name: sessionCookie, Value: secret, Path: "/", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.origin(v), "https:"),
	})
}

func (s *Site) signOut(v *visit) error {
	cookie, err := v.r.Cookie(sessionCookie)
	if err == nil {
		err = s.Store.Revoke(v.ctx, cookie.Value)
	}
	if err != nil {
		return err
	}
	s.setSession(v, "", -1)
	return v.redirect("/sign-in")
}

func (s *Site) account(v *visit) error { return s.render(v, "account", "Your account", nil) }

func (s *Site) changePassword(v *visit) error {
	_, err := s.authenticate(v, v.operator.Login, v.r.PostForm.Get("current"))
	if errors.Is(err, store.ErrBadSignIn) {
		return store.Refusal("That is not your current password.")
	}
	if err == nil {
		err = s.Store.SetPassword(v.ctx, v.operator.ID, v.r.PostForm.Get("password"))
	}
	if err != nil {
		return err
	}
	return s.startSession(v, v.operator, "/account?done=password")
}

// openLink finds what a link is for, and who is signed in, if anyone.
func (s *Site) openLink(v *visit) (store.Token, error) {
	token, err := s.Store.Token(v.ctx, v.r.PathValue("secret"))
	if errors.Is(err, store.ErrNotFound) || token.Purpose == store.Session {
		return token, errDeadLink
	}
	if err == nil {
		err = s.greet(v)
	}
	return token, err
}

func (s *Site) linkPage(v *visit) error {
	token, err := s.openLink(v)
	if err != nil {
		return err
	}
	title := map[store.Purpose]string{store.SetUp: "Set up your server", store.Reset: "Choose a new password"}[token.Purpose]
	if token.Purpose == store.Invitation {
		venue, err := s.Store.Venue(v.ctx, token.Venue)
		if err != nil {
			return err
		}
		title = "Join " + venue.Name
	}
	return s.render(v, "link", title, struct {
		store.Token
		Path string
	}{token, v.r.URL.Path})
}

func (s *Site) redeemLink(v *visit) error {
	token, err := s.openLink(v)
	if err != nil {
		return err
	}
	secret := v.r.PathValue("secret")
	if token.Purpose == store.Invitation && v.operator.ID != "" {
		if err := s.Store.AcceptInvitation(v.ctx, secret, v.operator); err != nil {
			return err
		}
		return v.redirect("/v/" + token.Venue)
	}
	operator, err := s.Store.Redeem(v.ctx, secret, v.field("login"), v.r.PostForm.Get("password"))
	if err != nil {
		return err
	}
	return s.startSession(v, operator, "/")
}
