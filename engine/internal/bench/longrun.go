package main

import (
	"context"
	"errors"

	"knightwalk/engine"
)

// longRunMB is the ceiling on the memory of any long run.
const longRunMB = 300

// longRunRows set the long run beside the textbook's time for one finite walk.
func longRunRows() []row {
	against := func(ours program, floor float64) row {
		yardstick := textbookGo.on(engine.Classic(200, 5000, 100, 100))
		return row{ours: ours, mostMB: longRunMB, rivals: []rival{{yardstick, floor, false}}}
	}
	many, maze := across(200, 200, engine.Stay), serpentine()
	many.Piece, _ = engine.ParsePiece("1,2+1,3+1,4+1,6+2,3+2,7+3,4+5,16") // 64 leaps, within the limits
	walled := engine.Problem{Rows: 199, Columns: 200, Edge: engine.Legal, Targets: walls(6, 2)}
	return []row{
		against(analyze("classic 200x200", engine.Classic(200, 0, 100, 100)), 4),
		against(analyze("200x200 fall", across(200, 200, engine.Fall)), 0.5),
		against(analyze("200x200 legal", across(200, 200, engine.Legal)), 0.5),
		against(analyze("20x2000 fall", across(20, 2000, engine.Fall)), 0.5),
		against(analyze("20x2000 legal", across(20, 2000, engine.Legal)), 0.5),
		against(analyze("20x2000 stay", across(20, 2000, engine.Stay)), 0.5),
		against(analyze("20x2000 wrap", across(20, 2000, engine.Wrap)), 0.5),
		against(analyze("walls of targets", walled), 0.5),
		against(analyze("serpentine maze", maze), 0),
		against(analyzeExact("8x8", engine.Classic(8, 0, 0, 0)), 20),
		against(analyzeExact("16x16", engine.Classic(16, 0, 8, 8)), 1),
		against(analyzeAll("classic 200x200", engine.Classic(200, 0, 100, 100)), 0),
		against(analyzeAll("64 leaps", many), 0),
		against(analyzeAll("serpentine maze", maze), 0),
	}
}

// across sends a knight from one corner to a target on the opposite one.
func across(rows, columns int, edge engine.Edge) engine.Problem {
	corner := engine.Square{Row: rows - 1, Column: columns - 1}
	return engine.Problem{Rows: rows, Columns: columns, Edge: edge, Targets: []engine.Area{{From: corner, To: corner}}}
}

// serpentine sends a wazir down one corridor of 20,099 squares.
func serpentine() engine.Problem {
	p := across(199, 200, engine.Legal)
	p.Piece, _ = engine.ParsePiece("wazir") // a known name
	p.Start.Column, p.Holes = 199, walls(1, 1)
	return p
}

// walls folds a corridor of the given width to and fro across 199×200.
func walls(width, thickness int) []engine.Area {
	var areas []engine.Area
	for top := width; top+thickness < 199; top += width + thickness {
		left := (1 - len(areas)%2) * width
		areas = append(areas, engine.Area{
			From: engine.Square{Row: top, Column: left},
			To:   engine.Square{Row: top + thickness - 1, Column: left + 199 - width},
		})
	}
	return areas
}

func analyze(name string, p engine.Problem) program {
	return program{name: "long run " + name, work: func(ctx context.Context) (float64, error) {
		run, err := engine.Analyze(ctx, p)
		if err != nil {
			return 0, err
		}
		return run.ExpectedMoves, nil
	}}
}

// analyzeAll also asks for everything that the window shows.
func analyzeAll(name string, p engine.Problem) program {
	return program{name: "long run, all views, " + name, work: func(ctx context.Context) (float64, error) {
		run, err := engine.Analyze(ctx, p)
		if err != nil {
			return 0, err
		}
		_, eachErr := run.ExpectedFromEach(ctx)
		_, endingErr := run.Ending(ctx)
		_, shapeErr := run.Shape(ctx)
		return run.ExpectedMoves, errors.Join(eachErr, endingErr, shapeErr)
	}}
}

func analyzeExact(name string, p engine.Problem) program {
	return program{name: "long run exact " + name, work: func(ctx context.Context) (float64, error) {
		run, err := engine.AnalyzeExact(ctx, p)
		if err != nil {
			return 0, err
		}
		expected, _ := run.ExpectedMoves.Float64()
		return expected, nil
	}}
}
