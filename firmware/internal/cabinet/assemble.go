package cabinet

import (
	"context"
	"io/fs"

	"marquee/display"
	"marquee/firmware/internal/credits"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/online"
	"marquee/firmware/internal/outbox"
	"marquee/firmware/internal/screens/owner"
	"marquee/firmware/internal/screens/player"
	"marquee/firmware/internal/session"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/system"
	"marquee/firmware/internal/ui"
)

// assemble opens the store, joins the parts and shows the first scenes. It may be off the main thread, and so must not call SDL.
func (c *Cabinet) assemble(options Options) error {
	kept, err := options.OpenStore()
	if err != nil {
		return err
	}
	c.Shell = ui.New(ui.Options{
		Canvas: display.NewCanvas(1), Feedback: c.hardware, Log: options.Log, Windowed: options.Screen.Windowed,
		Messages: []fs.FS{player.Messages, owner.Messages, system.Messages}, BeforeUpdate: c.beforeUpdate,
	})
	c.Store, c.Disk, c.Current = kept, disk.NewQueue(c.Shell), settings.NewCurrent(c.Live, kept.Now)
	c.Credits = credits.Open(kept, c.Disk, c.livePrice)
	c.Sync = outbox.New(kept, c.server)
	c.Online = online.New(c.Sync)
	sessions := &session.Manager{Runs: kept, Scores: kept, Disk: c.Disk, Credits: c.Credits, Log: c.Log, OnRanked: c.Sync.Wake}
	c.Arcade = &player.Arcade{
		Shell: c.Shell, Games: options.Games, Card: cardFolder(options.Settings, options.Data), Settings: c.Current,
		Sessions: sessions, Credits: c.Credits, Disk: c.Disk, Boards: kept, Kept: kept, Server: serverView{c.Sync, c.Current}, Online: c.Online,
	}

	c.readBrandText()
	c.readSettings()
	c.Arcade.StartScreens()
	c.Disk.Write(func(context.Context) error { return c.Live.Save() })
	c.Disk.Write(c.Sync.Enter)
	sessions.Recover()
	c.Arcade.OfferInterrupted()
	c.owner = owner.New(owner.Parts{
		Shell: c.Shell, Current: c.Current, Live: c.Live, Games: options.Games, Disk: c.Disk, Store: kept, Credits: c.Credits, Sync: c.Sync,
		Picture: func() sdlscreen.Picture { return c.Screen.Picture() },
	}, c.hardware, options.Data, options.Host)
	c.owner.OfferGuide()
	c.noticesDue = len(c.Live.Problems()) > 0
	return nil
}

func (c *Cabinet) beforeUpdate() {
	c.readSettings()
	c.Disk.Finish()
	c.branding.jobs.Finish()
	if c.ticks == maxCatchUp { // which the first frame never reaches
		c.readBrandPictures()
	}
}

// serverView is the sync as the players' screens see it.
type serverView struct {
	sync    *outbox.Sender
	current *settings.Current
}

func (v serverView) Status() player.ServerStatus {
	state := v.sync.State()
	return player.ServerStatus{
		URL: v.current.Settings.Server.URL, Online: state.Link == outbox.Online,
		Waiting: state.Waiting, Venue: state.Venue, Placing: state.Placing,
	}
}
