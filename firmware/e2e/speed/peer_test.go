package speed

import (
	"path/filepath"
	"testing"
	"time"

	"marquee/display"
	"marquee/games/catalog"
	"marquee/internal/testenv/programs"
)

const (
	starts   = 7
	settling = 4 * time.Second // a game's countdown and titles
	playing  = 20 * time.Second
)

// cost is what a program takes while a game is played.
type cost struct{ cpuMilliseconds, framesASecond, megabytes float64 }

// BenchmarkBesideLBreakoutHD gives each figure also as a share of LBreakoutHD's. Both programs are fullscreen.
func BenchmarkBesideLBreakoutHD(b *testing.B) {
	bench := openBench(b)
	peer := bench.copyLBreakoutHD()
	programs.Cabinet(b)

	b.Run("FirstFrame", func(b *testing.B) {
		var ours, theirs []time.Duration
		for range starts {
			ours, theirs = append(ours, firstFrame(bench.startCabinet())), append(theirs, firstFrame(bench.start(peer)))
		}
		b.ReportMetric(milliseconds(theirs, 0.5), "their-ms")
		report(b, "ms", milliseconds(ours, 0.5), milliseconds(theirs, 0.5))
	})
	theirs := bench.playLBreakoutHD(peer)
	for _, game := range catalog.All() {
		b.Run(game.ID, func(b *testing.B) {
			cabinet := bench.startCabinet("--demo", game.ID)
			defer cabinet.stop()
			cabinet.next("frame")
			time.Sleep(settling)
			from := time.Now()
			time.Sleep(playing)
			ours := cabinet.costSince(from)
			b.ReportMetric(ours.framesASecond, "frames/s")
			b.ReportMetric(theirs.cpuMilliseconds, "their-cpu-ms/frame")
			b.ReportMetric(theirs.megabytes, "their-MB")
			report(b, "cpu-ms/frame", ours.cpuMilliseconds, theirs.cpuMilliseconds)
			report(b, "MB", ours.megabytes, theirs.megabytes)
		})
	}
}

// copyLBreakoutHD is needed because the original is setgid, and so ignores the meter.
func (b bench) copyLBreakoutHD() string {
	b.Helper()
	peer := filepath.Join(b.TempDir(), "lbreakouthd")
	programs.Run(b, "install", "/usr/games/lbreakouthd", peer)
	return peer
}

func report(b *testing.B, unit string, ours, theirs float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours, unit)
	b.ReportMetric(ours/theirs, "share-"+unit)
}

func firstFrame(program *metered) time.Duration {
	defer program.stop()
	return program.next("frame").at.Sub(program.started)
}

func (m *metered) costSince(from time.Time) cost {
	m.b.Helper()
	frames := m.framesSince(from)
	if len(frames) < 2 {
		m.b.Fatalf("%s presented %d frames", m.command.Path, len(frames))
	}
	first, last, count := frames[0], frames[len(frames)-1], float64(len(frames)-1)
	return cost{(last.cpu - first.cpu).Seconds() * 1000 / count, count / last.at.Sub(first.at).Seconds(), m.peakMegabytes()}
}

// playLBreakoutHD plays its first level, serving again whenever the ball is lost.
func (b bench) playLBreakoutHD(program string) cost {
	b.Helper()
	peer := b.start(program)
	defer peer.stop()
	peer.next("frame")
	for range []string{"New Game", "Start Original Levels"} {
		b.desktop.Do("sleep", "1", "key", "Return")
	}
	time.Sleep(settling)
	if wall := b.desktop.Pixel(150, 430); !red(wall) {
		b.Fatalf("LBreakoutHD is not in play: %v is where its red bricks should be", wall)
	}
	from := time.Now()
	for time.Since(from) < playing {
		b.desktop.Do("mousedown", "1", "sleep", "0.1", "mouseup", "1", "sleep", "1.9")
	}
	return peer.costSince(from)
}

func red(c display.Color) bool { return c.R/2 > c.G && c.R/2 > c.B }
