package helper

import (
	"context"
	"errors"
	"os"
	"strings"

	"marquee/firmware/internal/durable"
	"marquee/firmware/internal/settings"
)

// The image's sshd_config names the same two files.
const (
	authorizedKeysFile = "run/marquee/authorized_keys"
	hostKeyFile        = "var/lib/marquee-system/ssh_host_ed25519_key"
)

// startSSH starts the server if the card holds a public key. Settings made on screen do not count:
// the cabinet's process writes those, and a key opens root's account.
func (m Machine) startSSH(ctx context.Context) error {
	keys := m.imager().keys
	if card, _ := settings.Load(m.Settings); card.SSH.Key != "" { // the cabinet shows the problems
		keys = []string{card.SSH.Key}
	}
	if !m.Image || len(keys) == 0 {
		return nil
	}
	if err := durable.WriteFile(m.path(authorizedKeysFile), []byte(strings.Join(keys, "\n")+"\n")); err != nil {
		return err
	}
	if err := m.makeHostKey(ctx); err != nil {
		return err
	}
	_, err := m.Run(ctx, "systemctl", "start", "--no-block", "ssh.service")
	return err
}

// makeHostKey keeps a sound key, and replaces one that is missing or was cut short by a pulled plug.
func (m Machine) makeHostKey(ctx context.Context) error {
	key := m.path(hostKeyFile)
	if _, err := m.Run(ctx, "ssh-keygen", "-y", "-f", key); err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	if err := os.Remove(key); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if _, err := m.Run(ctx, "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key); err != nil {
		return err
	}
	_, err := m.Run(ctx, "sync", "--file-system", key)
	return err
}
