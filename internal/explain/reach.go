package explain

import (
	"cmp"
	"iter"
	"slices"

	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// Reach says where a piece can go in one move. Like the other answers to a [Query], it puts the most important line first.
func Reach(q Query, reach solver.Reach, flip bool) Card {
	card := Card{Title: msg.ReachInfinite(q.Role), Pictured: []say.Message{q.whereItStands()}, Diagram: DrawMover(q.Position, q.Role, q.From)}
	card.Diagram.Flip = flip
	ShowReach(card.Diagram, reach)
	count, finite := reach.Count()
	if finite {
		card.Title = msg.ReachTitle(q.Role, count)
	}
	notes, legal := q.reachNotes(reach)
	card.Lines = slices.Concat(notes, Legend(card.Diagram), Limits(q.Position, reach), legal)
	switch {
	case !finite || count > fewSquares && !q.Position.Board.Fits(render.MaxWholeSide):
		// The picture cannot show where these lines end.
		card.Lines = append(card.Lines, say.Lines(rays(reach, flip)...))
	case 0 < count && count <= fewSquares:
		card.Lines = append(card.Lines, listReach(reach))
	default:
		card.Pictured = append(card.Pictured, listReach(reach))
	}
	return card
}

// fewSquares is how many squares fit on one line of a phone.
const fewSquares = 8

func listReach(reach solver.Reach) say.Message {
	if squares := coord.Join(slices.Collect(reach.Squares), " "); squares != "" {
		return msg.ReachSquares(squares)
	}
	return msg.ReachNoSquares()
}

// Limits says what stops a piece, what it can capture and what is ruled out.
func Limits(p solver.Position, reach solver.Reach) []say.Message {
	lines := say.NonZero(whatStops(p, reach))
	if len(reach.Captures) > 0 {
		lines = append(lines, msg.ReachCaptures(coord.Join(reach.Captures, " ")))
	}
	if len(reach.Unsafe) > 0 {
		lines = append(lines, msg.ReachAttacked(coord.Join(reach.Unsafe, " ")))
	}
	return lines
}

// whatStops names the obstacles and pieces that end a piece's lines. It says nothing if there are none.
func whatStops(p solver.Position, reach solver.Reach) say.Message {
	var walls, pieces []solver.Square
	for _, ray := range reach.Rays {
		switch blocker, _ := ray.Blocker(); ray.Stop {
		case solver.AtObstacle:
			walls = append(walls, blocker)
		case solver.AtPiece:
			pieces = append(pieces, blocker)
		}
	}
	byObstacles, byPieces, byBoth := msg.ReachStoppedByObstacles, msg.ReachStoppedByPieces, msg.ReachStoppedByBoth
	if jump := reach.Rays[0]; jump.At(1).KnightMoveFrom(jump.From) {
		byObstacles, byPieces, byBoth = msg.ReachKeptByObstacles, msg.ReachKeptByPieces, msg.ReachKeptByBoth
	}
	switch wallList := msg.And(msg.Squares(walls...)...); {
	case len(walls) > 0 && len(pieces) > 0:
		return byBoth(wallList, nameBlockers(p, pieces), len(walls))
	case len(walls) > 0:
		return byObstacles(wallList, len(walls))
	case len(pieces) > 0:
		return byPieces(nameBlockers(p, pieces))
	}
	return say.Message{}
}

// nameBlockers names one piece in full, and several by their squares alone.
func nameBlockers(p solver.Position, squares []solver.Square) say.Message {
	if len(squares) == 1 {
		return PiecesOn(p.Pieces, squares...)
	}
	return msg.ReachPiecesOn(msg.And(msg.Squares(squares...)...))
}

// Tally counts the squares line by line, as in "↑3 →4". Every line must have an end.
func Tally(reach solver.Reach, flip bool) say.Message {
	var parts []say.Message
	for arrow, ray := range eachRay(reach, flip) {
		counted := ray.Length
		for _, s := range reach.Unsafe {
			if Heading(ray.From, s) == ray.Direction {
				counted--
			}
		}
		parts = append(parts, say.Join("", say.Text(arrow), say.Count(counted)))
	}
	return say.Join(" ", parts...)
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

// rays gives a line of text to each ray. It is used only on boards that are too large to hold other pieces, so only
// obstacles can block a ray.
func rays(reach solver.Reach, flip bool) (lines []say.Message) {
	for arrow, ray := range eachRay(reach, flip) {
		lines = append(lines, say.Join(" ", say.Text(arrow), describeRay(ray)))
	}
	return lines
}

// describeRay takes a ray from [eachRay], which yields an empty one only if it is blocked.
func describeRay(ray solver.Ray) say.Message {
	obstacle, blocked := ray.Blocker()
	switch {
	case ray.Stop == solver.Endless:
		return msg.ReachRayEndless(ray.At(1))
	case ray.Length == 0:
		return msg.ReachRayBlocked(obstacle)
	case ray.Length == 1 && blocked:
		return msg.ReachRaySingleBlocked(ray.At(1), obstacle)
	case ray.Length == 1:
		return msg.ReachRaySingle(ray.At(1))
	}
	first, last := nameAlike(ray.At(1), ray.At(ray.Length))
	if blocked {
		return msg.ReachRaySeveralBlocked(ray.Length, first, last, obstacle)
	}
	return msg.ReachRaySeveral(ray.Length, first, last)
}
