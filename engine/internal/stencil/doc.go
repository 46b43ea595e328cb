// Package stencil makes moves over a grid, fast.
//
// A [Layout] lays a board out as one flat array, so that a leap is a fixed offset
// and a move adds up shifted copies of the array. What differs near edges, holes
// and targets is corrected afterwards, in short patches. A [Run] makes the moves,
// and a [Grid] holds the result.
//
// A grid holds counts, not chances: a move adds and does not divide, so no value
// ever shrinks towards the slow denormal range. Its [Scale] says what a count is
// worth, and how much was dropped to keep the counts within a float's range.
//
// Every sum is taken in an order that depends on the problem alone. The results
// are therefore the same, bit for bit, with any [Kernel], on any number of
// cores, and however the moves are split between runs.
//
// [SumSeries] finds the answer alone, on an open board, in far fewer moves, and
// [SmallOnBoard] finds it on a small one with nothing but the moves.
//
// A place is a position in the flat layout: a square, or the padding round the
// board. A cell is an element of a grid. Where the piece changes colour on every
// move, two neighbouring places share one cell, since one of them is empty.
package stencil
