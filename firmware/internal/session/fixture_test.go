package session_test

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"marquee/firmware/internal/credits"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/store"
	"marquee/firmware/internal/stored"
	"marquee/games"
	"marquee/internal/database"
	"marquee/internal/run"
	"marquee/internal/testenv/must"
	"marquee/internal/wire"
)

// sum is a game that adds up an axis for a few seconds. Its rules panic at a held button.
var sum = &games.Game{
	ID: "sum", Version: 1,
	Modes: []games.Mode{
		{ID: "alone", Players: 1, Ranked: true, MaxTicks: sumTicks},
		{ID: "duel", Players: 2, Online: true, MaxTicks: sumTicks},
	},
	New: func(games.Setup) (games.Rules, error) { return &sumRules{}, nil },
}

const sumTicks = 150

type sumRules struct{ ticks, points int64 }

func (r *sumRules) Step(in *games.Input, _ *games.Events) {
	if in.Held[0] != 0 {
		panic("a fault in the rules")
	}
	r.ticks++
	r.points += int64(in.Axes[0][0])
}

func (r *sumRules) Status() games.Status {
	status := games.Status{Scores: [2]int64{r.points}}
	if r.ticks >= sumTicks {
		status.Outcome = games.Won
	}
	return status
}

func (r *sumRules) AppendState(state []byte) []byte {
	return games.AppendInts(state, r.ticks, r.points)
}

func newOrder(mode string) session.Order {
	id := run.NewID()
	setup := games.Setup{Version: 1, Mode: mode, Difficulty: games.Normal, Seed: id.Seed(), Online: mode == "duel"}
	return session.Order{Game: sum, Header: run.Header{ID: id, Game: sum.ID, Setup: setup}}
}

// referee is the server's side of one link. The test says what it has said.
type referee struct {
	state session.LinkState
	void  func()
}

func (r *referee) Play(_ wire.Hello, void func()) session.Link {
	r.void = void
	return r
}

func (r *referee) State() session.LinkState      { return r.state }
func (*referee) Send(games.Move)                 {}
func (*referee) Next() (wire.MatchMessage, bool) { return wire.MatchMessage{}, false }
func (*referee) Leave()                          {}

var errCard = errors.New("the card took no write")

// card is the real store, whose writes can be made to fail: now and then, or for good from
// some write on, which is all that a power cut is to the disk. It notes each charge that went through.
type card struct {
	*store.Store
	fails   func() bool
	failed  bool
	charges map[string][]int // by run
}

func (c *card) write(write func() error) error {
	if c.fails() {
		c.failed = true
		return errCard
	}
	return write()
}

func writeAndGet[T any](c *card, write func() (T, error)) (value T, err error) {
	err = c.write(func() error {
		value, err = write()
		return err
	})
	return value, err
}

func (c *card) Begin(ctx context.Context, run stored.Run, header []byte, price int) error {
	err := c.write(func() error { return c.Store.Begin(ctx, run, header, price) })
	if err == nil {
		c.charges[run.ID] = append(c.charges[run.ID], price)
	}
	return err
}

func (c *card) Append(ctx context.Context, id string, chunk []byte, points, ticks int64) error {
	return c.write(func() error { return c.Store.Append(ctx, id, chunk, points, ticks) })
}

func (c *card) AppendEnding(ctx context.Context, id string, chunk []byte, ending stored.Ending) error {
	return c.write(func() error { return c.Store.AppendEnding(ctx, id, chunk, ending) })
}

func (c *card) Continue(ctx context.Context, id string, chunk []byte, price int) error {
	return c.write(func() error { return c.Store.Continue(ctx, id, chunk, price) })
}

func (c *card) Suspend(ctx context.Context, id string) error {
	return c.write(func() error { return c.Store.Suspend(ctx, id) })
}

func (c *card) Abandon(ctx context.Context, id string) error {
	return c.write(func() error { return c.Store.Abandon(ctx, id) })
}

func (c *card) Crash(ctx context.Context, id, cause string) error {
	return c.write(func() error { return c.Store.Crash(ctx, id, cause) })
}

func (c *card) Refund(ctx context.Context, id string) error {
	return c.write(func() error { return c.Store.Refund(ctx, id) })
}

func (c *card) Discard(ctx context.Context, slot int64) error {
	return c.write(func() error { return c.Store.Discard(ctx, slot) })
}

func (c *card) Resume(ctx context.Context, slot int64) ([]byte, error) {
	return writeAndGet(c, func() ([]byte, error) { return c.Store.Resume(ctx, slot) })
}

func (c *card) Finish(ctx context.Context, id string, ending stored.Ending) (string, error) {
	return writeAndGet(c, func() (string, error) { return c.Store.Finish(ctx, id, ending) })
}

func (c *card) Name(ctx context.Context, id, player string) (stored.Standing, error) {
	return writeAndGet(c, func() (stored.Standing, error) { return c.Store.Name(ctx, id, player) })
}

func (c *card) AddCoins(ctx context.Context, coins, credits int) (int, error) {
	return writeAndGet(c, func() (int, error) { return c.Store.AddCoins(ctx, coins, credits) })
}

// bookedPrice is what the books say that a run has cost.
func bookedPrice(data, id string) (price int) {
	db := must.Get(database.OpenSQLite(filepath.Join(data, store.File)))
	defer db.Close()
	must.Do(db.QueryRow(`SELECT credits FROM books WHERE id = $1`, id).Scan(&price))
	return price
}

func never() bool  { return false }
func always() bool { return true }

// after fails for good once so many writes have been made.
func after(writes int) func() bool {
	return func() bool {
		writes--
		return writes < 0
	}
}

// sometimes fails one write in four.
func sometimes(seed uint64) func() bool {
	random := rand.New(rand.NewPCG(seed, 0))
	return func() bool { return random.IntN(4) == 0 }
}

// cabinet is a cabinet with no screen, from one start to the next power cut.
type cabinet struct {
	*session.Manager
	card *card
}

func (*cabinet) StorageFailed(error) {}
func (*cabinet) StorageWorks()       {}

func boot(t *testing.T, data string, price int) *cabinet {
	t.Helper()
	c := &cabinet{card: &card{Store: must.Get(store.Open(t.Context(), data)), fails: never, charges: map[string][]int{}}}
	queue := disk.NewQueue(c)
	account := credits.Open(c.card, queue, func() int { return price })
	c.Manager = &session.Manager{Runs: c.card, Scores: c.card, Disk: queue, Credits: account, Log: slog.New(slog.DiscardHandler)}
	c.Recover()
	c.settle(nil)
	return c
}

// cutPower lets the card take the writes that it still will. No session hears of it.
func (c *cabinet) cutPower() {
	c.Disk.Close()
	must.Do(c.card.Close())
}

// guard does for a session what the stack of screens does.
func guard(s *session.Session, action func()) (panicked bool) {
	defer func() {
		if recover() != nil {
			panicked = true
			s.Crash(errors.New("panic"))
		}
	}()
	action()
	return false
}

// tick takes the session, if there is one, a single stage on, so that a test can act in every state.
func (c *cabinet) tick(s *session.Session) (busy bool) {
	c.Disk.Wait()
	busy = c.Disk.Finish()
	if s == nil || busy {
		return busy
	}
	before := s.State()
	guard(s, func() {
		s.Settle()
		s.Update()
	})
	return s.State() != before || s.State() == session.Resuming
}

func (c *cabinet) settle(s *session.Session) {
	for busy := true; busy; {
		busy = c.tick(s)
	}
}

func play(s *session.Session, ticks int, in games.Input) (panicked bool) {
	return guard(s, func() {
		for range ticks {
			s.Step(&games.Input{Axes: in.Axes, Held: in.Held})
		}
	})
}

func axis(value int) games.Input { return games.Input{Axes: [2][4]int16{{int16(value)}}} }
