package explain

import (
	"math/big"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
)

// A link is a step together with where it starts, and how many equally likely
// steps start there.
type link struct {
	engine.Step
	from  engine.Square
	outOf int
}

func linksFrom(b *engine.Board, from engine.Square) []link {
	steps := b.AppendSteps(nil, from)
	links := make([]link, len(steps))
	for i, step := range steps {
		links[i] = link{step, from, len(steps)}
	}
	return links
}

// linksTo returns every step that ends on a square. Since a piece has the
// reverse of each leap, they start where its own leaps end, or on the square.
func linksTo(b *engine.Board, to engine.Square) []link {
	p := b.Problem()
	var sources []engine.Square
	for _, leap := range append(p.Piece.Leaps(), engine.Leap{}) {
		from := area.After(to, leap)
		if p.Edge == engine.Wrap {
			from = engine.Square{Row: (from.Row%p.Rows + p.Rows) % p.Rows, Column: (from.Column%p.Columns + p.Columns) % p.Columns}
		}
		if !slices.Contains(sources, from) {
			sources = append(sources, from)
		}
	}
	var links []link
	for _, from := range sources {
		links = append(links, slices.DeleteFunc(linksFrom(b, from), func(l link) bool { return l.To != to })...)
	}
	return links
}

func goesOn(o engine.Outcome) bool { return o == engine.Lands || o == engine.Stays }

func certain() format.Number {
	return format.Number{Chance: engine.NewChance(1, 0), Exact: big.NewRat(1, 1)}
}

// Part returns v × times ÷ outOf. A bound stays the bound that it was.
func Part(v format.Number, times, outOf int) format.Number {
	if v.Exact != nil {
		v.Exact = new(big.Rat).Mul(v.Exact, big.NewRat(int64(times), int64(outOf)))
	}
	if fraction, exponent := v.Chance.Frexp(); !v.Chance.IsBound() {
		v.Chance = engine.NewChance(fraction*float64(times)/float64(outOf), exponent)
	}
	return v
}
