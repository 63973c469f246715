package display_test

import (
	"testing"

	"marquee/display"
)

func TestSceneryStaysInsideTheClipAndNeedsNoTexture(t *testing.T) {
	c, clip := display.NewCanvas(1), display.R(100, 100, 300, 200)
	c.Clip(clip)
	c.Sky(display.Whole, display.Red, display.Green, display.Cyan)
	c.Ridge(display.R(0, 0, 900, 280), 20, display.Red, display.Green, func(across float32) float32 { return across })
	c.Cloud(clip.Scaled(1.2), display.White, display.Black)
	c.Rays(clip.At(0.9, 0.9), 800, 7, 1, display.White)
	c.Stars(clip, 200, 3, display.V(9, 9), display.White)
	batch := c.Batch(display.Back)
	for _, vertex := range batch.Vertices {
		if !clip.Inset(-0.01).Contains(vertex.At) {
			t.Fatalf("a corner lies at %v", vertex.At)
		}
	}
	if plain := c.Plain(); plain == 0 || plain != len(batch.Indices) {
		t.Errorf("%d of %d indices are plain", plain, len(batch.Indices))
	}
}

func TestLetteringFitsItsBoxWhateverItsShape(t *testing.T) {
	for _, box := range []display.Rect{display.R(50, 50, 600, 60), display.R(50, 50, 200, 500)} {
		c := display.NewCanvas(1)
		c.Lettering("BRICKS", box, display.Letters{Top: display.White, Bottom: display.Pink, Edge: display.Black, Slant: 0.2, Depth: 0.06})
		vertices := c.Batch(display.Back).Vertices
		if len(vertices) == 0 {
			t.Fatal("nothing is drawn")
		}
		for _, vertex := range vertices {
			if !box.Inset(-2).Contains(vertex.At) {
				t.Errorf("in %v a corner lies at %v", box, vertex.At)
			}
		}
	}
}

func TestAVeilShadesWhatLiesUnderItAndCoversNothingTwice(t *testing.T) {
	c, box := display.NewCanvas(1), display.R(300, 200, 400, 100)
	c.Veil(box, display.Black.Fade(0.5))
	c.Sky(display.Whole, display.White, display.White)
	batch, areas := c.Batch(display.Back), map[uint8]float32{}
	for i := 0; i < len(batch.Indices); i += 3 {
		a, b, d := batch.Vertices[batch.Indices[i]], batch.Vertices[batch.Indices[i+1]], batch.Vertices[batch.Indices[i+2]]
		areas[a.Color.R] += display.Abs(b.At.Sub(a.At).Normal().Dot(d.At.Sub(a.At))) / 2
	}
	if under := box.W * box.H; display.Abs(areas[127]-under) > 1 || display.Abs(areas[255]+under-display.Width*display.Height) > 1 {
		t.Errorf("the areas of each shade are %v", areas)
	}
}
