package main

import (
	"context"
	"slices"
)

// table lists every row. A new group of rows is a file and a line here.
func table() []row {
	return slices.Concat(
		classicRows(),
		ruleRows(),
		exactRows(),
		simulateRows(),
		scalingRows(),
		longRunRows(),
	)
}

// A row is a piece of the engine's work, and what to compare it with.
type row struct {
	ours   program
	rivals []rival
	// inProcess compares the times that the programs take by their own clocks,
	// where starting a process would swamp the work.
	inProcess bool
	// repeats, if set, is how many turns its programs take in each round, since
	// the median of a few short times is mostly noise.
	repeats int
	// mostMB, if set, is a ceiling on our peak memory.
	mostMB float64
	// count and unit, if set, add a rate to the row: so many units a second.
	count float64
	unit  string
}

// A program is something to time, always in a process of its own: either work
// for the engine, or a peer with its arguments. Its name is unique.
type program struct {
	name string
	work func(context.Context) (answer float64, err error)
	peer peer
	args []string
}

// A rival is a program that a row is compared with.
type rival struct {
	program
	// floor is the least that the rival's time divided by ours should be: 3 for
	// three times as fast, 0.5 for at most twice the cost, 0 for no demand.
	floor float64
	// agrees says that the rival answers the same question.
	agrees bool
}

func (r row) programs() []program {
	programs := []program{r.ours}
	for _, other := range r.rivals {
		programs = append(programs, other.program)
	}
	return programs
}
