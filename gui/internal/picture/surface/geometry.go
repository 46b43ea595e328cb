package surface

import "math"

// A Point is a place on a surface.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Distance returns how far p is from q.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// Toward returns the point at a distance from p, in the direction of q.
func (p Point) Toward(q Point, distance float64) Point {
	if p == q {
		return p
	}
	return p.Part(q, distance/p.Distance(q))
}

// Plus adds two points as vectors.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Times scales a point as a vector.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Part returns the point a share t of the way to q.
func (p Point) Part(q Point, t float64) Point { return Point{Lerp(p.X, q.X, t), Lerp(p.Y, q.Y, t)} }

// A Rect is a rectangle, by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Box is short for Rect{x, y, w, h}.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Between returns the rectangle with p and q at opposite corners.
func Between(p, q Point) Rect {
	return Rect{min(p.X, q.X), min(p.Y, q.Y), math.Abs(p.X - q.X), math.Abs(p.Y - q.Y)}
}

// Around returns the rectangle of a size with its centre at p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether p lies in r, counting its top and left edges.
func (r Rect) Contains(p Point) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Inset moves the sides in by dx, and the top and bottom by dy.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// SplitTop cuts a strip of height h off the top.
func (r Rect) SplitTop(h float64) (top, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// SplitLeft cuts a strip of width w off the left.
func (r Rect) SplitLeft(w float64) (left, rest Rect) {
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	return Between(Point{min(r.X, o.X), min(r.Y, o.Y)}, Point{max(r.Right(), o.Right()), max(r.Bottom(), o.Bottom())})
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// KeptIn moves r the least distance that puts it inside bounds.
func (r Rect) KeptIn(bounds Rect) Rect {
	r.X = Clamp(r.X, bounds.X, bounds.Right()-r.W)
	r.Y = Clamp(r.Y, bounds.Y, bounds.Bottom()-r.H)
	return r
}

func (r Rect) snapped(scale float64) Rect {
	return Between(Point{Snap(r.X, scale), Snap(r.Y, scale)}, Point{Snap(r.Right(), scale), Snap(r.Bottom(), scale)})
}

// Snap moves x to the nearest edge of a pixel.
func Snap(x, scale float64) float64 { return float64(nearest(x*scale)) / scale }

// nearest rounds halves upwards, and with them what rounding error left just
// under a half, so that equal lengths come out equal wherever they lie.
func nearest(x float64) int { return int(math.Floor(x + 0.5001)) }

// Clamp keeps x between low and high; low wins if they cross.
func Clamp[T int | float64](x, low, high T) T { return max(low, min(x, high)) }

// Lerp returns the number a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Finite reports whether both coordinates are numbers.
func (p Point) Finite() bool { return !math.IsNaN(p.X+p.Y) && !math.IsInf(p.X+p.Y, 0) }

// RoundStep returns the least of 1, 2 or 5 times a power of ten that reaches x.
func RoundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, k := range []float64{1, 2, 5} {
		if k*power >= x*(1-1e-9) {
			return k * power
		}
	}
	return 10 * power
}
