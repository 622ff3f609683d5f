package explain

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// Reach says where a piece can go in one move.
func Reach(q Query, reach solver.Reach, flip bool) Card {
	card := Card{Title: say.Todo("Infinitely many squares"), Diagram: DrawMover(q.Position, q.Role, q.From)}
	card.Diagram.Flip = flip
	ShowReach(card.Diagram, reach)
	count, finite := reach.Count()
	if finite {
		card.Title = say.Todo(Counted(count, "square"))
	}

	opening := q.subject() + " on " + Bold(q.From) + OnBoard(q.Position.Board)
	switch {
	case !finite || count > fewSquares && !q.Position.Board.Fits(render.MaxWholeSide):
		// The picture cannot show where these lines end.
		card.Lines = say.Todos(append([]string{opening + "."}, rays(reach, flip)...))
	case 0 < count && count <= fewSquares:
		card.Lines = say.Todos(append([]string{opening + ": " + squaresOf(reach)}, say.TodoWords(Limits(q.Position, reach))...))
	default:
		card.Lines = say.Todos(append([]string{opening + "."}, say.TodoWords(Limits(q.Position, reach))...))
		card.Pictured = []say.Message{say.Todo("Squares: " + cmp.Or(squaresOf(reach), "none"))}
	}
	card.Lines = append(card.Lines, say.Todos(q.reachNotes(reach, "these "+Number(count)))...)
	return card
}

// fewSquares is how many squares fit on one line of a phone.
const fewSquares = 8

func squaresOf(reach solver.Reach) string { return coord.Join(slices.Collect(reach.Squares), " ") }

// Limits says what stops a piece, what it can take and what is ruled out.
func Limits(p solver.Position, reach solver.Reach) (lines []say.Message) {
	var walls, pieces []solver.Square
	for _, ray := range reach.Rays {
		switch blocker, _ := ray.Blocker(); ray.Stop {
		case solver.AtObstacle:
			walls = append(walls, blocker)
		case solver.AtPiece:
			pieces = append(pieces, blocker)
		}
	}
	var stops []string
	if len(walls) == 1 {
		stops = append(stops, "the obstacle on "+coord.Name(walls[0]))
	} else if len(walls) > 1 {
		stops = append(stops, "the obstacles on "+chat.Listed(Names(walls)))
	}
	if len(pieces) == 1 {
		stops = append(stops, PiecesOn(p.Pieces, pieces[0]).Todo())
	} else if len(pieces) > 1 {
		stops = append(stops, "the pieces on "+chat.Listed(Names(pieces)))
	}
	if len(stops) > 0 {
		lead := "Stopped by "
		if jump := reach.Rays[0]; jump.At(1).KnightMoveFrom(jump.From) {
			lead = "Kept from landing by "
		}
		lines = append(lines, say.Todo(lead+strings.Join(stops, ", and by ")+"."))
	}
	return append(lines, say.Todos(capturesAndUnsafe(reach))...)
}

// Tally counts the squares line by line, as in "↑3 →4". Every line must have an end.
func Tally(reach solver.Reach, flip bool) say.Message {
	var parts []string
	for arrow, ray := range eachRay(reach, flip) {
		counted := ray.Length
		for _, s := range reach.Unsafe {
			if Heading(ray.From, s) == ray.Direction {
				counted--
			}
		}
		parts = append(parts, arrow+Number(counted))
	}
	return say.Todo(strings.Join(parts, " "))
}

// Heading returns the step from one square towards another on its line.
func Heading(from, to solver.Square) solver.Direction {
	return solver.Direction{Files: cmp.Compare(to.File, from.File), Ranks: cmp.Compare(to.Rank, from.Rank)}
}

// The selector after an arrow stops it from becoming an emoji.
var arrows = [8]string{"↑", "↗\ufe0e", "→", "↘\ufe0e", "↓", "↙\ufe0e", "←", "↖\ufe0e"}

// eachRay yields the rays that are worth a mention, in clockwise order as the picture shows them. Each comes with an
// arrow that points its way in the picture.
func eachRay(reach solver.Reach, flip bool) iter.Seq2[string, solver.Ray] {
	return func(yield func(string, solver.Ray) bool) {
		for i, arrow := range arrows {
			ray := reach.Rays[i]
			if flip {
				ray = reach.Rays[(i+4)%8]
			}
			if (ray.Length > 0 || ray.Stop != solver.AtEdge && ray.Stop != solver.AtLimit) && !yield(arrow, ray) {
				return
			}
		}
	}
}

// rays gives a line to each ray, on a board too large for other pieces.
func rays(reach solver.Reach, flip bool) (lines []string) {
	for arrow, ray := range eachRay(reach, flip) {
		line := arrow + " " + raySquares(ray)
		if blocker, blocked := ray.Blocker(); blocked {
			line += ", stopped by the obstacle on " + coord.Name(blocker)
		}
		lines = append(lines, line)
	}
	return lines
}

func capturesAndUnsafe(reach solver.Reach) (lines []string) {
	if len(reach.Captures) > 0 {
		lines = append(lines, "Captures: **"+coord.Join(reach.Captures, " ")+"**")
	}
	if len(reach.Unsafe) > 0 {
		lines = append(lines, "Attacked, so not counted: "+coord.Join(reach.Unsafe, " "))
	}
	return lines
}

func raySquares(ray solver.Ray) string {
	switch {
	case ray.Stop == solver.Endless:
		return "**endless**, from " + coord.Name(ray.At(1))
	case ray.Length == 0:
		return "**0**"
	case ray.Length == 1:
		return "**1**: " + coord.Name(ray.At(1))
	}
	return "**" + Number(ray.Length) + "**: " + coord.Join([]solver.Square{ray.At(1), ray.At(ray.Length)}, " to ")
}
