// Package command is the cabinet's command line, one command to a file. A command's Run
// method may take a context.Context, the Streams, the games.List and a *slog.Logger.
package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"marquee/games"
	"marquee/games/messages"
	"marquee/games/trains"
	"marquee/games/trax"
	"marquee/internal/release"
)

const description = `An arcade cabinet for the Raspberry Pi. With no command it fills the screen; on a desktop, try:

  marquee --windowed
  marquee --windowed --demo `

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Cabinet cabinetCommand `cmd:"" default:"withargs" help:"Be the cabinet; this is what happens with no command."`
	Games   gamesCommand   `cmd:"" help:"List the games and their modes."`
	Sim     simCommand     `cmd:"" help:"Let a bot play with no screen, as fast as it can."`
	Replay  replayCommand  `cmd:"" help:"Play a recorded run again."`
	Scores  scoresCommand  `cmd:"" help:"List every stored score."`
	Sync    syncCommand    `cmd:"" help:"Join the server if need be, and empty the outbox once."`
	Check   checkCommands  `cmd:"" help:"Check a file before copying it to the card."`

	MotorOff motorOffCommand `cmd:"" help:"Stop the motor, put the lamps out and refuse coins, after the cabinet has stopped."`
}

// gameCommands are those that come with a game, for the games that are there.
func gameCommands(installed games.List) (options []kong.Option) {
	if slices.Contains(installed, trains.Game) {
		options = append(options, kong.DynamicCommand("trains", "Run Trains in a terminal.", "", &trainsCommands{}))
	}
	if slices.Contains(installed, trax.Game) {
		options = append(options, kong.DynamicCommand("trax", "Judge, count and play Trax games in standard notation.", "", &traxCommands{}))
	}
	return options
}

type checkCommands struct {
	Level    checkLevelCommand    `cmd:"" help:"Check level files."`
	Brand    checkBrandCommand    `cmd:"" help:"Check an owner's folder with a name, an accent, a logo and slides."`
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
func Main(ctx context.Context, installed games.List, arguments []string, streams Streams) int {
	if err := installed.Check(); err != nil {
		fmt.Fprintln(streams.Err, "marquee:", err)
		return 1
	}
	status := -1
	parser := kong.Must(&commands{}, append(gameCommands(installed),
		kong.Name("marquee"),
		kong.Description(description+installed[0].ID),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": release.Version, "games": strings.Join(installed.IDs(), ", "), "languages": strings.Join(messages.Tags(), ", ")},
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(code int) { status = code }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams, installed, slog.New(slog.NewTextHandler(streams.Err, nil))),
	)...)
	if len(arguments) > 0 && !strings.HasPrefix(arguments[0], "-") {
		parser.Model.DefaultCmd = nil // so that a misspelt command is not taken for the cabinet's argument
		if word := arguments[0]; word == "help" || word == "version" {
			arguments = append(slices.Clone(arguments[1:]), "--"+word)
		}
	}
	chosen, err := parser.Parse(arguments)
	if status >= 0 { // --help or --version has been answered
		return status
	}
	if err != nil {
		err = withHint(err)
	} else {
		err = chosen.Run()
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if err == nil {
		return 0
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(streams.Err, "marquee:", line)
	}
	return 1
}

// withHint adds to a fault in the command line where to read how it goes.
func withHint(err error) error {
	words := []string{"marquee"}
	if fault, ok := errors.AsType[*kong.ParseError](err); ok && fault.Context != nil {
		for _, step := range fault.Context.Path {
			if step.Command != nil && step.Command != step.Command.Parent.DefaultCmd {
				words = append(words, step.Command.Name)
			}
		}
	}
	return fmt.Errorf("%w (see %s --help)", err, strings.Join(words, " "))
}
