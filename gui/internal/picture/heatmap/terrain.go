package heatmap

import (
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// A terrain lists the blocks of a region that hold holes or targets.
type terrain struct {
	board  *engine.Board
	region region
	blocks []terrainBlock
}

type terrainBlock struct {
	offset         int32
	holes, targets uint16 // how many of its squares are
}

func (t *terrain) survey(board *engine.Board, r region) {
	if t.board == board && t.region == r {
		return
	}
	t.board, t.region, t.blocks = board, r, t.blocks[:0]
	p := board.Problem()
	if len(p.Holes)+len(p.Targets) == 0 {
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
			case engine.Target:
				counts[r.offset(row, column)].targets++
			}
		}
	}
	for i, block := range counts {
		if block.holes+block.targets > 0 {
			block.offset = int32(i)
			t.blocks = append(t.blocks, block)
		}
	}
}

// paintTerrain lays holes and targets over an image of the region's blocks.
// However few a block has, they show.
func (sc *scene) paintTerrain(pix []byte, r region) {
	t := sc.Theme
	sc.terrain.survey(sc.board, r)
	for _, block := range sc.terrain.blocks {
		ink, count := t.Hole, block.holes
		if block.targets > 0 {
			ink, count = surface.Mix(t.FlatSquare(), t.Arrived, 0.6), block.targets
		}
		surface.Cover(pix[4*block.offset:], surface.Pack(ink), uint32(128+127*int(count)/(r.rows.size*r.columns.size)))
	}
	for block, m := range sc.ended {
		i := r.offset(block.Row, block.Column)
		l, opacity := m.result()
		if i < 0 || l == impossible || !sc.problem.Contains(block) {
			continue
		}
		tint := t.Fallen
		if sc.terrain.hasTarget(i) {
			tint = t.Arrived
		}
		surface.Cover(pix[4*i:], surface.Pack(tint), uint32(surface.Lerp(palette.LeastTint, 1, l.share())*float64(opacity)))
	}
}

func (t *terrain) hasTarget(offset int) bool {
	i, found := slices.BinarySearchFunc(t.blocks, offset, func(b terrainBlock, offset int) int { return int(b.offset) - offset })
	return found && t.blocks[i].targets > 0
}

// ringSmallTargets circles targets too small to find, if there are few.
func (sc *scene) ringSmallTargets() {
	const few = 32
	if len(sc.problem.Targets) > few {
		return
	}
	for _, area := range sc.problem.Targets {
		if r := sc.Square(area.From).Union(sc.Square(area.To)); max(r.W, r.H) < leastRing {
			sc.s.Stroke(surface.Circle(r.Center(), leastRing/2+2), 3.5, sc.Theme.Background)
			sc.s.Stroke(surface.Circle(r.Center(), leastRing/2+2), 1.5, sc.Theme.Arrived)
		}
	}
}
