package heatmap

import (
	"iter"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// A Camera says which part of a board is on show. The zero Camera shows it all.
type Camera struct {
	Zoom   float64       // how many times larger than the size that fits
	Center surface.Point // what is in the middle, in squares: X along the columns
}

// A Layout says where the parts of a [Board] lie.
type Layout struct {
	View   surface.Rect // the squares and their margin, as far as they are on show
	Legend surface.Rect
	Menu   surface.Rect // left empty under the legend, for a button that picks the scale

	x, y    axis
	room    surface.Rect // the most that View can cover
	camera  Camera
	scale   float64
	fitting float64 // the pitch at which the whole board fits
}

// Sizes in units, at the usual size of type.
const (
	LegendWidth = 100
	LegendGap   = 20
	menuHeight  = 36
	leastTile   = 10  // the smallest square that is drawn with a gap round it
	leastSide   = 28  // a long, thin board is stretched to this thickness
	mostPitch   = 160 // zooming stops at squares of this size
)

// Layout arranges the board in r, on a surface with scale pixels to a unit.
func (b *Board) Layout(r surface.Rect, scale float64) Layout {
	p, em := b.Grid.Board().Problem(), b.Em()
	l := Layout{scale: scale, x: axis{count: p.Columns}, y: axis{count: p.Rows}}

	width := LegendWidth * em
	height := surface.Clamp(0.74*r.H, min(r.H-menuHeight*em, 250*em), 420*em)
	l.Legend = surface.Box(r.Right()-width, r.Y+(r.H-height-menuHeight*em)/2, width, height)
	l.Menu = surface.Box(l.Legend.X, l.Legend.Bottom(), width, menuHeight*em)

	left, top := surface.Style{Size: surface.LabelSize * em}.Width(strconv.Itoa(p.Rows-1))+10*em, 22*em
	if b.HideLegend {
		r.W += width + LegendGap*em
	}
	l.room = surface.Box(r.X+left, r.Y+top, max(r.W-left-width-LegendGap*em, 24), max(r.H-top, 24))
	l.fit(b.reach(), em)
	return l.through(b.Camera)
}

// reach returns how many places wide the margin is.
func (b *Board) reach() int {
	p := b.Grid.Board().Problem()
	if p.Edge != engine.Fall || b.Direction == result.Backward || endings(b.Grid) == nil {
		return 0
	}
	return p.Piece.Reach()
}

// fit shares the room between the squares and their margin.
func (l *Layout) fit(reach int, em float64) {
	columns, rows, rings := float64(l.x.count), float64(l.y.count), float64(2*reach)
	rough := min(l.room.W/(columns+rings/3), l.room.H/(rows+rings/3))
	ring := min(surface.Clamp(rough/3, 7*em, 24*em), 0.16*min(l.room.W, l.room.H)/max(rings, 1))
	for _, a := range []*axis{&l.x, &l.y} {
		a.reach, a.ring, a.gutter = reach, float64(max(1, int(ring*l.scale)))/l.scale, surface.Snap(min(3, ring), l.scale)
	}
	l.fitting = min(max(l.room.W-2*l.x.margin(), 1)/columns, max(l.room.H-2*l.y.margin(), 1)/rows)
}

// through returns the layout seen through a camera, which it keeps in bounds.
func (l Layout) through(c Camera) Layout {
	c.Zoom = surface.Clamp(c.Zoom, 1, mostPitch/l.fitting)
	pitch := l.fitting * c.Zoom
	for _, a := range []*axis{&l.x, &l.y} {
		a.setPitch(pitch, l.scale)
		if thick := min(leastSide, l.room.W/2, l.room.H/2); pitch < leastTile && a.length() < thick {
			a.setPitch(thick/float64(a.count), l.scale)
		}
	}
	l.x.place(l.room.X, l.room.W, c.Center.X, l.scale)
	l.y.place(l.room.Y, l.room.H, c.Center.Y, l.scale)
	l.View = surface.Box(l.x.from, l.y.from, l.x.to-l.x.from, l.y.to-l.y.from)
	l.camera = Camera{c.Zoom, l.position(l.room.Center())}
	if c.Zoom == 1 {
		l.camera = Camera{}
	}
	return l
}

func (l Layout) position(p surface.Point) surface.Point {
	return surface.Pt(l.x.position(p.X), l.y.position(p.Y))
}

// SquareAt returns the square at a point, which in the margin is off the
// board. It reports false outside [Layout.View].
func (l Layout) SquareAt(p surface.Point) (engine.Square, bool) {
	if !l.View.Contains(p) {
		return engine.Square{}, false
	}
	return engine.Square{Row: l.y.index(p.Y), Column: l.x.index(p.X)}, true
}

// Square returns where a square lies, on the board or in the margin.
func (l Layout) Square(s engine.Square) surface.Rect {
	x, w := l.x.span(s.Column)
	y, h := l.y.span(s.Row)
	return surface.Box(x, y, w, h)
}

// Piece returns where the piece is drawn when it stands on a square: on it or,
// if the square is too small, beside it.
func (l Layout) Piece(s engine.Square) surface.Rect {
	const least, pinned = 18, 20
	r := l.Square(s)
	if l.tiled() {
		return surface.Around(r.Center(), max(r.W, least), max(r.H, least))
	}
	above := surface.Around(r.Center().Plus(surface.Point{Y: -(pinned + max(r.H, leastRing)) / 2}), pinned, pinned)
	if above.Y < l.View.Y {
		above.Y = 2*r.Center().Y - above.Bottom()
	}
	return above.KeptIn(l.room)
}

// Zoomed returns the camera that is closer by a factor, with the same square at p.
func (l Layout) Zoomed(p surface.Point, factor float64) Camera {
	at, next := l.position(p), l.through(Camera{Zoom: max(l.camera.Zoom, 1) * factor})
	middle := l.room.Center()
	center := surface.Pt(at.X+(middle.X-p.X)/next.x.pitch, at.Y+(middle.Y-p.Y)/next.y.pitch)
	return l.through(Camera{next.camera.Zoom, center}).camera
}

// Panned returns the camera after the board is dragged by dx, dy.
func (l Layout) Panned(dx, dy float64) Camera {
	return l.through(Camera{l.camera.Zoom, l.camera.Center.Plus(surface.Pt(-dx/l.x.pitch, -dy/l.y.pitch))}).camera
}

// Showing returns the camera, moved as little as brings a square into view.
func (l Layout) Showing(s engine.Square) Camera {
	r := l.Square(s)
	inside := r.KeptIn(l.View)
	return l.Panned(inside.X-r.X, inside.Y-r.Y)
}

// Pitch returns the distance from one square to the next.
func (l Layout) Pitch() float64 { return min(l.x.pitch, l.y.pitch) }

// tiled reports whether squares are large enough to draw one by one.
func (l Layout) tiled() bool { return l.Pitch() >= leastTile && l.x.block == 1 && l.y.block == 1 }

func (l Layout) region() region { return region{l.y.visible(), l.x.visible()} }

// squares returns the whole board without its margin, on show or not.
func (l Layout) squares() surface.Rect {
	return surface.Box(l.x.origin, l.y.origin, l.x.length(), l.y.length())
}

// tiles yields the squares on show in a tiled layout, with their offsets in the region.
func (l Layout) tiles() iter.Seq2[int, engine.Square] {
	return func(yield func(int, engine.Square) bool) {
		r := l.region()
		for i := range r.size() {
			if !yield(i, engine.Square{Row: r.rows.first + i/r.columns.count, Column: r.columns.first + i%r.columns.count}) {
				return
			}
		}
	}
}
