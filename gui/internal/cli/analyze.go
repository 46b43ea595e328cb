package cli

import (
	"context"
	"fmt"
	"math"
	"math/big"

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
	form export.Form
	json bool
}

// A longRun is the long run, in floating point or exact.
type longRun struct {
	falls, arrives, neverEnds format.Number
	expectedMoves             *format.Number // nil if the walk may never end
	decay                     engine.Chance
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
It needs no --moves.

` + problemHelp,
		Example: `  knightwalk analyze --size 8 --start e2
  knightwalk analyze --size 8 --start a1 --edge legal --target a1 --exact`,
		Args: atMostOneFile,
		RunE: a.interruptible(z.run),
	}
	z.addFlags(cmd)
	cmd.Flags().BoolVar(&z.form.Exact, "exact", false, "print reduced fractions, for all but the decay")
	cmd.Flags().BoolVar(&z.json, "json", false, "print a JSON object for each problem")
	return cmd
}

func (z *analyzer) run(ctx context.Context, t *terminal, file string) error {
	reading, err := z.read(t, file)
	if err != nil {
		return err
	}
	if err := result.CheckLongRuns(reading.Cases, z.form.Exact); err != nil {
		return err
	}
	return printEach(ctx, t, reading.Cases, z.json, z.report)
}

func (z *analyzer) analyze(ctx context.Context, p engine.Problem) (longRun, error) {
	long, err := engine.Analyze(ctx, p)
	if err != nil {
		return longRun{}, err
	}
	o := longRun{falls: format.Float(long.Falls), arrives: format.Float(long.Arrives), neverEnds: format.Float(long.NeverEnds), decay: long.Decay}
	if !math.IsInf(long.ExpectedMoves, 1) {
		o.expectedMoves = new(format.Float(engine.NewChance(long.ExpectedMoves, 0)))
	}
	if !z.form.Exact {
		return o, nil
	}
	exact, err := engine.AnalyzeExact(ctx, p)
	if err != nil {
		return longRun{}, err
	}
	number := func(x *big.Rat) format.Number {
		return format.Counted(engine.Fraction{Count: x.Num(), Total: x.Denom()})
	}
	o.falls, o.arrives, o.neverEnds = number(exact.Falls), number(exact.Arrives), number(exact.NeverEnds)
	if exact.ExpectedMoves != nil {
		o.expectedMoves = new(number(exact.ExpectedMoves))
	}
	return o, nil
}

func (z *analyzer) report(ctx context.Context, c parse.Case, _ func(float64)) (string, error) {
	p := c.Problem
	o, err := z.analyze(ctx, p)
	if err != nil {
		return "", err
	}
	write, expected := z.text, "infinite: the walk may never end"
	if z.json {
		write, expected = z.form.JSON, "null"
	}
	if o.expectedMoves != nil {
		expected = write(*o.expectedMoves)
	}
	if z.json {
		return export.NewRecord(p).
			With("falls", write(o.falls)).With("arrives", write(o.arrives)).With("never_ends", write(o.neverEnds)).
			With("expected_moves", expected).With("decay", export.Form{}.JSON(format.Float(o.decay))).Line(), nil
	}
	heading := fmt.Sprintf("%d×%d from %v", p.Rows, p.Columns, p.Start)
	if rules := format.Rules(p); rules != "" {
		heading += ", " + rules
	}
	return labelled(heading,
		[2]string{"Falls", write(o.falls)},
		[2]string{"Arrives", write(o.arrives)},
		[2]string{"Never ends", write(o.neverEnds)},
		[2]string{"Expected moves", expected},
		[2]string{"Decay per move", longRunText(o.decay)},
	), nil
}

// text writes a number for people, with a decimal beside a fraction.
func (z *analyzer) text(n format.Number) string {
	if !z.form.Exact {
		return longRunText(n.Chance)
	}
	fraction := z.form.Text(n)
	if n.Rat().IsInt() {
		return fraction
	}
	return fraction + " (" + longRunText(n.Chance) + ")"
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
