//go:build image

package imagetest

import (
	"image"
	"regexp"
	"strings"
	"time"
	"unicode"
)

// Pins of the standard preset.
const (
	pinUp      = 4
	pinDown    = 17
	pinLeft    = 27
	pinRight   = 22
	pinA       = 25
	pinStart   = 10
	pinB       = 24
	pinCoin    = 9
	pinService = 16
)

// touch moves a finger on the screen. Phase is begin, update or end.
func (g *guest) touch(phase string, at image.Point) {
	g.t.Helper()
	x, y := float64(at.X)/800, float64(at.Y)/480
	const tracked, extent = 1, 0x7fff
	event := func(kind, axis string, id int, value float64) object {
		return object{"type": "mtt", "data": object{"type": kind, "slot": 0, "tracking-id": id, "axis": axis, "value": int(value * extent)}}
	}
	contact := object{"type": "btn", "data": object{"button": "touch", "down": phase != "end"}}
	events := []object{event(phase, "x", tracked, 0), contact, event("data", "x", tracked, x), event("data", "y", tracked, y)}
	if phase == "end" {
		events = []object{event(phase, "x", -1, 0), contact}
	}
	g.command("input-send-event", object{"events": events})
}

func (g *guest) tap(at image.Point) {
	g.t.Helper()
	g.touch("begin", at)
	g.touch("end", at)
}

var keyNames = map[rune][]string{'#': {"shift", "3"}, ';': {"semicolon"}, ' ': {"spc"}, '\\': {"backslash"}, '\n': {"ret"}}

// typeLine types on a US keyboard, slowly enough for a guest that draws a few frames a second, and presses Enter.
func (g *guest) typeLine(text string) {
	g.t.Helper()
	for _, letter := range text + "\n" {
		keys, named := keyNames[letter]
		if !named {
			keys = []string{string(unicode.ToLower(letter))}
		}
		if unicode.IsUpper(letter) {
			keys = []string{"shift", keys[0]}
		}
		if letter == '\n' {
			g.sh("sleep 2") // Enter counts only in a frame without letters
		}
		var events []object
		for _, down := range []bool{true, false} {
			for _, key := range keys {
				events = append(events, object{"type": "key", "data": object{"down": down, "key": object{"type": "qcode", "data": key}}})
			}
		}
		g.command("input-send-event", object{"events": events})
		time.Sleep(300 * time.Millisecond)
	}
}

// hold closes a switch to ground for some seconds, which makes two edges in the guest's kernel.
func (g *guest) hold(pin int, seconds float64) {
	g.t.Helper()
	g.sh("pull=/run/header/sim_gpio%d/pull; echo pull-down >$pull; sleep %g; echo pull-up >$pull", pin, seconds)
}

func (g *guest) press(pin int) {
	g.t.Helper()
	g.hold(pin, 0.2)
}

var levelWritten = regexp.MustCompile(`gpio_value: +\d+ set (\d)`)

// motorLevels returns the levels written to the header's only output since the last call, as 0s and 1s.
func (g *guest) motorLevels() string {
	g.t.Helper()
	var levels strings.Builder
	for _, write := range levelWritten.FindAllStringSubmatch(g.sh("cd /sys/kernel/tracing && cat trace && : >trace"), -1) {
		levels.WriteString(write[1])
	}
	return levels.String()
}
