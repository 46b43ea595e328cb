package engine

import (
	"context"
	"math/big"
)

// A Fraction is an exact chance, Count out of Total, not reduced. Where
// [Problem.CheckPaths] passes, Count is a number of paths and Total is d^k.
type Fraction struct{ Count, Total *big.Int }

// Rat returns the fraction in lowest terms.
func (f Fraction) Rat() *big.Rat { return new(big.Rat).SetFrac(f.Count, f.Total) }

// ExactTotals is [Totals] in exact arithmetic.
type ExactTotals struct{ OnBoard, Fallen, Arrived, Answer Fraction }

// An ExactFrame is a [Frame] in exact arithmetic. It is read-only and safe for
// concurrent use.
type ExactFrame struct {
	board                  *Board
	move                   int
	backward               bool
	grid                   []big.Int
	total, fallen, arrived *big.Int
}

// CheckExact returns an [*InputError] if p is malformed, or past the limit on
// exact values.
func (p Problem) CheckExact() error {
	if err := p.Check(); err != nil {
		return err
	}
	squares, moves := float64(p.Rows*p.Columns), float64(p.Moves)
	if work := 8 * squares * moves * moves * 3; work > 2.4e12 || squares*moves*3 > 2e9 {
		return refuse(FieldMoves, "exact values are limited to leaps × squares × moves² × bits ≤ 2.4e12, not %.3g", work)
	}
	return nil
}

// CheckPaths returns an [*InputError] if p's chances are not counts of equally
// likely paths of one length.
func (p Problem) CheckPaths() error {
	switch {
	case p.Edge == Legal:
		return refuse(FieldEdge, "paths are not counted under the rule legal, where they are not equally likely")
	case len(p.Targets) > 0:
		return refuse(FieldTargets, "paths are not counted with targets, where they differ in length")
	}
	return nil
}

// Exact returns the exact frame of the same move and direction as f.
// It computes from move 0; to go on from there, use [ExactFrame.Advance].
func (f Frame) Exact(ctx context.Context) (ExactFrame, error) {
	p := f.board.problem
	p.Moves = f.move
	if err := p.CheckExact(); err != nil {
		return ExactFrame{}, err
	}
	e := ExactFrame{board: f.board, backward: f.backward, grid: make([]big.Int, p.Rows*p.Columns), total: big.NewInt(1), fallen: new(big.Int), arrived: new(big.Int)}
	for i := range e.grid {
		s := Square{i / p.Columns, i % p.Columns}
		if f.backward && len(p.Targets) == 0 && f.board.Kind(s) != Hole || !f.backward && s == p.Start {
			e.grid[i].SetInt64(1)
		}
	}
	return e.Advance(ctx, f.move)
}

// SolveExact returns the exact frame of the problem's last move.
func SolveExact(ctx context.Context, p Problem) (ExactFrame, error) {
	if err := p.CheckExact(); err != nil {
		return ExactFrame{}, err
	}
	b, err := NewBoard(p)
	if err != nil {
		return ExactFrame{}, err
	}
	return Frame{board: b, move: p.Moves}.Exact(ctx)
}

// Move returns the number of moves made.
func (e ExactFrame) Move() int { return e.move }

// Bytes returns about how much memory the frame keeps alive.
func (e ExactFrame) Bytes() int { return len(e.grid) * (40 + e.total.BitLen()/8) }

// At returns the chance of standing on s, which is 0 off the board.
func (e ExactFrame) At(s Square) Fraction {
	if !e.board.problem.Contains(s) {
		return e.of(new(big.Int))
	}
	return e.of(&e.grid[s.Row*e.board.problem.Columns+s.Column])
}

func (e ExactFrame) of(count *big.Int) Fraction {
	return Fraction{new(big.Int).Set(count), new(big.Int).Set(e.total)}
}

// Totals returns the chances of being on the board, fallen and arrived.
func (e ExactFrame) Totals() ExactTotals {
	on := new(big.Int)
	for i := range e.grid {
		if !e.backward {
			on.Add(on, &e.grid[i])
		}
	}
	t := ExactTotals{e.of(on), e.of(e.fallen), e.of(e.arrived), e.of(on)}
	if e.backward {
		t.Answer = e.At(e.board.problem.Start)
	} else if len(e.board.problem.Targets) > 0 {
		t.Answer = t.Arrived
	}
	return t
}

// Advance returns the frame so many moves later, at most the problem's last.
// It refuses a move past the limit on exact values.
func (e ExactFrame) Advance(ctx context.Context, moves int) (ExactFrame, error) {
	p := e.board.problem
	p.Moves = e.move + moves
	if err := p.CheckExact(); err != nil {
		return ExactFrame{}, err
	}
	var steps []Step
	common := big.NewInt(1)
	for i := range e.grid {
		if steps = e.board.AppendSteps(steps[:0], Square{i / p.Columns, i % p.Columns}); len(steps) > 0 {
			n := big.NewInt(int64(len(steps)))
			common.Mul(common, n.Div(n, new(big.Int).GCD(nil, nil, common, n)))
		}
	}
	for range moves {
		if err := ctx.Err(); err != nil {
			return ExactFrame{}, err
		}
		now, before := e.grid, e.total
		e.move, e.grid = e.move+1, make([]big.Int, len(now))
		e.total, e.fallen, e.arrived = new(big.Int).Mul(e.total, common), new(big.Int).Mul(e.fallen, common), new(big.Int).Mul(e.arrived, common)
		for i := range now {
			steps = e.board.AppendSteps(steps[:0], Square{i / p.Columns, i % p.Columns})
			for _, step := range steps {
				from, to, j := &now[i], e.fallen, step.To.Row*p.Columns+step.To.Column
				goesOn := step.Outcome == Lands || step.Outcome == Stays
				switch {
				case e.backward && goesOn:
					from, to = &now[j], &e.grid[i]
				case e.backward && step.Outcome == Arrives:
					from, to = before, &e.grid[i]
				case e.backward:
					continue
				case goesOn:
					to = &e.grid[j]
				case step.Outcome == Arrives:
					to = e.arrived
				}
				share := new(big.Int).Div(common, big.NewInt(int64(len(steps))))
				to.Add(to, share.Mul(share, from))
			}
		}
	}
	return e, nil
}
