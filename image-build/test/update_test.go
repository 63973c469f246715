//go:build image

package imagetest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const runningSlot = `sed 's/.*rauc.slot=\(.\).*/\1/' /proc/cmdline`

// bundle runs the script behind `make update`, unless it has run since the image was built.
func bundle(t *testing.T, version string, environment ...string) string {
	t.Helper()
	file := dist(t, "test", "marquee-"+version+".raucb")
	image, err := os.Stat(dist(t, "marquee.img"))
	check(t, err)
	if made, err := os.Stat(file); err != nil || made.ModTime().Before(image.ModTime()) {
		script(t, append(environment, "VERSION="+version, "DIST="+dist(t, "test")), "image-build/update.sh")
	}
	return file
}

// goodUpdate is signed with a key that the image does not know.
func goodUpdate(t *testing.T) string {
	t.Helper()
	return bundle(t, "good", "MARQUEE_KEYS="+filepath.Dir(strangersCertificate(t)))
}

func strangersCertificate(t *testing.T) string {
	t.Helper()
	return dist(t, "test", "keys", "update-certificate.pem")
}

// brokenUpdate is signed with the image's own key. It migrates the store and then crashes.
func brokenUpdate(t *testing.T) string {
	t.Helper()
	const loop = "firmware/internal/cabinet/loop.go"
	source, err := os.ReadFile(filepath.Join(checkout, loop))
	check(t, err)
	if !strings.Contains(string(source), "supervisor.Ready()") {
		t.Fatal(loop, "no longer has the line that this test breaks")
	}
	replacements := map[string]string{}
	for path, content := range map[string]string{
		loop: strings.Replace(string(source), "supervisor.Ready()", `panic("broken on purpose")`, 1),
		"firmware/internal/store/migrations/999_newer.sql": "-- +goose Up\nALTER TABLE scores ADD COLUMN from_a_newer_release TEXT NOT NULL DEFAULT '';\n",
	} {
		replacements[path] = filepath.Join(t.TempDir(), filepath.Base(path))
		check(t, os.WriteFile(replacements[path], []byte(content), 0o600))
	}
	overlay, err := json.Marshal(object{"Replace": replacements})
	check(t, err)
	file := filepath.Join(t.TempDir(), "overlay.json")
	check(t, os.WriteFile(file, overlay, 0o600))
	return bundle(t, "broken", "GOFLAGS=-overlay="+file)
}

// stickWith returns a USB stick that holds a file.
func stickWith(t *testing.T, file string) []string {
	t.Helper()
	stick := filepath.Join(t.TempDir(), "stick.img")
	run(t, "/usr/sbin/mkfs.vfat", "-C", stick, "524288")
	run(t, "mcopy", "-i", stick, file, "::")
	return []string{"-device", "qemu-xhci", "-device", "usb-storage,drive=stick", "-drive", "if=none,id=stick,format=raw,file=" + stick}
}

func TestAStrangersUpdateIsRefusedUntilTheOwnerTrustsItsKeyAndIsThenKept(t *testing.T) {
	card, stick := flash(t), stickWith(t, goodUpdate(t))
	g := card.powerOn(stick...)
	g.awaitCarousel()
	g.logged(`signature verification failed`)
	g.readNotices("was not installed")
	g.expect("cmp -n 1048576 /dev/marquee/B /dev/zero && echo untouched", "untouched")
	before := []score{g.botScore()}
	g.pullPlug()

	card.copy(strangersCertificate(t), "update-certificate.pem")
	g = card.powerOnBare(stick...)
	g.await(`code=update_kept name=good`)
	g.expect(runningSlot, "B")
	g.expectScores(before)
	g.pullPlug()

	g = card.powerOnBare()
	g.expect(runningSlot+"; grep -c marquee.trial /proc/cmdline || true", "B\n0")
}

func TestAnOfferedUpdateThatCannotStartRollsBackAndItsMigrationDoesNoHarm(t *testing.T) {
	server, card := startServer(t), flash(t)
	card.write("marquee.txt", justBricks+server.settings())
	g := card.powerOnBare(server.cable(publish(t, brokenUpdate(t)))...)
	g.await(`msg=online`)
	server.offerUpdate("broken")
	before := g.botScore()
	g.await(`panic: broken on purpose`)
	g.await(`code=update_rolled_back name=broken`)

	g.expect(runningSlot, "A")
	g.sh("grep -qa from_a_newer_release /var/lib/marquee/marquee.db*")
	g.expectScores([]score{before, g.botScore()})
	if boots := strings.Count(g.log.String(), "Starting kernel"); boots != 4 {
		t.Errorf("%d boots, want the first, two tries and the way back", boots)
	}
}
