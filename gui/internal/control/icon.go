package control

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// An Icon is SVG path data on a 24×24 grid, drawn as a rounded line.
type Icon string

// The icons.
const (
	IconPlay     Icon = "M9 6L18 12L9 18ZM11 10L14 12L11 14ZM10 8L16 12L10 16Z"
	IconPause    Icon = "M8 6V18H9.5V6ZM14.5 6V18H16V6Z"
	IconFirst    Icon = "M6 5V19M18 5L11 12L18 19"
	IconLast     Icon = "M18 5V19M6 5L13 12L6 19"
	IconPrevious Icon = "M15.5 5L8.5 12L15.5 19"
	IconNext     Icon = "M8.5 5L15.5 12L8.5 19"
	IconDown     Icon = "M6 9.5L12 15.5L18 9.5"
	IconRight    Icon = "M9.5 6L15.5 12L9.5 18"
	IconClose    Icon = "M6 6L18 18M18 6L6 18"
	IconTick     Icon = "M5 12.5L10 17.5L19 7"
)

// glyph is an image of an icon that is drawn again only when it changes.
type glyph struct {
	image canvas.Image
	drawn string
}

func (g *glyph) show(icon Icon, ink color.Color) *canvas.Image {
	r, green, b, _ := ink.RGBA()
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="%s" fill="none" `+
		`stroke="#%02x%02x%02x" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
		icon, r>>8, green>>8, b>>8)
	if svg != g.drawn {
		// Fyne caches a rasterised SVG by its name, so the name must tell them apart.
		g.drawn, g.image.Resource = svg, fyne.NewStaticResource(svg+".svg", []byte(svg))
		g.image.Refresh()
	}
	return &g.image
}
