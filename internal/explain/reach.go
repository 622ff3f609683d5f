package explain

import (
	"fmt"
	"iter"
	"slices"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// Reach says where a piece can go in one move.
func Reach(q Query, reach solver.Reach, flip bool) Card {
	card := Card{Title: "Infinitely many squares", Diagram: DrawMover(q.Position, q.Role, q.From)}
	card.Diagram.Flip = flip
	ShowReach(card.Diagram, reach)
	count, finite := reach.Count()
	if finite {
		card.Title = Counted(count, "square")
	}

	opening := q.subject() + " on " + Bold(q.From) + OnBoard(q.Position.Board)
	card.Lines = append([]string{opening + "."}, Rays(q.Position, reach, flip)...)
	card.Lines = append(card.Lines, q.reachNotes(reach, "these "+Number(count))...)
	return card
}

// The selector after an arrow stops it from becoming an emoji.
var arrows = [8]string{"↑", "↗\ufe0e", "→", "↘\ufe0e", "↓", "↙\ufe0e", "←", "↖\ufe0e"}

// eachRay yields the rays that have anything to tell, clockwise in the picture
// and with an arrow that points as they do there.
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

// Rays gives a line to each ray, then the captures and the squares left out.
func Rays(p solver.Position, reach solver.Reach, flip bool) (lines []string) {
	for arrow, ray := range eachRay(reach, flip) {
		lines = append(lines, arrow+" "+raySquares(reach, ray)+rayEnd(p, reach, ray))
	}
	return append(lines, capturesAndUnsafe(reach)...)
}

func capturesAndUnsafe(reach solver.Reach) (lines []string) {
	if len(reach.Captures) > 0 {
		lines = append(lines, "Captures: **"+notation.Join(reach.Captures, " ")+"**")
	}
	if len(reach.Unsafe) > 0 {
		lines = append(lines, "Attacked, so not counted: "+notation.Join(reach.Unsafe, " "))
	}
	return lines
}

func raySquares(reach solver.Reach, ray solver.Ray) string {
	const maxListed = 12
	switch {
	case ray.Stop == solver.Endless:
		return "**endless**, from " + notation.Name(ray.At(1))
	case ray.Length > maxListed && len(reach.Unsafe) == 0:
		return "**" + Number(ray.Length) + "**: " + notation.Join([]solver.Square{ray.At(1), ray.At(ray.Length)}, " to ")
	}
	squares := countedOn(reach, ray)
	if len(squares) == 0 {
		return "**0**"
	}
	return fmt.Sprintf("**%d**: %s", len(squares), notation.Join(squares, " "))
}

func countedOn(reach solver.Reach, ray solver.Ray) (squares []solver.Square) {
	for n := 1; n <= ray.Length; n++ {
		if !slices.Contains(reach.Unsafe, ray.At(n)) {
			squares = append(squares, ray.At(n))
		}
	}
	return squares
}

func rayEnd(p solver.Position, reach solver.Reach, ray solver.Ray) string {
	switch blocker, blocked := ray.Blocker(); {
	case !blocked:
		return ""
	case ray.Stop == solver.AtObstacle:
		return ", stopped by the obstacle on " + notation.Name(blocker)
	case slices.Contains(reach.Captures, blocker):
		return ", taking the " + Role(p.Pieces[blocker].Role)
	default:
		return ", stopped by " + PiecesOn(p.Pieces, blocker)
	}
}
