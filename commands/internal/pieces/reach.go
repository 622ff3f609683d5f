package pieces

import (
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/solver"
)

// maxJSONSquares is the most squares that JSON lists.
const maxJSONSquares = 10_000

type reachJSON struct {
	Question string   `json:"question"`
	Count    *int     `json:"count"`
	Infinite bool     `json:"infinite"`
	Squares  []string `json:"squares,omitzero"`
	Captures []string `json:"captures"`
	// Legal counts the moves that the rules of chess allow. It is given only if checks and pins make it less than
	// Count.
	Legal *int `json:"legal,omitempty"`
}

func reachAnswer(q question, v view) (pieceAnswer, error) {
	reach, err := q.Position.Reach(q.Role, q.From)
	if err != nil {
		return pieceAnswer{}, err
	}
	a := pieceAnswer{card: explain.Reach(q.Query, reach, v.flip), data: func(say.Language) any { return reachData(q, reach) }}
	if q.HasMap() {
		a.views = []chat.Button{v.on(usualPanel).mapButton(q)}
	}
	return a, nil
}

func reachData(q question, reach solver.Reach) reachJSON {
	count, finite := reach.Count()
	data := reachJSON{Question: q.summary(), Infinite: !finite, Captures: coord.Names(reach.Captures)}
	if finite {
		data.Count = &count
	}
	if finite && count <= maxJSONSquares {
		data.Squares = coord.Names(slices.Collect(reach.Squares))
	}
	if legal, fewer := q.LegalSquares(reach); fewer {
		data.Legal = new(len(legal))
	}
	return data
}
