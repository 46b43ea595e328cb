package export

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// A Record is one of the program's JSON objects, built a field at a time. It is
// written by hand because its numbers may lie below a float's range, and its
// strings, all the program's own, need no escaping.
type Record []byte

// NewRecord starts a record with the fields "format" and "problem".
func NewRecord(p engine.Problem) Record {
	return fmt.Appendf(nil, `{"format": %d, "problem": %s`, format.Version(p), format.ProblemJSON(p))
}

// With adds a field whose value is already JSON.
func (r Record) With(name, value string) Record {
	return fmt.Appendf(r, `, "%s": %s`, name, value)
}

// WithTotals adds the four quantities that `solve --json` prints.
func (r Record) WithTotals(f Form, t format.Totals) Record {
	return r.With("answer", f.JSON(t.Answer)).withParts(f, t)
}

func (r Record) withParts(f Form, t format.Totals) Record {
	return r.With("on_board", f.JSON(t.OnBoard)).With("fallen", f.JSON(t.Fallen)).With("arrived", f.JSON(t.Arrived))
}

// WithArrivals adds the chance of each target, if there are any.
func (r Record) WithArrivals(f Form, arrivals []format.Number) Record {
	if len(arrivals) == 0 {
		return r
	}
	texts := make([]string, len(arrivals))
	for i, n := range arrivals {
		texts[i] = f.JSON(n)
	}
	return r.With("arrivals", "["+strings.Join(texts, ", ")+"]")
}

// Line returns the finished object on one line, with its line end.
func (r Record) Line() string { return string(r) + "}\n" }

// JSON writes n as a quantity: its value and logarithm, and what else the form
// asks for.
func (f Form) JSON(n format.Number) string {
	c := n.Chance
	if c.IsBound() {
		return `{"value": 0, "log10": null, "below": ` + c.Text(1) + "}"
	}
	log10 := "null"
	if !c.IsZero() {
		log10 = strconv.FormatFloat(c.Log10(), 'g', -1, 64)
	}
	r := Record(`{"value": `+Form{Digits: f.Digits}.Text(n)).With("log10", log10)
	if f.Exact {
		r = r.With("exact", `"`+Form{Exact: true}.Text(n)+`"`)
	}
	if f.Paths {
		r = r.With("paths", `"`+n.Paths.Count.String()+`"`).With("out_of", `"`+n.Paths.Total.String()+`"`)
	}
	return string(r) + "}"
}

func writeJSON(ctx context.Context, w io.Writer, job Job) error {
	frame, err := Compute(ctx, job.whole().part(0, 0.3))
	if err != nil {
		return err
	}
	record := NewRecord(job.Problem).WithTotals(job.Form, frame.RawTotals()).With("grid_move", strconv.Itoa(job.At))
	if job.Direction == result.Backward {
		record = record.With("grid_view", `"starts"`)
	}
	if job.Problem.Endless {
		record = record.With("grid_corner", format.SquareJSON(job.corner()))
	}
	if job.Problem.IsGeneral() { // format 1 has no arrivals
		record = record.WithArrivals(job.Form, frame.RawArrivals())
	}
	if _, err := w.Write(record); err != nil {
		return err
	}
	if err := writeJSONMoves(ctx, w, job.whole().part(0.3, 0.7)); err != nil {
		return err
	}
	if job.Direction == result.Backward || job.At != frame.Move() {
		if frame, err = Compute(ctx, job.part(0.7, 0.85)); err != nil {
			return err
		}
	}
	return writeJSONGrid(ctx, w, job.part(0.85, 1), frame)
}

func writeJSONMoves(ctx context.Context, w io.Writer, job Job) error {
	before := ",\n\"moves\": [\n"
	return eachTotals(ctx, job, func(move int, t format.Totals) error {
		row := Record(fmt.Appendf(nil, `%s{"move": %d`, before, move)).withParts(job.Form, t)
		before = ",\n"
		_, err := w.Write(append(row, '}'))
		return err
	})
}

// writeJSONGrid ends the object. A square is a bare number, or a string where a
// number will not do: for a fraction, a count of paths or a bound.
func writeJSONGrid(ctx context.Context, w io.Writer, job Job, frame result.Frame) error {
	line := []byte("\n],\n\"grid\": [\n[")
	err := eachRow(ctx, job, frame, func(_ int, numbers []format.Number) error {
		for _, n := range numbers {
			text := job.Form.Text(n)
			if job.Form.Exact || job.Form.Paths || n.Chance.IsBound() {
				text = `"` + text + `"`
			}
			line = append(append(line, text...), ',')
		}
		line[len(line)-1] = ']'
		_, err := w.Write(line)
		line = append(line[:0], ",\n["...)
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, "\n]}\n")
	}
	return err
}

func writeSaved(_ context.Context, w io.Writer, job Job) error {
	return format.Saved{Problem: job.Problem, Title: job.Title, Question: job.Question, View: job.View}.Write(w)
}
