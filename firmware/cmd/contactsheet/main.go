// Command contactsheet lets a bot play a game, and writes a sheet with a picture of it every so many seconds.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log"
	"os"
	"slices"

	"golang.org/x/image/draw"

	"marquee/display"
	"marquee/display/vision"
	"marquee/firmware/internal/device/sdlscreen"
	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/playback"
	"marquee/internal/run"
	"marquee/internal/show"
)

var (
	gameID     = flag.String("game", "bricks", "the game")
	modeID     = flag.String("mode", "", "its mode (default the featured one)")
	difficulty = flag.String("difficulty", games.Easy, "the difficulty")
	seed       = flag.Uint64("seed", 1, "the seed")
	novice     = flag.Bool("novice", false, "the novice plays, and not the expert")
	language   = flag.String("language", "en", "the language")
	size       = flag.String("size", "1280x720", "the screen's pixels")
	from       = flag.Float64("from", 5, "the second of the first picture")
	every      = flag.Float64("every", 15, "the seconds between pictures")
	count      = flag.Int("count", 12, "the most pictures")
	columns    = flag.Int("columns", 3, "the pictures in a row")
	shrink     = flag.Int("shrink", 2, "what the pictures' size is divided by")
	sight      = flag.String("vision", "full", "or protanopia, deuteranopia, tritanopia or achromatopsia")
	output     = flag.String("o", "sheet.png", "the file to write")
)

func main() {
	flag.Parse()
	if err := writeSheet(); err != nil {
		log.Fatal(err)
	}
}

func writeSheet() error {
	game, found := games.List(catalog.All()).Find(*gameID)
	if !found {
		return fmt.Errorf("there is no game %q", *gameID)
	}
	recorded, err := play(game)
	if err != nil {
		return err
	}
	pictures, err := photograph(game, recorded)
	if err != nil {
		return err
	}
	sheet := tile(pictures)
	if err := recolour(sheet); err != nil {
		return err
	}
	file, err := os.Create(*output)
	if err != nil {
		return err
	}
	defer file.Close()
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, sheet)
}

func play(game *games.Game) (*run.Run, error) {
	setup := games.Setup{Mode: cmp.Or(*modeID, game.Featured().ID), Difficulty: *difficulty, Seed: *seed}
	match, err := playback.Start(game, run.Header{ID: run.NewID(), Setup: setup})
	if err != nil {
		return nil, err
	}
	skill := games.Expert
	if *novice {
		skill = games.Novice
	}
	file, err := match.Simulate(context.Background(), match.Bots(skill))
	if err != nil {
		return nil, err
	}
	fmt.Printf("%d points in %.0f s\n", match.Result().Score(), games.Seconds(match.Ticks))
	return run.Decode(file)
}

func photograph(game *games.Game, recorded *run.Run) (pictures []*image.NRGBA, err error) {
	var panel image.Point
	if _, err := fmt.Sscanf(*size, "%dx%d", &panel.X, &panel.Y); err != nil {
		return nil, fmt.Errorf("-size: %w", err)
	}
	screen, err := sdlscreen.Open(sdlscreen.Options{Memory: true, Size: panel})
	if err != nil {
		return nil, err
	}
	defer screen.Close()
	canvas := display.NewCanvas(1)
	screen.Begin(canvas)
	replay, err := show.NewReplay(game, recorded, canvas, show.Options{Language: *language})
	if err != nil {
		return nil, err
	}
	defer replay.Close()
	for second := *from; len(pictures) == 0 || len(pictures) < *count && replay.Match.Ticks < recorded.Ticks; second += *every {
		replay.Seek(int(second * games.TicksPerSecond))
		screen.Begin(canvas)
		replay.Draw(canvas, 1)
		picture, err := screen.Capture(canvas)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, picture)
	}
	return pictures, nil
}

func tile(pictures []*image.NRGBA) *image.RGBA {
	const gap = 4
	cell := pictures[0].Rect.Size().Div(*shrink)
	across, down := min(*columns, len(pictures)), (len(pictures)+*columns-1) / *columns
	sheet := image.NewRGBA(image.Rect(0, 0, across*(cell.X+gap)-gap, down*(cell.Y+gap)-gap))
	for i, picture := range pictures {
		corner := image.Pt(i%across*(cell.X+gap), i/across*(cell.Y+gap))
		draw.ApproxBiLinear.Scale(sheet, image.Rectangle{Max: cell}.Add(corner), picture, picture.Rect, draw.Src, nil)
	}
	return sheet
}

func recolour(sheet *image.RGBA) error {
	kind := slices.IndexFunc(vision.Kinds, func(k vision.Kind) bool { return k.Name == *sight })
	if kind < 0 {
		return fmt.Errorf("there is no vision %q", *sight)
	}
	for y := 0; kind > 0 && y < sheet.Rect.Dy(); y++ {
		for x := range sheet.Rect.Dx() {
			sheet.SetRGBA(x, y, color.RGBA(vision.Kinds[kind].See(display.Color(sheet.RGBAAt(x, y)))))
		}
	}
	return nil
}
