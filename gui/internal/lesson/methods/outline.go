package methods

import (
	"slices"

	"knightwalk/engine"
)

// An Outline is the part of a [Tree] that a reader has opened, with one call
// selected.
type Outline struct {
	tree     *Tree
	open     map[string]bool
	selected string
	groups   map[place]int
}

// A place is a question, named so that it outlasts a change in the walk's length.
type place struct {
	square engine.Square
	depth  int
}

func placeOf(n Node) place { return place{n.Square, len(n.ID) - len(rootID)} }

// A Call is a node on show, with the calls under it if it is open.
type Call struct {
	Node
	// Group numbers, from 1, the questions that have been on show more than
	// once. It is 0 for the rest.
	Group    int
	Children []Call
}

// NewOutline opens a tree just far enough to show a question asked twice.
func NewOutline(t *Tree) *Outline {
	o := &Outline{tree: t, open: map[string]bool{rootID: true}, selected: rootID, groups: map[place]int{}}
	branches := slices.DeleteFunc(t.Children(t.Root()), func(n Node) bool { return n.Kind != Branch })
	if len(branches) == 0 {
		return o
	}
	// A leap can be undone, so both of these ask about the start.
	first, last := branches[0], branches[len(branches)-1]
	o.open[first.ID], o.open[last.ID] = true, true
	for _, n := range t.Children(last) {
		if n.Square == t.problem.Start {
			o.selected = n.ID
		}
	}
	return o
}

// SetTree shows another tree from the same start, opened in the same places.
func (o *Outline) SetTree(t *Tree) {
	o.tree = t
	o.Select(o.selected)
}

// Selected returns the selected call.
func (o *Outline) Selected() Node {
	n, _ := o.tree.Find(o.selected)
	return n
}

// Select selects a call or, if the tree has none of that ID, the nearest above.
func (o *Outline) Select(id string) {
	for ; len(id) > len(rootID); id = id[:len(id)-1] {
		if _, ok := o.tree.Find(id); ok {
			o.selected = id
			return
		}
	}
	o.selected = rootID
}

// Toggle opens the selected call, or closes it.
func (o *Outline) Toggle() {
	if o.Selected().Kind == Branch {
		o.open[o.selected] = !o.open[o.selected]
	}
}

// Up selects the caller.
func (o *Outline) Up() { o.Select(o.selected[:len(o.selected)-1]) }

// Down opens the selected call, and selects the first under it that is on the board.
func (o *Outline) Down() {
	if children := o.tree.Children(o.Selected()); children != nil {
		o.open[o.selected] = true
		o.selected = children[max(0, slices.IndexFunc(children, func(n Node) bool { return n.Kind != Fallen }))].ID
	}
}

// Across moves the selection so many calls along its row, stopping at the ends.
func (o *Outline) Across(calls int) {
	var row []string
	o.visit(o.tree.Root(), func(n Node) {
		if len(n.ID) == len(o.selected) {
			row = append(row, n.ID)
		}
	})
	o.selected = row[max(0, min(slices.Index(row, o.selected)+calls, len(row)-1))]
}

// Root returns the calls on show.
func (o *Outline) Root() Call {
	seen := map[place]bool{}
	o.visit(o.tree.Root(), func(n Node) {
		at := placeOf(n)
		if seen[at] && n.Kind != Fallen && o.groups[at] == 0 {
			o.groups[at] = len(o.groups) + 1
		}
		seen[at] = true
	})
	return o.call(o.tree.Root())
}

func (o *Outline) call(n Node) Call {
	c := Call{Node: n, Group: o.groups[placeOf(n)]}
	for _, child := range o.children(n) {
		c.Children = append(c.Children, o.call(child))
	}
	return c
}

func (o *Outline) children(n Node) []Node {
	if !o.open[n.ID] {
		return nil
	}
	return o.tree.Children(n)
}

func (o *Outline) visit(n Node, see func(Node)) {
	see(n)
	for _, child := range o.children(n) {
		o.visit(child, see)
	}
}
