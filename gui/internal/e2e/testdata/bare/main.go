// Command bare is the yardstick for the window's speed: a Fyne window of the
// same size that does nothing but repaint one raster, as often as Fyne allows.
package main

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
)

func main() {
	var picture image.RGBA
	var shade byte
	raster := canvas.NewRaster(func(width, height int) image.Image {
		if size := image.Rect(0, 0, width, height); picture.Rect != size {
			picture = *image.NewRGBA(size)
		}
		shade++
		for filled := copy(picture.Pix, []byte{shade, 80, 160, 255}); filled < len(picture.Pix); filled *= 2 {
			copy(picture.Pix[filled:], picture.Pix[:filled])
		}
		return &picture
	})
	raster.ScaleMode = canvas.ImageScalePixels

	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("knightwalk.bare").NewWindow("Bare")
	window.SetPadded(false)
	window.SetContent(raster)
	window.Resize(fyne.NewSize(1280, 800))
	fyne.NewAnimation(time.Hour, func(float32) { raster.Refresh() }).Start()
	window.ShowAndRun()
}
