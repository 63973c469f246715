package matches

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"time"

	"marquee/games"
	"marquee/internal/names"
	"marquee/internal/pixeek"
	"marquee/internal/wire"
	"marquee/server/internal/store"
)

// request is a hello that has been checked.
type request struct {
	game  *games.Game
	setup games.Setup
}

func (h *Hall) check(hello wire.Hello, plain bool) (request, error) {
	if plain {
		if hello.Mode == "" || hello.Difficulty == "" || hello.Layout == "" {
			return request{}, errors.New("the first message needs a mode, a difficulty and a layout")
		}
		hello.Game, hello.Version, hello.Options = "pixeek", 0, map[string]string{pixeek.LayoutOption: hello.Layout}
	}
	at := slices.IndexFunc(h.games, func(game *games.Game) bool { return game.ID == hello.Game })
	if at < 0 {
		return request{}, fmt.Errorf("this server has no game %.40q", hello.Game)
	}
	game := h.games[at]
	setup, err := game.Complete(games.Setup{Version: hello.Version, Mode: hello.Mode, Difficulty: hello.Difficulty, Options: hello.Options, Online: true})
	return request{game, setup}, err
}

// queue names the players who would play the very same game.
func (r request) queue() string {
	options := url.Values{}
	for id, value := range r.setup.Options {
		options.Set(id, value)
	}
	return fmt.Sprintf("%s/%d/%s/%s?%s", r.game.ID, r.setup.Version, r.setup.Mode, r.setup.Difficulty, options.Encode())
}

// hello is the request as the lobby lists it.
func (r request) hello(name string) wire.Hello {
	return wire.Hello{Name: name, Game: r.game.ID, Version: r.setup.Version, Mode: r.setup.Mode, Difficulty: r.setup.Difficulty, Options: r.setup.Options}
}

// greet reads the hello, and queues the client or takes it back to its match. An error ends the session.
func (s *session) greet(messages *stream) (err error) {
	var hello wire.Hello
	_ = s.connection.SetReadDeadline(time.Now().Add(s.hall.Pace.Hello))
	if err := messages.next(&hello); err != nil {
		return err
	}
	_ = s.connection.SetReadDeadline(time.Time{})
	s.player.Player, s.player.Plain = names.Clean(hello.Name), s.player.Cabinet == "" || hello.Game == ""
	s.dialect = cabinetDialect{}
	if !s.player.Plain && hello.Resume != "" {
		return s.rejoin(hello)
	}
	if s.request, err = s.hall.check(hello, s.player.Plain); err != nil {
		if !s.player.Plain {
			_ = s.write(wire.MatchMessage{Purpose: wire.Refusing, Cause: err.Error()})
		}
		return err
	}
	if s.player.Plain {
		s.dialect = &plainDialect{request: s.request, tiles: s.hall.tiles}
	}
	return s.queue()
}

// queue joins whoever waits, or else waits.
func (s *session) queue() error {
	own := s.hall.open(s.request.game, s.request.setup, s.player, s.address)
	if own == nil {
		return net.ErrClosed
	}
	var first store.Challenge
	err := s.hall.write(func(ctx context.Context) (err error) {
		first, err = s.hall.store.Pair(ctx, store.Challenge{
			Queue: s.request.queue(), Match: own.id, Replica: s.hall.replica, Cabinet: s.player.Cabinet, Hello: s.request.hello(s.player.Player),
		})
		return err
	})
	s.match, s.owner, s.answered = first.Match, first.Replica, time.Now()
	if err == nil && first.Match == own.id {
		return nil
	}
	own.act(own.discard)
	if err == nil {
		s.post(envelope{Kind: join})
	}
	return err
}

func (s *session) rejoin(hello wire.Hello) error {
	var found store.Match
	err := s.hall.write(func(ctx context.Context) (err error) {
		found, err = s.hall.store.MatchOf(ctx, s.player.Cabinet, hello.Resume)
		return err
	})
	switch {
	case errors.Is(err, store.ErrNotFound): // lost with a restored database
		_ = s.write(wire.MatchMessage{Purpose: wire.Ending, Result: &wire.MatchResult{}})
	case err == nil && found.Result != nil:
		err = errors.Join(s.write(wire.MatchMessage{Purpose: wire.Ending, Result: found.Result}), net.ErrClosed)
	case err == nil:
		s.match, s.owner, s.started, s.heard, s.answered = found.ID, found.Replica, true, hello.Heard, time.Now()
		s.post(envelope{Kind: resume, Heard: hello.Heard})
	}
	return err
}
