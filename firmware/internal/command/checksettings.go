package command

import (
	"errors"

	"marquee/firmware/internal/settings"
)

type checkSettingsCommand struct {
	File        string `arg:"" help:"A settings file such as marquee.txt."`
	ShowSecrets bool   `help:"Print passwords, the PIN and the join code too."`
}

// Run prints what a cabinet would use even when there are problems, as a cabinet would still start.
func (c *checkSettingsCommand) Run(streams Streams) error {
	inEffect, problems := settings.Load(c.File)
	err := streams.print(inEffect.Report(c.ShowSecrets))
	for _, problem := range problems {
		err = errors.Join(err, problem)
	}
	return err
}
