package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"marquee/display"
	"marquee/firmware/internal/brand"
)

type checkBrandCommand struct {
	Folder string `arg:"" type:"existingdir" help:"The folder that is to be the card's brand."`
}

// Run prints what a cabinet would use even when there are problems, as a cabinet would still start.
func (c *checkBrandCommand) Run(ctx context.Context, streams Streams) error {
	files, problems := brand.Find(os.DirFS(c.Folder))
	text, ofText := files.ReadText(display.NewCanvas(1).CanShow)
	logo, ofLogo := files.ReadLogo(ctx)
	slides, ofSlides := files.ReadSlides(ctx, logo)
	used := struct {
		Name   string   `json:"name"`
		Accent string   `json:"accent"`
		Logo   bool     `json:"logo"`
		Slides []string `json:"slides"`
	}{Name: text.Name, Logo: logo != nil, Slides: []string{}}
	if text.Accent != (display.Color{}) {
		used.Accent = fmt.Sprintf("#%02X%02X%02X", text.Accent.R, text.Accent.G, text.Accent.B)
	}
	for _, slide := range slides {
		used.Slides = append(used.Slides, slide.File)
	}
	return errors.Join(slices.Concat([]error{streams.print(used), ctx.Err()}, problems, ofText, []error{ofLogo}, ofSlides)...)
}
