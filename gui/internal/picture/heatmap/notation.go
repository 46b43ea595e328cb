package heatmap

import (
	"math"

	"knightwalk/gui/internal/format"
)

// notationOf chooses how a grid's squares and legend write their chances: plainly
// if they all can be, and otherwise in units of the largest's power of ten. Each
// has its own exponent where no legend could give that power for all of them.
func (sc *scene) notationOf(g shown) format.Notation {
	const plainFrom, span = -4, 3 // in powers of ten
	if n, ok := g.grid.(*Numbers); ok && !n.Chances || g.peak.IsZero() {
		return format.Notation{}
	}
	shift := 0.0
	if sc.Values == Percents {
		shift = 2
	}
	least, peak := g.least.Log10()+shift, g.peak.Log10()+shift
	if g.colors.log {
		least = min(least, g.colors.valueAt(0).Log10()+shift)
	}
	switch {
	case min(least, peak-math.Log10(2)) >= plainFrom: // the legend names half the peak
		return format.Notation{}
	case g.colors.log && peak-least > span:
		return format.Notation{Scientific: true}
	case peak >= plainFrom+2:
		return format.Notation{}
	case g.colors.fixed || sc.HideLegend:
		return format.Notation{Scientific: true}
	}
	return format.Notation{Power: int(math.Floor(peak + 1e-9))}
}
