//go:build image

package imagetest

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// cafePassword is that of testdata/access-point.sh. It holds what a shell, an INI file or a key file would take for syntax.
const cafePassword = `Tr4#5; \go`

// withCafe gives the card what openCafe needs.
func (c card) withCafe() {
	c.t.Helper()
	c.copy("testdata/access-point.sh", "access-point.sh")
	c.copy(filepath.Join(debianPackages(c.t, "hostapd"), "usr/sbin/hostapd"), "hostapd")
}

func (g *guest) openCafe() {
	g.t.Helper()
	g.sh("sh /boot/firmware/access-point.sh")
}

func TestTheGuideSetsUpCoinsAndWiFiAndAPaidGameOutlivesAPowerCut(t *testing.T) {
	server, card := startServer(t), flash(t)
	card.write("marquee.txt", oneCard+server.settings())
	card.withCafe()
	machine := append(server.cable(), "-device", "virtio-keyboard-pci")
	g := card.powerOn(machine...)
	g.openCafe()
	g.await(`msg="first frame"`)
	g.followGuide()
	g.logged(`msg=online`)
	g.expect("iw reg get | grep -m1 -o 'country ..'; ip -oneline -4 address show scope global | cut -d' ' -f2", "country HU\nwlan0")

	g.chooseClassicByTouch("till")
	g.hold(pinCoin, 0.05)
	id := g.await(`msg=playing game=bricks id=(\S+) tick=0\s`)[1]
	seconds := g.cutInPlay()

	g = card.powerOn(machine...)
	g.openCafe()
	g.await(`msg="first frame"`)
	g.reach(func() {}, "interrupted")
	g.reach(func() { g.press(pinA) }, "play")
	resumed, err := strconv.Atoi(g.await(`msg=playing game=bricks id=` + id + ` tick=(\d+)\s`)[1])
	check(t, err)
	// The clock drops fractions, so up to a second more than it showed had been played.
	t.Logf("the clock showed %d s at the cut, and the game resumed at %.2f s", seconds, float64(resumed)/60)
	if lost := (seconds+1)*60 - resumed; lost > 2*60 || lost < 0 {
		t.Errorf("up to %d ticks were lost", lost)
	}
	g.reach(func() {}, "name", "results")
	finished := g.signByButtons()
	if finished.ID != id {
		t.Errorf("run %s was cut, but %s was finished", id, finished.ID)
	}
	server.expectVerified(g, finished)
	g.reach(func() { g.press(pinA) }, "till") // one coin has bought one game
}

// followGuide switches free play off, joins the café's Wi-Fi, and skips the other steps.
func (g *guest) followGuide() {
	g.t.Helper()
	g.reach(func() {}, "owner.guide")
	for _, step := range []string{"language", "rotation", "touch", "buttons", "pin", "clock", "price", "wifi", "server"} {
		g.awaitWords("guide-"+step, heading, ownerMessage(g.t, "owner.guide."+step))
		switch step {
		case "price":
			g.tap(firstChoice)
			g.sh("until grep -qs free_play /var/lib/marquee/settings.json; do sleep 1; done")
		case "wifi":
			g.chooseCafe()
		}
		g.tap(footerRight)
	}
	g.reach(func() {}, "carousel")
}

func (g *guest) chooseCafe() {
	g.t.Helper()
	g.reach(func() { g.tap(secondRow) }, "owner.wifi.country")
	g.typeLine("hu")
	g.reach(func() {}, "picker")
	g.awaitWords("networks", wholeScreen, ownerMessage(g.t, "owner.wifi.none"))
	g.reach(func() { g.press(pinA) }, "owner.wifi.password")
	g.typeLine(cafePassword)
	g.reach(func() {}, "owner.guide")
	g.sh("until grep -qs 'Café Guest' /var/lib/marquee/settings.json; do sleep 1; done")
}

var clockShown = regexp.MustCompile(`0:(\d\d)`)

// cutInPlay pulls the plug some seconds into a game, and returns the whole seconds that its clock showed at that moment.
func (g *guest) cutInPlay() (seconds int) {
	g.t.Helper()
	g.until("four seconds of play", func() bool {
		g.command("stop", nil)
		if shown := clockShown.FindStringSubmatch(g.read("cut", gameClock)); shown != nil {
			seconds, _ = strconv.Atoi(shown[1]) // they are digits
		}
		if seconds < 4 {
			g.command("cont", nil)
			g.sh("sleep 1")
		}
		return seconds >= 4
	})
	g.pullPlug()
	return seconds
}

// askHelper makes a request of root's helper as the cabinet's user, and fails the test unless the reply holds some text.
func (g *guest) askHelper(action, body, want string) {
	g.t.Helper()
	reply := g.sh(asOwnUser+`perl -MIO::Socket::UNIX -e '$s = IO::Socket::UNIX->new("/run/marquee/helper.sock") or die $!; `+
		`print $s "POST /v1/%s HTTP/1.0\r\nContent-Length: %d\r\n\r\n", q(%s); print <$s>'`, action, len(body), body)
	if !strings.Contains(reply, want) {
		g.t.Errorf("%s: want %s in %s", action, want, reply)
	}
}

func TestTheHelperNamesAWrongPasswordMountsAStickAndKeepsTheClock(t *testing.T) {
	card := flash(t)
	card.write("marquee.txt", justBricks+"[wifi]\nnetwork = Café Guest\npassword = not the password\ncountry = HU\n")
	card.withCafe()
	g := card.powerOnBare(append(stickWith(t, "doc.go"), cable()...)...)
	g.openCafe()

	g.logged(`code=wifi_password`)

	g.sh("until journalctl -u marquee-update@sda | grep Deactivated; do sleep 1; done") // the updater has let go of the stick
	g.askHelper("mount", "", "/run/marquee/stick")
	g.sh("nsenter --mount --target $(systemctl show --value -p MainPID marquee) " + asOwnUser + "cp /run/marquee/stick/doc.go /run/marquee/stick/copy")
	g.askHelper("unmount", "", "200 OK")

	g.askHelper("clock", `"2077-01-02T03:04:05Z"`, "200 OK")
	g.askHelper("reboot", "", "200 OK")
	g.await(`Restarting system`)
	g.await(`Started .*rig.service`)
	g.expect("date +%F", "2077-01-02")
}
