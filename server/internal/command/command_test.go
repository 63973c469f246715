package command

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEveryReleasedCommandFlagAndVariableKeepsItsName(t *testing.T) {
	var offered []string
	var list func(*kong.Node)
	list = func(command *kong.Node) {
		offered = append(offered, command.Path())
		for _, flag := range command.Flags {
			offered = append(offered, strings.TrimSpace(command.Path()+" --"+flag.Name+" "+strings.Join(flag.Envs, " ")))
		}
		for _, child := range command.Children {
			list(child)
		}
	}
	list(newParser(t.Context(), &commands{}, io.Discard, io.Discard).Model.Node)
	for _, released := range []string{
		"--db MARQUEE_DB",
		"serve --listen MARQUEE_LISTEN", "serve --public-url MARQUEE_PUBLIC_URL", "serve --behind-proxy MARQUEE_BEHIND_PROXY",
		"serve --workers MARQUEE_WORKERS", "serve --private-webhooks MARQUEE_PRIVATE_WEBHOOKS",
		"serve --pixeek-listen MARQUEE_PIXEEK_LISTEN", "serve --pixeek-open-scores MARQUEE_PIXEEK_OPEN_SCORES",
		"serve --domain MARQUEE_DOMAIN", "serve --listen-http MARQUEE_LISTEN_HTTP", "serve --acme-url MARQUEE_ACME_URL",
		"venue add --time-zone MARQUEE_TIME_ZONE", "venue list",
		"operator add --venue MARQUEE_VENUE", "operator add --role MARQUEE_ROLE", "operator reset --public-url MARQUEE_PUBLIC_URL",
		"export --venue MARQUEE_VENUE", "export --spreadsheet MARQUEE_SPREADSHEET", "backup", "copy --to MARQUEE_TO",
	} {
		if !slices.Contains(offered, released) {
			t.Errorf("%q is not among %q", released, offered)
		}
	}
}
