package explain

import (
	"maps"
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/say"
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
	opening := q.subject() + " on " + Bold(q.From) + OnBoard(q.Position.Board)
	if area != q.Position.Board.Area() {
		opening += ", showing " + coord.Join([]solver.Square{area.Min, area.Max}, " to ")
	}
	card := Card{Title: say.Todo(capitalized(Role(q.Role)) + " moves from " + coord.Name(q.From)), Diagram: d}
	card.Lines, card.Pictured = describeDistances(distances)
	card.Lines = slices.Insert(card.Lines, 0, say.Todo(opening+"."))
	if files, ranks := area.Size(); 1 < len(distances) && len(distances) < files*ranks {
		card.Lines = append(card.Lines, say.Todo("A square with no number cannot be reached."))
	}
	if q.Setup != nil {
		reach, _ := q.Position.Reach(q.Role, q.From) // the search has accepted the query
		card.Lines = append(card.Lines, say.Todos(q.reachNotes(reach, "its first moves"))...)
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
	for i, moves := range order {
		squares, label := rings[moves], "**"+Counted(moves, "move")+"**: "
		switch {
		case 0 < i && i < len(order)-1:
			pictured = append(pictured, say.Todo(label+coord.Join(squares, " ")))
		case len(squares) > mostNamed:
			lines = append(lines, say.Todo(label+Counted(len(squares), "square")))
		default:
			lines = append(lines, say.Todo(label+coord.Join(squares, " ")))
		}
	}
	if len(lines) == 0 {
		return []say.Message{say.Todo("It has no move to make.")}, nil
	}
	if len(lines) == 2 {
		lines[1] = say.Todo("Furthest, at " + lines[1].Todo())
	}
	return lines, pictured
}
