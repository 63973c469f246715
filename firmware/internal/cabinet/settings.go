package cabinet

import (
	"strings"

	"marquee/firmware/internal/outbox"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
)

// livePrice is safe on any goroutine.
func (c *Cabinet) livePrice() int {
	now := c.Live.Settings()
	return now.Price()
}

// readSettings has the screens follow what has been changed since the last tick.
func (c *Cabinet) readSettings() {
	price, gamesOff := c.Settings.Price(), c.Settings.Cabinet.GamesOff
	changed := c.Refresh()
	if !changed {
		return
	}
	now := &c.Settings
	c.nameBrand()
	c.DesktopKeys = now.Controls.Keyboard == settings.DesktopKeyboard
	c.SetNewcomer(ui.Visitor{
		Language: now.Cabinet.Language, Difficulty: now.Cabinet.Difficulty,
		Sound: true, Music: true, Vibration: now.Motor.Vibration, Shake: now.Display.Shake,
	})
	if now.Price() != price || now.Cabinet.GamesOff != gamesOff {
		c.logOffer()
	}
}

// logOffer leaves a trace of what players were asked to pay, and for what.
func (c *Cabinet) logOffer() {
	var ids []string
	for _, game := range c.Arcade.Offered() {
		ids = append(ids, game.ID)
	}
	c.Log.Info("on offer", "price", c.Settings.Price(), "games", strings.Join(ids, ","))
}

// applySettings has the devices and the sync follow the settings, and the visitor's choices.
func (c *Cabinet) applySettings() {
	c.hardware.Apply(c.Settings)
	c.hardware.Allow(c.Visitor.Sound, c.Visitor.Music, c.Visitor.Vibration)
	c.hardware.SetTyping(c.Typing())
	if server := outbox.ConfigOf(c.Settings); server != c.server {
		c.server = server
		c.Sync.Configure(server)
		c.Disk.Write(c.Sync.Enter)
	}
	if rotate := c.Settings.Display.Rotate; rotate != c.screenOptions.Rotate {
		c.screenOptions.Rotate = rotate
		if c.Screen != nil {
			c.Screen.Rotate(rotate)
		}
	}
}
