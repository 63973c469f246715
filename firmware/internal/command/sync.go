package command

import (
	"context"
	"log/slog"

	"marquee/firmware/internal/outbox"
	"marquee/firmware/internal/settings"
)

type syncCommand struct {
	Data     string `required:"" placeholder:"DIR" help:"The cabinet's data folder."`
	Settings string `type:"existingfile" placeholder:"FILE" help:"The settings file that names the server and the join code."`
}

func (c *syncCommand) Run(ctx context.Context, streams Streams, log *slog.Logger) error {
	live := settings.Open(c.Settings, c.Data)
	for _, problem := range live.Problems() {
		log.Warn("a setting is ignored", "problem", problem)
	}
	kept, err := openStore(ctx, c.Data, log)
	if err != nil {
		return err
	}
	defer kept.Close()
	sender := outbox.New(kept, outbox.ConfigOf(live.Settings()))
	sent, err := sender.Once(ctx)
	if err != nil {
		return err
	}
	state := sender.State()
	return streams.print(map[string]any{"venue": state.Venue.Name, "records": sent, "waiting": state.Waiting})
}
