package update_test

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"marquee/firmware/internal/system"
	"marquee/firmware/internal/system/slots"
	"marquee/firmware/internal/system/update"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cabinet runs build 10 from slot A. Its RAUC takes a bundle's content for its build, and refuses an empty one.
type cabinet struct {
	update.Updater
	folder string
	done   []string
}

func newCabinet(t *testing.T, bundles map[string]string) *cabinet {
	t.Helper()
	card, err := os.Create(filepath.Join(t.TempDir(), "card"))
	check(t, err)
	t.Cleanup(func() { card.Close() })
	check(t, card.Truncate(4<<20))
	c := &cabinet{folder: t.TempDir()}
	c.Updater = update.Updater{
		Running: update.Release{Version: "v10", Build: 10}, Booted: slots.A, Card: card,
		Record: filepath.Join(t.TempDir(), "installed.json"), Notices: system.Board(t.TempDir()), Run: c.run,
	}
	for name, build := range bundles {
		check(t, os.WriteFile(filepath.Join(c.folder, name), []byte(build), 0o600))
	}
	return c
}

func (c *cabinet) run(_ context.Context, _ string, arguments ...string) (string, error) {
	last := arguments[len(arguments)-1]
	if arguments[0] != "info" {
		c.done = append(c.done, filepath.Base(last))
		if strings.Contains(last, "torn") {
			return "", errors.New("write error")
		}
		return "", nil
	}
	build, err := os.ReadFile(last)
	if len(build) == 0 {
		return "", errors.Join(err, errors.New("signature verification failed"))
	}
	return fmt.Sprintf(`{"compatible": "x", "version": "v%s", "build": "%[1]s"}`, build), nil
}

func (c *cabinet) expect(t *testing.T, done string, notices ...system.Notice) {
	t.Helper()
	c.done = nil
	err := c.Install(t.Context(), c.folder)
	if got := strings.Join(c.done, " "); got != done || !slices.Equal(c.Notices.Read(), notices) {
		t.Errorf("did %q and said %v (%v), want %q and %v", got, c.Notices.Read(), err, done, notices)
	}
}

func TestTheNewestBundleIsInstalledAndNotAgainAfterARollback(t *testing.T) {
	c := newCabinet(t, map[string]string{"a.raucb": "11", "B (1).RAUCB": "13", "c.raucb": "12", "._d.raucb": "", "e.txt": "14"})
	c.expect(t, "B (1).RAUCB reboot", system.Notice{Code: system.UpdateInstalling, Name: "v13"})
	c.expect(t, "", system.Notice{Code: system.UpdateRolledBack, Name: "v13"})
}

func TestTheRunningReleaseAndOlderOnesAreLeftAlone(t *testing.T) {
	newCabinet(t, map[string]string{"old.raucb": "9", "same.raucb": "10"}).expect(t, "")
}

func TestARefusedBundleIsNamed(t *testing.T) {
	newCabinet(t, map[string]string{"odd.raucb": ""}).expect(t, "", system.Notice{Code: system.UpdateRefused, Name: "odd.raucb"})
}

func TestAFailedInstallDoesNotRebootAndIsTriedAgain(t *testing.T) {
	c := newCabinet(t, map[string]string{"torn.raucb": "11"})
	for range 2 {
		c.expect(t, "torn.raucb", system.Notice{Code: system.UpdateFailed, Name: "torn.raucb"})
	}
}

func TestNothingOverwritesTheProvenSlotDuringATrial(t *testing.T) {
	c := newCabinet(t, map[string]string{"next.raucb": "11"})
	check(t, slots.Write(c.Card, slots.State{Good: slots.B, Trial: slots.A}))
	c.expect(t, "")
	check(t, c.Keep())
	c.expect(t, "next.raucb reboot", system.Notice{Code: system.UpdateInstalling, Name: "v11"})
}

func TestTheKeyringTakesCertificatesAsEditorsSaveThemAndNothingElse(t *testing.T) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	check(t, err)
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private)
	check(t, err)
	clean := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	key := string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))

	folder := t.TempDir()
	sources := []string{filepath.Join(folder, "missing")}
	for index, content := range []string{clean[:100], "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), key + clean} {
		sources = append(sources, filepath.Join(folder, fmt.Sprint(index)))
		check(t, os.WriteFile(sources[index+1], []byte(content), 0o600))
	}
	keyring := filepath.Join(folder, "keyring")
	check(t, update.WriteKeyring(keyring, sources...))
	if got, _ := os.ReadFile(keyring); string(got) != clean+clean {
		t.Errorf("got:\n%s", got)
	}
}
