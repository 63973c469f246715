//go:build image

package imagetest

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

// Together these tests pull the plug twenty times: six at first boot, ten on scores and four on an update.

// awaitByte waits until a byte of the card has a value. It looks often, so that a cut lands right after the write.
func (g *guest) awaitByte(c card, offset int64, value byte) {
	g.t.Helper()
	device, err := os.Open(c.path)
	check(g.t, err)
	defer device.Close()
	g.until("a write to the card", func() bool {
		found := []byte{0}
		for range 500 {
			if _, err := device.ReadAt(found, offset); err == nil && found[0] == value {
				return true
			}
			time.Sleep(100 * time.Microsecond)
		}
		return false
	})
}

func TestSixPowerCutsDuringTheFirstBoot(t *testing.T) {
	const ext4Magic = dataOffset + 1080
	card := flash(t)
	for _, moment := range []func(*guest){
		func(g *guest) { g.awaitByte(card, dataType, 0xda) },  // the partition exists
		func(g *guest) { g.awaitByte(card, ext4Magic, 0x53) }, // it is being formatted
		func(g *guest) { g.awaitByte(card, dataType, 0x83) },  // it is called finished
		func(g *guest) { g.await(`systemd\[1\]`) },
		func(g *guest) { g.sh("until [ -e /var/lib/marquee/marquee.db ]; do sleep 0.02; done") },
		func(g *guest) { g.await(`msg=scene`) },
	} {
		g := card.powerOnBare()
		moment(g)
		g.pullPlug()
	}
	g := card.powerOnBare()
	g.await(`msg=scene`)
	g.expect("ls /run/marquee/notices; findmnt -no FSTYPE /var/lib/marquee", "ext4")
	g.expectScores([]score{g.botScore()})
}

var botLine = regexp.MustCompile(`(?m)^\{"id".*\}`)

// cutWhileBotsScore has bots store scores as fast as they can, and returns those that they reported before the cut.
func (g *guest) cutWhileBotsScore() (reported []score) {
	g.t.Helper()
	g.sh(asCabinet+" >/dev/ttyAMA0 2>&1 &", "sim bricks --skill idle --player Bot --count 100000")
	g.logged(botLine.String())
	time.Sleep(rand.N(2 * time.Second))
	g.pullPlug()
	for _, line := range botLine.FindAllString(g.log.String(), -1) {
		var one score
		if json.Unmarshal([]byte(line), &one) == nil { // another line of the log may have run into it
			reported = append(reported, one)
		}
	}
	if reported == nil {
		g.t.Fatal("no score was reported")
	}
	return reported
}

func TestTenPowerCutsWhileScoresAreWritten(t *testing.T) {
	card := flash(t)
	g := card.powerOn()
	g.awaitCarousel()
	shown := []score{g.playByTouch()}
	g.pullPlug()
	for cuts := 1; ; cuts++ {
		g = card.powerOnBare()
		g.await(`msg=scene`)
		g.expectScores(shown)
		if cuts == 10 {
			break
		}
		shown = append(shown, g.cutWhileBotsScore()...)
	}
	g.expect("ls /run/marquee/notices", "")
	t.Logf("all %d scores are there", len(shown))
}

func TestFourPowerCutsDuringAnUpdate(t *testing.T) {
	const rootB = (4 + 640 + 1200) << 20
	card := flash(t)
	card.copy(goodUpdate(t), "update.raucb")
	card.copy(strangersCertificate(t), "update-certificate.pem")
	var shown []score
	for _, moment := range []func(*guest){
		func(g *guest) { g.logged(`code=update_installing`) },
		func(g *guest) { g.logged(`writing data to device`); g.awaitByte(card, rootB+1080, 0x53) }, // slot B is half written
		func(g *guest) { g.awaitByte(card, bootStateTrial, 'B') },                                  // the boot state names it
	} {
		g := card.powerOnBare()
		g.await(`msg=scene`)
		g.expectScores(shown)
		shown = append(shown, g.botScore())
		moment(g)
		g.pullPlug()
	}
	g := card.powerOnBare()
	g.await(`msg=scene`)
	g.expect(runningSlot+"; grep -o marquee.trial /proc/cmdline; ls /run/marquee/notices", "B\nmarquee.trial")
	g.pullPlug() // it is on trial

	g = card.powerOnBare()
	g.logged(`code=update_kept`)
	g.expect(runningSlot, "B")
	g.expectScores(shown)
	if strings.Contains(g.log.String(), "update_installing") {
		t.Error("the update was installed again")
	}
}

// bootStateTrial is where the first copy of the boot state names the slot on trial.
const bootStateTrial = int64(1<<20 + 4 + len("format=1\x00good=A\x00trial="))
