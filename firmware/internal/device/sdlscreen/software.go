package sdlscreen

import "marquee/display"

// SDL's software renderer multiplies a textured triangle's area by its texels' coordinates in 32 bits,
// and reads outside the texture if that overflows. So it is handed large triangles in pieces.

// mostProduct bounds twice a triangle's pixels times its furthest texel. SDL counts in half pixels, and adds two such terms.
const mostProduct = 1 << 31 / 4 / 2

// inPieces returns a batch in which no triangle from some index on is too large. It is valid until the next call.
func (s *Screen) inPieces(batch display.Batch, from int) display.Batch {
	pieces := &s.pieces
	pieces.Vertices = append(pieces.Vertices[:0], batch.Vertices...)
	pieces.Indices = append(pieces.Indices[:0], batch.Indices[:from]...)
	for i := from; i < len(batch.Indices); i += 3 {
		addInPieces(pieces, batch.Indices[i], batch.Indices[i+1], batch.Indices[i+2])
	}
	return *pieces
}

func addInPieces(batch *display.Batch, i, j, k int32) {
	a, b, c := batch.Vertices[i], batch.Vertices[j], batch.Vertices[k]
	furthest := display.PageSize * max(a.UV.X, a.UV.Y, b.UV.X, b.UV.Y, c.UV.X, c.UV.Y)
	if furthest*display.Abs(b.At.Sub(a.At).Normal().Dot(c.At.Sub(a.At))) < mostProduct {
		batch.Indices = append(batch.Indices, i, j, k)
		return
	}
	ab := int32(len(batch.Vertices))
	bc, ca := ab+1, ab+2
	batch.Vertices = append(batch.Vertices, midway(a, b), midway(b, c), midway(c, a))
	for _, piece := range [...][3]int32{{i, ab, ca}, {ab, j, bc}, {ca, bc, k}, {ab, bc, ca}} {
		addInPieces(batch, piece[0], piece[1], piece[2])
	}
}

func midway(a, b display.Vertex) display.Vertex {
	return display.Vertex{At: a.At.Lerp(b.At, 0.5), Color: a.Color.Mix(b.Color, 0.5), UV: a.UV.Lerp(b.UV, 0.5)}
}
