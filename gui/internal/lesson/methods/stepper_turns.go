package methods

import (
	"iter"

	"knightwalk/engine"
	"knightwalk/gui/internal/lesson/area"
)

// Losses yields each share that has left the board by step i, with where it fell.
func (s *Stepper) Losses(i int) iter.Seq2[engine.Square, engine.Chance] {
	return func(yield func(engine.Square, engine.Chance) bool) {
		for _, from := range s.occupied {
			for j, leap := range s.leaps {
				if to := area.After(from, leap); !s.problem.Contains(to) && s.first[from]+1+j <= i && !yield(to, s.share(from)) {
					return
				}
			}
		}
	}
}

// Turn returns the step at which a square's turn begins. It reports false for
// a square that holds nothing, and so has no turn.
func (s *Stepper) Turn(square engine.Square) (int, bool) {
	i, ok := s.first[square]
	return i, ok
}

// NextTurn returns the first step after i that begins a square's turn. Past
// the last square it returns the last step, and then one beyond.
func (s *Stepper) NextTurn(i int) int {
	if i < 1 {
		return 1
	}
	return min(i+stepsPerSquare-(i-1)%stepsPerSquare, s.Len())
}

// PreviousTurn is [Stepper.NextTurn] backwards: it ends with 0, and then -1.
func (s *Stepper) PreviousTurn(i int) int {
	if i <= 1 {
		return i - 1
	}
	return i - 1 - (i-2)%stepsPerSquare
}
