// Package methods answers "why dynamic programming?" as plain data and
// sentences. [All] lists four real solutions with their costs, [NewTree] is the
// tree of recursive calls, [NewStepper] goes through one move a leap at a time,
// and [NewSimulation] estimates the answer from random walks.
//
// A request that does not apply, or is too large, is refused with an
// [engine.InputError] whose message says why.
package methods
