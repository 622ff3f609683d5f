package explain

import (
	"maps"
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// mapWindowSide keeps the numbers on a large board readable on a phone.
const mapWindowSide = 15

// MapArea returns the squares that a distance map covers.
func (q Query) MapArea() solver.Area {
	board := q.Position.Board
	if board.Fits(render.MaxWholeSide) {
		return board.Area()
	}
	return board.Window(solver.Area{Min: q.From, Max: q.From}, mapWindowSide)
}

// Distances shows the fewest moves to each square of the map's area.
func Distances(q Query, distances map[solver.Square]int, flip bool) Card {
	area, d := q.MapArea(), q.Setting(flip)
	d.Window, d.Distances = area, distances
	opening := q.whereItStands()
	if board := q.Position.Board; area != board.Area() {
		first, last := nameAlike(area.Min, area.Max)
		opening = msg.DistancesPartOfBoard(q.Piece(), q.From, BoardName(board), first, last)
	}
	var lines, legal []say.Message
	if q.Setup != nil {
		reach, _ := q.Position.Reach(q.Role, q.From) // the search has accepted the query
		lines, legal = q.firstMoveNotes(reach)
	}
	lines = append(lines, Legend(d)...)
	if len(distances) > 1 {
		lines = append(lines, msg.DistancesNumbers())
	}
	if q.To != nil && distances[*q.To] > 0 {
		lines = append(lines, msg.DistancesTarget(distances[*q.To]))
	}
	if files, ranks := area.Size(); 1 < len(distances) && len(distances)+closedSquares(area, d) < files*ranks {
		lines = append(lines, msg.DistancesUnreachable())
	}
	rings, pictured := describeDistances(distances)
	return Card{Title: msg.DistancesTitle(q.Role, q.From), Lines: slices.Concat(lines, rings, legal), Pictured: slices.Insert(pictured, 0, opening), Diagram: d}
}

// closedSquares counts the squares of a map that have no number because of a wall, a piece or stripes.
func closedSquares(area solver.Area, d *render.Diagram) int {
	squares := slices.AppendSeq(slices.Clone(d.Obstacles), maps.Keys(d.Pieces))
	for _, m := range d.Marks {
		if m.Kind == render.RuledOut {
			squares = append(squares, m.Square)
		}
	}
	closed := make(map[solver.Square]bool)
	for _, s := range squares {
		if _, numbered := d.Distances[s]; area.Contains(s) && !numbered {
			closed[s] = true
		}
	}
	return len(closed)
}

// describeDistances gives a line to each distance. Those between the nearest and
// the furthest are left to the picture.
func describeDistances(distances map[solver.Square]int) (lines, pictured []say.Message) {
	const mostNamed = fewSquares
	rings := make(map[int][]solver.Square)
	for _, s := range SortedSquares(distances) {
		rings[distances[s]] = append(rings[distances[s]], s)
	}
	order := slices.Sorted(maps.Keys(rings))[1:]
	if len(order) == 0 {
		return []say.Message{msg.DistancesNoMove()}, nil
	}
	for i, moves := range order {
		squares, between := rings[moves], 0 < i && i < len(order)-1
		shown := msg.SomeSquares(len(squares))
		if between || len(squares) <= mostNamed {
			shown = say.Text(coord.Join(squares, " "))
		}
		switch {
		case i == 0:
			lines = append(lines, msg.DistancesRing(moves, shown))
		case between:
			pictured = append(pictured, msg.DistancesRing(moves, shown))
		default:
			lines = append(lines, msg.DistancesFurthest(moves, shown))
		}
	}
	return lines, pictured
}
