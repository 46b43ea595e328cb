package heatmap

import (
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
)

// A terrain lists the blocks of a region that hold holes, traps or targets.
type terrain struct {
	board  *engine.Board
	region region
	blocks []terrainBlock
}

type terrainBlock struct {
	offset                int32
	holes, traps, targets uint16 // how many of its squares are
}

func (t *terrain) survey(board *engine.Board, r region) {
	if t.board == board && t.region == r {
		return
	}
	t.board, t.region, t.blocks = board, r, t.blocks[:0]
	p := board.Problem()
	if len(p.Holes)+len(p.Traps)+len(p.Targets) == 0 {
		return
	}
	top, bottom := r.rows.squares(p.Rows)
	left, right := r.columns.squares(p.Columns)
	counts := make([]terrainBlock, r.size())
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			switch board.Kind(engine.Square{Row: row, Column: column}) {
			case engine.Hole:
				counts[r.offset(row, column)].holes++
			case engine.Trap:
				counts[r.offset(row, column)].traps++
			case engine.Target:
				counts[r.offset(row, column)].targets++
			}
		}
	}
	for i, block := range counts {
		if block.holes+block.traps+block.targets > 0 {
			block.offset = int32(i)
			t.blocks = append(t.blocks, block)
		}
	}
}

// paintTerrain lays holes, traps and targets over an image of the region's blocks.
// However few a block has, they show.
func (sc *scene) paintTerrain(pix []byte, r region) {
	t := sc.Theme
	sc.terrain.survey(sc.board, r)
	for _, block := range sc.terrain.blocks {
		ink, count := t.Hole, block.holes
		if block.traps > 0 {
			ink, count = surface.Mix(t.FlatSquare(), t.Fallen, 0.6), block.traps
		}
		if block.targets > 0 {
			ink, count = surface.Mix(t.FlatSquare(), t.Arrived, 0.6), block.targets
		}
		surface.Cover(pix[4*block.offset:], surface.Pack(ink), uint32(128+127*int(count)/(r.rows.size*r.columns.size)))
	}
	for block, m := range sc.ended {
		i := r.offset(block.Row, block.Column)
		if i < 0 || !sc.problem.Contains(block) {
			continue
		}
		switch on, ok := sc.terrain.at(i); {
		case on.targets > 0:
			surface.Cover(pix[4*i:], surface.Pack(t.Arrived), uint32(fullWeight*m.glow()))
		case ok: // or else it fell at a wall
			surface.Cover(pix[4*i:], surface.Pack(t.Fallen), uint32(fullWeight*m.glow()))
		}
	}
}

func (t *terrain) at(offset int) (terrainBlock, bool) {
	i, found := slices.BinarySearchFunc(t.blocks, offset, func(b terrainBlock, offset int) int { return int(b.offset) - offset })
	if !found {
		return terrainBlock{}, false
	}
	return t.blocks[i], true
}

// ringSmall circles targets or traps too small to find, if there are few.
func (sc *scene) ringSmall(areas []engine.Area, c surface.Color) {
	const few = 8
	if len(areas) > few {
		return
	}
	for _, area := range areas {
		if r := sc.Square(area.From).Union(sc.Square(area.To)); max(r.W, r.H) < leastRing {
			sc.s.Stroke(surface.Circle(r.Center(), leastRing/2+2), 3.5, sc.Theme.Background)
			sc.s.Stroke(surface.Circle(r.Center(), leastRing/2+2), 1.5, c)
		}
	}
}

// A spill says whether any step leads off a board.
type spill struct {
	board    *engine.Board
	possible bool
}

// hasMargin reports whether the margin is drawn. One on which nothing can fall
// keeps its room, so that the board stays put while it is painted.
func (sc *scene) hasMargin() bool {
	if sc.x.reach+sc.y.reach == 0 {
		return false
	}
	if sc.spill.board != sc.board {
		sc.spill = spill{sc.board, spills(sc.board)}
	}
	return sc.spill.possible
}

func spills(board *engine.Board) bool {
	p := board.Problem()
	reach := p.Piece.Reach()
	var steps []engine.Step
	for row := range p.Rows {
		for column := range p.Columns {
			square := engine.Square{Row: row, Column: column}
			if min(row, column, p.Rows-1-row, p.Columns-1-column) >= reach || board.Kind(square) != engine.Open && square != p.Start && !p.AnyStart {
				continue
			}
			steps = board.AppendSteps(steps[:0], square)
			if slices.ContainsFunc(steps, func(s engine.Step) bool { return !p.Contains(s.To) }) {
				return true
			}
		}
	}
	return false
}
