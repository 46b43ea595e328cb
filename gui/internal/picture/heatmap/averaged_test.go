package heatmap

import (
	"bytes"
	"image"
	"testing"

	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/picturetest"
	"knightwalk/gui/internal/picture/surface"
)

func TestAveragedSquaresAreNotBlended(t *testing.T) {
	p := picturetest.Rectangular(700, 700, 42)
	before, now, after := picturetest.FrameAt(t, p, 40), picturetest.FrameAt(t, p, 41), picturetest.FrameAt(t, p, 42)
	pixels := func(b *Board) []byte {
		img := image.NewRGBA(image.Rect(0, 0, 500, 400))
		s := surface.NewPixels(img, 1)
		b.Draw(s, s.Bounds())
		return img.Pix
	}
	blended := pixels(&Board{Theme: palette.Dark, Grid: before, Next: now, After: after, Mix: 0.5, Blend: true})
	if !bytes.Equal(blended, pixels(&Board{Theme: palette.Dark, Grid: now})) {
		t.Error("fast play shows more than the one move")
	}
	if bytes.Equal(blended, pixels(&Board{Theme: palette.Dark, Grid: before})) {
		t.Error("neighbouring moves look alike, so this test shows nothing")
	}
}
