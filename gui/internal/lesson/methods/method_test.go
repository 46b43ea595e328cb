package methods

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
	"knightwalk/gui/internal/lesson/lessontest"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "688"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestMethodsAgreeWithExactValuesAndTheirCosts(t *testing.T) {
	for _, m := range All() {
		t.Run(m.Name, rapid.MakeCheck(func(r *rapid.T) {
			moves := 40
			if m.Name == "brute" {
				moves = 6
			}
			p := lessontest.DrawClassic(r, 12, moves)
			got, cost := lessontest.Must(m.Run(t.Context(), p)), lessontest.Must(m.Cost(t.Context(), p))
			want, _ := lessontest.ExactAnswer(p).Float64()
			if math.Abs(got.Answer.Float64()-want) > float64(p.Moves+10)*1e-15*want {
				r.Errorf("answer %v, want %v", got.Answer, want)
			}
			if got.Work != cost.Work.Exact.Int64() || got.Cells != cost.Cells {
				r.Errorf("counted %+v, but foretold %+v", got, cost)
			}
			points := lessontest.Must(m.Curve(t.Context(), p)).Points
			if last := points[len(points)-1]; last.Moves != p.Moves || math.Abs(last.Log10-math.Log10(float64(max(1, got.Work)))) > 1e-9 {
				r.Errorf("curve ends at %v, but the work was %d", last, got.Work)
			}
		}))
	}
}

// From a corner of 3×3 there are 2^m paths of m moves, which end on 1, 2, 3 and
// 4 squares for m = 0 to 3. Every call with a move left makes eight more.
func TestCountersMatchHandCounts(t *testing.T) {
	for _, c := range []struct {
		method      string
		p           engine.Problem
		work, cells int64
	}{
		{"brute", engine.Classic(3, 2, 0, 0), 1 + 8*(1+2), 0},
		{"brute", engine.Classic(3, 4, 0, 0), 1 + 8*(1+2+4+8), 0},
		{"brute", engine.Classic(3, 1_000_000, 1, 1), 9, 0},
		{"brute", engine.Classic(8, 0, 0, 0), 1, 0},
		{"memo", engine.Classic(3, 4, 0, 0), 1 + 8*(1+2+3+4), 10},
		{"memo", engine.Classic(2, 9, 0, 0), 9, 1},
		{"table", engine.Classic(3, 2, 0, 0), 2 * 9 * 8, 27},
		{"rolling", engine.Classic(3, 4, 0, 0), 4 * 9 * 8, 18},
	} {
		if got := lessontest.Must(methodNamed(c.method).Run(t.Context(), c.p)); got.Work != c.work || got.Cells != c.cells {
			t.Errorf("%s on %v: %+v, want work %d and cells %d", c.method, c.p, got, c.work, c.cells)
		}
	}
}

func TestBruteCallsAreExactWhereItCannotRun(t *testing.T) {
	want := new(big.Int).Lsh(big.NewInt(1), 203) // 1 + 8 × (2^200 - 1)
	want.Sub(want, big.NewInt(7))
	if got := lessontest.Must(bruteCalls(t.Context(), engine.Classic(3, 200, 0, 0))); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Each move on 3×3 keeps exactly a quarter.
func TestLongWalksNeitherUnderflowNorOverflowTheStack(t *testing.T) {
	t.Parallel()
	const moves = 200_000
	for _, m := range All()[1:] {
		if got := lessontest.Must(m.Run(t.Context(), engine.Classic(3, moves, 0, 0))).Answer; got != engine.NewChance(1, -2*moves) {
			t.Errorf("%s: got 10^%v, want 4^-%d", m.Name, got.Log10(), moves)
		}
	}
}

func TestMethodsRefuseWithTheFigure(t *testing.T) {
	wrapped := engine.Classic(8, 2, 0, 0)
	wrapped.Edge = engine.Wrap
	for _, c := range []struct {
		method string
		p      engine.Problem
		words  string
	}{
		{"brute", engine.Classic(3, 27, 0, 0), "1,073,741,817 calls"}, // 2^30 - 7
		{"brute", engine.Classic(3, 10_000, 0, 0), "about 1.6e3011 calls"},
		{"brute", engine.Classic(2000, 25_000, 0, 0), "more than 1e"},
		{"table", engine.Classic(1000, 99, 0, 0), "800 MB"},
		{"memo", engine.Classic(3, 1_000_000, 0, 0), "limited to 256 MB"},
		{"rolling", wrapped, "classic"},
		{"rolling", engine.Classic(3, 2, 3, 0), "row"},
	} {
		_, err := methodNamed(c.method).Run(t.Context(), c.p)
		lessontest.WantRefusal(t, err, c.words)
	}
	if err := All()[0].Check(t.Context(), engine.Classic(3, 26, 0, 0)); err != nil {
		t.Errorf("2^29 - 7 calls were refused: %v", err)
	}
}

func TestMethodsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, m := range All() {
		if _, err := m.solve(ctx, engine.Classic(25, 100, 12, 12)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", m.Name, err)
		}
	}
}

func TestWhyDP(t *testing.T) {
	if got, _ := WhyDP(engine.Classic(25, 100, 0, 0)); !strings.Contains(got, "8¹⁰⁰ paths, against 62,500 states") {
		t.Error(got)
	}
}

func TestTreeHasEveryCallOfItsMethod(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p, memo := lessontest.DrawClassic(r, 6, 4), rapid.Bool().Draw(r, "memo")
		tree, asked := lessontest.Must(NewTree(p, memo)), map[question][]Node{}
		var count func(n Node) int64
		count = func(n Node) int64 {
			calls := int64(1)
			for _, child := range tree.Children(n) {
				calls += count(child)
			}
			if calls != n.Calls {
				r.Fatalf("%+v has %d calls", n, calls)
			}
			if n.Kind != Fallen {
				asked[question{n.Square, n.Left}] = append(asked[question{n.Square, n.Left}], n)
			}
			return calls
		}
		method := map[bool]string{false: "brute", true: "memo"}[memo]
		if got, want := count(tree.Root()), lessontest.Must(methodNamed(method).Run(t.Context(), p)).Work; got != want {
			r.Errorf("%d nodes, but %d calls", got, want)
		}
		if got := tree.Root().Value.Exact; got.Cmp(lessontest.ExactAnswer(p)) != 0 {
			r.Errorf("the root is worth %v", got)
		}
		for _, nodes := range asked {
			if n := nodes[0]; !memo && (n.Asked != int64(len(nodes)) || (n.Colour > 0) != (len(nodes) > 1)) {
				r.Errorf("%+v appears %d times", n, len(nodes))
			}
		}
	})
}

func TestTreeFindsCallsByID(t *testing.T) {
	tree := lessontest.Must(NewTree(engine.Classic(3, 3, 0, 0), true))
	// Out to (1,2) and back comes first; out to (2,1) and back is remembered.
	if n, ok := tree.Find("r52"); !ok || n.Kind != Branch || n.Label != "From (0,0) with 1 move left: 1/4" {
		t.Errorf("got %+v", n)
	}
	if n, ok := tree.Find("r70"); !ok || n.Kind != Remembered {
		t.Errorf("got %+v", n)
	}
	for _, id := range []string{"", "x", "r9", "r00", "r705"} {
		if _, ok := tree.Find(id); ok {
			t.Errorf("found %q", id)
		}
	}
	_, err := NewTree(engine.Classic(8, 13, 0, 0), false)
	lessontest.WantRefusal(t, err, "up to 12 moves")
}

func methodNamed(name string) Method {
	return All()[slices.IndexFunc(All(), func(m Method) bool { return m.Name == name })]
}
