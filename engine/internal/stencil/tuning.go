package stencil

import "runtime"

// A Tuning says how the work is done. A zero field asks for what suits the
// machine and the board; tests ask for other things.
type Tuning struct {
	Kernel  *Kernel
	Workers int // goroutines that share a move
	Depth   int // moves made in one pass over the grid
	// Band is the least number of cells in the unit of work. It alone can change
	// a result, in the last digit of a sum, so it never depends on the machine.
	Band int
}

// These sizes, in cells, were measured on a processor with 512 KiB of cache for
// each core and 32 MiB shared.
const (
	leastShare  = 4096    // makes another worker worth its cost
	termShare   = 1 << 14 // the same in the series, where one worker copies every mirror image
	ownCache    = 1 << 15 // a worker's share of a grid this small stays in its cache
	sharedCache = 1 << 20 // a grid this small stays in the shared cache
	page        = 512
)

var fastest = Kernels()[0]

func (t Tuning) band(span int) int {
	if t.Band > 0 {
		return t.Band
	}
	return min(max(span/8+1, 1024), 4096)
}

// withDefaults chooses the kernel and the workers for a move over so many cells.
func (t Tuning) withDefaults(cells int) Tuning {
	if t.Kernel == nil {
		t.Kernel = fastest
	}
	if t.Workers == 0 {
		t.Workers = 1
		if cells >= 2*leastShare {
			t.Workers = min(runtime.GOMAXPROCS(0), cells/leastShare)
		}
	}
	return t
}

func (p *Layout) tune() {
	p.tuning = p.tuning.withDefaults(p.span)
	t := &p.tuning
	switch {
	case p.rules.Edge == Wrap: // the first rows need the last, on every move
		t.Depth = 1
	case t.Depth > 0:
	case p.span <= t.Workers*ownCache:
		t.Depth = 1
	case p.span <= sharedCache:
		t.Depth = 4
	default:
		t.Depth = 8
	}
	if p.span >= leastShare {
		p.skew = bestSkew(p.colours[0].offsets)
	}
}

// bestSkew returns how far to shift one of two page-aligned buffers, so that
// no cell is read at about the place in a page where another was just written.
// The processor would take the two for the same, and wait.
func bestSkew(offsets []int) (best int) {
	widest := -1
	for skew := 0; skew < page; skew += 4 * lanes {
		gap := page
		for _, offset := range offsets {
			apart := (offset + skew) & (page - 1)
			gap = min(gap, apart, page-apart)
		}
		if gap > widest {
			best, widest = skew, gap
		}
	}
	return best
}
