// Command marquee-server ranks and verifies the scores of Marquee's cabinets.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"marquee/server/internal/command"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := command.Main(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}
