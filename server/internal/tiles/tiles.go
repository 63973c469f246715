// Package tiles keeps Pixeek's pictures disguised and encoded, ready to send.
package tiles

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
	"sync"

	"marquee/display"
	"marquee/games"
	"marquee/internal/pixeek/disguise"
	"marquee/internal/pixeek/pictures"
)

const (
	side     = 96 // pixels
	quality  = 80
	variants = 2 // disguises of each picture at each difficulty
)

// Pool makes each tile when it is first asked for. Its size is fixed, and about
// 10 MB when full. The zero value is ready, and safe for concurrent use.
type Pool struct {
	tiles [3][pictures.Count][variants]tile
}

type tile struct {
	once    sync.Once
	encoded string
}

// Image returns a picture in one of its disguises, as a base64 JPEG. The difficulty must be one of games.Difficulties.
func (p *Pool) Image(difficulty string, picture pictures.ID, look uint64) string {
	variant := look % variants
	t := &p.tiles[slices.Index(games.Difficulties(), difficulty)][picture][variant]
	t.once.Do(func() { t.encoded = encode(difficulty, picture, uint64(picture)*variants+variant) })
	return t.encoded
}

// Fill makes every tile, on the caller's one goroutine, unless ctx ends first.
func (p *Pool) Fill(ctx context.Context) {
	for _, difficulty := range slices.Backward(games.Difficulties()) {
		for i := 0; i < pictures.Count*variants && ctx.Err() == nil; i++ {
			p.Image(difficulty, pictures.ID(i/variants), uint64(i))
		}
	}
}

func encode(difficulty string, picture pictures.ID, seed uint64) string {
	original, err := picture.Image()
	if err != nil {
		panic(err) // the pictures are embedded, and a test decodes each one
	}
	disguised := disguise.Choose(difficulty, seed, picture.KeepsColours()).Apply(original, side)
	card := image.NewRGBA(disguised.Rect)
	draw.Draw(card, card.Rect, image.NewUniform(color.NRGBA(display.Raised)), image.Point{}, draw.Src)
	draw.Draw(card, card.Rect, disguised, disguised.Rect.Min, draw.Over)
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, card, &jpeg.Options{Quality: quality}) // a buffer takes every write
	return base64.StdEncoding.EncodeToString(encoded.Bytes())
}
