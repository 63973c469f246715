//go:build image

package imagetest

import (
	"encoding/base64"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	checkout = "../.."
	cardSize = 4 << 30
	// Where partitions start, as mtools, debugfs and Go want to hear it.
	bootPartition = "@@4M"
	rootA         = "?offset=675282944"
	dataOffset    = (4 + 640 + 2*1200) << 20
	dataType      = 498 // the byte of the table that gives the data partition's type
)

// rigUnit reaches systemd as a credential on the kernel's command line.
const rigUnit = `[Unit]
Before=marquee.service
[Service]
Type=forking
GuessMainPID=no
TimeoutSec=infinity
ExecStart=sh /boot/firmware/rig.sh
`

const logOptions = "console=ttyAMA0 loglevel=5 systemd.journald.forward_to_console=1"

// These defences against a real processor's leaks are what an emulator is slowest at.
const emulatorOptions = " nokaslr mitigations=off init_on_alloc=0 hardened_usercopy=off cryptomgr.notests"

var (
	// An emulated processor may take a minute to compile the first frame's shaders.
	longWatchdog = credential("unit-dropin.marquee.service", "[Service]\nWatchdogSec=120\n")
	rigOptions   = logOptions + emulatorOptions + " systemd.wants=rig.service" + credential("extra-unit.rig.service", rigUnit) + longWatchdog
)

func credential(name, content string) string {
	return " systemd.set_credential_binary=systemd." + name + ":" + base64.StdEncoding.EncodeToString([]byte(content))
}

// card is a file that stands for an SD card.
type card struct {
	t    *testing.T
	path string
}

// flash writes the built image to a new card, and adds the rig and short settings.
func flash(t *testing.T) card {
	t.Helper()
	return flashFrom(t, dist(t, "marquee.img"))
}

func flashFrom(t *testing.T, image string) card {
	t.Helper()
	c := card{t, filepath.Join(t.TempDir(), "card.img")}
	run(t, "cp", "--sparse=always", image, c.path)
	check(t, os.Truncate(c.path, cardSize))
	c.copy("testdata/rig.sh", "rig.sh")
	c.write("marquee.txt", justBricks)
	c.write("kernel.txt", "kernel_options="+rigOptions+"\r\n")
	return c
}

func (c card) copy(file, name string) {
	c.t.Helper()
	run(c.t, "mcopy", "-o", "-i", c.path+bootPartition, file, "::"+name)
}

func (c card) write(name, content string) {
	c.t.Helper()
	file := filepath.Join(c.t.TempDir(), name)
	check(c.t, os.WriteFile(file, []byte(content), 0o600))
	c.copy(file, name)
}

// dist returns the absolute path of something in the build's output folder.
func dist(t *testing.T, name ...string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(checkout, "dist", filepath.Join(name...)))
	check(t, err)
	return path
}

// debianPackages returns a folder in which the build has unpacked some packages.
func debianPackages(t *testing.T, names string) string {
	t.Helper()
	return script(t, nil, "bash", "-c", `. image-build/lib/common.sh && unpack_debian "$1"`, "-", names)
}

// script runs a command at the top of the checkout.
func script(t *testing.T, environment []string, program string, arguments ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Dir, command.Env = checkout, append(os.Environ(), environment...)
	return output(t, command)
}

func run(t *testing.T, program string, arguments ...string) string {
	t.Helper()
	return output(t, exec.CommandContext(t.Context(), program, arguments...))
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	var complaint strings.Builder
	command.Stderr = &complaint
	said, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &complaint)
	}
	return strings.TrimSpace(string(said))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
