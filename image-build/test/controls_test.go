//go:build image

package imagetest

import (
	"image"
	"image/png"
	"os"
	"regexp"
	"strings"
	"time"
)

// Pins of the standard preset.
const (
	pinRight = 22
	pinA     = 25
	pinStart = 10
	pinB     = 24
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

// screenshot returns what the screen shows, and keeps it as evidence.
func (g *guest) screenshot(name string) image.Image {
	g.t.Helper()
	path := evidence(g.t, "-"+name+".png")
	g.command("screendump", object{"filename": path, "format": "png"})
	file, err := os.Open(path)
	check(g.t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	check(g.t, err)
	return picture
}

// awaitWords reads the screen, by character recognition, until it shows some words.
func (g *guest) awaitWords(name, words string) {
	g.t.Helper()
	var read string
	for range 20 {
		g.screenshot(name)
		read = script(g.t, []string{"OMP_THREAD_LIMIT=1"}, "tesseract", evidence(g.t, "-"+name+".png"), "-", "--psm", "11")
		if strings.Contains(strings.Join(strings.Fields(read), " "), words) {
			return
		}
		time.Sleep(2 * time.Second)
	}
	g.t.Fatalf("the screen does not say %q, but:\n%s", words, read)
}

// colours counts a picture's different colours: 1 for a blank screen, 2 or 3 for a console's text.
func colours(picture image.Image) int {
	seen := map[[3]uint32]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			seen[[3]uint32{r, g, b}] = true
		}
	}
	return len(seen)
}

func brightPixels(picture image.Image, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); max(r, g, b) > 0xa000 {
				count++
			}
		}
	}
	return count
}
