package pgn

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
)

// A Node is the place in a [Tree] to which some moves lead. The zero Node is off the tree: it has no step and no next nodes.
type Node struct {
	// places has several entries if a variation begins with the same move as another line.
	places []place
}

// A place is a line, after so many half-moves.
type place struct {
	line Line
	ply  int
}

// Root returns the node before the first move.
func (t *Tree) Root() Node { return Node{[]place{{line: t.MainLine()}}} }

// OnTree reports whether the author wrote the moves that lead to the node.
func (n Node) OnTree() bool { return n.places != nil }

// Move returns the move that leads to the node. The node must be one that [Node.Next] gave.
func (n Node) Move() rules.Move { return n.places[0].line.Move(n.places[0].ply) }

// Next returns a node for each move that the author gives here, with the main one first.
func (n Node) Next() (next []Node) {
	var add func(place)
	add = func(p place) {
		if p.ply > p.line.Plies() {
			return
		}
		if i := slices.IndexFunc(next, func(other Node) bool { return other.Move() == p.line.Move(p.ply) }); i >= 0 {
			next[i].places = append(next[i].places, p)
		} else {
			next = append(next, Node{[]place{p}})
		}
		for _, branch := range p.line.Steps[p.ply].Variations {
			add(place{branch.Line(), 1})
		}
	}
	for _, p := range n.places {
		add(place{p.line, p.ply + 1})
	}
	return next
}

// After returns the node to which a move leads.
func (n Node) After(m rules.Move) Node {
	for _, next := range n.Next() {
		if next.Move() == m {
			return next
		}
	}
	return Node{}
}

// Step returns the marks, the comment and the drawings that the author added at the node. What stands before a variation's
// first move counts as part of that move, since it speaks of it.
func (n Node) Step() (all Step) {
	add := func(s Step) {
		all.Comment = strings.TrimSpace(all.Comment + " " + s.Comment)
		all.Marks, all.Arrows, all.Squares = append(all.Marks, s.Marks...), append(all.Arrows, s.Arrows...), append(all.Squares, s.Squares...)
	}
	for _, p := range n.places {
		if p.ply == 1 && p.line.isVariation {
			add(p.line.Steps[0])
		}
		add(p.line.Steps[p.ply])
	}
	return all
}
