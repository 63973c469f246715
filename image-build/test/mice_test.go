//go:build image

package imagetest

import (
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// twoMice has no touch screen. QEMU gives the buttons to the device that the guest starts last, which is the panel.
var twoMice = strings.Fields("-smp 2 -device virtio-gpu-pci,xres=800,yres=480 -device virtio-mouse-pci -device virtio-tablet-pci")

const (
	pinStartLamp = 6
	// The panel is mounted upside down, and the lamps are the header's only outputs.
	panelAndLamps = "[controls]\ntouch = -1 0 1 0 -1 1\n[motor]\ntype = none\n[lamps]\na = 5\nstart = 6\n"
)

func TestAPanelThatIsAMousePressesAMouseSteersAtEachRotationAndLampsChange(t *testing.T) {
	card := flash(t)
	card.write("marquee.txt", justBricks+panelAndLamps)
	g := card.powerOnBare(twoMice...)
	g.awaitCarousel()

	// Each place is touched only once, since a second touch would find the pointer there.
	options, back := otherModes, image.Pt(52, 47)
	g.touchPanel(options)
	g.await(`msg=scene name=setup`)
	g.touchPanel(image.Pt(0, 240)) // where SDL takes the mouse to have left the window
	g.touchPanel(back)
	g.await(`msg=scene name=carousel`)

	for _, level := range []string{"1", "0", "1"} {
		g.until("Start's lamp at "+level, func() bool { return g.sh("cat /run/header/sim_gpio%d/value", pinStartLamp) == level })
	}

	g.sh(`mkdir /run/systemd/system/marquee.service.d && printf '[Service]\nRestart=no\n' >/run/systemd/system/marquee.service.d/once.conf && systemctl daemon-reload`)
	g.steerByMouse()
	for _, next := range []struct{ rotate, spinner string }{{"90", "none"}, {"180", "spinner"}, {"270", "trackball"}} {
		g.crashAndExpectDarkLamps()
		changes := fmt.Sprintf(`{"version": 1, "changes": {"display.rotate": {"value": %q}, "spinner.type": {"value": %q}}}`, next.rotate, next.spinner)
		g.sh(`cd /var/lib/marquee && echo '%s' | %s tee settings.json && systemctl start marquee`, changes, asOwnUser)
		g.await(`msg="first frame"`)
		g.steerByMouse()
		g.screenshot("rotated-" + next.rotate)
	}
}

// touchPanel taps a place on the screen, on a panel that is upside down.
func (g *guest) touchPanel(at image.Point) {
	g.t.Helper()
	const extent = 0x7fff
	for _, down := range []bool{true, false} {
		g.command("input-send-event", object{"events": []object{
			{"type": "abs", "data": object{"axis": "x", "value": extent - at.X*extent/800}},
			{"type": "abs", "data": object{"axis": "y", "value": extent - at.Y*extent/480}},
			{"type": "btn", "data": object{"button": "left", "down": down}},
		}})
	}
	g.sh("sleep 1")
}

// steerByMouse takes the paddle to each wall in turn, in as many games as that needs.
func (g *guest) steerByMouse() {
	g.t.Helper()
	wobble := 2 // a pointer that is at the wall already must still be seen to move
	for _, wall := range []side{leftWall, rightWall} {
		g.until(fmt.Sprint("the paddle on side ", wall), func() bool {
			g.reach(g.pressTowardsPlay, "play")
			for range 6 {
				wobble = -wobble
				g.command("input-send-event", object{"events": []object{
					{"type": "rel", "data": object{"axis": "x", "value": 400 * wall}}, {"type": "rel", "data": object{"axis": "y", "value": wobble}},
				}})
				time.Sleep(500 * time.Millisecond)
			}
			return g.paddleSide(runInPlay) == wall
		})
	}
}

// pressTowardsPlay backs out of the screens on which the mouse may have moved the focus.
func (g *guest) pressTowardsPlay() {
	if slices.Contains([]string{"carousel", "interrupted", "pause", "name"}, g.scene()) {
		g.press(pinStart)
	} else {
		g.press(pinB)
	}
}

var lineWritten = regexp.MustCompile(`gpio_value: +(\d+) set (\d)`)

// crashAndExpectDarkLamps looks for the writes themselves, since the simulated chip forgets a level with its owner.
func (g *guest) crashAndExpectDarkLamps() {
	g.t.Helper()
	trace := g.sh(`pid=$(systemctl show --value -p MainPID marquee); kill -STOP $pid && : >/sys/kernel/tracing/trace && kill -KILL $pid && ` +
		`until systemctl is-failed marquee; do sleep 1; done; cat /sys/kernel/tracing/trace`)
	last := map[string]string{}
	for _, write := range lineWritten.FindAllStringSubmatch(trace, -1) {
		last[write[1]] = write[2]
	}
	if !slices.Equal(slices.Collect(maps.Values(last)), []string{"0", "0"}) {
		g.t.Errorf("after a crash the lamps' two lines were left at %v", last)
	}
}
