package diagram

import (
	"image"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

func randomCalls(random *rand.Rand, id string) CallNode {
	n := CallNode{ID: id, Name: "(1,2)", Fallen: len(id) > 1 && random.IntN(3) == 0}
	if !n.Fallen && len(id) < 5 && random.IntN(len(id)) == 0 {
		for i := range 8 {
			n.Children = append(n.Children, randomCalls(random, id+strconv.Itoa(i)))
		}
	}
	return n
}

func TestCallsNeverOverlapAndTheSelectedOneIsInSight(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 560, 280))
	for seed := range uint64(20) {
		tree := CallTree{Theme: palette.Dark, Root: randomCalls(rand.New(rand.NewPCG(seed, 0)), "r"), RowTitle: strconv.Itoa}
		for n := tree.Root; n.Children != nil; n = n.Children[7] {
			tree.Selected = n.Children[7].ID
		}
		s := surface.NewPixels(img, 1)
		tree.Draw(s, s.Bounds())
		at := tree.boxes[tree.Selected].Center()
		if id, _ := tree.At(at); id != tree.Selected || !s.Bounds().Contains(at) {
			t.Errorf("seed %d: %s is at %v, where a click finds %q", seed, tree.Selected, at, id)
		}
		for a, box := range tree.boxes {
			for b, other := range tree.boxes {
				if a < b && box.Overlaps(other) {
					t.Fatalf("seed %d: %s overlaps %s", seed, a, b)
				}
			}
		}
	}
}

func TestANumberLongerThanALineKeepsEveryDigit(t *testing.T) {
	number, style := strings.Repeat("123,", 40)+"456", surface.Style{Size: 13}
	if got := strings.Join(style.Wrap(brokenNumbers(number, style, 300), 300), ""); got != number {
		t.Errorf("got %s", got)
	}
}
