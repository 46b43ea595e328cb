// Package lesson holds what Knightwalk teaches, as plain data and sentences.
// It draws nothing.
//
// Why dynamic programming? [Methods] are four real solutions with their costs,
// [NewTree] is the tree of recursive calls, and [NewStepper] goes through one
// move a leap at a time.
//
// Why is my answer wrong? [Diagnose] judges an answer and runs each of the
// usual [Mistakes] to see which gives it. [Compare] does the same for the
// totals or grids that a program printed.
//
// Why does this square hold that? [Explain] gives the sum behind a square,
// [Onward] says where its chance goes next, and [JudgeGuess] marks a prediction.
//
// Whatever takes a context may take a moment, and stops when it is cancelled.
// A request that does not apply, or is too large, is refused with an
// [engine.InputError] whose message says why.
package diagnose
