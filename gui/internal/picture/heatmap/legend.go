package heatmap

import (
	"cmp"
	"image"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// A legendKey explains one kind of square.
type legendKey struct {
	label string
	color surface.Color
	kind  engine.Kind // whose sign it carries
}

// drawLegend draws the title, the colour map with its values, and the keys.
func (sc *scene) drawLegend() {
	t, em, r := sc.Theme, sc.Em(), sc.Legend
	style := surface.Style{Size: surface.LabelSize * em, Color: t.Muted}
	keys, row := sc.legendKeys(), 22*em
	bar, keysBox := r.SplitTop(r.H - float64(len(keys))*row)
	if sc.Blank {
		keysBox.Y = r.Center().Y - keysBox.H/2
	} else {
		sc.drawColorMap(sc.drawLegendTitle(bar, style), style)
	}
	for i, key := range keys {
		swatch := surface.Box(r.X, keysBox.Y+float64(i)*row+4*em, 14*em, 14*em)
		sc.s.Rect(swatch, 3*em, key.color)
		if surface.Contrast(key.color, t.Background) < 1.5 {
			surface.Outline(sc.s, swatch, 3*em, 1, t.Line)
		}
		if key.kind != engine.Open {
			drawKind(sc.s, t, key.kind, swatch, key.color)
		}
		sc.s.Text(surface.Pt(r.X+22*em, swatch.Center().Y), key.label, style)
	}
}

func (sc *scene) legendKeys() []legendKey {
	t, keys := sc.Theme, []legendKey(nil)
	if !sc.Blank {
		if sc.leading().infinite {
			keys = append(keys, legendKey{label: "Infinite", color: levelColor(t, endless)})
		}
		keys = append(keys, legendKey{label: sc.emptyLabel(), color: t.FlatSquare()})
	}
	switch {
	case sc.Blank:
	case sc.x.reach > 0:
		keys = append(keys, legendKey{label: "Fell off", color: t.Fallen})
	case canFall(sc.problem) && len(sc.problem.Holes) > 0 && sc.Direction == result.Forward && endings(sc.Grid) != nil:
		keys = append(keys, legendKey{label: "Fell in", color: t.Fallen})
	}
	if len(sc.problem.Holes) > 0 {
		keys = append(keys, legendKey{"Hole", t.Hole, engine.Hole})
	}
	if len(sc.problem.Targets) > 0 {
		keys = append(keys, legendKey{"Target", surface.Mix(t.FlatSquare(), t.Arrived, 0.12), engine.Target})
	}
	return keys
}

// emptyLabel says what a square without heat means. Where a frame's values span
// most of a float's range, the engine may have dropped the very least.
func (sc *scene) emptyLabel() string {
	const nearlyDropped = 1e-200
	g := sc.leading()
	switch _, isFrame := g.grid.(frame); {
	case isFrame && !g.peak.IsZero() && result.Ratio(g.least, g.peak) < nearlyDropped:
		return "0, or nearly"
	case isFrame && sc.Direction == result.Forward:
		return "Impossible"
	}
	return "0"
}

// drawLegendTitle returns the room left below. It always keeps a line for the
// note, so that the colour map stays put when one comes or goes.
func (sc *scene) drawLegendTitle(r surface.Rect, style surface.Style) surface.Rect {
	title := "Chance"
	if n, ok := sc.Grid.(*Numbers); ok {
		title = cmp.Or(n.Title, "Value")
	} else if sc.Direction == result.Backward {
		title = "Answer"
	}
	heading := surface.Style{Size: style.Size, Bold: true, Color: sc.Theme.Text}
	if !sc.blended() && sc.leading().peak.IsZero() && !sc.leading().infinite {
		sc.note = "all 0"
	}
	line := heading.Leading()
	top, rest := r.SplitTop(float64(len(heading.Wrap(title, r.W))+1) * line)
	if sc.note == "" {
		top.Y += line
	} else {
		sc.s.Text(surface.Pt(r.X, rest.Y-line/2), sc.note, style.Fit(sc.note, r.W))
	}
	surface.Paragraph(sc.s, top, title, heading)
	return rest
}

func (sc *scene) drawColorMap(r surface.Rect, style surface.Style) {
	em, g := sc.Em(), sc.leading()
	bar := surface.Box(r.X, r.Y+10*em, 14*em, r.H-22*em)
	if bar.Empty() {
		return
	}
	img := image.NewRGBA(image.Rect(0, 0, 1, len(sc.Theme.Ramp)))
	for i, c := range sc.Theme.Ramp {
		surface.Cover(img.Pix[len(img.Pix)-4*(i+1):], surface.Pack(c), 255)
	}
	sc.s.Image(bar, img)

	steps := surface.Clamp(int(bar.H/(2*style.Size)), 1, 2)
	if g.colors.log && bar.H > 12*style.Size {
		steps = 4
	}
	for i := range steps + 1 {
		height := float64(i) / float64(steps)
		if text := sc.tickText(g, height); text != "" && (i == steps || bar.H >= 1.3*style.Size) {
			sc.s.Text(surface.Pt(r.X+22*em, bar.Bottom()-height*bar.H), text, style.Fit(text, r.W-22*em))
		}
	}
}

// tickText writes the value at a height in the colour map, from 0 to 1.
func (sc *scene) tickText(g shown, height float64) string {
	value := g.colors.valueAt(height)
	switch {
	case height == 0 && value.IsZero():
		return "> 0"
	case value.IsZero():
		return ""
	}
	text := sc.readerOf(g).scaleText(value)
	switch {
	case height == 1 && g.peak.Compare(value) > 0:
		return "≥ " + text
	case height == 0 && result.Ratio(g.least, value) < 0.999:
		return "≤ " + text
	}
	return text
}
