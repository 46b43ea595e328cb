package format

import (
	"strings"

	"knightwalk/engine"
)

// DescribeWalk is [Describe] without the moves: "3×3 from (0,0), king".
func DescribeWalk(p engine.Problem) string {
	return strings.Replace(Describe(p), ", "+Count(p.Moves, "move"), "", 1)
}
