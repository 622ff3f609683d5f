package explain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/notation"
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
		opening += ", showing " + notation.Join([]solver.Square{area.Min, area.Max}, " to ")
	}
	card := Card{Title: capitalized(Role(q.Role)) + " moves from " + notation.Name(q.From), Diagram: d}
	card.Lines = append([]string{opening + "."}, describeDistances(distances, area)...)
	if q.Setup != nil {
		reach, _ := q.Position.Reach(q.Role, q.From) // the search has accepted the query
		card.Lines = append(card.Lines, q.reachNotes(reach, "its first moves")...)
	}
	return card
}

// describeDistances names the squares at each distance, or only counts them if
// that would not fit in a message.
func describeDistances(distances map[solver.Square]int, area solver.Area) []string {
	if len(distances) == 1 {
		return []string{"It has no move to make."}
	}
	rings := make(map[int][]solver.Square)
	for _, s := range SortedSquares(distances) {
		rings[distances[s]] = append(rings[distances[s]], s)
	}
	var named, counts []string
	for _, moves := range slices.Sorted(maps.Keys(rings))[1:] {
		named = append(named, "**"+Counted(moves, "move")+"**: "+notation.Join(rings[moves], " "))
		counts = append(counts, fmt.Sprintf("%d: %d", moves, len(rings[moves])))
	}
	const room = 3600
	if len(strings.Join(named, "\n")) > room {
		named = []string{"There are too many squares to name. By moves needed, they number:", strings.Join(counts, ", ")}
	}
	if files, ranks := area.Size(); len(distances) < files*ranks {
		named = append(named, "A square with no number cannot be reached.")
	}
	return named
}
