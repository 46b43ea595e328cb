package surface

import (
	"cmp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"knightwalk/assets"
)

// An Align says which part of a line of text lies at its point.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// A Style says how text looks.
type Style struct {
	Size  float64 // the font's size, in units
	Bold  bool
	Align Align
	Color Color
}

// CapHeight is the height of digits and capitals, as a share of the size.
const CapHeight = 0.727

// Width returns the length of a line of text, the same on every surface.
func (s Style) Width(text string) float64 {
	face, width := typefaceOf(s.Bold), 0.0
	for _, r := range text {
		width += face.advance(r)
	}
	return width * s.Size
}

// Fit returns the style, made smaller if the text would be wider than width.
func (s Style) Fit(text string, width float64) Style {
	if natural := s.Width(text); natural > width {
		s.Size *= max(width, 0) / natural
	}
	return s
}

// Shorten cuts text that is wider than width, and ends it with "…".
func (s Style) Shorten(text string, width float64) string {
	if s.Width(text) <= width {
		return text
	}
	if s.Width("…") > width {
		return ""
	}
	return strings.TrimRight(text[:s.fitting(text, width-s.Width("…"))], " ") + "…"
}

// fitting returns the length in bytes of the longest beginning that fits.
func (s Style) fitting(text string, width float64) int {
	face := typefaceOf(s.Bold)
	for i, r := range text {
		if width -= face.advance(r) * s.Size; width < 0 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks text into lines no wider than width, at spaces and line ends.
// A word too long for a line is shortened.
func (s Style) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for _, word := range strings.FieldsFunc(paragraph, func(r rune) bool { return r != '\u00a0' && unicode.IsSpace(r) }) {
			switch {
			case line == "":
				line = s.Shorten(word, width)
			case s.Width(line+" "+word) <= width:
				line += " " + word
			default:
				lines, line = append(lines, line), s.Shorten(word, width)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Leading returns the distance from one line of a paragraph to the next.
func (s Style) Leading() float64 { return 1.4 * s.Size }

// Paragraph writes text from the top of r, wrapped to its width, and returns
// the height that it took.
func Paragraph(s Surface, r Rect, text string, style Style) float64 {
	lines := style.Wrap(text, r.W)
	for i, line := range lines {
		s.Text(Point{r.X + r.W*style.Align.share(), r.Y + (float64(i)+0.5)*style.Leading()}, line, style)
	}
	return float64(len(lines)) * style.Leading()
}

// share returns how much of a line lies to the left of its point.
func (a Align) share() float64 { return float64(a) / 2 }

// Origin returns the left end of the baseline of text written at a point.
func (s Style) Origin(at Point, text string) Point {
	if s.Align != Left {
		at.X -= s.Width(text) * s.Align.share()
	}
	return Point{at.X, at.Y + s.Size*CapHeight/2}
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style { s.Align = a; return s }

// Colored returns the style in another colour.
func (s Style) Colored(c Color) Style { s.Color = c; return s }

// A typeface is one weight of the built-in font. It is read-only.
type typeface struct {
	font     *sfnt.Font
	advances []float32 // by character, as a share of the size; 0 where it is missing
}

// missing stands in for a character that the font lacks.
const missing = '?'

var (
	regular = sync.OnceValue(func() *typeface { return loadTypeface(assets.RegularFont()) })
	bold    = sync.OnceValue(func() *typeface { return loadTypeface(assets.BoldFont()) })
)

func typefaceOf(isBold bool) *typeface {
	if isBold {
		return bold()
	}
	return regular()
}

func loadTypeface(data []byte) *typeface {
	const characters = 0x2800 // the font has none beyond the dingbats
	parsed, err := sfnt.Parse(data)
	if err != nil {
		panic(err) // the font is built in, and tested
	}
	face := &typeface{parsed, make([]float32, characters)}
	var buffer sfnt.Buffer
	em := fixed.Int26_6(parsed.UnitsPerEm())
	for r := range face.advances {
		if index, err := parsed.GlyphIndex(&buffer, rune(r)); err == nil && index != 0 {
			if advance, err := parsed.GlyphAdvance(&buffer, index, em, font.HintingNone); err == nil {
				face.advances[r] = float32(advance) / float32(em)
			}
		}
	}
	return face
}

// known returns r, or its stand-in if the font lacks it.
func (f *typeface) known(r rune) rune {
	if r < 0 || int(r) >= len(f.advances) || f.advances[r] == 0 {
		return missing
	}
	return r
}

// CanWrite reports whether the built-in font has every letter of text.
func CanWrite(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return regular().known(r) != r && !unicode.IsSpace(r) })
}

func (f *typeface) advance(r rune) float64 { return float64(f.advances[f.known(r)]) }

// outline returns a character's shape at a size, with its origin at 0,0.
func (f *typeface) outline(r rune, size float64) Path {
	var buffer sfnt.Buffer
	var p Path
	index, err := f.font.GlyphIndex(&buffer, f.known(r))
	if err != nil {
		return p
	}
	segments, err := f.font.LoadGlyph(&buffer, index, fixed.Int26_6(size*64+0.5), nil)
	if err != nil {
		return p
	}
	var pen Point
	for _, s := range segments {
		arg := func(i int) Point { return Point{float64(s.Args[i].X) / 64, float64(s.Args[i].Y) / 64} }
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			p.MoveTo(arg(0))
		case sfnt.SegmentOpLineTo:
			p.LineTo(arg(0))
		case sfnt.SegmentOpQuadTo:
			p.CurveTo(pen.Part(arg(0), 2.0/3), arg(1).Part(arg(0), 2.0/3), arg(1))
		case sfnt.SegmentOpCubeTo:
			p.CurveTo(arg(0), arg(1), arg(2))
		}
		pen = p.segments[len(p.segments)-1].to
	}
	return p
}

// LabelSize is the size of small labels, at the usual size of type.
const LabelSize = 12

// TypeScale reads a field TypeScale, in which 0 means 1.
func TypeScale(field float64) float64 { return cmp.Or(field, 1) }
