//go:build image

package imagetest

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"marquee/internal/testenv/programs"
)

// asNotepadSaves returns a text as Notepad's "Unicode": UTF-16 with a byte order mark and CRLF.
func asNotepadSaves(t *testing.T, text string) string {
	t.Helper()
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	check(t, err)
	return saved
}

func TestBricksIsPlayedOnlineAndOffAndEachScoreArrivesOnce(t *testing.T) {
	server, card := startServer(t), flash(t)
	card.write("marquee.txt", asNotepadSaves(t, justBricks+server.settings()))
	g := card.powerOn(server.cable()...)
	g.awaitCarousel()
	g.awaitWords("carousel", homeFooter, "Settings")
	g.sh(`ls -l /proc/$(systemctl show --value -p MainPID marquee)/fd | grep /dev/dri/card`)
	touched := g.playByTouch()
	g.screenshot("results")
	server.expectVerified(g, touched)

	g.command("set_link", object{"name": "cable", "up": false})
	g.motorLevels()
	pressed := g.playByButtons()
	if levels := g.motorLevels(); !strings.Contains(levels, "10") {
		t.Errorf("the motor did not pulse: %q", levels)
	}
	g.until("the motor's rest", func() bool { return g.sh("sleep 1; cat /run/header/sim_gpio26/value") == "0" })
	server.expectVerified(g, touched)
	g.command("set_link", object{"name": "cable", "up": true})
	scores := []score{touched, pressed}
	server.expectVerified(g, scores...)

	// What this processor works out for each game is what the server's does.
	for _, game := range allGames {
		scores = append(scores, g.botScoreIn(game, "novice"))
	}
	server.expectVerified(g, scores...)

	g.expect("grep oom_kill /proc/vmstat", "oom_kill 0")
	g.expect("systemctl show --value -p NRestarts marquee", "0")
	g.expect("systemctl is-active ssh || true", "inactive")
	t.Log(g.sh("grep -E 'MemTotal|MemAvailable' /proc/meminfo; grep VmHWM /proc/$(systemctl show --value -p MainPID marquee)/status"))
}

func TestTheBootIsSilentSetsUpWhatTheCardAsksForAndShowsEveryGame(t *testing.T) {
	key := filepath.Join(t.TempDir(), "key")
	run(t, "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
	card := flash(t)
	card.write("user-data", fmt.Sprintf("timezone: Europe/Rome\nuser:\n  ssh_authorized_keys:\n    - %q\n", run(t, "cat", key+".pub")))
	card.write("marquee.txt", noGuide)
	// The console stays where the image puts it, so that any text of the boot's would show.
	card.write("kernel.txt", "kernel_options="+strings.Replace(rigOptions, logOptions, "", 1))
	card.write("rig.sh", run(t, "cat", "testdata/rig.sh")+"\njournalctl --boot --follow --lines=all >/dev/ttyAMA0 &\n")
	sshAddress := programs.FreeAddress(t)
	g := card.powerOn(cable("hostfwd=tcp:" + sshAddress + "-:22")...)

	// Until the guest's driver starts, QEMU shows words of its own, on a screen of another size.
	blanks := 0
	g.until("the first picture", func() bool {
		time.Sleep(200 * time.Millisecond)
		screen := g.screenshot("carousel")
		count := colours(screen)
		if screen.Bounds().Dx() != 800 {
			return false
		} else if count > 1 && count < pictureColours {
			t.Fatalf("the screen shows text: %d colours", count)
		}
		blanks++
		return count >= pictureColours
	})
	if blanks < 2 {
		t.Error("the screen was never seen before the cabinet drew on it")
	}
	g.awaitCarousel()

	seconds := func(line string) float64 {
		number, err := strconv.ParseFloat(g.sh("%s", line), 64)
		check(t, err)
		return number / 1e6
	}
	systemd := seconds("systemctl show --value -p UserspaceTimestampMonotonic")
	frame := seconds(`journalctl -o export -u marquee -g 'first frame' | sed -n 's/^__MONOTONIC_TIMESTAMP=//p'`)
	t.Logf("systemd starts at %.1f s and the first frame shows at %.1f s: a ratio of %.2f", systemd, frame, frame/systemd)

	g.expect("systemctl --failed --no-legend", "")
	g.expect("pgrep -c getty || true", "0")
	g.expect("grep -c '^[^:]*:[^*!]' /etc/shadow || true", "0")
	g.expect("ps -o user= -C marquee", "marquee")
	g.expect("cat /sys/class/watchdog/watchdog0/state", "active")
	g.expect("test $(date +%s) -ge $(stat -c %Y /usr/lib/clock-epoch) && readlink /etc/localtime", "/usr/share/zoneinfo/Europe/Rome")
	g.expect("cat /sys/fs/ext4/vda2/session_write_kbytes; findmnt -no OPTIONS /boot/firmware | cut -d, -f1", "0\nro")

	g.sh("until systemctl is-active systemd-timesyncd; do sleep 1; done")
	g.logged("Server listening on")
	if user := run(t, "ssh", "-F", "none", "-i", key, "-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile=/dev/null", "-o", "BatchMode=yes", "ssh://root@"+sshAddress, "whoami"); user != "root" {
		t.Errorf("SSH gave %q", user)
	}

	for index, game := range allGames {
		g.lookAt(index, game)
	}
}

// This guest has no screen, so that it can keep to the image's own watchdog period.
func TestAKilledOrFrozenCabinetComesBackWithTheMotorOff(t *testing.T) {
	card := flash(t)
	card.write("kernel.txt", "kernel_options="+strings.Replace(rigOptions, longWatchdog, "", 1))
	g := card.powerOnBare()
	g.await(`Started .*marquee.service`)
	// The next start waits for the test, so that only the stop can have written to the motor's pin.
	g.sh(`mkdir /run/systemd/system/marquee.service.d && cd /run/systemd/system/marquee.service.d &&` +
		`printf '[Service]\nExecStartPre=+sh -c "until rm /run/go 2>/dev/null; do sleep 1; done"\n' >wait.conf && systemctl daemon-reload`)
	for _, signal := range []string{"KILL", "STOP"} {
		g.motorLevels()
		g.sh("systemctl kill --kill-whom=main --signal=%s marquee", signal)
		g.await(`marquee.service: Scheduled restart`)
		// The simulated chip forgets a level with its owner, as a Pi's does not; so look for the write itself.
		if levels := g.motorLevels(); !strings.HasSuffix(levels, "0") {
			t.Errorf("after %s the motor was not driven low: %q", signal, levels)
		}
		g.sh("touch /run/go")
		g.await(`Started .*marquee.service`)
	}
	if count := strings.Count(g.log.String(), "marquee.service: Watchdog timeout"); count != 1 {
		t.Errorf("the watchdog fired %d times, want once", count)
	}
}

func TestADataPartitionOfNoiseAndABadSettingAreToldAndPlayGoesOn(t *testing.T) {
	card := flash(t)
	g := card.powerOnBare()
	g.awaitByte(card, dataType, 0x83)
	g.pullPlug()

	device, err := os.OpenFile(card.path, os.O_WRONLY, 0)
	check(t, err)
	defer device.Close()
	noise := make([]byte, 1<<20)
	for at := int64(dataOffset); at < cardSize; at += int64(len(noise)) {
		rand.Read(noise)
		_, err := device.WriteAt(noise, at)
		check(t, err)
	}
	card.write("marquee.txt", "\uFEFF"+strings.ReplaceAll(justBricks+"[display]\nrotate = sideways\n", "\n", "\r\n"))

	g = card.powerOn()
	g.await(`msg="first frame"`)
	g.reach(func() {}, "notices")
	g.awaitWords("notices", wholeScreen, "started afresh")
	g.awaitWords("notices", wholeScreen, "sideways")
	g.reach(func() { g.tap(footerRight) }, "carousel")
	g.expectScores([]score{g.playByTouch()})
	g.expect("findmnt -no FSTYPE /var/lib/marquee", "ext4")
}
