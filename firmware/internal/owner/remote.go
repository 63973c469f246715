package owner

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"marquee/firmware/internal/scene"
	"marquee/internal/wire"
)

const remoteKey = "owner.remote"

// remote is what it takes for the later change to win between the operator and the cabinet's screen.
type remote struct {
	Seen         wire.Remote `json:"seen"`
	PriceChanged time.Time   `json:"price_changed"`
	GamesChanged time.Time   `json:"games_changed"`

	recalled bool
}

func (o *Owner) recallRemote() {
	scene.Ask(o.Cabinet, func(ctx context.Context) (kept remote, err error) {
		err = o.Store.Get(ctx, remoteKey, &kept)
		return kept, err
	}, func(kept remote) { o.remote, o.remote.recalled = kept, true })
}

func (o *Owner) keepRemote() {
	kept := o.remote
	o.Write(func(ctx context.Context) error { return o.Store.Put(ctx, remoteKey, kept) })
}

func (o *Owner) noteLocalChange(id string) {
	switch now, _ := o.Now(); id {
	case "cabinet.free_play", "coins.price":
		o.remote.PriceChanged = now
	case "cabinet.games_off":
		o.remote.GamesChanged = now
	default:
		return
	}
	o.keepRemote()
}

// followRemote takes over only what the operator has changed since last time, so that a new
// message for the attract screen does not bring an old price back.
func (o *Owner) followRemote() {
	r, asked := &o.remote, o.Sync.State().Venue.Remote
	if !r.recalled || !asked.Changed.After(r.Seen.Changed) {
		return
	}
	changes := map[string]string{}
	if asked.Price != nil && (r.Seen.Price == nil || *asked.Price != *r.Seen.Price) && asked.Changed.After(r.PriceChanged) {
		if changes["cabinet.free_play"] = strconv.FormatBool(*asked.Price == 0); *asked.Price > 0 {
			changes["coins.price"] = strconv.Itoa(*asked.Price)
		}
	}
	if !slices.Equal(asked.GamesOff, r.Seen.GamesOff) && asked.Changed.After(r.GamesChanged) {
		changes["cabinet.games_off"] = o.gamesOff(func(id string) bool { return slices.Contains(asked.GamesOff, id) })
	}
	for id, value := range changes {
		if err := o.Live.Set(id, value); err != nil {
			o.Log.Warn("the operator's setting was refused", "error", err)
		}
	}
	r.Seen = asked
	o.save()
	o.keepRemote()
}

// gamesOff writes the setting for those of this cabinet's games that are off.
func (o *Owner) gamesOff(isOff func(id string) bool) string {
	var ids []string
	for _, game := range o.Games {
		if isOff(game.ID) {
			ids = append(ids, game.ID)
		}
	}
	return strings.Join(ids, ", ")
}
