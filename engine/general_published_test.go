package engine_test

import (
	"context"
	"math/big"
	"slices"
	"testing"

	"knightwalk/engine"
)

// walkOf returns a problem with no marks, under the piece's own edge rule.
func walkOf(rows, columns, moves, row, column int, piece string) engine.Problem {
	p := engine.Problem{Rows: rows, Columns: columns, Moves: moves, Start: exactSquare(row, column), Piece: exactPiece(piece)}
	p.Edge = p.Piece.DefaultEdge()
	return p
}

// marked returns p with holes, traps and targets, each given as rows and columns.
func marked(p engine.Problem, holes, traps, targets []int) engine.Problem {
	p.Holes, p.Traps, p.Targets = exactAreas(holes...), exactAreas(traps...), exactAreas(targets...)
	return p
}

func under(edge engine.Edge, p engine.Problem) engine.Problem {
	p.Edge = edge
	return p
}

func wall(row, column, otherRow, otherColumn int) engine.Wall {
	return engine.Wall{A: exactSquare(row, column), B: exactSquare(otherRow, otherColumn)}
}

func mouseInAMaze(piece string, traps ...int) engine.Problem {
	p := marked(under(engine.Legal, walkOf(3, 3, 0, 0, 0, piece)), nil, traps, []int{2, 2})
	p.Walls = []engine.Wall{wall(0, 0, 1, 0), wall(1, 1, 1, 2), wall(2, 0, 2, 1)}
	return p
}

// ruin is a row of squares with a trap at its left end and a target at its right.
func ruin(squares, start int, piece string) engine.Problem {
	return marked(walkOf(1, squares, 0, 0, start, piece), nil, []int{0, 0}, []int{0, squares - 1})
}

func wantFate(t *testing.T, what string, float engine.Chance, exact *big.Rat, want string) {
	t.Helper()
	if exact.Cmp(publishedRat(want)) != 0 {
		t.Errorf("%s is exactly %v, want %s", what, exact, want)
	}
	wantNear(t, what, float, roundedRat(publishedRat(want)), 1e-13)
}

// exactSettles adds up the stationary distribution over the areas.
func exactSettles(ctx context.Context, p engine.Problem, areas ...engine.Area) *big.Rat {
	sum, stationary := new(big.Rat), exactMust(engine.ExactStationary(ctx, p))
	for i, s := range exactSquares(p, 0) {
		if slices.ContainsFunc(areas, func(a engine.Area) bool { return a.Contains(s) }) {
			sum.Add(sum, stationary[i])
		}
	}
	return sum
}

func TestPublishedLongRunsOfAnyWalk(t *testing.T) {
	for source, c := range map[string]struct {
		problem          engine.Problem
		arrivals         []string
		neverEnds, moves string // the moves are "" if infinite
	}{
		"Mathematics Stack Exchange 996452": {marked(walkOf(8, 8, 0, 7, 0, "rook"), nil, nil, []int{0, 7}), []string{"1"}, "0", "70"},
		"Durrett 1.51, rook":                {marked(walkOf(8, 8, 0, 7, 0, "rook"), nil, nil, []int{7, 0}), []string{"1"}, "0", "64"},
		"Durrett 1.51, queen":               {marked(walkOf(8, 8, 0, 7, 0, "queen"), nil, nil, []int{7, 0}), []string{"1"}, "0", "208/3"},
		"computed, rook and hole": {
			marked(walkOf(4, 4, 0, 3, 0, "rook"), []int{3, 1}, nil, []int{0, 3}), []string{"1"}, "0", "55867/3564",
		},
		"gambler's ruin, weights": {ruin(5, 1, "right:2+left"), []string{"8/15"}, "0", "17/5"},
		"gambler's ruin, chances": {ruin(5, 1, "right:0.6+left:0.4"), []string{"27/65"}, "0", "43/13"},
		"a ring of eight squares": {
			marked(under(engine.Legal, walkOf(3, 3, 0, 0, 0, "wazir")), []int{1, 1}, nil, []int{0, 2, 2, 1}), []string{"3/5", "2/5"}, "0", "6",
		},
		"by inspection, a dead end": {
			marked(under(engine.Legal, walkOf(2, 3, 0, 0, 0, "right+down")), nil, nil, []int{0, 2}), []string{"1/4"}, "3/4", "",
		},
		"computed, mouse in a maze": {mouseInAMaze("wazir", 2, 0), []string{"7/10"}, "0", "56/5"},
		"computed, rook in a maze":  {mouseInAMaze("rook"), []string{"1"}, "0", "91/9"},
	} {
		t.Run(source, func(t *testing.T) {
			ctx, p := t.Context(), c.problem
			run, exact := exactMust(engine.Analyze(ctx, p)), exactMust(engine.AnalyzeExact(ctx, p))
			for i, want := range c.arrivals {
				wantFate(t, "an arrival", exactMust(run.Arrivals(ctx))[i], exactMust(engine.ExactArrivals(ctx, p))[i], want)
			}
			wantFate(t, "never ends", run.NeverEnds, exact.NeverEnds, c.neverEnds)
			moves, _ := new(big.Rat).SetString(c.moves)
			wantMoves(t, "the start", run.ExpectedMoves, moves)
			if (moves == nil) != (exact.ExpectedMoves == nil) || moves != nil && moves.Cmp(exact.ExpectedMoves) != 0 {
				t.Errorf("exactly %v moves, want %v", exact.ExpectedMoves, moves)
			}
		})
	}
}

// A king by legal moves settles on a square at its degree, 8, over all 40.
func TestPublishedKingSettles(t *testing.T) {
	p, centre := under(engine.Legal, walkOf(3, 3, 0, 0, 0, "king")), exactAreas(1, 1)
	settles := exactMust(exactMust(engine.Analyze(t.Context(), p)).Settles(t.Context(), centre...))
	wantFate(t, "settles", settles, exactSettles(t.Context(), p, centre...), "1/5")
}

func TestPublishedAnswersOfAnyWalk(t *testing.T) {
	for source, c := range map[string]struct {
		problem engine.Problem
		squares []engine.Area // none for the answer
		want    string
	}{
		"computed, a row":             {walkOf(1, 5, 4, 0, 2, "left+right"), nil, "3/4"},
		"computed, a wazir on a row":  {walkOf(1, 5, 4, 0, 2, "wazir"), nil, "3/64"},
		"by inspection, three ways":   {walkOf(9, 9, 2, 4, 4, "right+left+up"), exactAreas(3, 5), "2/9"},
		"by inspection, shogi knight": {walkOf(9, 9, 3, 8, 1, "up2left1+up2right1"), nil, "3/4"},
		"computed, a lazy knight":     {walkOf(8, 8, 10, 0, 0, "knight+rest:8"), nil, "22496641567/274877906944"},
		"by inspection, two squares":  {walkOf(5, 5, 2, 2, 2, "king"), exactAreas(0, 0, 0, 1), "3/64"},
	} {
		t.Run(source, func(t *testing.T) {
			f, e := publishedFrames(t, c.problem)
			float, exact := exactMust(engine.Answer(t.Context(), c.problem)), e.Totals().Answer
			if c.squares != nil {
				float, exact = f.Within(c.squares...), e.Within(c.squares...)
			}
			wantFate(t, "the chance", float, exact.Rat(), c.want)
		})
	}
}

func TestPublishedReturnsOnAnEndlessBoardOfOEISA254129(t *testing.T) {
	p := engine.Problem{Endless: true, Moves: 20}
	got := exactMust(engine.SolveExact(t.Context(), p)).At(p.ToFinite(engine.Square{})).Count
	if p.CheckPaths() != nil || got.String() != "7158206751686848" {
		t.Errorf("got %v paths, and %v", got, p.CheckPaths())
	}
}

func TestPublishedPathsOut(t *testing.T) {
	for source, c := range map[string]struct {
		problem engine.Problem
		want    int64
	}{
		"LeetCode 576, first":  {walkOf(2, 2, 2, 0, 0, "wazir"), 6},
		"LeetCode 576, second": {walkOf(1, 3, 3, 0, 1, "wazir"), 12},
		"OEIS A377018":         {engine.Classic(8, 6, 0, 0), 6 + 4 + 32 + 108 + 880 + 4420},
		"by inspection":        {marked(walkOf(1, 3, 3, 0, 1, "left+right"), nil, []int{0, 0}, nil), 3},
	} {
		if got := exactMust(engine.PathsOut(t.Context(), c.problem)); got.Int64() != c.want {
			t.Errorf("%s: got %v, want %d", source, got, c.want)
		}
	}
}

func TestPublishedDiallerFromAnyStartOfLeetCode935(t *testing.T) {
	var got []int64
	for moves := range 4 {
		p := marked(walkOf(4, 3, moves, 0, 0, "knight"), []int{3, 0, 3, 2}, nil, nil)
		p.AnyStart = true
		got = append(got, exactMust(engine.SolveExact(t.Context(), p)).Totals().Answer.Count.Int64())
	}
	if want := []int64{10, 20, 46, 104}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
