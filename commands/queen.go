package commands

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/solver"
)

const queenFENExample = "queen d5 fen:r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"

func (t *trainer) queenCommand() chat.Command {
	return chat.Command{
		Name:    "queen",
		Summary: "Where can a queen go from here?",
		Details: "Counts and marks the squares that a queen reaches in one move. " +
			"She stops before obstacles and her own pieces, and on the other side's pieces, which she may capture. Checks and pins are ignored.",
		Examples: []chat.Example{
			{Line: "queen d4 obstacles:d8", Meaning: "with a wall on d8"},
			{Line: "queen d4 avoid:Nf6 pb5", Meaning: "only the squares that those black pieces do not attack"},
			{Line: queenFENExample, Meaning: "in a real position"},
			{Line: "queen (50,50) board:100", Meaning: "on a larger board, with a square as (file,rank)"},
		},
		Options: slices.Concat(
			[]chat.Option{{
				Name: "square", Required: true, Suggest: suggestSquares, Example: "queen d4",
				Description: "Where the queen stands, such as d4. You can go on typing: d4 obstacles:d8",
			}},
			positionOptions("queen d4", "d8 c5", "Nf6 pb5", queenFENExample),
			[]chat.Option{privateOption("queen d4")},
		),
		Run: t.queen,
	}
}

func readQueen(args chat.Args) (q question, err error) {
	q.role = solver.Queen
	if q.position.Board, err = readBoard(args); err != nil {
		return q, err
	}
	squares, err := notation.ParseRoute(args.Text("square"), q.position.Board)
	if err != nil {
		return q, misread(args, "square", err)
	}
	if len(squares) > 1 {
		return q, args.Refuse("obstacles", "the queen stands on one square, but `%s` follows `%s`. If it is in her way, put `obstacles:` before it.",
			notation.Name(squares[1]), notation.Name(squares[0]))
	}
	q.from = squares[0]
	err = q.readPosition(args)
	return q, err
}

// maxJSONSquares is the most squares that JSON lists.
const maxJSONSquares = 10_000

type queenJSON struct {
	Question string   `json:"question"`
	Count    *int     `json:"count"`
	Infinite bool     `json:"infinite"`
	Squares  []string `json:"squares,omitzero"`
	Captures []string `json:"captures"`
	// Legal is given only where checks and pins make it less than Count.
	Legal *int `json:"legal,omitempty"`
}

func reachData(q question, reach solver.Reach, legal *int) queenJSON {
	count, finite := reach.Count()
	data := queenJSON{Question: q.summary(), Infinite: !finite, Captures: names(reach.Captures), Legal: legal}
	if finite {
		data.Count = &count
	}
	if finite && count <= maxJSONSquares {
		data.Squares = names(slices.Collect(reach.Squares))
	}
	return data
}

func (t *trainer) queen(ctx context.Context, req chat.Request) (chat.Reply, error) {
	q, err := readQueen(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	reach, err := q.position.QueenReach(q.from)
	if err != nil {
		return chat.Reply{}, err
	}
	v := readView(req.Args, q)
	d := diagramFrom(q.position, q.role, q.from)
	d.Flip = v.flip
	showReach(&d, reach)

	lines := []string{fmt.Sprintf("%s on **%s**%s.", capitalized(pieceName(q.piece())), notation.Name(q.from), onBoard(q.position.Board))}
	lines = append(lines, describeRays(q.position, reach, v.flip)...)
	title := "Infinitely many squares"
	var fewerLegal *int
	if count, finite := reach.Count(); finite {
		title = counted(count, "square")
		if legal, known := legalCount(q, reach); known && legal < count {
			fewerLegal = &legal
			lines = append(lines, fmt.Sprintf("This count ignores checks and pins. With %s to move, the rules of chess allow **%d** of these %d.",
				capitalized(colorNames[q.position.Mover]), legal, count))
		}
	}
	reply := q.reply(title, lines, d)
	reply.Data = func() any { return reachData(q, reach, fewerLegal) }
	reply.Buttons = t.viewButtons(ctx, req, q, [][]viewButton{{v.flipButton()}})
	return reply, nil
}

// legalCount counts the reachable squares that are legal moves too, where the
// question is a position that a game could have.
func legalCount(q question, reach solver.Reach) (count int, known bool) {
	if q.setup == nil || len(q.position.Obstacles) > 0 {
		return 0, false
	}
	pieces := maps.Clone(q.position.Pieces)
	pieces[q.from] = q.piece()
	legal, known := notation.LegalMoves(pieces, q.from)
	for s := range reach.Squares {
		if slices.Contains(legal, s) {
			count++
		}
	}
	return count, known
}

// describeRays gives a line to each ray, with an arrow that points as it does
// in the picture.
func describeRays(p solver.Position, reach solver.Reach, flip bool) []string {
	// The selector after an arrow stops it from becoming an emoji.
	arrows := [8]string{"↑", "↗\ufe0e", "→", "↘\ufe0e", "↓", "↙\ufe0e", "←", "↖\ufe0e"}
	var lines []string
	for i, arrow := range arrows {
		if flip {
			i = (i + 4) % 8
		}
		if ray := reach.Rays[i]; ray.Length > 0 || ray.Stop != solver.AtEdge {
			lines = append(lines, arrow+" "+describeRay(p, reach, ray))
		}
	}
	if len(reach.Captures) > 0 {
		lines = append(lines, "Captures: **"+notation.Join(reach.Captures, " ")+"**")
	}
	if len(reach.Unsafe) > 0 {
		lines = append(lines, "Attacked, so not counted: "+notation.Join(reach.Unsafe, " "))
	}
	return lines
}

func describeRay(p solver.Position, reach solver.Reach, ray solver.Ray) string {
	const maxListed = 12
	if ray.Stop == solver.Endless {
		return "**endless**, from " + notation.Name(ray.At(1))
	}
	text := "**" + humanize.Comma(int64(ray.Length)) + "**: " + notation.Join([]solver.Square{ray.At(1), ray.At(ray.Length)}, " to ")
	if ray.Length <= maxListed || len(reach.Unsafe) > 0 {
		var squares []solver.Square
		for n := 1; n <= ray.Length; n++ {
			if !slices.Contains(reach.Unsafe, ray.At(n)) {
				squares = append(squares, ray.At(n))
			}
		}
		if text = "**0**"; len(squares) > 0 {
			text = fmt.Sprintf("**%d**: %s", len(squares), notation.Join(squares, " "))
		}
	}
	switch blocker, _ := ray.Blocker(); {
	case ray.Stop == solver.AtObstacle:
		text += ", stopped by the obstacle on " + notation.Name(blocker)
	case slices.Contains(reach.Captures, blocker):
		text += ", taking the " + roleNames[p.Pieces[blocker].Role]
	case ray.Stop != solver.AtEdge:
		text += ", stopped by " + pieceOn(p, blocker)
	}
	return text
}
