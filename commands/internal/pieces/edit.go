package pieces

import (
	"maps"
	"slices"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// nothing is the value of put that removes the target, or every wall.
const nothing = "none"

func (p panel) edits() bool { return p == piecePanel || p == targetPanel || p == wallPanel }

// offers reports whether p is a panel that changes the question, and that change is possible for this question.
func (q question) offers(p panel) bool {
	files, ranks := q.Position.Board.Area().Size()
	return p.edits() && max(files, ranks) > 1 && (p != targetPanel || q.HasMap())
}

// editButtons open the panels that change the question.
func (v view) editButtons(q question) (buttons []chat.Button) {
	target := msg.PiecesEditMoveTarget()
	if q.To == nil {
		target = msg.PiecesEditAddTarget()
	}
	open := func(p panel, label say.Message) {
		if q.offers(p) {
			buttons = append(buttons, v.lasting().on(p).button(q, label))
		}
	}
	open(piecePanel, msg.PiecesEditMovePiece(q.Role))
	open(targetPanel, target)
	open(wallPanel, msg.PiecesEditWalls())
	return buttons
}

// lasting returns the parts of a view that still apply after its question has changed.
func (v view) lasting() view {
	return view{flip: v.flip, distances: v.distances, jumps: v.jumps && !v.distances, route: 1}
}

// allows reports whether a panel can use a square. For walls, that includes one from which a wall is removed.
func (q question) allows(p panel, s solver.Square) bool {
	_, occupied := q.Position.Pieces[s]
	isTarget := q.To != nil && s == *q.To
	switch {
	case !q.Position.Board.Contains(s) || s == q.From:
		return false
	case p == wallPanel:
		return !occupied && !isTarget
	case slices.Contains(q.Position.Obstacles, s):
		return false
	case p == targetPanel:
		return !isTarget
	}
	return !occupied && (q.Role != solver.Pawn || rules.PawnCanStand(s))
}

// edited makes the change that the option put asks for.
func edited(args chat.Args, q question, v view) (question, view, error) {
	after, clearing := v.lasting(), args.Text("put") == nothing
	if v.panel == targetPanel && (q.To == nil || clearing) {
		after.distances, after.jumps = false, false
	}
	switch {
	case clearing && v.panel == targetPanel:
		q.To = nil
		return q, after, nil
	case clearing && v.panel == wallPanel:
		q.Position.Obstacles, q.typedObstacles = nil, ""
		return q, after, nil
	}
	s, err := readSquare(args, "put", q.Position.Board)
	switch {
	case err != nil:
	case !q.allows(v.panel, s):
		err = chat.Refuse(msg.PiecesEditCannot())
	case v.panel == piecePanel:
		q.movePiece(s)
	case v.panel == targetPanel:
		q.To = &s
	default:
		q.toggleWall(s)
	}
	return q, after, err
}

func readSquare(args chat.Args, option string, board solver.Board) (solver.Square, error) {
	squares, err := notation.ParseList(args.Text(option), board)
	if err != nil {
		return solver.Square{}, refusal.Misread(args, option, err)
	}
	return squares[0], nil
}

// movePiece moves the question's piece. In a whole position, it also moves there, unless it was only imagined on an
// empty square.
func (q *question) movePiece(to solver.Square) {
	from := q.From
	q.From = to
	if q.Setup == nil {
		return
	}
	setup := rules.Setup{Pieces: maps.Clone(q.Setup.Pieces), Turn: q.Setup.Turn}
	if piece, stood := setup.Pieces[from]; stood {
		delete(setup.Pieces, from)
		setup.Pieces[to] = piece
	}
	q.PlaceIn(setup)
}

func (q *question) toggleWall(s solver.Square) {
	q.typedObstacles = ""
	if i := slices.Index(q.Position.Obstacles, s); i >= 0 {
		q.Position.Obstacles = slices.Delete(q.Position.Obstacles, i, i+1)
	} else {
		q.Position.Obstacles = append(q.Position.Obstacles, s)
	}
}
