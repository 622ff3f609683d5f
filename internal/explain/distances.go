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
	area, d := q.MapArea(), q.routeDiagram(flip)
	d.Window, d.Distances = area, distances
	opening := q.whereItStands()
	if board := q.Position.Board; area != board.Area() {
		first, last := nameAlike(area.Min, area.Max)
		opening = msg.DistancesPartOfBoard(q.Piece(), q.From, BoardName(board), first, last)
	}
	card := Card{Title: msg.DistancesTitle(q.Role, q.From), Diagram: d}
	card.Lines, card.Pictured = describeDistances(distances)
	card.Lines = slices.Insert(card.Lines, 0, opening)
	if files, ranks := area.Size(); 1 < len(distances) && len(distances) < files*ranks {
		card.Lines = append(card.Lines, msg.DistancesUnreachable())
	}
	if q.Setup != nil {
		reach, _ := q.Position.Reach(q.Role, q.From) // the search has accepted the query
		card.Lines = append(card.Lines, q.firstMoveNotes(reach)...)
	}
	return card
}

// describeDistances gives a line to each distance. Those between the nearest and
// the furthest are left to the picture.
func describeDistances(distances map[solver.Square]int) (lines, pictured []say.Message) {
	const mostNamed = 16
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
