package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/picturetest"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

func figureOf(tb testing.TB, p engine.Problem, panels int) *Figure {
	tb.Helper()
	answer := format.TotalsOf(picturetest.FrameAt(tb, p, p.Moves).Totals(), p, p.Moves).Answer
	f := &Figure{Theme: palette.Paper, Problem: p, Answer: &answer}
	for move := p.Moves - panels + 1; move <= p.Moves; move++ {
		f.Panels = append(f.Panels, result.Frame{Frame: picturetest.FrameAt(tb, p, move)})
	}
	return f
}

// svgTexts parses an SVG document, and returns the text in it.
func svgTexts(t *testing.T, document []byte) []string {
	t.Helper()
	var texts []string
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
}

func TestFigureStandsAlone(t *testing.T) {
	f := figureOf(t, picturetest.ThreeByThree, 1)
	for _, f.Worksheet = range []bool{false, true} {
		var out bytes.Buffer
		if err := f.WriteSVG(&out, 800); err != nil {
			t.Fatal(err)
		}
		texts := svgTexts(t, out.Bytes())
		if !slices.Contains(texts, "3×3, 2 moves from (0,0)") {
			t.Errorf("no title in %q", texts)
		}
		for _, result := range []string{"1/16 = 0.0625", "After move 2: 0.0625 on the board", "0.03125", "Chance"} {
			if slices.Contains(texts, result) == f.Worksheet {
				t.Errorf("worksheet %v: %q in %q", f.Worksheet, result, texts)
			}
		}
	}
}

func TestFigureTextStaysApartAndInside(t *testing.T) {
	varied := engine.Classic(8, 12, 4, 4)
	varied.Holes, varied.Targets = []engine.Area{picturetest.Only(1, 1)}, []engine.Area{picturetest.Only(6, 6)}
	for _, p := range []engine.Problem{varied, picturetest.Rectangular(8, 50, 12), picturetest.Rectangular(60, 3, 12)} {
		for _, panels := range []int{1, 2, 5, 12} {
			f := figureOf(t, p, panels)
			w, h := f.Size()
			s := picturetest.NewSheet(palette.Paper, w, h, 0.5)
			f.draw(s)
			s.CheckTexts(t)
		}
	}
}

func TestSVGTextStaysText(t *testing.T) {
	const text = `</text><b a="1">& more`
	var out bytes.Buffer
	s := surface.NewSVG(&out, 100, 100, 1, text)
	s.Text(surface.Point{}, text, surface.Style{Size: 10})
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(svgTexts(t, out.Bytes()), ""); strings.Count(got, text) != 2 {
		t.Errorf("read back %q", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestVectorsStaySmallAndReportFailure(t *testing.T) {
	f := figureOf(t, engine.Classic(400, 60, 200, 200), 1)
	for start, write := range map[string]func(io.Writer, int) error{"<?xml": f.WriteSVG, "%PDF-": f.WritePDF} {
		var out bytes.Buffer
		if err := write(&out, 800); err != nil || !bytes.HasPrefix(out.Bytes(), []byte(start)) || out.Len() > 300_000 {
			t.Errorf("%s: %d bytes, %v", start, out.Len(), err)
		}
		if err := write(fullDisk{}, 800); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s on a full disk: %v", start, err)
		}
	}
}
