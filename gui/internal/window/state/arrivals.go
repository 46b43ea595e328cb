package state

import (
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// MostArrivals is the most lines that the card has for its targets.
const MostArrivals = 4

// An Arrival is the chance of having arrived on a target, or on several.
type Arrival struct {
	Where string
	Value format.Number
}

// arrivalsOf shares p's answer out among its targets, in their order, if there
// are several. Of too many, the least likely are added up.
func arrivalsOf(p engine.Problem, last result.Frame) []Arrival {
	if len(p.Targets) < 2 {
		return nil
	}
	chances := last.Arrivals()
	listed := make([]int, len(chances))
	for i := range listed {
		listed[i] = i
	}
	var others []int
	if len(listed) > MostArrivals {
		slices.SortStableFunc(listed, func(a, b int) int { return chances[b].Compare(chances[a]) })
		listed, others = listed[:MostArrivals-1], listed[MostArrivals-1:]
		slices.Sort(listed)
	}
	var arrivals []Arrival
	for _, i := range listed {
		where, value := "On "+p.Targets[i].From.String(), format.NumberOf(chances[i], p, p.Moves)
		if to := p.Targets[i].To; to != p.Targets[i].From {
			where += " to " + to.String()
		}
		if last.Exact != nil {
			value.Exact = last.Exact.Arrivals()[i].Rat()
		}
		arrivals = append(arrivals, Arrival{where, value})
	}
	if others == nil || chances[others[0]].IsBound() {
		return arrivals
	}
	var sum engine.Chance
	for _, i := range others {
		sum = result.Plus(sum, chances[i])
	}
	return append(arrivals, Arrival{"On " + format.Count(len(others), "other"), format.NumberOf(sum, p, p.Moves)})
}
