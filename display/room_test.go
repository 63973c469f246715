package display_test

import (
	"image"
	"testing"

	"marquee/display"
)

func TestMakingRoomRepaintsOnlyACrowdedAtlas(t *testing.T) {
	for height, repaints := range map[float32]bool{400: false, 600: true} {
		c, paintings := display.NewCanvas(1), 0
		sprite := &display.Sprite{Size: display.V(8, height), Paint: func(picture *image.NRGBA) {
			paintings++
			for i := range picture.Pix {
				picture.Pix[i] = 255
			}
		}}
		c.Prepare(sprite)
		c.MakeRoom()
		c.Prepare(sprite)
		if (paintings == 2) != repaints {
			t.Errorf("a sprite %v high was painted %d times", height, paintings)
		}
	}
}
