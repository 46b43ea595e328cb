package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// A Table is one of the tables that a CSV file can hold.
type Table int

// The tables.
const (
	TableGrid   Table = iota // the board, a line per row, with no header
	TableMoves               // the totals of every move
	TableCells               // every entry of the DP table that is not 0
	TableMatrix              // the chance of each step, whatever the moves
)

// Label names the table in a menu.
func (t Table) Label() string {
	return [...]string{
		"Grid: the board at a move", "Moves: the totals of each move", "Cells: the whole DP table", "Matrix: the chance of each step",
	}[t]
}

// Tables lists the tables.
func Tables() []Table { return []Table{TableGrid, TableMoves, TableCells, TableMatrix} }

// String gives the name that --table takes.
func (t Table) String() string { return [...]string{"grid", "moves", "cells", "matrix"}[t] }

// writeCSV needs no quoting: its fields are all numbers.
func writeCSV(ctx context.Context, w io.Writer, job Job) error {
	switch job.Table {
	case TableMoves:
		return writeMoves(ctx, w, job)
	case TableCells:
		return writeCells(ctx, w, job)
	case TableMatrix:
		return writeMatrix(ctx, w, job)
	}
	return writeGrid(ctx, w, job)
}

func writeGrid(ctx context.Context, w io.Writer, job Job) error {
	frame, err := Compute(ctx, job.part(0, 0.7))
	if err != nil {
		return err
	}
	var line []byte
	return eachRow(ctx, job.part(0.7, 1), frame, func(_ int, numbers []format.Number) error {
		line = line[:0]
		for _, n := range numbers {
			line = append(append(line, job.Form.Text(n)...), ',')
		}
		line[len(line)-1] = '\n'
		_, err := w.Write(line)
		return err
	})
}

func writeMoves(ctx context.Context, w io.Writer, job Job) error {
	if _, err := io.WriteString(w, "move,on_board,fallen,arrived\n"); err != nil {
		return err
	}
	text := job.Form.Text
	return eachTotals(ctx, job, func(move int, t format.Totals) error {
		_, err := fmt.Fprintf(w, "%d,%s,%s,%s\n", move, text(t.OnBoard), text(t.Fallen), text(t.Arrived))
		return err
	})
}

func writeCells(ctx context.Context, w io.Writer, job Job) error {
	if _, err := io.WriteString(w, "move,row,column,probability\n"); err != nil {
		return err
	}
	var lines []byte
	corner := job.corner()
	return eachFrame(ctx, job, func(frame result.Frame) (err error) {
		a := job.withinReach(frame.Move())
		for row := a.From.Row; row <= a.To.Row && err == nil; row++ {
			lines = lines[:0]
			for column := a.From.Column; column <= a.To.Column; column++ {
				if n := frame.RawAt(engine.Square{Row: row, Column: column}); !n.Chance.IsZero() {
					lines = appendCell(lines, job.Form.Text(n), frame.Move(), corner.Row+row, corner.Column+column)
				}
			}
			_, err = w.Write(lines)
			err = cmp.Or(err, ctx.Err())
		}
		return err
	})
}

// appendCell adds a line of a table that may have millions.
func appendCell(lines []byte, number string, place ...int) []byte {
	for _, n := range place {
		lines = append(strconv.AppendInt(lines, int64(n), 10), ',')
	}
	return append(append(lines, number...), '\n')
}
