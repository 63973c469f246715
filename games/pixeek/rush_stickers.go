package pixeek

import (
	"context"
	"image"
	"slices"

	"marquee/display"
	"marquee/games"
	"marquee/games/pixeek/pictures"
	"marquee/games/pixeek/rules/hunt"
	"marquee/games/pixeek/sticker"
)

const (
	largestSticker = 132 // pixels; the sources have no more detail to give
	stickersInARow = display.PageSize / (largestSticker + 2)
	stickersAtOnce = 6
	noSticker      = pictures.ID(-1)
)

// stickerBook keeps the stickers of this round and the next on the picture page. It paints them in the background.
type stickerBook struct {
	stage *games.Stage
	side  int

	holders [stickersInARow * stickersInARow]pictures.ID // of each place on the page
	entries [hunt.PictureCount]stickerEntry
	now     []pictures.ID // all that this round needs
	wanted  []pictures.ID // those, and then the next round's

	batch   []pictures.ID // the job's own while it runs, as is painted
	painted [stickersAtOnce]sticker.Sticker
	job     func(context.Context) func()
}

type stickerEntry struct {
	source image.Rectangle // empty until it is painted
	drop   float32
}

func newStickerBook(stage *games.Stage, zoom float32) *stickerBook {
	const usualSize = 148 // units
	b := &stickerBook{stage: stage, side: min(max(int(usualSize*zoom*stage.Pictures.Scale()), 16), largestSticker)}
	b.wanted, b.batch = make([]pictures.ID, 0, len(b.holders)), make([]pictures.ID, 0, stickersAtOnce)
	for i := range b.holders {
		b.holders[i] = noSticker
	}
	finish := b.finish
	b.job = func(context.Context) func() {
		b.paintBatch()
		return finish
	}
	return b
}

// order says which rounds to paint for. Stickers of earlier ones stay until their places are needed.
func (b *stickerBook) order(now, next *hunt.Round) {
	b.wanted = appendPictures(b.wanted[:0], now)
	b.now = b.wanted
	b.wanted = appendPictures(b.wanted, next)
}

func appendPictures(ids []pictures.ID, round *hunt.Round) []pictures.ID {
	puzzles := round.Puzzles()
	for i := range puzzles {
		for _, thing := range puzzles[i].Things() {
			if !slices.Contains(ids, thing.Picture) {
				ids = append(ids, thing.Picture)
			}
		}
	}
	return ids
}

func (b *stickerBook) lacks(id pictures.ID) bool { return b.entries[id].source.Empty() }

// ready reports whether this round can be shown.
func (b *stickerBook) ready() bool { return !slices.ContainsFunc(b.now, b.lacks) }

// update starts the next batch once the last is done. Call it once a tick.
func (b *stickerBook) update() {
	if len(b.batch) > 0 {
		return
	}
	for _, id := range b.wanted {
		if b.lacks(id) && len(b.batch) < stickersAtOnce {
			b.batch = append(b.batch, id)
		}
	}
	if len(b.batch) > 0 {
		b.stage.Go(b.job)
	}
}

func (b *stickerBook) paintBatch() {
	for i, id := range b.batch {
		painted, err := sticker.Paint(id, b.side)
		if err != nil {
			panic(err) // the pictures are part of the program
		}
		b.painted[i] = painted
	}
}

func (b *stickerBook) finish() {
	for i, id := range b.batch {
		place := slices.IndexFunc(b.holders[:], func(holder pictures.ID) bool { return !slices.Contains(b.wanted, holder) })
		if b.holders[place] != noSticker {
			b.entries[b.holders[place]] = stickerEntry{}
		}
		corner := image.Pt(place%stickersInARow, place/stickersInARow).Mul(b.side + 2).Add(image.Pt(1, 1))
		b.stage.Pictures.Put(corner, b.painted[i].Image)
		b.holders[place], b.entries[id] = id, stickerEntry{b.painted[i].Image.Rect.Add(corner), b.painted[i].Drop}
	}
	clear(b.painted[:])
	b.batch = b.batch[:0]
}

// draw draws a sticker, if it is painted.
func (b *stickerBook) draw(c *display.Canvas, id pictures.ID, at pose, tint display.Color) {
	if b.lacks(id) {
		return
	}
	if at.mirrored { // only a turned picture may have a negative width
		at.box, at.angle = display.Around(at.box.Centre(), -at.box.W, at.box.H), at.angle+1e-4
	}
	c.Picture(b.entries[id].source, at.box, at.angle, tint)
}
