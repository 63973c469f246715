package soak

import (
	"image"
	"os"
	"regexp"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"marquee/display"
	"marquee/firmware/internal/checkup"
	"marquee/firmware/internal/rig"
	"marquee/firmware/internal/store"
	"marquee/games"
	"marquee/internal/testenv/programs"
	"marquee/internal/wire"
)

// How often things happen, in ticks. The cabinet's own timers for syncing and for reporting its
// health keep real time, so the day does the same work at their pace in the cabinet's time.
const (
	second = games.TicksPerSecond
	minute = 60 * second

	drawEvery      = second/2 + 1
	presentEvery   = 120 * drawEvery
	syncEvery      = 20 * second
	healthEvery    = minute
	neighbourEvery = 5 * minute
)

// clock is the cabinet's time: it passes only by ticks.
type clock struct {
	start time.Time
	ticks atomic.Int64
}

func (c *clock) elapsed() time.Duration { return time.Duration(c.ticks.Load()) * time.Second / second }
func (c *clock) now() (time.Time, bool) { return c.start.Add(c.elapsed()), true }

// day is a cabinet, and all that goes on round it.
type day struct {
	*rig.Rig
	t      *testing.T
	clock  *clock
	random games.Rand
	bot    *bot

	server     *programs.Server
	venue      programs.Venue
	neighbour  *neighbour
	nextChange int64 // the tick at which the server comes or goes

	costs                     map[string]cost
	shownRanked               []string
	outages, drawn, presented int
	atlasStarts               []time.Duration // when it was full, and so begun afresh
	atlasRows                 int             // the most ever in use
}

func newDay(t *testing.T) *day {
	t.Helper()
	// The day lies in the past, since the server keeps real time.
	began := time.Now().Add(-time.Duration((*hours + 1) * float64(time.Hour)))
	d := &day{t: t, clock: &clock{start: began}, random: games.NewRand(24, 0), bot: &bot{}, costs: map[string]cost{}, nextChange: 3 * minute}
	d.server = programs.StartServer(t, "")
	d.venue = d.server.AddVenue("Arcade")
	d.neighbour = &neighbour{t: t, data: t.TempDir(), settings: d.venue.Settings(t, d.server.URL), scores: map[string]int64{}}
	settings, err := os.ReadFile(d.neighbour.settings)
	d.must(err)
	d.Rig = rig.Start(t, rig.Options{
		Settings: string(settings) + "[sound]\nattract = yes\n", Games: d.bot.games(), Panel: image.Pt(1920, 1080),
		Machine: &store.Machine{BootID: wire.NewID(), Uptime: d.clock.elapsed, Clock: d.clock.now},
	})
	d.AfterTick = d.afterTick
	return d
}

func (d *day) afterTick() {
	tick := d.clock.ticks.Add(1)
	if tick%drawEvery == 0 {
		d.draw(tick%presentEvery == 0)
	}
	if tick >= d.nextChange {
		d.switchServer()
	}
	if tick%neighbourEvery == 0 {
		d.neighbour.play(d.server.Process != nil)
	}
	if tick%healthEvery == 0 {
		vitals := checkup.ReadVitals(fstest.MapFS{}, d.Data)
		d.must(d.Store.ReportHealth(d.t.Context(), wire.Health{Celsius: d.random.Below(4), FreeBytes: vitals.FreeBytes}))
		d.readLog()
	}
	if tick%syncEvery == 0 {
		_, _ = d.Sync.Once(d.t.Context()) // the server may be away
	}
}

func (d *day) draw(present bool) {
	d.drawn++
	d.Canvas.Patches(func(display.Patch) {}) // a game that has just started may have made room
	d.Draw(1)
	if present {
		d.presented++
		_, err := d.Screen.Present(d.Canvas)
		d.must(err)
	}
	d.Canvas.Patches(d.watchAtlas)
}

func (d *day) watchAtlas(patch display.Patch) {
	if patch.Page != display.AtlasPage {
		return
	}
	d.atlasRows = max(d.atlasRows, patch.Bounds.Max.Y)
	if patch.Bounds.Min == (image.Point{}) {
		d.atlasStarts = append(d.atlasStarts, d.clock.elapsed())
	}
}

// expectASettledAtlas holds that the atlas never filled up under a picture. It would if anything were
// painted again and again or at ever new sizes, or if a game did not make room as it started.
func (d *day) expectASettledAtlas() {
	d.t.Logf("atlas: at most %d of %d rows in use", d.atlasRows, display.PageSize)
	if d.atlasRows == 0 || len(d.atlasStarts) > 0 {
		d.t.Errorf("the atlas was full, and began afresh, at %v", d.atlasStarts)
	}
}

// switchServer pulls the server's plug or puts it back, for up to twenty minutes.
func (d *day) switchServer() {
	if d.server.Process == nil {
		d.server.Start()
	} else {
		d.outages++
		d.server.Kill()
	}
	d.nextChange = d.clock.ticks.Load() + int64(minute+d.random.Below(19*minute))
}

// wholeSync brings the server back if need be, and empties the outbox.
func (d *day) wholeSync() {
	if d.server.Process == nil {
		d.switchServer()
	}
	programs.Await(d.t, "an empty outbox", func() bool {
		_, err := d.Sync.Once(d.t.Context())
		return err == nil
	})
}

var rankedID = regexp.MustCompile(`msg="score ranked" id=(\w+)`)

// readLog empties the rig's log, which would otherwise count as the cabinet's memory.
func (d *day) readLog() {
	for _, line := range d.Logged("level=ERROR") {
		d.t.Error(line)
	}
	for _, line := range d.Logged("") {
		if found := rankedID.FindStringSubmatch(line); found != nil {
			d.shownRanked = append(d.shownRanked, found[1])
		}
	}
}

func (d *day) wait(length time.Duration) { d.Tick(int(length.Seconds() * second)) }

func (d *day) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// neighbour is another cabinet of the venue, whose scores keep changing the boards.
type neighbour struct {
	t              *testing.T
	data, settings string
	scores         map[string]int64
}

func (n *neighbour) play(online bool) {
	type result struct {
		ID    string
		Score int64
	}
	player := "Next door " + string(rune('A'+len(n.scores)%26))
	out := programs.Run(n.t, programs.Cabinet(n.t), "sim", "bricks", "--skill", "idle", "--data", n.data, "--player", player)
	for _, played := range programs.Lines[result](n.t, out) {
		n.scores[played.ID] = played.Score
	}
	if online {
		n.deliverAll()
	}
}

// deliverAll returns the points of all its scores by their ids.
func (n *neighbour) deliverAll() map[string]int64 {
	programs.Run(n.t, programs.Cabinet(n.t), "sync", "--data", n.data, "--settings", n.settings)
	return n.scores
}
