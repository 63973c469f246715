package update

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
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// cabinet runs build 10 from slot A. Its RAUC takes a bundle's content for its build, and refuses an empty one.
type cabinet struct {
	Updater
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
	c.Updater = Updater{
		Running: Release{Version: "v10", Build: 10}, Booted: slots.A, Card: card,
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
	c.expect(t, "B (1).RAUCB reboot.target", system.Notice{Code: system.UpdateInstalling, Name: "v13"})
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
	c.expect(t, "next.raucb reboot.target", system.Notice{Code: system.UpdateInstalling, Name: "v11"})
}

func TestAReleaseFileOfTheFirstFormatOpens(t *testing.T) {
	if got, err := ReadRelease("testdata/release-1.json"); got != (Release{"1.0.0", 1798200000}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func FuzzAReleaseThatIsReadIsWrittenBackTheSame(f *testing.F) {
	f.Add([]byte(`{"format": 1, "version": "1.0.0", "build": "17"}`))
	f.Add([]byte(`{"format": 2, "build": 17}`))
	path := filepath.Join(f.TempDir(), "release.json")
	f.Fuzz(func(t *testing.T, file []byte) {
		check(t, os.WriteFile(path, file, 0o600))
		release, err := ReadRelease(path)
		if err != nil {
			return
		}
		check(t, release.write(path))
		if again, err := ReadRelease(path); again != release {
			t.Errorf("%v came back as %v, %v", release, again, err)
		}
	})
}

func FuzzOnlyAManifestWithALaterBuildIsInstalled(f *testing.F) {
	f.Add("11")
	f.Add("-11")
	f.Add(`11", "build": "9`)
	f.Fuzz(func(t *testing.T, build string) {
		c := newCabinet(t, map[string]string{"a.raucb": build})
		check(t, c.Install(t.Context(), c.folder))
		if installed, _ := ReadRelease(c.Record); (c.done != nil) != (installed.Build > c.Running.Build) {
			t.Errorf("did %q and recorded %v", c.done, installed)
		}
	})
}

// newKeyPair returns a certificate and its key in PEM.
func newKeyPair(tb testing.TB) (certificate, key string) {
	tb.Helper()
	public, private, err := ed25519.GenerateKey(rand.Reader)
	check(tb, err)
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private)
	check(tb, err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))
}

func FuzzAKeyringHoldsNothingButCertificates(f *testing.F) {
	certificate, key := newKeyPair(f)
	f.Add(key + certificate)
	f.Add(strings.ReplaceAll(certificate, "CERTIFICATE", "PUBLIC KEY"))
	f.Add(strings.Replace(certificate, "\n", "\nComment: mine\n\n", 1))
	path := filepath.Join(f.TempDir(), "certificate.pem")
	f.Fuzz(func(t *testing.T, file string) {
		check(t, os.WriteFile(path, []byte(file), 0o600))
		keyring, _ := readCertificates(path)
		for len(keyring) > 0 {
			var block *pem.Block
			block, keyring = pem.Decode(keyring)
			if block == nil || block.Type != "CERTIFICATE" || len(block.Headers) > 0 {
				t.Fatalf("OpenSSL would stumble over %+v", block)
			}
			_, err := x509.ParseCertificate(block.Bytes)
			check(t, err)
		}
	})
}

func TestTheKeyringTakesCertificatesAsEditorsSaveThemAndNothingElse(t *testing.T) {
	clean, key := newKeyPair(t)
	folder := t.TempDir()
	sources := []string{filepath.Join(folder, "missing")}
	for index, content := range []string{clean[:100], "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), key + clean} {
		sources = append(sources, filepath.Join(folder, fmt.Sprint(index)))
		check(t, os.WriteFile(sources[index+1], []byte(content), 0o600))
	}
	keyring := filepath.Join(folder, "keyring")
	check(t, WriteKeyring(keyring, sources...))
	if got, _ := os.ReadFile(keyring); string(got) != clean+clean {
		t.Errorf("got:\n%s", got)
	}
}
