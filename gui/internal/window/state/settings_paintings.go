package state

import (
	"slices"

	"knightwalk/engine"
)

// Paintings are painted problems that were replaced before they were saved, the
// newest first. There are at most as many as [Recent] holds files.
type Paintings []engine.Problem

func (all Paintings) with(p engine.Problem) Paintings {
	longer := append(Paintings{p}, all.without(p)...)
	return longer[:min(len(longer), len(Recent{}))]
}

func (all Paintings) without(p engine.Problem) Paintings {
	return slices.DeleteFunc(slices.Clone(all), func(other engine.Problem) bool { return sameRules(p, other) })
}

// isPainted reports whether p has holes, targets or a piece that was drawn.
func isPainted(p engine.Problem) bool {
	return len(p.Holes)+len(p.Targets) > 0 || !slices.Contains(engine.PieceNames(), p.Piece.String())
}

func sameRules(p, q engine.Problem) bool { return draftOf(p).Rules().Equal(draftOf(q).Rules()) }
