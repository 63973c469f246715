package speed

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"marquee/internal/testenv/programs"
)

// bench is a 1280x720 desktop on which programs run with the meter loaded.
type bench struct {
	*testing.B
	desktop *programs.Desktop
	meter   string
}

func openBench(b *testing.B) bench {
	b.Helper()
	meter := filepath.Join(b.TempDir(), "meter.so")
	flags := strings.Fields(string(programs.Run(b, "pkg-config", "--cflags", "sdl2")))
	programs.Run(b, "cc", append(flags, "-O2", "-shared", "-fPIC", "-o", meter, "testdata/meter.c")...)
	return bench{b, programs.OpenDesktop(b, 1280, 720), meter}
}

// sighting is a line from the meter.
type sighting struct {
	kind string
	at   time.Time
	cpu  time.Duration // of all the program's threads, software rendering among them
}

// metered is a running program.
type metered struct {
	b         *testing.B
	command   *exec.Cmd
	started   time.Time
	sightings chan sighting
}

// start runs a program as someone who has never run it before, but for Mesa's compiled shaders.
func (b bench) start(program string, arguments ...string) *metered {
	b.Helper()
	lines, pipe, err := os.Pipe()
	check(b, err)
	defer pipe.Close()
	m := &metered{b: b.B, command: exec.Command(program, arguments...), sightings: make(chan sighting, 1<<16)}
	m.command.Env = append(os.Environ(), "LD_PRELOAD="+b.meter, "HOME="+b.TempDir(), "XDG_CONFIG_HOME=", "XDG_CACHE_HOME="+filepath.Dir(b.meter))
	m.command.ExtraFiles = []*os.File{pipe}
	m.command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	m.started = time.Now()
	check(b, m.command.Start())
	b.Cleanup(m.stop)
	go m.read(lines)
	return m
}

func (b bench) startCabinet(arguments ...string) *metered {
	b.Helper()
	return b.start(programs.Cabinet(b), arguments...)
}

func (m *metered) read(lines *os.File) {
	defer close(m.sightings)
	defer lines.Close()
	for {
		var seen sighting
		var at int64
		if _, err := fmt.Fscanln(lines, &seen.kind, &at, &seen.cpu); err != nil {
			return
		}
		seen.at = time.Unix(0, at)
		m.sightings <- seen
	}
}

func (m *metered) stop() {
	if m.command.ProcessState == nil {
		_ = m.command.Process.Kill() // it may have ended by itself
		_ = m.command.Wait()
	}
}

// next waits for the next sighting of a kind.
func (m *metered) next(kind string) sighting {
	m.b.Helper()
	for deadline := time.After(programs.Patience); ; {
		select {
		case seen, running := <-m.sightings:
			if !running {
				m.b.Fatalf("%s ended", m.command.Path)
			} else if seen.kind == kind {
				return seen
			}
		case <-deadline:
			m.b.Fatalf("%s: waited in vain for a %s", m.command.Path, kind)
		}
	}
}

func (m *metered) framesSince(from time.Time) (frames []sighting) {
	for range len(m.sightings) {
		if seen := <-m.sightings; seen.kind == "frame" && seen.at.After(from) {
			frames = append(frames, seen)
		}
	}
	return frames
}

// cpu reads the program's CPU clock, which Linux numbers after the process.
func (m *metered) cpu() time.Duration {
	m.b.Helper()
	var spent unix.Timespec
	check(m.b, unix.ClockGettime(int32(^m.command.Process.Pid<<3|2), &spent))
	return time.Duration(spent.Nano())
}

// peakMegabytes is the most memory that has been resident.
func (m *metered) peakMegabytes() float64 {
	m.b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", m.command.Process.Pid))
	check(m.b, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, err = fmt.Sscan(line, &kilobytes)
	check(m.b, err)
	return kilobytes / 1024
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// milliseconds returns a quantile of some times.
func milliseconds(times []time.Duration, quantile float64) float64 {
	return slices.Sorted(slices.Values(times))[int(quantile*float64(len(times)-1))].Seconds() * 1000
}
