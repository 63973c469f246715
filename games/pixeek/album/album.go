// Package album reads the themes that an operator copies to the card: folders
// of pictures, each named by its word.
package album

import (
	"context"
	"image"
	"image/draw"
	"slices"
	"strings"

	"marquee/display"
	"marquee/games/thumbnail"
)

// Album is one theme's usable pictures.
type Album struct {
	Name     string
	Words    []string // sorted, and all different whatever their case
	pictures []picture
}

type picture struct {
	photo thumbnail.Photo
	name  string // from its file's name, as in "Wings copy"
	word  string // what it shows, as in "Wings"
}

// newAlbum gives each picture its word, in the case in which that first occurs.
func newAlbum(name string, pictures []picture) Album {
	album := Album{Name: name, pictures: pictures}
	spelling := func(word string) (string, bool) {
		first := slices.IndexFunc(pictures, func(p picture) bool { return strings.EqualFold(p.name, word) })
		if first < 0 {
			return "", false
		}
		return pictures[first].name, true
	}
	for i := range pictures {
		for candidate := range originals(pictures[i].name) {
			if word, found := spelling(candidate); found {
				pictures[i].word = word
			}
		}
		album.Words = append(album.Words, pictures[i].word)
	}
	slices.Sort(album.Words)
	album.Words = slices.Compact(album.Words)
	return album
}

// Picture returns one of a word's pictures, chosen by look, or nil if it has none. A saved game may
// ask for "Wings 2" from before "Wings" was added, so a picture answers to its own name too.
func (a Album) Picture(ctx context.Context, word string, look uint64) image.Image {
	choices := slices.DeleteFunc(slices.Clone(a.pictures), func(p picture) bool {
		return !strings.EqualFold(p.word, word) && !strings.EqualFold(p.name, word)
	})
	if len(choices) == 0 {
		return nil
	}
	small, err := choices[look%uint64(len(choices))].photo.Thumbnail(ctx)
	if err != nil {
		return nil
	}
	return withRoundCorners(small)
}

// withRoundCorners lets a turned photo lie larger in its cell.
func withRoundCorners(photo image.Image) *image.NRGBA {
	picture := image.NewNRGBA(photo.Bounds())
	draw.Draw(picture, picture.Rect, photo, image.Point{}, draw.Src)
	box := display.R(0, 0, float32(picture.Rect.Dx()), float32(picture.Rect.Dy()))
	radius := min(box.W, box.H) / 5
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			cover := display.Cover(display.ToBox(display.V(float32(x)+0.5, float32(y)+0.5), box, radius), 1)
			alpha := &picture.Pix[picture.PixOffset(x, y)+3]
			*alpha = uint8(float32(*alpha) * cover)
		}
	}
	return picture
}
