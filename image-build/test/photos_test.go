//go:build image

package imagetest

import (
	"path/filepath"
	"testing"
)

func TestAPhonesPhotosAreDecodedInTheCabinetsSandbox(t *testing.T) {
	card := flash(t)
	for _, name := range []string{"upright.heic", "uneven-chroma.jpg"} {
		card.copy(filepath.Join(checkout, "games/thumbnail/testdata", name), name)
	}
	g := card.powerOn()
	g.awaitCarousel()

	// The cabinet's own unit, with another command and no terminal.
	const unit = "/run/systemd/system/photos.service"
	g.sh(`grep -vE '^(Exec|Type|Restart=|Watchdog|TTY|StandardInput|Conflicts)' /usr/lib/systemd/system/marquee.service >%s`, unit)
	g.sh(`{ echo '[Service]'; echo Type=oneshot; echo ExecStart=/usr/bin/marquee check level pixeek /boot/firmware/*.heic /boot/firmware/*.jpg; } >>%s`, unit)
	g.expect("systemctl daemon-reload && systemctl start photos && echo decoded", "decoded")
}
