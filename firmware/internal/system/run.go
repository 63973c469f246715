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
