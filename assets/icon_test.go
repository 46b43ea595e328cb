package assets

import (
	"bytes"
	"image/png"
	"testing"
)

func TestIconIs512PixelsSquare(t *testing.T) {
	icon, err := png.DecodeConfig(bytes.NewReader(Icon()))
	if err != nil || icon.Width != 512 || icon.Height != 512 {
		t.Errorf("the icon is %d×%d, %v", icon.Width, icon.Height, err)
	}
}
