package command

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"marquee/firmware/internal/store"
)

type scoresCommand struct {
	Data string `required:"" placeholder:"DIR" help:"The cabinet's data folder."`
}

func (c *scoresCommand) Run(ctx context.Context, streams Streams, log *slog.Logger) error {
	// A mistyped folder must not look like a cabinet with no scores.
	if _, err := os.Stat(c.Data); err != nil {
		return fmt.Errorf("the data folder: %w", err)
	}
	kept, err := openStore(ctx, c.Data, log)
	if err != nil {
		return err
	}
	defer kept.Close()
	return kept.EachScore(ctx, func(score store.Score) error { return streams.print(score) })
}

func openStore(ctx context.Context, dir string, log *slog.Logger) (*store.Store, error) {
	kept, err := store.Open(ctx, dir)
	if err == nil && kept.SetAside != "" {
		log.Warn("the database was damaged, and a new one has been started", "damaged", kept.SetAside)
	}
	return kept, err
}
