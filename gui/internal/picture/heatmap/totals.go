package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// TotalsHeight is the height that suits a [Totals], at the usual size of type.
const TotalsHeight = 28

// Totals draws the caption of a move, and a bar that shows how much is on the
// board, has arrived and has fallen.
type Totals struct {
	Theme   *palette.Theme
	Problem engine.Problem
	Move    int
	Totals  engine.Totals
	// Backward has a caption of its own, and a bar of the answer alone.
	Direction result.Direction
	Blank     bool    // leave the numbers out, for a reader to fill in
	TypeScale float64 // 0 means 1
}

// Caption returns the words that Draw writes.
func (t Totals) Caption() string {
	const gap = "__________"
	switch {
	case t.Blank && t.Direction == result.Forward:
		return "After move " + format.Grouped(t.Move) + ": " + gap + " on the board"
	case t.Blank:
		return "With " + format.Count(t.Move, "move") + " left: " + gap + " from " + t.Problem.Start.String()
	case t.Direction == result.Forward:
		return format.Caption(t.Problem, t.Move, t.Totals)
	}
	answer := startAnswer(t.Problem, t.Move, t.Totals)
	return "With " + format.Count(t.Move, "move") + " left: " + answer.Decimal(4).String() + " from " + t.Problem.Start.String()
}

// Draw draws the caption with the bar beside it or, if r is high enough for
// two lines, under it.
func (t Totals) Draw(s surface.Surface, r surface.Rect) {
	em := surface.TypeScale(t.TypeScale)
	caption, style := t.Caption(), surface.Style{Size: 14 * em, Bold: true, Color: t.Theme.Text}
	if r.H >= 1.4*TotalsHeight*em {
		s.Text(surface.Pt(r.X, r.Center().Y-9*em), caption, style.Fit(caption, r.W))
		t.drawBar(s, surface.Box(r.X, r.Center().Y+7*em, r.W, 8*em))
		return
	}
	// The bar begins after the longest caption likely, so that it stays put from move to move.
	longest := "After move " + format.Grouped(t.Problem.Moves) + ": ≈ 0.0001234 on the board"
	if len(t.Problem.Targets) > 0 && t.Direction == result.Forward {
		longest += ", ≈ 0.001234 arrived"
	}
	words, bar := r.SplitLeft(min(max(style.Width(longest), style.Width(caption))+14*em, 0.8*r.W))
	s.Text(surface.Pt(r.X, r.Center().Y), caption, style.Fit(caption, words.W-12*em))
	t.drawBar(s, surface.Around(bar.Center(), bar.W, 10*em))
}

func (t Totals) drawBar(s surface.Surface, r surface.Rect) {
	if t.Blank {
		surface.Outline(s, r, r.H/2, 1, t.Theme.Line)
		return
	}
	type part struct {
		chance engine.Chance
		color  surface.Color
	}
	fallen := surface.Mix(t.Theme.Background, t.Theme.Fallen, 0.5)
	parts := []part{{t.Totals.OnBoard, t.Theme.Accent}, {t.Totals.Arrived, t.Theme.Arrived}, {t.Totals.Fallen, fallen}}
	if t.Direction == result.Backward {
		parts = []part{{t.Totals.Answer, t.Theme.Accent}, {engine.NewChance(1-t.Totals.Answer.Float64(), 0), t.Theme.Line}}
	}
	// Whatever is not 0 gets a sliver, and a gap parts it from the next.
	const sliver, gap = 3, 2
	spare := r.W + gap
	for _, p := range parts {
		if !p.chance.IsZero() {
			spare -= sliver + gap
		}
	}
	x := r.X
	for _, p := range parts {
		if !p.chance.IsZero() {
			width := sliver + spare*p.chance.Float64()
			s.Clip(surface.Box(x, r.Y, width, r.H), func() { s.Rect(r, r.H/2, p.color) })
			x += width + gap
		}
	}
}
