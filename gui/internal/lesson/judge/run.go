package judge

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"knightwalk/engine"
)

// An Answer is what a program did with one problem.
type Answer struct {
	Problem engine.Problem
	Text    string  // as it was printed
	Value   float64 // NaN if the text is no number
	Took    time.Duration
	Failure *Failure // nil if it answered
}

func answered(p engine.Problem, text string, took time.Duration) Answer {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		value = math.NaN()
	}
	return Answer{Problem: p, Text: tidy(text), Value: value, Took: took}
}

func failed(p engine.Problem, f *Failure) Answer {
	return Answer{Problem: p, Value: math.NaN(), Failure: f}
}

// Run asks the problems in order, and passes each answer to heard. It stops when
// that returns false, and after a failure. A solution is asked them all in one
// new process.
func (p *Program) Run(ctx context.Context, problems []engine.Problem, heard func(Answer) bool) error {
	if p.Source != nil && len(problems) > 0 {
		return p.runSolution(ctx, problems, heard)
	}
	for _, problem := range problems {
		a, err := p.runCommand(ctx, problem)
		if err != nil || !heard(a) || a.Failure != nil {
			return err
		}
	}
	return nil
}

func (p *Program) runSolution(ctx context.Context, problems []engine.Problem, heard func(Answer) bool) error {
	const file = "problems.txt"
	var list []byte
	for _, q := range problems {
		list = fmt.Appendln(list, q.Rows, q.Moves, q.Start.Row, q.Start.Column)
	}
	if err := os.WriteFile(filepath.Join(p.folder, file), list, 0o600); err != nil {
		return err
	}
	child, err := p.start(ctx, append(p.words[:len(p.words):len(p.words)], file), "", nil)
	if err != nil {
		return err
	}
	defer child.kill()
	child.allow(startTime + p.TimeLimit)
	var printed strings.Builder // since the last answer
	lines := bufio.NewScanner(child)
	lines.Buffer(nil, 2*MaxOutput)
	for lines.Scan() {
		switch word, rest, _ := strings.Cut(lines.Text(), " "); word {
		case "knightwalk-answer":
			child.allow(math.MaxInt64) // while the caller has the answer
			seconds, text, _ := strings.Cut(rest, " ")
			took, _ := strconv.ParseFloat(seconds, 64) // our own judge wrote it
			more := heard(answered(problems[0], text, time.Duration(took*float64(time.Second))))
			if problems = problems[1:]; !more || len(problems) == 0 {
				return nil
			}
			fallthrough
		case "knightwalk-ready":
			printed.Reset()
			child.allow(p.TimeLimit)
		default:
			printed.WriteString(lines.Text() + "\n")
		}
	}
	end := child.wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	f, capped := errors.AsType[*Failure](end)
	if !capped {
		message, line := p.Source.complaint(p.Source.Language.runError, printed.String())
		f = crash(cmp.Or(message, ending(end)), line)
	}
	heard(failed(problems[0], f))
	return nil
}

// printedNumber is a number as programs print them.
var printedNumber = regexp.MustCompile(`(?i)[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[-+]?\b(nan|inf|infinity)\b`)

func (p *Program) runCommand(ctx context.Context, problem engine.Problem) (Answer, error) {
	var complaints strings.Builder
	began := time.Now()
	child, err := p.start(ctx, p.words, p.input(problem), &complaints)
	if err != nil {
		return Answer{}, err
	}
	child.allow(p.TimeLimit)
	output, _ := io.ReadAll(child) // the end says what went wrong
	end := child.wait()
	if f, capped := errors.AsType[*Failure](end); capped || ctx.Err() != nil {
		return failed(problem, f), ctx.Err()
	}
	text := lastLine(string(output))
	if end != nil || text == "" {
		return failed(problem, crash(strings.TrimSpace(lastLine(complaints.String())+" ("+ending(end)+")"), 0)), nil
	}
	if numbers := printedNumber.FindAllString(text, -1); numbers != nil {
		text = numbers[len(numbers)-1]
	}
	return answered(problem, text, time.Since(began)), nil
}

// ending says how a process that gave no answer ended.
func ending(end error) string {
	if end == nil {
		return "it ended without an answer"
	}
	return end.Error()
}
