//go:build image

package imagetest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// firstRelease is the commit whose cards are in the field.
const firstRelease = "afacb5e"

// releasedImage builds that commit's image by its own scripts, once. It is signed with the same key as today's.
func releasedImage(t *testing.T) string {
	t.Helper()
	image := dist(t, "test", firstRelease+".img")
	if _, err := os.Stat(image); err != nil {
		source := t.TempDir()
		script(t, nil, "bash", "-o", "pipefail", "-c", `git archive "$1" | tar -x -C "$2"`, "-", firstRelease, source)
		run(t, "make", "-C", source, "card", "VERSION="+firstRelease, "BUILD="+run(t, "git", "show", "--no-patch", "--format=%ct", firstRelease))
		check(t, os.MkdirAll(filepath.Dir(image), 0o755))
		run(t, "mv", filepath.Join(source, "dist", "marquee.img"), image)
	}
	return image
}

func TestTheAuditFailsTheReleasedImage(t *testing.T) {
	report, passed := audit(t, releasedImage(t))
	t.Log(report)
	if passed || !strings.Contains(report, "the card is mmc 1") || !strings.Contains(report, "its device tree is not on the card") {
		t.Error("the audit misses what a Pi 4 and a Pi 5 lack")
	}
}

func TestAReleasedCardTakesThisReleaseAndItsBootFilesAndKeepsItsData(t *testing.T) {
	card := flashFrom(t, releasedImage(t))
	g := card.powerOnBare()
	g.await(`Started .*marquee.service`)
	var scores []score
	for _, game := range allGames {
		scores = append(scores, g.botScoreIn(game, "idle"))
	}
	g.pullPlug()

	g = card.powerOnBare(stickWith(t, bundle(t, "next"))...)
	g.await(`code=update_kept name=next`)
	g.expect(runningSlot, "B")
	g.expectScores(scores)
	g.pullPlug()

	// These are the changelog's steps for a Pi 4 and a Pi 5.
	unpacked := t.TempDir()
	run(t, "unzip", "-q", "-d", unpacked, dist(t, "marquee-boot-files.zip"), "bcm2711-*.dtb", "bcm2712*.dtb", "config.txt")
	files, err := os.ReadDir(unpacked)
	check(t, err)
	for _, file := range files {
		card.copy(filepath.Join(unpacked, file.Name()), file.Name())
	}
	g = card.powerOnBare()
	g.await(`Started .*marquee.service`)
	g.expect(runningSlot, "B")
	g.expectScores(append(scores, g.botScore()))
	g.pullPlug()
	if log := card.pi4UBoot(); !strings.Contains(log, "Loading Environment from FAT... OK") || strings.Contains(log, "U-Boot> ") {
		t.Errorf("a Pi 4's U-Boot missed its environment or stopped for a key:\n%s", log)
	}
}
