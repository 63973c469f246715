// Package player holds the players' screens, one to a file: from attract mode and the home screen,
// through a game, to the name on the leaderboard.
//
// They reach storage and the network only through the interfaces in this file and in
// package session, so that they build for a browser as they do for the cabinet.
package player

import (
	"context"
	"embed"
	"io/fs"
	"time"

	"marquee/display"
	"marquee/firmware/internal/credits"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/stored"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/internal/run"
	"marquee/internal/wire"
)

// Messages holds the words of these screens.
//
//go:embed messages
var Messages embed.FS

// Arcade is what the players' screens are given to work with.
type Arcade struct {
	*ui.Shell
	Games    games.List
	Card     fs.FS   // holds a folder of players' own content for each game
	Slides   []Slide // the owner's, once they have been read
	Settings Settings
	Sessions *session.Manager
	Credits  *credits.Account

	Disk   *disk.Queue // makes every call of Boards and Kept
	Boards Boards
	Kept   Kept
	Server Server
	Online Online
}

// Settings is what the owner has decided, as of this tick.
type Settings interface {
	Offers(game string) bool
	AfterHours() bool
	AttractIsHeard() bool

	// Now returns the time in the venue's zone, and DayStart when the venue's present day began.
	Now() (now time.Time, trusted bool)
	DayStart() time.Time
}

// Boards reads the scores that were made here.
type Boards interface {
	Top(ctx context.Context, board run.BoardKey) ([]wire.Entry, error)
	TopSince(ctx context.Context, board run.BoardKey, since time.Time) ([]wire.Entry, error)
	History(ctx context.Context, game string, limit int) ([]stored.Score, error)
	RecentNames(ctx context.Context, limit int) ([]string, error)
	RunFile(ctx context.Context, score string) ([]byte, error)
}

// Kept holds small values from one day to the next. Get leaves a value alone if there is none.
type Kept interface {
	Get(ctx context.Context, key string, value any) error
	Put(ctx context.Context, key string, value any) error
}

// Server says what was last heard from the server. Status never waits or allocates.
type Server interface {
	Status() ServerStatus
}

// ServerStatus is a snapshot of the sync. Its zero value says that there is no server.
type ServerStatus struct {
	URL     string
	Online  bool
	Waiting int          // scores that the server does not hold
	Venue   wire.Venue   // the latest known, online or not; its Revision changes with it
	Placing wire.Placing // of the score last sent
}

// Online is the way to the venue's other cabinets. Only RunFile waits.
type Online interface {
	session.Matchmaker
	Available() bool
	// Lobby returns the same list for as long as nothing in it changes.
	Lobby() *wire.Lobby
	RunFile(ctx context.Context, score string) ([]byte, error)
}

// StartScreens shows the home screen.
func (a *Arcade) StartScreens() {
	home, turns := newHome(a), &rota{place: map[string]int{}}
	a.Start(home, func() ui.Scene { return newAttract(a, home, turns) })
}

// Offered lists the games that the owner has left switched on.
func (a *Arcade) Offered() (offered []*games.Game) {
	for _, game := range a.Games {
		if a.Settings.Offers(game.ID) {
			offered = append(offered, game)
		}
	}
	return offered
}

// page is a ui.Page of the players'.
type page struct {
	ui.Page
	arcade *Arcade
}

func (a *Arcade) newPage(name string, accent display.Color) page {
	return page{ui.NewPage(a.Shell, name, accent), a}
}
