package parse

import (
	"slices"
	"strings"

	"knightwalk/gui/internal/format"
)

// A kind is a way of writing a problem.
type kind uint8

const (
	kindNamed kind = iota
	kindBare
	kindList
	kindCall
	kindTable
	kindJSON
	kindSaved
	kindCommand
	kindCount
)

func (k kind) String() string {
	return [...]string{"named values", "bare numbers", "a list", "a call", "a table", "JSON", "Knightwalk's JSON", "a command"}[k]
}

// An account notes how a text was read, to tell its reader.
type account struct {
	kinds   [kindCount]bool
	bare    bool     // the order of some values was for the reader to choose
	orders  []Order  // in which values without names were taken
	renamed []string // "x as the row"
	fromOne bool
	unread  []string // names of columns and flags that were passed over

	notes       []string
	noted       []string // names and pieces that have had their note
	foreignName bool     // a name that was passed over has letters outside ASCII
}

func (a *account) add(d *draft) {
	a.kinds[d.kind] = true
	a.fromOne = a.fromOne || d.origin == 1
	if d.order != (Order{}) && !slices.Contains(a.orders, d.order) {
		a.orders = append(a.orders, d.order)
	}
	// On a graph x runs across, so this is the one reading that may surprise.
	if name := d.values[keyRow].name; a.renamed == nil && strings.ContainsAny(name, "xX") && !strings.Contains(plainName(name), "row") {
		a.renamed = []string{name + " as the row"}
	}
}

// passOver notes a name whose values were not read.
func (a *account) passOver(name string) {
	const most = 3
	a.foreignName = a.foreignName || isForeign(name)
	if name == "" || len(a.unread) > most {
		return
	}
	if name = shown(name); len(a.unread) == most {
		name = "more"
	}
	if !slices.Contains(a.unread, name) {
		a.unread = append(a.unread, name)
	}
}

// sentence says, for one: "Read 2 problems from bare numbers, in the order n,
// k, row, column, counting from 0, with expected answers."
func (a *account) sentence(cases []Case) string {
	var kinds, orders []string
	for k, used := range a.kinds {
		if used {
			kinds = append(kinds, kind(k).String())
		}
	}
	for _, order := range a.orders {
		orders = append(orders, order.words())
	}
	parts := []string{"Read " + format.Count(len(cases), "problem") + " from " + listed(kinds)}
	if orders != nil {
		parts[0] += " (" + strings.Join(orders, "; ") + ")"
	}
	if a.fromOne {
		parts = append(parts, "counting from 1")
	} else if orders != nil {
		parts = append(parts, "counting from 0")
	}
	if with := slices.Concat(a.renamed, answersIn(cases)); len(with) > 0 {
		parts = append(parts, "with "+listed(with))
	}
	if a.unread != nil {
		parts = append(parts, "leaving out "+listed(a.unread))
	}
	return strings.Join(parts, ", ") + "."
}

func answersIn(cases []Case) []string {
	var expected, outputs int
	for _, c := range cases {
		if c.Expected != nil {
			expected++
		}
		if c.Output != nil {
			outputs++
		}
	}
	var answers []string
	if expected > 0 {
		answers = append(answers, format.Count(expected, "expected answer"))
	}
	if outputs > 0 {
		answers = append(answers, format.Count(outputs, "output")+" of your own")
	}
	return answers
}
