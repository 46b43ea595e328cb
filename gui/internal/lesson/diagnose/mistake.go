package diagnose

import "knightwalk/engine"

// A Mistake is a way in which learners' programs go wrong. [Mistakes] lists them.
type Mistake struct {
	Name string
	Fix  string // one line

	appliesTo func(engine.Problem) bool
	variants  func(engine.Problem) []variant
}

// A variant is one program with a mistake in it.
type variant struct {
	detail string // how it differs from the mistake's other variants, if there are any
	run    func(task) (output, error)
}

// whenPulling is needed because a forward table that gathers into each square
// follows its leaps backwards.
const whenPulling = " If you gather from neighbours, look for the opposite signs."

// Mistakes returns the known mistakes, the simplest explanations first.
func Mistakes() []Mistake {
	return []Mistake{
		{
			"Dividing by the legal moves",
			"Divide by all the leaps (8 for a knight), even those that leave the board.",
			hasUnusedLeaps, legalOnly,
		},
		{
			"One move too few",
			"Make exactly k moves: loop from 1 to k inclusive, or recurse until no move is left.",
			always, extraMoves(-1),
		},
		{
			"One move too many",
			"Make exactly k moves: the start is move 0, and is not a move.",
			always, extraMoves(+1),
		},
		{
			"Not dividing",
			"That counts paths: divide by the number of leaps (8 for a knight) at every move.",
			countsPaths, undivided,
		},
		{
			"Giving the opposite chance",
			"That is 1 minus the answer, such as the chance of falling: return the other part.",
			always, opposite,
		},
		{
			"Counting every stopped path as equally likely",
			"A path that falls early is likelier than a long one: divide by 8 at every move, not by the number of paths.",
			isPlain, equalPaths,
		},
		{
			"Checking the edge only after the last move",
			"A knight that has fallen cannot come back: test the edge after every move.",
			isPlain, lateEdge,
		},
		{
			"Integer division",
			"Keep chances in floating point, and divide by 8.0.",
			countsPaths, integerDivision,
		},
		{
			"An integer overflows",
			"8^k outgrows 32 bits at k = 11 and 64 bits at k = 21: use doubles, and divide by 8.0 at every move.",
			isPlainKnight, overflows,
		},
		{
			"Counting rows from 1",
			"Count rows and columns from 0 throughout; subtract 1 only from input that counts from 1.",
			always, shiftedStart,
		},
		{
			"An edge test off by one",
			"A square is on the board when 0 <= row < n and 0 <= column < n.",
			isPlain, edgeTests,
		},
		{
			"A leap missing",
			"List every leap: for a knight, (±1,±2) and (±2,±1) make eight." + whenPulling,
			isPlain, missingLeap,
		},
		{
			"A leap with a wrong sign",
			"Check the signs in your list of leaps: no pair may appear twice." + whenPulling,
			isPlain, wrongSign,
		},
		{
			"A leap repeated",
			"List each leap exactly once." + whenPulling,
			isPlain, repeatedLeap,
		},
		{
			"The next grid not cleared",
			"Start every move with a next grid of zeros.",
			isPlain, notCleared,
		},
		{
			"One grid updated in place",
			"Read from this move's grid and write to a second one; swap them after the move.",
			isPlain, inPlace,
		},
		{
			"A memo keyed without k",
			"Key the memo by row, column and the moves left.",
			isPlain, forgetfulMemo,
		},
		{
			"A set of visited squares",
			"Drop the set: the knight may return to a square, and every path to a square counts.",
			isPlain, visitedSet,
		},
		{
			"Rows and columns swapped",
			"The start is (row, column), and the board is rows × columns.",
			isLopsided, swappedStart,
		},
		{
			"Another edge rule",
			"Check what a leap off the board does in this problem.",
			hasOtherEdge, otherEdges,
		},
	}
}

func always(engine.Problem) bool { return true }

func isEmpty(p engine.Problem) bool { return len(p.Holes)+len(p.Targets) == 0 }

// isPlain reports whether a leap can only land or fall over an edge.
func isPlain(p engine.Problem) bool { return p.Edge == engine.Fall && isEmpty(p) }

func isPlainKnight(p engine.Problem) bool { return isPlain(p) && p.Piece == engine.Piece{} }

func countsPaths(p engine.Problem) bool { return p.CheckPaths() == nil }

func hasUnusedLeaps(p engine.Problem) bool { return p.Edge != engine.Legal }

func isLopsided(p engine.Problem) bool { return p.Rows != p.Columns || !isEmpty(p) }

func hasOtherEdge(p engine.Problem) bool { return p.Edge != engine.Fall }
