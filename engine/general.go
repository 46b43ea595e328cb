package engine

import (
	"cmp"
	"slices"

	"knightwalk/engine/internal/sparse"
)

// A generalMove is one move of any walk, forward or backward, as a sparse matrix
// built from the board's steps. Its cells are the squares of a box, row by row,
// and then the exits.
type generalMove struct {
	board    *Board
	backward bool
	box      Area // holds every square that the problem's moves can reach
	matrix   *sparse.Matrix
	exits    []exit // by row and then column
}

// An exit is a place where a step ends the walk.
type exit struct {
	at     Square
	target int // the entry that it arrives on, or -1 for a fall
	cell   int
}

// newGeneralMove builds the move, to be shared among the cores in blocks of so
// many cells.
func newGeneralMove(b *Board, backward bool, block int) *generalMove {
	m := &generalMove{board: b, backward: backward, box: b.problem.finiteBox()}
	if !backward {
		m.box = b.reachableBox()
	}
	squares := m.box.rows() * m.box.columns()
	builder, exitCells := sparse.NewBuilder(squares, block, backward), map[exit]int{}
	var steps []WeightedStep
	for cell := range squares {
		from := Square{m.box.From.Row + cell/m.box.columns(), m.box.From.Column + cell%m.box.columns()}
		steps = b.AppendWeightedSteps(steps[:0], from)
		var standing int64
		for i := range steps {
			switch step := &steps[i]; {
			case step.Outcome == Falls || step.Outcome == Arrives:
				builder.Add(cell, m.exitCell(step.Step, exitCells), step.Weight, step.Total)
			case step.To == from:
				standing += step.Weight
			default:
				if to := m.cell(step.To); to >= 0 {
					builder.Add(cell, to, step.Weight, step.Total)
				}
			}
		}
		if standing > 0 {
			builder.Add(cell, cell, standing, steps[0].Total)
		}
	}
	slices.SortStableFunc(m.exits, func(a, b exit) int {
		return cmp.Or(cmp.Compare(a.at.Row, b.at.Row), cmp.Compare(a.at.Column, b.at.Column))
	})
	m.matrix = builder.Matrix()
	return m
}

// reachableBox returns a rectangle that the walk cannot leave within its moves.
func (b *Board) reachableBox() Area {
	p := &b.problem
	whole, leaping := p.finiteBox(), p.leapingRange()
	box, _ := whole.overlap(leaping)
	if p.AnyStart || p.Piece.slides != 0 || p.Edge == Wrap && box != leaping {
		return whole
	}
	return box
}

// exitCell returns the cell of the exit at which a step ends, which may be new.
func (m *generalMove) exitCell(step Step, known map[exit]int) int {
	key := exit{at: step.To, target: -1}
	if step.Outcome == Arrives {
		key.target = m.board.TargetAt(step.To)
	}
	cell, ok := known[key]
	if !ok {
		cell = m.box.rows()*m.box.columns() + len(m.exits)
		known[key], m.exits = cell, append(m.exits, exit{key.at, key.target, cell})
	}
	return cell
}

// cell returns the cell of a square, or -1 outside the box.
func (m *generalMove) cell(s Square) int {
	if s = m.box.inward(s); uint(s.Row) >= uint(m.box.rows()) || uint(s.Column) >= uint(m.box.columns()) {
		return -1
	}
	return s.Row*m.box.columns() + s.Column
}

// firstCells returns the cells that are not 0 at move 0. Going forward they are
// the starts, and share a chance of 1. Going backward each is worth 1: the
// arrivals if there are targets, and otherwise the squares.
func (m *generalMove) firstCells() (cells []int) {
	p := &m.board.problem
	switch {
	case !m.backward:
		for _, s := range m.board.Starts() {
			cells = append(cells, m.cell(s))
		}
	case len(p.Targets) > 0:
		for _, e := range m.exits {
			if e.target >= 0 {
				cells = append(cells, e.cell)
			}
		}
	default:
		for s := range p.squaresIn(p.Holes, false) {
			cells = append(cells, m.cell(s))
		}
	}
	return cells
}
