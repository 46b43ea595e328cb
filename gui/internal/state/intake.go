package state

import (
	"context"

	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
)

// An Arrival is what came of the last text that was pasted or opened.
type Arrival struct {
	Source string // the file's name, or "" for a paste
	notation.Reading
	Err     error
	Waiting bool        // the text is still being read
	Rows    []batch.Row // the first cases, as far as they have been solved
	Differ  int         // how many of the Rows have an answer that differs
	Chosen  int         // the case on show, or -1

	text  []byte         // kept while another judge could read it differently
	about engine.Problem // what was on show once it had arrived
}

// IsList reports whether the text held several problems.
func (a *Arrival) IsList() bool { return len(a.Cases) > 1 }

// Solved reports whether every case has its row.
func (a *Arrival) Solved() bool { return len(a.Rows) == len(a.Cases) }

// An Intake brings texts and files into a session. It announces an arrival, and
// its last answer, as [ViewChanged]; earlier answers are [ProgressChanged].
type Intake struct {
	// OnOutput, if not nil, is given the learner's own output, when a text of
	// one problem holds it.
	OnOutput func(notation.Claim)

	session                   *Session
	reading, waiting, solving *Task
	arrival                   *Arrival
}

func newIntake(s *Session) *Intake {
	in := &Intake{session: s, reading: s.NewTask(), waiting: s.NewTask(), solving: s.NewTask()}
	s.Listen(ProblemChanged, in.follow)
	s.Listen(ResultChanged, in.judge)
	return in
}

// Arrival returns what came of the last text, or nil once that is dismissed.
func (in *Intake) Arrival() *Arrival { return in.arrival }

// Paste reads a text, and runs its first problem.
func (in *Intake) Paste(text string) { in.read("", textSource([]byte(text)), nil) }

// Open is Paste for the file at a path, or for standard input if that is "-".
func (in *Intake) Open(path string) {
	if path == "-" {
		in.read("Standard input", standardInput, nil)
		return
	}
	file := newFileSource(path)
	in.read(file.name(), file.open, func() {
		in.session.ChangeSettings(func(s *Settings) { s.Recent.Add(file.path) })
	})
}

// ReadAs chooses the judge whose way bare numbers are read from now on, and
// reads the last ones again.
func (in *Intake) ReadAs(judge int) {
	in.session.ChangeSettings(func(s *Settings) { s.Judge = judge })
	if a := in.arrival; a != nil && a.Bare {
		in.read(a.Source, textSource(a.text), nil)
	}
}

// Choose runs one of the arrival's cases.
func (in *Intake) Choose(i int) {
	a := in.arrival
	a.Chosen, a.about = i, a.Cases[i].Problem
	in.session.Editor.Load(a.about)
}

// Dismiss forgets the arrival, and stops all work on it.
func (in *Intake) Dismiss() {
	in.reading.Cancel()
	in.replace(nil)
	in.session.notify(ViewChanged)
}

func (in *Intake) replace(a *Arrival) {
	in.waiting.Cancel()
	in.solving.Cancel()
	if in.arrival = a; a != nil {
		a.Chosen, a.about = -1, in.session.result.Problem
	}
}

// read calls accepted, unless that is nil, if the text turns out to hold a problem.
func (in *Intake) read(name string, from source, accepted func()) {
	options := notation.Judges()[in.session.settings.Judge].Options()
	in.waiting.After(slowWork, func() {
		in.replace(&Arrival{Source: name, Waiting: true})
		in.session.notify(ViewChanged)
	})
	in.reading.Start(func(ctx context.Context, deliver func(func())) {
		// A read from a pipe cannot be interrupted, and must not hold up closing.
		done := make(chan *Arrival, 1)
		go func() { done <- from.read(options) }()
		select {
		case <-ctx.Done():
		case a := <-done:
			a.Source = name
			deliver(func() { in.arrive(a, accepted) })
		}
	})
}

func (in *Intake) arrive(a *Arrival, accepted func()) {
	in.replace(a)
	if a.Err != nil {
		in.session.notify(ViewChanged)
		return
	}
	if accepted != nil {
		accepted()
	}
	in.session.headline = TheAnswer // which is what a text asks for
	in.Choose(0)
	in.session.notify(ViewChanged)
	if a.IsList() {
		in.solve(a)
	} else if output := a.Cases[0].Output; output != nil && in.OnOutput != nil {
		in.OnOutput(*output)
	}
}

// solve answers a list in ever longer stretches, so that its top fills at once.
func (in *Intake) solve(a *Arrival) {
	const longest = 4096
	in.solving.Start(func(ctx context.Context, deliver func(func())) {
		for done := 0; done < len(a.Cases); {
			stretch := a.Cases[done:min(done+min(done+1, longest), len(a.Cases))]
			rows, err := batch.Solve(ctx, stretch, nil)
			if err != nil {
				return // cancelled: the reader has checked every problem
			}
			deliver(func() { in.add(rows...) })
			done += len(rows)
		}
	})
}

// judge holds a single case's claims to the answer of its run.
func (in *Intake) judge() {
	a, r := in.arrival, in.session.result
	if a == nil || len(a.Cases) != 1 || a.Solved() || in.solving.Running() || !r.Answered() {
		return
	}
	answer := r.Answer()
	in.solving.Start(func(ctx context.Context, deliver func(func())) {
		if row, err := batch.Judge(ctx, a.Cases[0], answer); err == nil {
			deliver(func() { in.add(row) })
		}
	})
}

func (in *Intake) add(rows ...batch.Row) {
	in.arrival.Rows = append(in.arrival.Rows, rows...)
	for _, row := range rows {
		if row.Verdict() == batch.Differs {
			in.arrival.Differ++
		}
	}
	if in.arrival.Solved() {
		in.session.notify(ViewChanged)
	} else {
		in.session.notify(ProgressChanged)
	}
}

// follow lets an arrival go when the problem changes otherwise. A list stays,
// with no row chosen.
func (in *Intake) follow() {
	switch a := in.arrival; {
	case a == nil || a.about.Equal(in.session.result.Problem):
	case a.IsList():
		a.Chosen = -1
	default:
		in.Dismiss()
	}
}
