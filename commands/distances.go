package commands

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// mapWindowSide keeps the numbers on a large board readable on a phone.
const mapWindowSide = 15

type distancesJSON struct {
	Question  string         `json:"question"`
	Distances map[string]int `json:"distances"`
}

func distancesData(q question, distances map[solver.Square]int) distancesJSON {
	data := distancesJSON{Question: q.summary(), Distances: make(map[string]int, len(distances))}
	for s, moves := range distances {
		data.Distances[notation.Name(s)] = moves
	}
	return data
}

func (t *trainer) distanceMap(ctx context.Context, req chat.Request, q question, v view) (chat.Reply, error) {
	board := q.position.Board
	area, scope := board.Area(), "."
	if !board.Fits(render.MaxWholeSide) {
		area = board.Window(solver.Area{Min: q.from, Max: q.from}, mapWindowSide)
		scope = ", showing " + notation.Join([]solver.Square{area.Min, area.Max}, " to ") + "."
	}
	distances, err := t.searches.distances(ctx, q, area)
	if err != nil {
		return chat.Reply{}, err
	}

	d := knightDiagram(q, v)
	d.Window, d.Distances = area, distances
	buttons := []viewButton{v.flipButton()}
	if q.to != nil {
		buttons = append(buttons, v.mapButton())
	}
	opening := capitalized(pieceName(q.piece())) + " on **" + notation.Name(q.from) + "**" + onBoard(board) + scope
	reply := q.reply("Knight moves from "+notation.Name(q.from), append([]string{opening}, describeDistances(distances, area)...), d)
	reply.Data = func() any { return distancesData(q, distances) }
	reply.Buttons = t.viewButtons(ctx, req, q, [][]viewButton{buttons})
	return reply, nil
}

// describeDistances names the squares at each distance, or only counts them if
// that would not fit in a message.
func describeDistances(distances map[solver.Square]int, area solver.Area) []string {
	if len(distances) == 1 {
		return []string{"It has no move to make."}
	}
	rings := make(map[int][]solver.Square)
	for _, s := range sortedSquares(distances) {
		rings[distances[s]] = append(rings[distances[s]], s)
	}
	var named, counts []string
	for _, moves := range slices.Sorted(maps.Keys(rings))[1:] {
		named = append(named, "**"+counted(moves, "move")+"**: "+notation.Join(rings[moves], " "))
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
