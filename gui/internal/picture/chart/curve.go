package chart

import (
	"cmp"
	"iter"
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// A Curve draws the answer against the move, over the track and knob of a
// scrubber. It suits a box about 80 units high.
type Curve struct {
	Theme *palette.Theme
	Moves int // the last move
	Known int // how many moves are computed, counting move 0
	// At returns the answer after a known move. An answer only falls or only
	// rises, so a long curve asks for one move in each pixel.
	At func(move int) engine.Chance
	// Value, if not nil, gives the answer for the read-out, which may then be exact.
	Value func(move int) format.Number
	// End, if not nil, is the answer after the last move, known before those between.
	End  *engine.Chance
	Name string // of what the answer is the chance of
	Note string // written in place of the name and the scale
	Log  bool   // a curve that would lie flat is logarithmic in any case

	Position  float64 // the move under the knob; it may lie between two
	Hovered   *int    // a move to read out
	Focused   bool    // draw a ring round the knob
	TypeScale float64 // 0 means 1
}

// plot returns the box of the curve itself. The track is its bottom edge.
func (c Curve) plot(r surface.Rect) surface.Rect {
	em := surface.TypeScale(c.TypeScale)
	return surface.Box(r.X+12*em, r.Y+16*em, r.W-24*em, r.H-39*em)
}

// X returns where a move lies when the curve is drawn in r.
func (c Curve) X(r surface.Rect, move float64) float64 {
	plot := c.plot(r)
	return plot.X + plot.W*surface.Clamp(move/float64(max(c.Moves, 1)), 0, 1)
}

// MoveAt returns the move nearest to x when the curve is drawn in r.
func (c Curve) MoveAt(r surface.Rect, x float64) int {
	plot := c.plot(r)
	return int(math.Round(surface.Clamp((x-plot.X)/max(plot.W, 1), 0, 1) * float64(c.Moves)))
}

// Draw draws the curve in r, over what is there.
func (c Curve) Draw(s surface.Surface, r surface.Rect) {
	t, em, plot := c.Theme, surface.TypeScale(c.TypeScale), c.plot(r)
	if plot.Empty() {
		return
	}
	c.Known = min(c.Known, c.Moves+1)
	knob := surface.Pt(c.X(r, c.Position), plot.Bottom())
	if c.Known > 0 {
		c.drawLine(s, r)
	}
	track := func(to float64, color surface.Color) {
		s.Rect(surface.Box(plot.X, knob.Y-1.5*em, to-plot.X, 3*em), 1.5*em, color)
	}
	track(plot.Right(), surface.Fade(t.Line, 0.45))
	track(c.X(r, float64(c.Known-1)), t.Line)
	track(knob.X, t.Accent)
	c.drawMoves(s, r)

	surface.Line(s, surface.Pt(knob.X, plot.Y), knob, 1, surface.Fade(t.Muted, 0.8))
	if c.Focused {
		s.Stroke(surface.Circle(knob, 10*em), 2*em, t.Accent)
	}
	surface.Disc(s, knob, 7*em, t.Text)
	if c.Hovered != nil {
		c.drawHover(s, r, *c.Hovered)
	}
}

// drawMoves numbers the track, with the move under the knob in place of any near it.
func (c Curve) drawMoves(s surface.Surface, r surface.Rect) {
	em := surface.TypeScale(c.TypeScale)
	move, y := int(math.Round(c.Position)), c.plot(r).Bottom()+16*em
	text, bold := format.Grouped(move), surface.Style{Size: 11 * em, Bold: true, Color: c.Theme.Text}
	box := surface.Around(surface.Pt(c.X(r, c.Position), r.Center().Y), bold.Width(text), 1).KeptIn(r)
	s.Text(surface.Pt(box.X, y), text, bold)
	style := surface.Style{Size: bold.Size, Color: c.Theme.Muted}
	for tick, place := range moveLabels(style, c.Moves, r, func(move int) float64 { return c.X(r, float64(move)) }) {
		if tick != move && (place.Right()+4*em < box.X || box.Right()+4*em < place.X) {
			s.Text(surface.Pt(place.X, y), format.Grouped(tick), style)
		}
	}
}

func (c Curve) drawLine(s surface.Surface, r surface.Rect) {
	plot, last, em := c.plot(r), c.Known-1, surface.TypeScale(c.TypeScale)
	count := min(last, int((c.X(r, float64(last))-plot.X)/2)+1)
	moves, chances := make([]int, count+1), make([]engine.Chance, count+1)
	for i := range moves {
		moves[i] = int(int64(i) * int64(last) / int64(max(count, 1)))
		chances[i] = c.At(moves[i])
	}
	if c.End != nil && last < c.Moves {
		moves, chances = append(moves, c.Moves), append(chances, *c.End)
	}
	extent := extentOf(chances, c.Log || liesFlat(chances))
	points := make([]surface.Point, len(moves))
	for i, move := range moves {
		points[i] = surface.Pt(c.X(r, float64(move)), plot.Bottom()-plot.H*extent.height(chances[i]))
	}
	scale := extent.drawScale(s, c.Theme, plot)
	drawArea(s, points[:count+1], plot.Bottom(), 1.75*em, c.Theme.Accent)
	for _, end := range points[count+1:] {
		surface.Disc(s, end, 3*em, c.Theme.Accent)
	}
	label, style := cmp.Or(c.Note, c.Name+": "+scale), surface.Style{Size: 11 * em, Color: c.Theme.Muted}
	s.Text(surface.Pt(plot.X, r.Y+6*em), label, style.Fit(label, r.Right()-plot.X))
}

// liesFlat reports whether a linear scale would hide much of a curve on its axis:
// its end, or a quarter of it.
func liesFlat(chances []engine.Chance) bool {
	const visible = 0.01 // of the height
	high, hidden := extentOf(chances, false).high, 0
	for i, c := range chances {
		if !c.IsZero() && result.Ratio(c, high) < visible {
			if hidden++; i == len(chances)-1 {
				return true
			}
		}
	}
	return 4*hidden > len(chances)
}

// drawScale says how to read the chart's heights. It rules a logarithmic scale
// from its top down.
func (e extent) drawScale(s surface.Surface, t *palette.Theme, plot surface.Rect) string {
	const mostLines = 5
	switch {
	case e.high.IsZero():
		return "0 so far"
	case !e.log:
		return "0 to " + format.TickNumber(e.high).Decimal(3).Brief()
	}
	span := e.high.Log10() - e.low.Log10()
	step := surface.RoundStep(max(1, span/mostLines))
	for down := 0.0; down < span+1e-9; down += step {
		y := plot.Bottom() - plot.H*surface.Lerp(1, clearance, down/span)
		surface.Line(s, surface.Pt(plot.X, y), surface.Pt(plot.Right(), y), 1, surface.Fade(t.Line, 0.6))
	}
	times := format.Power(10, int(step))
	if step <= 5 {
		times = format.Grouped(int(math.Pow10(int(step))))
	}
	return "each line down is " + times + " times less"
}

func (c Curve) drawHover(s surface.Surface, r surface.Rect, move int) {
	plot, x, em := c.plot(r), c.X(r, float64(move)), surface.TypeScale(c.TypeScale)
	surface.Line(s, surface.Pt(x, plot.Y), surface.Pt(x, plot.Bottom()), 1, surface.Fade(c.Theme.Muted, 0.45))
	text := "Move " + format.Grouped(move)
	if move >= 0 && move < c.Known {
		text += ": " + c.valueAt(move).Decimal(4).String()
	}
	palette.Tag(s, c.Theme, surface.Box(x, plot.Bottom()-6*em, 0, 0), r, 11*em, text)
}

func (c Curve) valueAt(move int) format.Number {
	if c.Value != nil {
		return c.Value(move)
	}
	if move == 0 {
		return format.TickNumber(c.At(0))
	}
	return format.Number{Chance: c.At(move)}
}

// drawArea draws a line, and shades what lies between it and a base.
func drawArea(s surface.Surface, points []surface.Point, base, width float64, c surface.Color) {
	area := surface.Polyline(points...)
	area.LineTo(surface.Pt(points[len(points)-1].X, base))
	area.LineTo(surface.Pt(points[0].X, base))
	area.Close()
	s.Fill(area, surface.Fade(c, 0.16))
	s.Stroke(surface.Polyline(points...), width, c)
}

// moveTicks writes round moves and the last along a line, inside r.
func moveTicks(s surface.Surface, style surface.Style, last int, r surface.Rect, y float64, x func(move int) float64) {
	for move, place := range moveLabels(style, last, r, x) {
		s.Text(surface.Pt(place.X, y), format.Grouped(move), style)
	}
}

// mostNumbered is the longest run whose every move may be numbered.
const mostNumbered = 30

// moveLabels yields the last move and round ones, each with the place of its number.
func moveLabels(style surface.Style, last int, r surface.Rect, x func(move int) float64) iter.Seq2[int, surface.Rect] {
	box := func(move int) surface.Rect {
		return surface.Around(surface.Pt(x(move), r.Center().Y), style.Width(format.Grouped(move)), 1).KeptIn(r)
	}
	return func(yield func(int, surface.Rect) bool) {
		end := box(last)
		if !yield(last, end) || last == 0 {
			return
		}
		room := end.W + style.Size/2
		if pitch := (x(last) - x(0)) / float64(last); pitch < room || last > mostNumbered {
			room = end.W + 2.5*style.Size
		}
		step := int(surface.RoundStep(max(1, room*float64(last)/max(x(last)-x(0), 1))))
		for move := 0; move < last && box(move).Right()+style.Size/2 <= end.X; move += step {
			if !yield(move, box(move)) {
				return
			}
		}
	}
}

// clearance keeps the least chance on a logarithmic scale above a chance of 0.
const clearance = 0.06

// An extent is the range of a chart of chances.
type extent struct {
	low, high engine.Chance // low is 0 unless the scale is logarithmic
	log       bool
}

func extentOf(chances []engine.Chance, log bool) extent {
	e := extent{log: log}
	for _, c := range chances {
		if c.Compare(e.high) > 0 {
			e.high = c
		}
		if log && !c.IsZero() && (e.low.IsZero() || c.Compare(e.low) < 0) {
			e.low = c
		}
	}
	fraction, exponent := e.high.Frexp()
	if tenth := engine.NewChance(0.1*fraction, exponent); e.low.Compare(tenth) > 0 {
		e.low = tenth
	}
	return e
}

// height returns how far up the chart a chance lies, from 0 to 1.
func (e extent) height(c engine.Chance) float64 {
	if !e.log || c.IsZero() {
		return result.Ratio(c, e.high)
	}
	return surface.Lerp(clearance, 1, (c.Log10()-e.low.Log10())/(e.high.Log10()-e.low.Log10()))
}
