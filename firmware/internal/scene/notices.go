package scene

import (
	"slices"

	"marquee/display"
	"marquee/games"
)

// Notice is something that the owner should know. It stays until its topic is cleared.
type Notice struct {
	Topic     string
	Message   string // an id
	Arguments []any
}

// SetNotices replaces the notices on a topic; with none it clears the topic.
func (c *Cabinet) SetNotices(topic string, notices ...Notice) {
	c.notices = slices.DeleteFunc(c.notices, func(n Notice) bool { return n.Topic == topic })
	for _, notice := range notices {
		notice.Topic = topic
		c.notices = append(c.notices, notice)
	}
	c.NoticeChanges++
}

// Notices returns the notices in the visitor's language.
func (c *Cabinet) Notices() []string {
	texts := make([]string, len(c.notices))
	for i, notice := range c.notices {
		texts[i] = c.Text(notice.Message, notice.Arguments...)
	}
	return texts
}

const storageTopic = "storage"

// StorageFailed tells the owner, once, that the card could not be read or written.
func (c *Cabinet) StorageFailed(err error) {
	if !slices.ContainsFunc(c.notices, func(n Notice) bool { return n.Topic == storageTopic }) {
		c.Log.Error("storage failed", "error", err)
		c.SetNotices(storageTopic, Notice{Message: "notice.storage"})
	}
}

// StorageWorks takes back what StorageFailed said.
func (c *Cabinet) StorageWorks() { c.SetNotices(storageTopic) }

const toastTicks = 3 * games.TicksPerSecond

type toast struct {
	text string
	left int
}

// Toast shows a few words over any screen for a moment.
func (c *Cabinet) Toast(text string) { c.toast = toast{text, toastTicks} }

func (t *toast) update() { t.left = max(t.left-1, 0) }

func (t *toast) draw(c *display.Canvas) {
	if t.left == 0 {
		return
	}
	defer c.Restore(c.Save())
	c.On(display.Front)
	c.Fade(float32(min(t.left, toastTicks-t.left+1)) / slideTicks)
	box := display.Around(display.V(display.Width/2, 580), min(c.TextWidth(t.text, 28)+64, Content.W), 64)
	c.Round(box, 32, display.Ink)
	c.Text(t.text, box.Pad(24, 0), display.Style{Size: 28, Color: display.Ground})
}
