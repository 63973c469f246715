package store

import (
	"context"
	"errors"
	"fmt"

	"marquee/internal/database"
	"marquee/internal/names"
	"marquee/internal/wire"
	"marquee/server/internal/password"
)

// MaxLoginLength limits the name that an operator signs in with.
const MaxLoginLength = 100

// Role is what an operator may do in a venue.
type Role string

// The roles. An Owner changes things; a Viewer only looks.
const (
	Owner  Role = "owner"
	Viewer Role = "viewer"
)

// ErrBadSignIn does not say which of name and password was wrong.
const ErrBadSignIn = Refusal("That name and password do not match.")

// Operator is a person who signs in.
type Operator struct {
	ID, Login string
	// Host says that they run the server, and own every venue on it.
	Host bool
}

func (o *Operator) columns() []any { return []any{&o.ID, &o.Login, &o.Host} }

// Membership is a venue as one operator has it.
type Membership struct {
	Venue
	Role Role
}

// Member is an operator as one venue has them.
type Member struct {
	Operator
	Role Role
}

// AddOperator makes a member of a venue or, with no venue, a host.
func (s *Store) AddOperator(ctx context.Context, login, secret, venue string, role Role) (operator Operator, err error) {
	hashed, err := hashPassword(secret)
	if err != nil {
		return operator, err
	}
	err = s.write(ctx, func(tx database.Session) error {
		if operator, err = addOperator(tx, login, hashed, venue == ""); err != nil || venue == "" {
			return err
		}
		return addMember(tx, operator.ID, venue, role)
	})
	return operator, err
}

func hashPassword(secret string) (string, error) {
	if !password.Acceptable(secret) {
		return "", Refusal(fmt.Sprintf("A password needs from %d to %d characters.", password.MinLength, password.MaxLength))
	}
	return password.Hash(secret), nil
}

func addOperator(tx database.Session, login, hashed string, host bool) (Operator, error) {
	operator := Operator{ID: wire.NewID(), Login: names.Line(login, MaxLoginLength), Host: host}
	if operator.Login == "" {
		return operator, Refusal("Give a name to sign in with.")
	}
	err := mustChange(tx, `INSERT INTO operators (id, login, folded, password, host) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		operator.ID, operator.Login, foldLogin(login), hashed, host)
	if errors.Is(err, ErrNotFound) {
		err = Refusal("Someone already signs in with that name.")
	}
	if err == nil && host {
		err = tx.Exec(`DELETE FROM tokens WHERE purpose = $1`, string(SetUp))
	}
	return operator, err
}

func foldLogin(login string) string { return names.Key(names.Line(login, MaxLoginLength)) }

// addMember never demotes, so that an owner cannot lock themselves out with an invitation.
func addMember(tx database.Session, operator, venue string, role Role) error {
	// A reset link that one venue's owner made must not come to open another venue.
	if err := tx.Exec(`DELETE FROM tokens WHERE operator = $1 AND purpose = $2`, operator, string(Reset)); err != nil {
		return err
	}
	return tx.Exec(`
		INSERT INTO members (operator, venue, role) VALUES ($1, $2, $3) ON CONFLICT (operator, venue)
		DO UPDATE SET role = excluded.role WHERE members.role <> 'owner'`, operator, venue, string(role))
}

// Operator finds an operator by the name that they sign in with.
func (s *Store) Operator(ctx context.Context, login string) (Operator, error) {
	operator, err := database.One(s.read(ctx), (*Operator).columns, `SELECT id, login, host FROM operators WHERE folded = $1`, foldLogin(login))
	if errors.Is(err, ErrNotFound) {
		err = missing("nobody signs in as " + line(login))
	}
	return operator, err
}

// HasHost reports whether the first-run set-up is done.
func (s *Store) HasHost(ctx context.Context) (bool, error) {
	return database.Value[bool](s.read(ctx), `SELECT TRUE FROM operators WHERE host LIMIT 1`)
}

// Authenticate checks a name and password, and takes as long for an unknown name.
func (s *Store) Authenticate(ctx context.Context, login, secret string) (Operator, error) {
	var hashed string
	operator, err := database.One(s.read(ctx), func(o *Operator) []any { return append(o.columns(), &hashed) },
		`SELECT id, login, host, password FROM operators WHERE folded = $1`, foldLogin(login))
	if ignoreMissing(err) != nil {
		return Operator{}, err
	}
	if !password.Matches(hashed, secret) {
		return Operator{}, ErrBadSignIn
	}
	return operator, nil
}

// SetPassword changes a password, and ends the operator's sessions and reset links.
func (s *Store) SetPassword(ctx context.Context, operator, secret string) error {
	hashed, err := hashPassword(secret)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx database.Session) error { return setPassword(tx, operator, hashed) })
}

func setPassword(tx database.Session, operator, hashed string) error {
	if err := tx.Exec(`DELETE FROM tokens WHERE operator = $1`, operator); err != nil {
		return err
	}
	return mustChange(tx, `UPDATE operators SET password = $2 WHERE id = $1`, operator, hashed)
}

// Memberships lists an operator's venues by name.
func (s *Store) Memberships(ctx context.Context, operator Operator) ([]Membership, error) {
	columns := func(m *Membership) []any { return append(m.columns(), &m.Role) }
	if operator.Host {
		return database.All(s.read(ctx), columns, `SELECT `+venueColumns+`, 'owner' FROM venues v ORDER BY lower(name), id`)
	}
	return database.All(s.read(ctx), columns,
		`SELECT `+venueColumns+`, role FROM venues v JOIN members ON venue = id WHERE operator = $1 ORDER BY lower(name), id`, operator.ID)
}

// Members lists a venue's operators by name. Hosts are among them only if they were added.
func (s *Store) Members(ctx context.Context, venue string) ([]Member, error) {
	return database.All(s.read(ctx), func(m *Member) []any { return append(m.columns(), &m.Role) },
		`SELECT id, login, host, role FROM operators JOIN members ON operator = id WHERE venue = $1 ORDER BY folded`, venue)
}

// RemoveMember takes a venue from an operator, and voids the links that they made.
func (s *Store) RemoveMember(ctx context.Context, by Hand, member Member) error {
	return s.change(ctx, by, func(tx database.Session, _ Venue) (Deed, error) {
		deed := Deed{What: "Removed a person", Detail: member.Login}
		if err := tx.Exec(`DELETE FROM tokens WHERE issuer = $1 AND venue = $2`, member.ID, by.Venue); err != nil {
			return deed, err
		}
		return deed, mustChange(tx, `DELETE FROM members WHERE operator = $1 AND venue = $2`, member.ID, by.Venue)
	})
}

// Membership finds one of an operator's venues.
func (s *Store) Membership(ctx context.Context, operator Operator, venue string) (m Membership, err error) {
	if m.Venue, err = s.Venue(ctx, venue); err != nil || operator.Host {
		m.Role = Owner
		return m, err
	}
	m.Role, err = database.One(s.read(ctx), database.Column[Role], `SELECT role FROM members WHERE operator = $1 AND venue = $2`, operator.ID, m.ID)
	return m, err
}
