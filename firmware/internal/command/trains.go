package command

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/mattn/go-isatty"

	"marquee/games/trains"
	"marquee/internal/trains/console"
)

type trainsCommands struct {
	Console trainsConsoleCommand `cmd:"" help:"Read commands from standard input, and print what happens on the railway."`
}

type trainsConsoleCommand struct{}

func (trainsConsoleCommand) Run(ctx context.Context, streams Streams) error {
	signal.Reset(os.Interrupt, syscall.SIGTERM) // Ctrl+C must end a wait for input
	file, isFile := streams.In.(*os.File)
	return console.Run(ctx, trains.Game, streams.In, streams.Out, isFile && isatty.IsTerminal(file.Fd()))
}
