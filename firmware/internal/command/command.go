// Package command is the cabinet's command line, one command to a file. A command's Run
// method may take a context.Context, the Streams and a *slog.Logger.
package command

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"

	"github.com/alecthomas/kong"

	"marquee/internal/release"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Cabinet cabinetCommand `cmd:"" default:"withargs" help:"Be the cabinet; this is what happens with no command."`
	Games   gamesCommand   `cmd:"" help:"List the games and their modes."`
	Sim     simCommand     `cmd:"" help:"Let a bot play with no screen, as fast as it can."`
	Replay  replayCommand  `cmd:"" help:"Play a recorded run again."`
	Scores  scoresCommand  `cmd:"" help:"List every stored score."`
	Sync    syncCommand    `cmd:"" help:"Join the server if need be, and empty the outbox once."`
	Check   checkCommands  `cmd:"" help:"Check a file before copying it to the card."`
	Trains  trainsCommands `cmd:"" help:"Run Trains in a terminal."`
	Trax    traxCommands   `cmd:"" help:"Judge, count and play Trax games in standard notation."`

	MotorOff motorOffCommand `cmd:"" help:"Stop the motor and refuse coins, after the cabinet has stopped."`
}

type checkCommands struct {
	Level    checkLevelCommand    `cmd:"" help:"Check level files."`
	Settings checkSettingsCommand `cmd:"" help:"Check a settings file, and print the settings in effect."`
}

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// print writes a result as one line of JSON.
func (s Streams) print(result any) error {
	encoder := json.NewEncoder(s.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

// Main runs a command line and returns its exit status.
func Main(ctx context.Context, arguments []string, streams Streams) int {
	status := -1
	parser := kong.Must(&commands{},
		kong.Name("marquee"),
		kong.Description("An arcade cabinet for the Raspberry Pi."),
		kong.Vars{"version": release.Version},
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(code int) { status = code }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams, slog.New(slog.NewTextHandler(streams.Err, nil))),
	)
	chosen, err := parser.Parse(arguments)
	if status >= 0 { // --help or --version has been answered
		return status
	}
	if err == nil {
		err = chosen.Run()
	}
	if err != nil {
		fmt.Fprintln(streams.Err, "marquee:", err)
		return 1
	}
	return 0
}
