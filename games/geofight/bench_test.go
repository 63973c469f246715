//go:build unix

package geofight

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"marquee/display"
	"marquee/games"
	"marquee/games/geofight/rules"
	"marquee/internal/testenv"
)

// melee keeps 300 enemies, 500 bullets and 2,000 particles alive on 31x31 tiles, or a multiple of all four.
type melee struct {
	*screen
	times  int
	floors []int
	dice   games.Rand
	in     games.Input
}

func newMelee(tb testing.TB, times int) *melee {
	tb.Helper()
	side := int(games.Sqrt(int64(31*31*times))) - 2
	grid := []byte(strings.Repeat(strings.Repeat(".", side)+"\n", side))
	for y := 2; y < side; y += 5 {
		for x := 2; x < side; x += 5 {
			grid[y*(side+1)+x] = 'w'
		}
	}
	grid[0] = 'l'
	copy(grid[(side/2+1)*(side+1)+side/2:], "c.p")

	m := &melee{screen: newScreen(quiet(tb, string(grid))), times: times, dice: games.NewRand(1, 8)}
	m.canvas, m.stage.Play = display.NewCanvas(1), func(*games.Cue, int) {}
	m.view.sparks = display.NewParticles(maxParticles * times)
	for tile, holds := range m.Arena.Tiles {
		if holds == rules.Floor {
			m.floors = append(m.floors, tile)
		}
	}
	for range 10 * second { // until the crowds have formed and the buffers have grown
		m.refill()
		m.frame()
	}
	return m
}

func (m *melee) anywhere() games.Vec { return m.Arena.Centre(m.floors[m.dice.Below(len(m.floors))]) }

func (m *melee) refill() {
	kinds := [...]rules.EnemyKind{rules.Runner, rules.Shooter, rules.Splitter, rules.Charger}
	m.Player.Health, m.ChestHealth = rules.PlayerHealth, rules.ChestHealth
	m.Ticks %= 15 * 60 * second // so that the game never ends
	for len(m.Enemies) < 300*m.times {
		m.Hatch(kinds[m.dice.Below(len(kinds))], m.anywhere(), rules.Strength{Health: 40}, 1)
	}
	for len(m.Shots)+len(m.Bolts) < 500*m.times {
		b := rules.Bullet{At: m.anywhere(), Velocity: games.Angle(m.dice.Uint64()).Vec(rules.ShotSpeed), Life: rules.ShotLife}
		if len(m.Shots) < len(m.Bolts) {
			m.Shots = append(m.Shots, rules.Shot{Bullet: b})
		} else {
			b.Velocity, b.Life = b.Velocity.WithLength(rules.BoltSpeed), rules.BoltLife
			m.Bolts = append(m.Bolts, rules.Bolt{Bullet: b})
		}
	}
	for m.view.sparks.Len() < maxParticles*m.times {
		m.view.spray(m.view.camera.at, display.Green, 40, 10) // on the screen, where they cost most
	}
}

// frame is one step and one draw list, with the player circling and firing.
func (m *melee) frame() {
	m.in.Reset()
	rules.Orders{Walk: games.Angle(m.Ticks * 300).Vec(games.One), Firing: true}.Write(&m.in, 0)
	m.events = m.events[:0]
	m.Step(&m.in, &m.events)
	m.view.Update(m.events)
	m.canvas.Begin(1)
	m.view.Draw(m.canvas, 0.5)
	m.canvas.Patches(func(display.Patch) {})
}

func TestACrowdedFrameAllocatesNothingAndTakesFourDrawCalls(t *testing.T) {
	m := newMelee(t, 1)
	allocations := testenv.Allocations(1, func() {
		for range 3 * second {
			m.refill()
			m.frame()
		}
	})
	if calls, _ := m.canvas.Cost(); allocations > 0 || calls != 4 {
		t.Errorf("%v allocations in three seconds, %d draw calls", allocations, calls)
	}
}

// threadTime is CPU time, which other programs do not add to.
func threadTime(b *testing.B) time.Duration {
	b.Helper()
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// BenchmarkMelee times step plus draw list. The refilling between frames is left out of the times.
func BenchmarkMelee(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint("x", times), func(b *testing.B) {
			m, took := newMelee(b, times), make([]time.Duration, 0, 1<<20)
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			b.ReportAllocs()
			for b.Loop() {
				m.refill()
				started := threadTime(b)
				m.frame()
				took = append(took, threadTime(b)-started)
			}
			slices.Sort(took)
			calls, triangles := m.canvas.Cost()
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(calls), "draw-calls")
			b.ReportMetric(float64(triangles), "triangles")
		})
	}
}
