package explain

import (
	"math/big"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
)

// A link is a step together with where it starts.
type link struct {
	engine.WeightedStep
	from engine.Square
}

func linksFrom(b *engine.Board, from engine.Square) []link {
	steps := b.AppendWeightedSteps(nil, from)
	links := make([]link, len(steps))
	for i, step := range steps {
		links[i] = link{step, from}
	}
	return links
}

// linksTo returns every step that ends on a square, but for falls at its walls.
func linksTo(b *engine.Board, to engine.Square) []link {
	var links []link
	for _, from := range inRange(b.Problem(), to) {
		links = append(links, slices.DeleteFunc(linksFrom(b, from), func(l link) bool { return l.To != to || l.hitsWall(b) })...)
	}
	return links
}

// inRange lists once each square that is near enough to s, or in line with it,
// for a step to join them. The last is s itself.
func inRange(p engine.Problem, s engine.Square) []engine.Square {
	var squares []engine.Square
	listed := map[engine.Square]bool{s: true}
	add := func(other engine.Square) {
		if p.Edge == engine.Wrap {
			other = engine.Square{Row: (other.Row%p.Rows + p.Rows) % p.Rows, Column: (other.Column%p.Columns + p.Columns) % p.Columns}
		}
		if p.Contains(other) && !listed[other] {
			squares, listed[other] = append(squares, other), true
		}
	}
	for other := range area.Squares(area.Around(s, p.Piece.Reach())) {
		add(other)
	}
	for distance := 2; p.Piece.Slides() != 0 && distance < max(p.Rows, p.Columns); distance++ {
		for way := range area.Squares(area.Around(engine.Square{}, 1)) {
			add(area.After(s, engine.Leap{Rows: distance * way.Row, Columns: distance * way.Column}))
		}
	}
	return append(squares, s)
}

func (l link) hitsWall(b *engine.Board) bool {
	return l.Outcome == engine.Falls && b.HasWall(l.from, area.After(l.from, l.Leap))
}

// part returns what the link carries of a value.
func (l link) part(v format.Number) format.Number { return Part(v, int(l.Weight), int(l.Total)) }

// areEven reports whether the links all have the same weight.
func areEven(links []link) bool {
	return !slices.ContainsFunc(links, func(l link) bool { return l.Weight != links[0].Weight })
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
