package state

import (
	"context"
	"slices"
	"testing"
)

func TestBatchedPostsKeepTheirOrderAndStopWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var posted []func()
	var ran []int
	post := Batched(ctx, func(f func()) { posted = append(posted, f) })
	for i := range 3 {
		post(func() { ran = append(ran, i) })
	}
	posted[0]()
	post(func() { ran = append(ran, 3) })
	cancel()
	posted[1]()
	post(func() { ran = append(ran, 4) })
	if len(posted) != 2 || !slices.Equal(ran, []int{0, 1, 2}) {
		t.Errorf("%d posts ran %v", len(posted), ran)
	}
}
