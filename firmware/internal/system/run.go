package system

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
)

// Runner runs a program and returns its output. An error carries what the program complained of.
type Runner func(ctx context.Context, program string, arguments ...string) (string, error)

// Run is the real [Runner]. Programs answer in English, so that their words can be recognised.
func Run(ctx context.Context, program string, arguments ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, program, arguments...)
	command.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "LANGUAGE=")
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		return string(output), fmt.Errorf("%s: %w: %s", program, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return string(output), nil
}

// Reboot starts the machine again.
func (run Runner) Reboot(ctx context.Context) error { return run.reach(ctx, "reboot.target") }

// PowerOff shuts the machine down.
func (run Runner) PowerOff(ctx context.Context) error { return run.reach(ctx, "poweroff.target") }

// reach goes to systemd itself. "systemctl reboot" would first ask logind, which the image does not run.
func (run Runner) reach(ctx context.Context, target string) error {
	_, err := run(ctx, "systemctl", "start", "--no-block", "--job-mode=replace-irreversibly", target)
	return err
}
