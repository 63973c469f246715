package speed

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"marquee/games"
	"marquee/games/catalog"
)

// awaitStillness returns once no frame has been presented for so long that the frame loop dozes.
func (m *metered) awaitStillness() {
	m.b.Helper()
	const while, look = 2500 * time.Millisecond, 100 * time.Millisecond
	still := time.Now()
	for range 300 {
		time.Sleep(look)
		if len(m.framesSince(still)) > 0 {
			still = time.Now()
		} else if time.Since(still) > while {
			return
		}
	}
	m.b.Fatal("the screen never comes to rest")
}

// openStillMenu goes from the home screen, which never stands still, to the first game's set-up.
func (m *metered) openStillMenu(bench bench) {
	m.b.Helper()
	m.next("frame")
	bench.desktop.Do("key", "--delay", "300", "Down", "Return")
}

// BenchmarkIdleCabinet measures the home screen, and the blank one of a closed cabinet. One with no game on is as blank, and needs no clock.
func BenchmarkIdleCabinet(b *testing.B) {
	bench := openBench(b)
	b.Run("home", func(b *testing.B) {
		cabinet := bench.startCabinet()
		defer cabinet.stop()
		cabinet.next("frame")
		cabinet.reportIdling(b)
	})
	b.Run("closed", func(b *testing.B) {
		const untilAttract = 45 * time.Second
		settings := filepath.Join(b.TempDir(), "marquee.txt")
		check(b, os.WriteFile(settings, []byte("[cabinet]\ngames_off = "+strings.Join(games.List(catalog.All()).IDs(), ",")), 0o600))
		cabinet := bench.startCabinet("--settings", settings)
		defer cabinet.stop()
		cabinet.next("frame")
		time.Sleep(untilAttract)
		cabinet.awaitStillness()
		cabinet.reportIdling(b)
	})
}

func BenchmarkStillMenu(b *testing.B) {
	bench := openBench(b)
	for _, music := range []string{"0", "50"} {
		b.Run("music="+music, func(b *testing.B) {
			settings := filepath.Join(b.TempDir(), "marquee.txt")
			check(b, os.WriteFile(settings, []byte("[sound]\nmusic = "+music+"\n"), 0o600))
			cabinet := bench.startCabinet("--settings", settings)
			defer cabinet.stop()
			cabinet.openStillMenu(bench)
			cabinet.awaitStillness()
			cabinet.reportIdling(b)
		})
	}
	b.Run("LBreakoutHD", func(b *testing.B) {
		peer := bench.start(bench.copyLBreakoutHD())
		defer peer.stop()
		peer.next("frame")
		peer.reportIdling(b)
	})
}

func (m *metered) reportIdling(b *testing.B) {
	b.Helper()
	time.Sleep(settling)
	from, before := time.Now(), m.cpu()
	time.Sleep(10 * time.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(m.cpu()-before).Seconds()/time.Since(from).Seconds(), "%-of-a-core")
	b.ReportMetric(float64(len(m.framesSince(from))), "frames")
}

// BenchmarkKeyToFrame presses keys on a menu at rest, where any frame that is presented is the answer.
// The time from sending has in it xdotool's start, the X server, and the wait for the loop's next turn.
func BenchmarkKeyToFrame(b *testing.B) {
	bench := openBench(b)
	cabinet := bench.startCabinet()
	cabinet.openStillMenu(bench)
	var fromSending, fromReading []time.Duration
	for press := range 15 {
		cabinet.awaitStillness()
		sent := time.Now()
		bench.desktop.Do("key", []string{"Left", "Right"}[press%2])
		read, shown := cabinet.next("key"), cabinet.next("frame")
		fromSending, fromReading = append(fromSending, shown.at.Sub(sent)), append(fromReading, shown.at.Sub(read.at))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(fromSending, 0.5), "sent-median-ms")
	b.ReportMetric(milliseconds(fromReading, 0.5), "read-median-ms")
	b.ReportMetric(milliseconds(fromReading, 1), "read-worst-ms")
}
