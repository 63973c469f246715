package cabinet

import (
	"context"

	"marquee/firmware/internal/system"
	"marquee/firmware/internal/ui"
	"marquee/internal/release"
	"marquee/internal/wire"
)

const systemTopic ui.Topic = "system"

// watchNotices shows what root's programs have to say, until ctx ends.
func (c *Cabinet) watchNotices(ctx context.Context, board system.Board) {
	toldOfData := false
	board.Watch(ctx, func(posted []system.Notice) {
		var notices []ui.Notice
		urgent := false
		for _, notice := range posted {
			notices = append(notices, ui.Notice{Message: notice.Message(), Arguments: []any{"Name", notice.Name}})
			if notice.Code.Topic() == system.DataTopic && !toldOfData {
				urgent, toldOfData = true, true
			}
		}
		c.Disk.Do(func(context.Context) func() {
			return func() {
				c.SetNotices(systemTopic, notices...)
				c.noticesDue = c.noticesDue || urgent
			}
		})
	})
}

// showDueNotices opens the list of notices once there is a screen, and no game in the way.
// What comes while the list is open appears in it, and so does not open it again.
func (c *Cabinet) showDueNotices() {
	if !c.noticesDue && !c.owner.LossIsNews() || c.Screen == nil {
		return
	}
	if c.AtHome() {
		c.Push(ui.NewNoticeList(c.Shell))
	}
	if c.ListsNotices() {
		c.noticesDue = false
		c.owner.NoticesShown()
	}
}

// followOffers takes the updates that the server offers, until ctx ends.
func (c *Cabinet) followOffers(ctx context.Context, dataDir string) {
	system.Offers{
		Data: dataDir, Running: release.Version, Install: system.Root.InstallOffer, Unattended: c.unattended.Load,
		Offered: func() *wire.Update { return c.Sync.State().Venue.Remote.Update },
	}.Follow(ctx)
}
