package figure

// A Page is the paper that a figure is laid out on. On the zero Page a figure is
// as large as its boards.
type Page struct {
	name          string
	width, height float64 // in units
}

// On paper a unit is small enough for two chessboards side by side to show their values.
const (
	inch       = 112
	millimetre = inch / 25.4
)

// Papers lists the sizes of paper.
func Papers() []Page {
	return []Page{{"a4", 210 * millimetre, 297 * millimetre}, {"letter", 8.5 * inch, 11 * inch}}
}

// IsPaper reports whether the page has a size of its own.
func (p Page) IsPaper() bool { return p != Page{} }

// Size returns the paper's width and height in units.
func (p Page) Size() (w, h float64) { return p.width, p.height }

// Zoom returns the pixels to a unit that give a PDF the paper's size, or else those wanted.
func (p Page) Zoom(wanted float64) float64 {
	if p.IsPaper() {
		return 96.0 / inch
	}
	return wanted
}

// String gives the name that --page takes.
func (p Page) String() string { return p.name }

// Label names the page in a menu.
func (p Page) Label() string {
	return map[string]string{"": "Fit the figure", "a4": "A4", "letter": "US Letter"}[p.name]
}
