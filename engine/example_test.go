package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"knightwalk/engine"
)

func ExampleSolve() {
	totals, err := engine.Solve(context.Background(), engine.Classic(3, 2, 0, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("on board:", totals.OnBoard)
	fmt.Println("fallen:", totals.Fallen)
	// Output:
	// on board: 0.0625
	// fallen: 0.9375
}

// A float64 would have reached 0 long before move 5,000.
func ExampleChance() {
	totals, err := engine.Solve(context.Background(), engine.Classic(8, 5000, 0, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(totals.Answer.Text(3), totals.Answer.Float64())
	// Output: 4.39e-622 0
}

// A frog hops at random from the centre of a 3×3 grid whose edges are joined.
// How likely is it to reach a corner within four hops?
func ExampleProblem() {
	wazir, err := engine.ParsePiece("wazir")
	if err != nil {
		log.Fatal(err)
	}
	p := engine.Problem{
		Rows: 3, Columns: 3, Moves: 4, Start: engine.Square{Row: 1, Column: 1},
		Piece: wazir, Edge: engine.Wrap,
	}
	for _, corner := range []engine.Square{{Row: 0, Column: 0}, {Row: 0, Column: 2}, {Row: 2, Column: 0}, {Row: 2, Column: 2}} {
		p.Targets = append(p.Targets, engine.Area{From: corner, To: corner})
	}
	totals, err := engine.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(totals.Answer)
	// Output: 0.78125
}

func ExampleRun() {
	ctx, cancel := context.WithCancel(context.Background())
	frames, err := engine.Run(ctx, engine.Classic(3, 2, 0, 0), 1)
	if err != nil {
		log.Fatal(err)
	}
	defer cancel() // ends the goroutine if the loop is left early
	for frame := range frames {
		fmt.Printf("move %d: %v on the board, %v on the start\n", frame.Move(), frame.Totals().OnBoard, frame.At(engine.Square{}))
	}
	// Output:
	// move 0: 1 on the board, 1 on the start
	// move 1: 0.25 on the board, 0 on the start
	// move 2: 0.0625 on the board, 0.03125 on the start
}

func ExampleEachStart() {
	p := engine.Classic(4, 1, 0, 0)
	frame, err := engine.EachStart(p)
	if err != nil {
		log.Fatal(err)
	}
	if frame, err = frame.Advance(context.Background(), p.Moves); err != nil {
		log.Fatal(err)
	}
	fmt.Println("from a corner:", frame.At(engine.Square{Row: 0, Column: 0}))
	fmt.Println("from the middle:", frame.At(engine.Square{Row: 1, Column: 1}))
	// Output:
	// from a corner: 0.25
	// from the middle: 0.5
}

func ExampleSolveExact() {
	frame, err := engine.SolveExact(context.Background(), engine.Classic(8, 10, 0, 0))
	if err != nil {
		log.Fatal(err)
	}
	answer := frame.Totals().Answer
	fmt.Println(answer.Count, "of", answer.Total, "paths stay on the board")
	fmt.Println(answer.Rat())
	// Output:
	// 18678652 of 1073741824 paths stay on the board
	// 4669663/268435456
}

// Long exact work can report its progress by advancing a few moves at a time.
func ExampleExactFrame_Advance() {
	ctx, p := context.Background(), engine.Classic(8, 30, 6, 4)
	start, err := engine.Start(p)
	if err != nil {
		log.Fatal(err)
	}
	frame, err := start.Exact(ctx)
	for err == nil && frame.Move() < p.Moves {
		fmt.Println(frame.Move(), "of", p.Moves, "moves made")
		frame, err = frame.Advance(ctx, min(12, p.Moves-frame.Move()))
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(frame.Totals().Answer.Count, "paths")
	// Output:
	// 0 of 30 moves made
	// 12 of 30 moves made
	// 24 of 30 moves made
	// 235859346718464697567065 paths
}

// The interval closes in on the answer, 0.0625, as the walks add up.
func ExampleSimulate() {
	const seed = 1
	ctx := context.Background()
	estimate, err := engine.Simulate(ctx, engine.Classic(3, 2, 0, 0), 100, seed)
	for ; err == nil; estimate, err = estimate.Advance(ctx, 9*estimate.Walks()) {
		low, high := estimate.Interval()
		fmt.Printf("%d walks: %.4f to %.4f\n", estimate.Walks(), low, high)
		if high-low < 0.005 {
			return
		}
	}
	log.Fatal(err)
	// Output:
	// 100 walks: 0.0481 to 0.1623
	// 1000 walks: 0.0531 to 0.0842
	// 10000 walks: 0.0578 to 0.0673
	// 100000 walks: 0.0615 to 0.0645
}

func ExampleInputError() {
	_, err := engine.Solve(context.Background(), engine.Classic(8, 3, 8, 0))
	if refusal, ok := errors.AsType[*engine.InputError](err); ok && refusal.Field == engine.FieldRow {
		fmt.Println(refusal)
	}
	// Output: row must be 0 to 7 on this board, not 8; rows count from 0
}
