package cli

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/methods"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/result"
)

// A solver is the command solve with its flags.
type solver struct {
	source
	questions
	form     export.Form
	pathsOut bool
	method   *methods.Method
	json     bool
}

// A solution is what solve has to say about one problem.
type solution struct {
	line string
	row  result.Row
}

func (a App) solveCommand() *cobra.Command {
	var s solver
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print the answer",
		Long: `Print, on one line for each problem, the chance that the piece is on the board
after the last move or, with targets, that it has arrived by then.

` + problemHelp + `

Where the text gives an expected answer, or your own output beside it, each one
that differs is reported with its line and the likely mistake; the status is 1.`,
		Example: `  echo 3 2 0 0 | knightwalk solve
  knightwalk solve --size 8 --moves 30 --start e2 --exact
  knightwalk solve -n 8 -k 10 --start a1 --target h8 --edge legal --json
  knightwalk solve -n endless -k 20 --square 0,0 --paths
  echo 3 1 1 2 | knightwalk solve --order n,row,column,k --from-one`,
		Args: atMostOneFile,
		RunE: a.interruptible(s.run),
	}
	s.addFlags(cmd)
	addFormFlags(cmd, &s.form)
	var names []string
	for _, m := range methods.All() {
		names = append(names, m.Name)
	}
	cmd.Flags().BoolVar(&s.pathsOut, "paths-out", false, "write the number of paths that fall")
	s.addQuestionFlags(cmd, "print the chance of ending there")
	addFlags(cmd, choice("method", "solve by "+either(names), names, func(i int) { s.method = &methods.All()[i] }))
	cmd.Flags().BoolVar(&s.json, "json", false, "print a JSON object for each problem")
	return cmd
}

func (s *solver) run(ctx context.Context, t *terminal, file string) error {
	if err := s.checkFlags(); err != nil {
		return err
	}
	reading, err := s.read(t, file)
	if err != nil {
		return err
	}
	progress := t.showProgress()
	if err := s.check(ctx, reading.Cases); err != nil {
		return err
	}
	var marks marker
	err = result.Each(ctx, reading.Cases, progress, s.solve, func(block []solution) error {
		var lines strings.Builder
		for _, solved := range block {
			lines.WriteString(solved.line)
		}
		err := t.print(lines.String())
		for i := 0; i < len(block) && err == nil; i++ {
			err = marks.report(ctx, t, block[i].row)
		}
		return err
	})
	if err == nil && marks.differed {
		return errDiffers
	}
	return err
}

func (s *solver) checkFlags() error {
	switch {
	case s.method != nil && (s.form.NeedsExact() || s.squares != nil):
		return format.Refuse("--method gives the answer in floating point; it does not go with --exact, --digits, --paths or --square")
	case s.method != nil && s.pathsOut:
		return format.Refuse("--method gives the answer in floating point; it does not go with --paths-out")
	case s.json:
		return nil
	case s.pathsOut && (s.form.NeedsExact() || s.squares != nil):
		return format.Refuse("--paths-out does not go with --exact, --digits, --paths or --square; only JSON has room for several")
	}
	return s.form.CheckSingle()
}

// check refuses what cannot be done, before any answer is printed.
func (s *solver) check(ctx context.Context, cases []parse.Case) error {
	err := result.Check(cases, func(p engine.Problem) error {
		switch err := s.checkQuestions(p); {
		case err != nil:
			return err
		case s.method != nil:
			return s.method.Check(ctx, p)
		case s.pathsOut:
			return export.Form{Paths: true}.Check(p)
		}
		return s.form.Check(p)
	})
	switch {
	case err != nil:
		return err
	case s.form.NeedsExact() || s.pathsOut:
		return result.CheckExactSum(cases)
	case s.method != nil:
		return s.method.CheckSum(ctx, cases)
	}
	return nil
}

func (s *solver) solve(ctx context.Context, c parse.Case, progress func(float64)) (solution, error) {
	judged := c.Expected != nil || c.Output != nil
	line, answer, err := s.compute(ctx, c.Problem, judged, progress)
	if err != nil || !judged {
		return solution{line: line}, err
	}
	row, err := result.Judge(ctx, c, answer())
	return solution{line, row}, err
}

// compute returns p's line, and a way to its answer, which may be slow to reduce.
// It makes the frames only if the line needs them.
func (s *solver) compute(ctx context.Context, p engine.Problem, judged bool, progress func(float64)) (string, func() format.Number, error) {
	if !s.json && !s.form.NeedsExact() && s.squares == nil && s.method == nil && !s.pathsOut && !s.arrivals {
		if answer, ok, err := result.QuickAnswer(ctx, p); ok || err != nil {
			return s.form.Text(answer) + "\n", func() format.Number { return answer }, err
		}
	}
	job := export.NewJob(p)
	job.Form, job.Progress, job.SquaresOnly = s.form, progress, s.squares != nil && !s.json && !judged
	frame, err := export.Compute(ctx, job)
	if err != nil {
		return "", nil, err
	}
	line, err := s.line(ctx, p, frame)
	return line, frame.Answer, err
}

// line returns what is printed for one problem.
func (s *solver) line(ctx context.Context, p engine.Problem, frame result.Frame) (string, error) {
	totals := frame.RawTotals()
	squares, err := result.Squares(p, s.squares)
	var work methods.Result
	var out *big.Int
	switch {
	case err != nil:
	case s.method != nil:
		work, err = s.method.Run(ctx, p)
		totals.Answer = format.Float(work.Answer)
	case s.pathsOut:
		out, err = engine.PathsOut(ctx, p)
	}
	if err != nil {
		return "", err
	}
	if len(squares) > 0 {
		totals.Answer = frame.RawWithin(p, squares)
	}
	var arrivals []format.Number
	if s.wantsArrivals(p, s.json) {
		arrivals = frame.RawArrivals()
	}
	switch {
	case !s.json && s.pathsOut:
		return out.String() + "\n", nil
	case !s.json:
		return labelled(s.form.Text(totals.Answer), arrivalLines(p, arrivals, s.form.Text)...), nil
	}
	record := withSquares(export.NewRecord(p).WithTotals(s.form, totals), squares).WithArrivals(s.form, arrivals)
	if s.pathsOut {
		record = record.With("paths_out", `"`+out.String()+`"`)
	}
	if s.method != nil {
		record = record.With("method", fmt.Sprintf(`{"name": %q, "%ss": %d, "cells": %d}`, s.method.Name, s.method.Unit, work.Work, work.Cells))
	}
	return record.Line(), nil
}
