package engine

import (
	"slices"
	"strconv"
	"strings"
)

// An Edge is the rule for a leap that would land off the board or on a hole.
type Edge int

// The edge rules.
const (
	Fall  Edge = iota // the leap is made, and ends the walk as fallen
	Legal             // the leap is never chosen; with no other, the piece stays put
	Stay              // the move is spent standing still
	Wrap              // opposite edges are joined; a hole still ends the walk
)

var edgeNames = []string{"fall", "legal", "stay", "wrap"}

// String gives the name that [ParseEdge] reads.
func (e Edge) String() string {
	if e < Fall || e > Wrap {
		return "Edge(" + strconv.Itoa(int(e)) + ")"
	}
	return edgeNames[e]
}

// ParseEdge reads an edge rule's name, in any letter case.
func ParseEdge(name string) (Edge, error) {
	i := slices.Index(edgeNames, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return Fall, refuse(FieldEdge, "unknown edge rule %.40q; the rules are %s", name, strings.Join(edgeNames, ", "))
	}
	return Edge(i), nil
}
