package outbox

import (
	"context"
	"crypto/rand"
	"errors"

	"marquee/firmware/internal/store"
	"marquee/internal/names"
	"marquee/internal/wire"
)

// maxStalls is how many exchanges of one sync may leave the server no further
// on. Finding its place again after a restore takes two.
const maxStalls = 5

// drain exchanges batches until neither side has more to say.
func (s *Sender) drain(ctx context.Context, config Config) (sent int, err error) {
	if config.URL == "" {
		return 0, &Failure{Cause: Address, Err: errors.New("no server is set")}
	}
	for stalls := 0; stalls < maxStalls; {
		request, reply, err := s.exchange(ctx, config)
		if err != nil {
			return sent, err
		}
		expected := request.After
		if count := len(request.Records); count > 0 {
			expected = request.Records[count-1].Mark()
		}
		switch {
		case reply.Held != expected:
			stalls++
			continue
		case len(request.Records) == 0 && len(reply.Rulings) == 0:
			return sent, nil
		case len(reply.Rulings) > 0 && reply.Rulings[len(reply.Rulings)-1].ID == request.Ruled.ID:
			stalls++
		}
		sent += len(request.Records)
	}
	return sent, &Failure{Cause: Server, Err: errors.New("it keeps losing its place in the outbox; is a copy of this cabinet running?")}
}

func (s *Sender) exchange(ctx context.Context, config Config) (request wire.Sync, reply wire.Synced, err error) {
	identity, err := s.identify(ctx, config)
	if err != nil {
		return request, reply, err
	}
	if request, err = s.store.NextSync(ctx); err != nil {
		return request, reply, storageFailure(err)
	}
	request.Nonce, request.Release = wire.NewID(), config.Release
	send := func() error {
		return s.post(ctx, config.address(wire.SyncPath), identity.Key, request.Nonce, request, &reply)
	}
	// A server that has lost the cabinet, as by a restore, is joined again.
	if err = send(); refused(err, wire.UnknownKey) {
		if err = s.join(ctx, config, &identity); err == nil {
			err = send()
		}
	}
	if err != nil {
		return request, reply, s.noteRevocation(ctx, identity, err)
	}
	if err := s.store.Apply(ctx, reply); err != nil {
		return request, reply, storageFailure(err)
	}
	if reply.Placing != nil {
		state := s.State()
		state.Placing = *reply.Placing
		s.state.Store(&state)
	}
	return request, reply, s.refresh(ctx)
}

// identify returns the cabinet's identity, first joining if the owner has
// given a new join code. Nothing else gets a revoked cabinet a new key.
func (s *Sender) identify(ctx context.Context, config Config) (store.Identity, error) {
	identity, err := s.store.Identity(ctx)
	if err != nil {
		return identity, storageFailure(err)
	}
	if code := names.JoinCode(config.JoinCode); code == "" || code == identity.JoinCode {
		return identity, nil
	}
	if identity.Revoked {
		identity.Key, identity.Revoked = rand.Text(), false
		if err := s.store.SetIdentity(ctx, identity); err != nil {
			return identity, storageFailure(err)
		}
	}
	err = s.join(ctx, config, &identity)
	return identity, s.noteRevocation(ctx, identity, err)
}

func (s *Sender) join(ctx context.Context, config Config, identity *store.Identity) error {
	request := wire.Join{Nonce: wire.NewID(), Code: names.JoinCode(config.JoinCode), Name: config.Name}
	if request.Code == "" {
		return &Failure{Cause: JoinCode, Err: errors.New("none is set")}
	}
	if identity.Revoked {
		return &Failure{Cause: Revoked, Err: errors.New("it needs a new join code")}
	}
	var joined wire.Joined
	if err := s.post(ctx, config.address(wire.JoinPath), identity.Key, request.Nonce, request, &joined); err != nil {
		return err
	}
	if err := s.store.Obey(ctx, joined.Erasures); err != nil {
		return storageFailure(err)
	}
	identity.JoinCode = request.Code
	return storageFailure(s.store.SetIdentity(ctx, *identity))
}

// noteRevocation remembers if err revokes the cabinet, and returns err.
func (s *Sender) noteRevocation(ctx context.Context, identity store.Identity, err error) error {
	if !refused(err, wire.Revoked) || identity.Revoked {
		return err
	}
	identity.Revoked = true
	return errors.Join(err, s.store.SetIdentity(ctx, identity))
}

func refused(err error, code wire.Code) bool {
	problem, ok := errors.AsType[*wire.Problem](err)
	return ok && problem.Code == code
}
