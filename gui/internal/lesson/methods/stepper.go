package methods

import (
	"fmt"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
	"knightwalk/gui/internal/result"
)

// MaxStepSide is the largest board that can be stepped through.
const MaxStepSide = 50

// The lines of [Pseudocode] that a step can light.
const (
	lineClear = 0
	lineShare = 2
	lineAdd   = 4
	lineLose  = 5
	lineSwap  = 6
)

// Pseudocode returns one move, a line at a time.
func Pseudocode() []string {
	return []string{
		lineClear: "next = a grid of zeros",
		"for each square with now[square] > 0:",
		lineShare: "  share = now[square] / 8",
		"  for each of the 8 leaps:",
		lineAdd:  "    if it lands: next[there] += share",
		lineLose: "    else: the share is lost",
		lineSwap: "now = next",
	}
}

// stepsPerSquare is one step to divide a square's chance and one for each leap.
const stepsPerSquare = 1 + knightLeaps

// A Stepper goes through one move of a classic problem, in any order. It is
// read-only and safe for concurrent use.
type Stepper struct {
	frame    engine.Frame
	problem  engine.Problem
	leaps    []engine.Leap
	occupied []engine.Square
	first    map[engine.Square]int // the step at which each square's turn begins
}

// A Step is the state of a move just after one line has run.
type Step struct {
	Line     int           // of the pseudocode
	Sentence string        // what the line did
	Square   engine.Square // the current square, if there are Leaps
	Leaps    []engine.Step // its eight leaps; none at the first and last steps
	Leap     int           // which of them was just followed, or -1
	Share    format.Number
	Lost     format.Number // in this move so far
}

// NewStepper returns the steps of the move that follows a forward frame.
func NewStepper(now engine.Frame) (*Stepper, error) {
	p := now.Board().Problem()
	if err := checkClassic(p); err != nil {
		return nil, err
	}
	if p.Rows > MaxStepSide {
		return nil, format.Refuse("a move is stepped through on boards up to %d×%[1]d, not %d×%[2]d", MaxStepSide, p.Rows)
	}
	s := &Stepper{frame: now, problem: p, leaps: p.Piece.Leaps(), first: map[engine.Square]int{}}
	for square := range area.Squares(area.Board(p)) {
		if !now.At(square).IsZero() {
			s.first[square] = 1 + stepsPerSquare*len(s.occupied)
			s.occupied = append(s.occupied, square)
		}
	}
	return s, nil
}

// Len returns the number of steps.
func (s *Stepper) Len() int { return 2 + stepsPerSquare*len(s.occupied) }

// Now returns what the grid being read holds on a square.
func (s *Stepper) Now(square engine.Square) format.Number {
	return format.NumberOf(s.frame.At(square), s.problem, s.frame.Move())
}

// Next returns what the grid being written holds on a square after step i.
func (s *Stepper) Next(i int, square engine.Square) format.Number {
	var sum engine.Chance
	for j, leap := range s.leaps {
		from := area.After(square, area.Reversed(leap))
		if first, ok := s.first[from]; ok && first+1+j <= i && s.problem.Contains(square) {
			sum = result.Plus(sum, s.share(from))
		}
	}
	return s.value(sum)
}

func (s *Stepper) share(from engine.Square) engine.Chance {
	return divided(s.frame.At(from), knightLeaps)
}

func (s *Stepper) value(c engine.Chance) format.Number {
	return format.NumberOf(c, s.problem, s.frame.Move()+1)
}

func (s *Stepper) lost(i int) format.Number {
	var sum engine.Chance
	for _, from := range s.occupied {
		for j, leap := range s.leaps {
			if !s.problem.Contains(area.After(from, leap)) && s.first[from]+1+j <= i {
				sum = result.Plus(sum, s.share(from))
			}
		}
	}
	return s.value(sum)
}

// At returns step i, counted from 0. Beyond either end it returns that end.
func (s *Stepper) At(i int) Step {
	step := Step{Leap: -1, Lost: s.lost(i)}
	switch move := format.Grouped(s.frame.Move() + 1); {
	case i <= 0:
		step.Line, step.Sentence = lineClear, "Move "+move+" begins with an empty next grid."
		return step
	case i >= s.Len()-1:
		step.Line = lineSwap
		step.Sentence = fmt.Sprintf("Move %s is done, and %s has fallen in it. The next grid becomes the current one.", move, format.Brief(step.Lost))
		return step
	}
	step.Square, step.Leap = s.occupied[(i-1)/stepsPerSquare], (i-1)%stepsPerSquare-1
	step.Leaps, step.Share = s.frame.Board().AppendSteps(nil, step.Square), s.value(s.share(step.Square))
	switch share := format.Brief(step.Share); {
	case step.Leap < 0:
		step.Line = lineShare
		step.Sentence = fmt.Sprintf("%v holds %s, so each of its 8 leaps carries %s.", step.Square, format.Brief(s.Now(step.Square)), share)
	case step.Leaps[step.Leap].Outcome == engine.Falls:
		step.Line = lineLose
		step.Sentence = fmt.Sprintf("The leap to %v leaves the board: %s is lost.", step.Leaps[step.Leap].To, share)
	default:
		to := step.Leaps[step.Leap].To
		step.Line, step.Sentence = lineAdd, fmt.Sprintf("The leap to %v adds %s there, making %s.", to, share, format.Brief(s.Next(i, to)))
	}
	return step
}
