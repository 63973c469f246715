package brand

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"marquee/display"
	"marquee/games/thumbnail"
)

// Limits of the pictures, besides the decoder's own. A larger picture is shrunk to its side.
const (
	MaxSlides = 20
	LogoSide  = 768
	SlideSide = 1920
)

var logos, slides = thumbnail.Cache{Longest: LogoSide}, thumbnail.Cache{Longest: SlideSide}

// Logo is the owner's logo, without its transparent margins.
type Logo struct {
	Picture *image.NRGBA
	Dark    bool // it would be lost on a dark ground
	photo   thumbnail.Photo
}

// Slide is a picture that has been found good.
type Slide struct {
	File  string
	photo thumbnail.Photo
}

// ReadLogo returns nil where there is no logo. It is slow the first time.
func (f Files) ReadLogo(ctx context.Context) (*Logo, error) {
	if f.logo == "" {
		return nil, nil
	}
	photo, err := logos.Open(ctx, f.folder, f.logo)
	if err != nil {
		return nil, named(f.logo, err)
	}
	decoded, err := photo.Thumbnail(ctx)
	if err != nil {
		return nil, named(f.logo, err)
	}
	ink, dark := survey(decoded)
	if ink.Empty() {
		return nil, named(f.logo, errors.New("it is wholly transparent"))
	}
	picture := image.NewNRGBA(image.Rectangle{Max: ink.Size()})
	draw.Draw(picture, picture.Rect, decoded, ink.Min, draw.Src)
	return &Logo{picture, dark, photo}, nil
}

// ReadSlides shrinks each slide that is new, which takes a Pi seconds, and forgets the copies of pictures that have gone.
func (f Files) ReadSlides(ctx context.Context, logo *Logo) (good []Slide, problems []error) {
	var keep []thumbnail.Photo
	if logo != nil {
		keep = append(keep, logo.photo)
	}
	for _, file := range f.slides {
		if len(good) == MaxSlides {
			problems = append(problems, named(file, fmt.Errorf("this and the later slides are left out; the limit is %d", MaxSlides)))
			break
		}
		photo, err := slides.Open(ctx, f.folder, file)
		switch {
		case ctx.Err() != nil:
			return nil, nil
		case errors.Is(err, thumbnail.ErrNoDecoder):
			return nil, []error{named(file, err)}
		case err == nil:
			good, keep = append(good, Slide{file, photo}), append(keep, photo)
		case len(problems) < maxProblems:
			problems = append(problems, named(file, err))
		}
	}
	slides.Prune(f.folder, keep)
	return good, problems
}

// Load returns the slide, with white or black behind what is transparent, whichever shows the rest.
func (s Slide) Load(ctx context.Context) (*image.NRGBA, error) {
	decoded, err := s.photo.Thumbnail(ctx)
	if err != nil {
		return nil, named(s.File, err)
	}
	flat, opaque := decoded.(*image.RGBA) // as which a PNG with no transparency is decoded
	if !opaque {
		ground := image.Black
		_, dark := survey(decoded)
		if dark {
			ground = image.White
		}
		flat = image.NewRGBA(decoded.Bounds())
		draw.Draw(flat, flat.Rect, ground, image.Point{}, draw.Src)
		draw.Draw(flat, flat.Rect, decoded, image.Point{}, draw.Over)
	}
	return (*image.NRGBA)(flat), nil // the two are alike where all is opaque
}

// survey returns the box round all that can be seen of a picture, and whether that is mostly dark on a transparent ground.
func survey(picture image.Image) (ink image.Rectangle, dark bool) {
	const faintest, darkBelow = 8, 80 // of 255
	bounds := picture.Bounds()
	var inked, darkInk int
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			pixel := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			if pixel.A < faintest {
				continue
			}
			ink, inked = ink.Union(image.Rect(x, y, x+1, y+1)), inked+1
			if color.GrayModel.Convert(color.RGBA{R: pixel.R, G: pixel.G, B: pixel.B, A: 255}).(color.Gray).Y < darkBelow {
				darkInk++
			}
		}
	}
	return ink, inked < bounds.Dx()*bounds.Dy() && 2*darkInk > inked
}

// Sprite shrinks the logo to fit a box of some size, on a screen with so many pixels to a unit.
func (l *Logo) Sprite(most display.Vec, scale float32) *display.Sprite {
	whole := l.Picture.Rect
	fitted := display.R(0, 0, min(most.X*scale, LogoSide), min(most.Y*scale, LogoSide)).Fitted(display.V(float32(whole.Dx()), float32(whole.Dy())))
	small := image.NewNRGBA(image.Rect(0, 0, max(int(fitted.W), 1), max(int(fitted.H), 1)))
	draw.CatmullRom.Scale(small, small.Rect, l.Picture, whole, draw.Src, nil)
	return &display.Sprite{Size: display.V(float32(small.Rect.Dx()), float32(small.Rect.Dy())).Scale(1 / scale), Paint: func(target *image.NRGBA) {
		if target.Rect == small.Rect {
			copy(target.Pix, small.Pix)
		} else { // on another screen than it was made for
			draw.ApproxBiLinear.Scale(target, target.Rect, small, small.Rect, draw.Src, nil)
		}
	}}
}
