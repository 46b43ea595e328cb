package main

import (
	"context"
	"runtime"

	"knightwalk/engine"
)

// simulateRows give the rate of random moves on one core, and set all cores
// beside it: with one seed they must reach the same estimate.
func simulateRows() []row {
	const moves = 2e7
	legal := engine.Classic(8, 100, 0, 0)
	legal.Edge = engine.Legal
	var rows []row
	for _, c := range []struct {
		problem      engine.Problem
		movesPerWalk float64
	}{
		{engine.Classic(3, 2, 0, 0), 1.25},        // one walk in four lives to move again
		{engine.Classic(401, 100, 200, 200), 100}, // the edge is out of reach
		{legal, 100},
	} {
		name, walks := "simulate "+c.problem.Edge.String()+" "+numbers(c.problem), int(moves/c.movesPerWalk)
		rows = append(rows, row{
			ours:      simulate(name+", one core", c.problem, walks, 1),
			inProcess: true,
			rivals:    []rival{{simulate(name+", all cores", c.problem, walks, runtime.GOMAXPROCS(0)), 0, true}},
			count:     moves / 1e6,
			unit:      "million moves",
		})
	}
	return rows
}

func simulate(name string, p engine.Problem, walks, cores int) program {
	return program{name: name, work: func(ctx context.Context) (float64, error) {
		runtime.GOMAXPROCS(cores)
		estimate, err := engine.Simulate(ctx, p, walks, 1)
		return estimate.Value(), err
	}}
}
