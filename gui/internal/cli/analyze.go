package cli

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/spf13/cobra"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/result"
)

// An analyzer is the command analyze with its flags.
type analyzer struct {
	source
	questions
	form export.Form
	json bool
}

// A longRun is the long run, in floating point or exact.
type longRun struct {
	falls, arrives, neverEnds format.Number
	expectedMoves             *format.Number // nil if the walk may never end
	decay                     engine.Chance
	arrivals                  []format.Number // if they are wanted
	squares                   []engine.Area
	settles                   *format.Number // on those; nil if there are none, or nothing is left to settle
}

func (a App) analyzeCommand() *cobra.Command {
	var z analyzer
	z.MovesOptional = true
	cmd := &cobra.Command{
		Use:     "analyze [FILE]",
		Aliases: []string{"analyse"},
		Short:   "Say what becomes of the walk in the long run",
		Long: `Print the chances that a walk with no last move falls, arrives or never ends;
the expected number of moves until it ends, counting the last; and the decay,
the share of what is on the board that survives a move in the long run.
With --square, also the share of what is left that settles there: where nothing
is lost, the stationary probability. It needs no --moves.

` + problemHelp,
		Example: `  knightwalk analyze --size 8 --start e2
  knightwalk analyze --size 8 --start a1 --edge legal --target a1 --exact
  knightwalk analyze -n 1x5 --start 0,1 --piece right:0.6+left:0.4 --trap 0,0 --target 0,4`,
		Args: atMostOneFile,
		RunE: a.interruptible(z.run),
	}
	z.addFlags(cmd)
	z.addQuestionFlags(cmd, "print the share that settles there")
	cmd.Flags().BoolVar(&z.form.Exact, "exact", false, "print reduced fractions, for all but the decay")
	cmd.Flags().BoolVar(&z.json, "json", false, "print a JSON object for each problem")
	return cmd
}

func (z *analyzer) run(ctx context.Context, t *terminal, file string) error {
	reading, err := z.read(t, file)
	if err != nil {
		return err
	}
	if err := cmp.Or(result.CheckLongRuns(reading.Cases, z.form.Exact), result.Check(reading.Cases, z.checkQuestions)); err != nil {
		return err
	}
	return printEach(ctx, t, reading.Cases, z.json, z.report)
}

func (z *analyzer) analyze(ctx context.Context, p engine.Problem) (longRun, error) {
	long, err := engine.Analyze(ctx, p)
	if err != nil {
		return longRun{}, err
	}
	run := longRun{falls: format.Float(long.Falls), arrives: format.Float(long.Arrives), neverEnds: format.Float(long.NeverEnds), decay: long.Decay}
	if !math.IsInf(long.ExpectedMoves, 1) {
		run.expectedMoves = new(format.Float(engine.NewChance(long.ExpectedMoves, 0)))
	}
	if err := z.ask(ctx, p, long, &run); err != nil || !z.form.Exact {
		return run, err
	}
	return run.exactly(ctx, p)
}

// ask adds the answers to the further questions.
func (z *analyzer) ask(ctx context.Context, p engine.Problem, long *engine.LongRun, run *longRun) (err error) {
	if z.wantsArrivals(p, z.json) {
		arrivals, err := long.Arrivals(ctx)
		if err != nil {
			return err
		}
		for _, chance := range arrivals {
			run.arrivals = append(run.arrivals, format.Float(chance))
		}
	}
	if run.squares, err = result.Squares(p, z.squares); err != nil || len(run.squares) == 0 || long.Decay.IsZero() {
		return err
	}
	share, err := long.Settles(ctx, run.squares...)
	run.settles = new(format.Float(share))
	return err
}

// exactly returns the long run with a fraction for each value that has one.
func (run longRun) exactly(ctx context.Context, p engine.Problem) (longRun, error) {
	exact, err := engine.AnalyzeExact(ctx, p)
	if err != nil {
		return run, err
	}
	run.falls, run.arrives, run.neverEnds = result.Rational(exact.Falls), result.Rational(exact.Arrives), result.Rational(exact.NeverEnds)
	if exact.ExpectedMoves != nil {
		run.expectedMoves = new(result.Rational(exact.ExpectedMoves))
	}
	if run.arrivals != nil {
		arrivals, err := engine.ExactArrivals(ctx, p)
		if err != nil {
			return run, err
		}
		for i, fraction := range arrivals {
			run.arrivals[i] = result.Rational(fraction)
		}
	}
	if run.settles == nil {
		return run, nil
	}
	shares, err := engine.ExactStationary(ctx, p)
	sum := new(big.Rat)
	for i, share := range shares {
		square := engine.Square{Row: i / p.Columns, Column: i % p.Columns}
		if slices.ContainsFunc(run.squares, func(a engine.Area) bool { return a.Contains(square) }) {
			sum.Add(sum, share)
		}
	}
	if shares != nil {
		run.settles = new(result.Rational(sum))
	}
	return run, err
}

func (z *analyzer) report(ctx context.Context, c parse.Case, _ func(float64)) (string, error) {
	p := c.Problem
	run, err := z.analyze(ctx, p)
	if err != nil {
		return "", err
	}
	if z.json {
		return run.record(p, z.form).Line(), nil
	}
	lines := slices.Concat(
		[][2]string{{"Falls", longRunNumber(run.falls)}, {"Arrives", longRunNumber(run.arrives)}},
		arrivalLines(p, run.arrivals, longRunNumber),
		[][2]string{
			{"Never ends", longRunNumber(run.neverEnds)},
			{"Expected moves", orElse(run.expectedMoves, longRunNumber, "infinite: the walk may never end")},
			{"Decay per move", longRunText(run.decay)},
		},
	)
	if len(run.squares) > 0 {
		lines = append(lines, [2]string{"Settles there", orElse(run.settles, longRunNumber, "nothing: the walk is sure to end within a few moves")})
	}
	return labelled(format.DescribeWalk(p), lines...), nil
}

func (run longRun) record(p engine.Problem, form export.Form) export.Record {
	write := func(n format.Number) string { return export.Form{Exact: n.Rat() != nil}.JSON(n) }
	r := export.NewRecord(p).
		With("falls", write(run.falls)).With("arrives", write(run.arrives)).With("never_ends", write(run.neverEnds)).
		With("expected_moves", orElse(run.expectedMoves, write, "null")).With("decay", write(format.Float(run.decay)))
	if r = r.WithArrivals(form, run.arrivals); len(run.squares) > 0 {
		r = withSquares(r, run.squares).With("settles", orElse(run.settles, write, "null"))
	}
	return r
}

func orElse(n *format.Number, write func(format.Number) string, none string) string {
	if n == nil {
		return none
	}
	return write(*n)
}

// longRunNumber writes a number for people, with a decimal beside a fraction.
func longRunNumber(n format.Number) string {
	switch fraction := n.Rat(); {
	case fraction == nil:
		return longRunText(n.Chance)
	case fraction.IsInt():
		return fraction.RatString()
	default:
		return fraction.RatString() + " (" + longRunText(n.Chance) + ")"
	}
}

// longRunText leaves out the digits that the solver does not vouch for, unless
// that would round the value to 1.
func longRunText(c engine.Chance) string {
	const digits = 10
	if text := c.Text(digits); !c.IsBound() && text != "1" {
		return text
	}
	return c.String()
}
