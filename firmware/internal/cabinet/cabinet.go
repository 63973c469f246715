// Package cabinet puts the cabinet together, and runs its frame loop on the main thread.
package cabinet

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	periph "periph.io/x/conn/v3/gpio"

	"marquee/firmware/internal/credits"
	"marquee/firmware/internal/device/gpio"
	"marquee/firmware/internal/device/hardware"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/firmware/internal/disk"
	"marquee/firmware/internal/online"
	"marquee/firmware/internal/outbox"
	"marquee/firmware/internal/screens/owner"
	"marquee/firmware/internal/screens/player"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/store"
	"marquee/firmware/internal/system"
	"marquee/firmware/internal/ui"
	"marquee/games"
	"marquee/input"
)

// Options says which cabinet to open.
type Options struct {
	// OpenStore is called once, while the graphics driver loads. The cabinet closes the store.
	OpenStore func() (*store.Store, error)

	Data     string // the store's folder
	Settings string // marquee.txt, if there is one; players' own content lies beside it
	Screen   sdlscreen.Options
	Games    []*games.Game
	Log      *slog.Logger
	Host     owner.Host

	// Chip and MotorPin stand in for the Pi's header in tests.
	Chip     gpio.Chip
	MotorPin periph.PinOut
}

// Cabinet is an open cabinet.
type Cabinet struct {
	*ui.Shell
	*settings.Current
	Screen *sdlscreen.Screen // nil while no display is connected

	Live    *settings.Live
	Store   *store.Store
	Disk    *disk.Queue
	Credits *credits.Account
	Sync    *outbox.Sender
	Online  *online.Client
	Arcade  *player.Arcade

	screenOptions sdlscreen.Options
	queue         input.Queue
	hardware      *hardware.Hardware
	owner         *owner.Owner
	branding      branding
	server        outbox.Config
	pace          pace
	ticks         int
	unchanged     int // ticks with no input and no frame presented; see restAfter
	noticesDue    bool
	used          bool        // there has been input since the start
	noScreen      string      // why, as last logged
	unattended    atomic.Bool // attract mode is on

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open opens a cabinet on its home screen. Only the store, or a window that cannot be had, is an
// error: a fullscreen cabinet waits for its display, which may be switched on later.
func Open(options Options) (*Cabinet, error) {
	live := settings.Open(options.Settings, options.Data, options.Games...)
	c := &Cabinet{Live: live, screenOptions: options.Screen, server: outbox.ConfigOf(live.Settings())}
	c.screenOptions.Rotate = live.Settings().Display.Rotate
	c.hardware = hardware.Open(hardware.Parts{
		Queue: &c.queue, ToCanvas: c.toCanvas, Log: options.Log, Chip: options.Chip, MotorPin: options.MotorPin, Sys: options.Host.Sys,
	}, live.Settings())

	assemble := sync.OnceValue(func() error { return c.assemble(options) })
	screenErr := c.openFirstScreen(assemble)
	if err := assemble(); err != nil {
		c.hardware.Close()
		c.closeScreen()
		return nil, err
	}
	c.beginFrame()
	c.startBackground(options)
	if screenErr != nil && options.Screen.Windowed {
		c.Close()
		return nil, screenErr
	}
	if screenErr != nil {
		c.awaitScreen(screenErr)
	} else {
		c.logScreen()
	}
	return c, nil
}

// openFirstScreen has the home screen built, and its glyphs and sprites painted, by the time that the driver has loaded.
func (c *Cabinet) openFirstScreen(assemble func() error) (err error) {
	options := c.screenOptions
	options.Meanwhile = func(screen *sdlscreen.Screen) {
		if err := assemble(); err == nil {
			screen.Begin(c.Canvas)
			c.Shell.Draw(1)
		}
	}
	c.Screen, err = sdlscreen.Open(options)
	return err
}

func (c *Cabinet) startBackground(options Options) {
	ctx, stop := context.WithCancel(context.Background())
	c.stop = stop
	c.background.Go(func() { c.Sync.Run(ctx) })
	c.background.Go(func() { c.scrubWhileUnattended(ctx) })
	c.background.Go(func() { c.watchNotices(ctx, options.Host.Board) })
	if system.OnImage() {
		c.background.Go(func() { c.followOffers(ctx, options.Data) })
	}
}

// Close stops the motor first, then saves a game in play and gives the display back.
func (c *Cabinet) Close() {
	c.hardware.Close()
	c.branding.jobs.Cancel()
	c.owner.Close()
	c.Online.Close()
	c.LeaveAll()
	c.Disk.Close()
	c.stop()
	c.background.Wait()
	if err := c.Store.Close(); err != nil {
		c.Log.Error("the store was not closed in good order", "cause", err)
	}
	c.closeScreen()
}

func (c *Cabinet) closeScreen() {
	if c.Screen != nil {
		c.Screen.Close()
		c.Screen = nil
	}
}

// Poll reads the devices. Call it as late as possible before Tick.
func (c *Cabinet) Poll() {
	if redraw := c.hardware.Poll(); redraw && c.Screen != nil {
		c.Screen.Refresh()
	}
}

// Tick advances everything by one tick.
func (c *Cabinet) Tick() {
	frame := c.queue.Next()
	if frame.Active {
		c.unchanged, c.used = 0, true
	}
	c.pace.tick(frame)
	device := c.Device
	c.owner.Tick(frame)
	c.Shell.Tick(frame)
	c.applySettings()
	c.showDueNotices()
	c.ticks++
	if lamps := c.hardware.Lamps(); lamps.Any() {
		lamps.Show(c.LitLamps(c.ticks))
	}
	c.unattended.Store(c.Unattended())
	if c.Device != device && c.Screen != nil {
		c.Screen.ShowCursor(c.Windowed || c.Device == input.Mouse)
	}
}

// CatchUp waits until the disk and the top scene have no work left. It is for tests, whose ticks come faster than any disk.
func (c *Cabinet) CatchUp() {
	c.branding.jobs.Wait()
	for more := true; more; more = c.Disk.Finish() {
		if busy, has := c.Top().(ui.Settler); has {
			busy.Settle()
		}
		c.Disk.Wait()
	}
}

// Draw builds the frame's draw list on the canvas.
func (c *Cabinet) Draw(between float32) {
	c.beginFrame()
	c.Shell.Draw(between)
}

func (c *Cabinet) beginFrame() {
	if c.Screen == nil {
		c.Canvas.Begin(1)
	} else {
		c.Screen.Begin(c.Canvas)
	}
}

func (c *Cabinet) toCanvas(x, y float32) input.Point {
	if c.Screen == nil {
		return input.Point{X: -1, Y: -1}
	}
	return input.Point(c.Screen.ToCanvas(x, y))
}
