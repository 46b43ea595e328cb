package picture

import (
	"bytes"
	"image"
	"testing"
)

func TestAveragedSquaresAreNotBlended(t *testing.T) {
	p := rectangular(700, 700, 42)
	before, now, after := frameAt(t, p, 40), frameAt(t, p, 41), frameAt(t, p, 42)
	pixels := func(b *Board) []byte {
		img := image.NewRGBA(image.Rect(0, 0, 500, 400))
		s := NewPixels(img, 1)
		b.Draw(s, s.Bounds())
		return img.Pix
	}
	blended := pixels(&Board{Theme: Dark, Grid: before, Next: now, After: after, Mix: 0.5, Blend: true})
	if !bytes.Equal(blended, pixels(&Board{Theme: Dark, Grid: now})) {
		t.Error("fast play shows more than the one move")
	}
	if bytes.Equal(blended, pixels(&Board{Theme: Dark, Grid: before})) {
		t.Error("neighbouring moves look alike, so this test shows nothing")
	}
}
