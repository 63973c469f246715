package command

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"log/slog"
	"os"

	"marquee/display"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/firmware/internal/screens/player"
	"marquee/games"
	"marquee/games/textfile"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
)

type replayCommand struct {
	File       string     `arg:"" help:"A run, as sim --record writes it."`
	Watch      bool       `help:"Show it in a window."`
	Screenshot string     `placeholder:"PNG" help:"Write a picture of the game; it needs no display."`
	At         *uint      `placeholder:"TICK" help:"When to take the picture, at 60 ticks a second; halfway if left out."`
	Size       screenSize `default:"1280x720" placeholder:"WxH" help:"The picture's or the window's size in pixels."`
	Language   string     `default:"en" enum:"${languages}" placeholder:"TAG" help:"The language of either, one of ${languages}."`
}

func (c *replayCommand) Run(ctx context.Context, installed games.List, streams Streams, log *slog.Logger) error {
	if c.At != nil && c.Screenshot == "" {
		return errors.New("--at says when to take a picture; name its file with --screenshot")
	}
	file, err := textfile.ReadPath(c.File, run.MaxBytes)
	if err != nil {
		return err
	}
	recorded, match, err := replay(ctx, installed, file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.Screenshot != "" {
		if err := c.screenshot(match.Game, recorded); err != nil {
			return err
		}
	}
	if c.Watch {
		if err := c.watch(ctx, log, match.Game, recorded); err != nil {
			return err
		}
	}
	return streams.print(newRunLine(match))
}

// watch uses a cabinet of its own, so that it leaves nothing behind and disturbs no real one.
func (c *replayCommand) watch(ctx context.Context, log *slog.Logger, game *games.Game, recorded *run.Run) error {
	scratch, err := os.MkdirTemp("", "marquee-watch-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	window := cabinetCommand{Data: dataFolder(scratch), Windowed: true, Size: c.Size}
	return window.open(ctx, games.List{game}, log, func(arcade *player.Arcade) error {
		arcade.Visitor.Language = c.Language
		return player.Watch(arcade, game, recorded)
	})
}

func replay(ctx context.Context, installed games.List, file []byte) (*run.Run, *playback.Match, error) {
	recorded, err := run.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	game, err := findGame(installed, recorded.Game)
	if err != nil {
		return nil, nil, err
	}
	match, err := playback.Replay(ctx, game, recorded)
	return recorded, match, err
}

func (c *replayCommand) screenshot(game *games.Game, recorded *run.Run) error {
	tick := uint(recorded.Ticks / 2)
	if c.At != nil {
		tick = *c.At
	}
	if tick > uint(recorded.Ticks) {
		return fmt.Errorf("%s: --at %d is past the run's last tick, %d", c.File, tick, recorded.Ticks)
	}
	screen, err := sdlscreen.Open(sdlscreen.Options{Memory: true, Size: image.Point(c.Size)})
	if err != nil {
		return err
	}
	defer screen.Close()
	canvas := display.NewCanvas(1)
	screen.Begin(canvas)
	replay, err := show.NewReplay(game, recorded, canvas, show.Options{Language: c.Language})
	if err != nil {
		return err
	}
	defer replay.Close()
	replay.Seek(int(tick))
	replay.Draw(canvas, 1)
	picture, err := screen.Capture(canvas)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(c.Screenshot, encoded.Bytes(), 0o666)
}
