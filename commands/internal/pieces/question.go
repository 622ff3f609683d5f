package pieces

import (
	"slices"
	"strings"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A question is a checked request about a piece.
type question struct {
	explain.Query
	// typedObstacles stands in for a list so long that printing it again would be slow.
	typedObstacles string
	// notes say what was odd in the option fen.
	notes []string
}

// manyObstacles is more than can be typed on Discord.
const manyObstacles = 5000

func readQuestion(args chat.Args, role solver.Role) (q question, err error) {
	q.Role = role
	q.Position.Board, err = readBoard(args)
	if err == nil {
		err = q.readEnds(args)
	}
	if err == nil {
		err = q.readPosition(args)
	}
	return q, err
}

// readEnds reads the piece's square and any target.
func (q *question) readEnds(args chat.Args) error {
	start := startOption(q.Role)
	ends, err := notation.ParseRoute(args.Text(start), q.Position.Board)
	if err != nil {
		return refusal.Misread(args, start, err)
	}
	q.From = ends[0]
	switch from, last := coord.Name(q.From), coord.Name(ends[len(ends)-1]); {
	case q.Role == solver.Queen && len(ends) > 1:
		return args.RefuseTodo("obstacles", "`%[2]s` follows `%[1]s`, which could mean two things. If it is in her way: "+
			"`/queen %[1]s obstacles:%[2]s`. For her route there: `/queen %[1]s to:%[2]s`.", from, coord.Name(ends[1]))
	case q.Role == solver.Pawn && len(ends) > 1:
		return args.RefuseTodo("obstacles", "a pawn has no routes, but `%s` follows `%s`. If it is in the way, put `obstacles:` before it.", last, from)
	case q.Role == solver.Pawn && !rules.PawnCanStand(q.From):
		return args.RefuseTodo(start, "a pawn never stands on `%s`: it starts on its second rank, and becomes another piece on its last.", from)
	case len(ends) > 2:
		return args.RefuseTodo(start, "a route has a start and a target, so `%s` is a square too many. "+
			"If it is in the way, put `obstacles:` before it.", coord.Name(ends[2]))
	}
	targets := ends[1:]
	if args.Has("to") {
		named, err := notation.ParseRoute(args.Text("to"), q.Position.Board)
		if err != nil {
			return refusal.Misread(args, "to", err)
		}
		targets = slices.Compact(append(targets, named...))
	}
	if len(targets) > 1 {
		return args.RefuseTodo("to", "there are two targets, `%s` and `%s`. Keep one.", coord.Name(targets[0]), coord.Name(targets[1]))
	}
	if len(targets) == 1 {
		q.To = &targets[0]
	}
	return nil
}

// otherPieceTip points to another command if the square was written with its
// piece's letter. The letter may be another language's, so it changes nothing.
func (q question) otherPieceTip(args chat.Args) []string {
	other := question{Query: explain.Query{Role: notation.NamedRole(args.Text(startOption(q.Role))), From: q.From, To: q.To}}
	if other.Role == 0 || other.Role == q.Role {
		return nil
	}
	if other.Role == solver.Pawn {
		other.To = nil
	}
	other.Position.Board = q.Position.Board
	return []string{"This is for the " + explain.Role(q.Role) + ". Did you mean `/" + other.line() + "`?"}
}

func readBoard(args chat.Args) (solver.Board, error) {
	if !args.Has("board") {
		return solver.StandardBoard(), nil
	}
	board, err := notation.ParseBoard(args.Text("board"))
	switch {
	case err != nil:
		return board, refusal.Misread(args, "board", err)
	case args.Has("fen") && board != solver.StandardBoard():
		return board, args.RefuseTodo("fen", "a FEN is always 8x8, so it cannot go with the board %s.", msg.Quote(args.Text("board")).Todo())
	}
	return board, nil
}

// readPosition fills in everything around the start and the target.
func (q *question) readPosition(args chat.Args) (err error) {
	if args.Has("obstacles") {
		q.Position.Obstacles, err = notation.ParseList(args.Text("obstacles"), q.Position.Board)
		if err != nil {
			return refusal.Misread(args, "obstacles", err)
		}
		if len(q.Position.Obstacles) > manyObstacles {
			q.typedObstacles = args.Text("obstacles")
		}
	}
	switch {
	case args.Has("fen") && args.Has("avoid"):
		return args.RefuseTodo("avoid", "this cannot go with `fen`. To avoid the pieces in a FEN, use `safe:true`.")
	case args.Has("fen"):
		err = q.readFEN(args)
	case args.Flag("safe"):
		return args.RefuseTodo("safe", "this needs a `fen` to say where the other side's pieces are. Without one, use `avoid`.")
	case args.Has("avoid"):
		err = q.readAvoid(args)
	}
	if err != nil {
		return err
	}
	for _, s := range q.Position.Obstacles {
		piece, occupied := q.Position.Pieces[s]
		switch {
		case s == q.From:
			return args.RefuseTodo("obstacles", "`%s` is where the %s stands, so it cannot be an obstacle too.", coord.Name(s), explain.Role(q.Role))
		case q.To != nil && s == *q.To:
			return args.RefuseTodo("obstacles", "`%s` is the target, so it cannot be an obstacle too.", coord.Name(s))
		case occupied:
			return args.RefuseTodo("obstacles", "`%s` already holds a %s.", coord.Name(s), explain.Piece(piece))
		}
	}
	return nil
}

func (q *question) readFEN(args chat.Args) error {
	g, ply, err := games.ReadOne(args)
	if err != nil {
		return err
	}
	setup := g.Setup(ply)
	if piece, occupied := setup.Pieces[q.From]; occupied && piece.Role != q.Role {
		return args.RefuseTodo("fen", "`%s` holds a %s in this position, not a %s. Ask `/%s` about it.",
			coord.Name(q.From), explain.Piece(piece), explain.Role(q.Role), options.PieceName(piece.Role))
	}
	q.PlaceIn(setup)
	q.notes = say.TodoWords(g.Notes)
	q.Position.Safe = args.Flag("safe")
	return nil
}

func (q *question) readAvoid(args chat.Args) (err error) {
	if !q.Position.Board.Fits(solver.MaxSideWithPieces) {
		return args.RefuseTodo("avoid", "this needs a board of up to 26x26, not %s.", msg.Quote(args.Text("board")).Todo())
	}
	q.Position.Pieces, err = notation.ParsePieces(args.Text("avoid"), q.Position.Board)
	if err != nil {
		return refusal.Misread(args, "avoid", err)
	}
	if _, taken := q.Position.Pieces[q.From]; taken {
		return args.RefuseTodo("avoid", "`%s` is where the %s stands, so no other piece can.", coord.Name(q.From), explain.Role(q.Role))
	}
	q.Position.Safe, q.Position.NoCaptures = true, true
	return nil
}

// line prints the question as a command that asks it again.
func (q question) line() string {
	if q.typedObstacles != "" {
		return q.lineWith(q.typedObstacles)
	}
	return q.lineWith(coord.Join(q.Position.Obstacles, ","))
}

// summary is line, shortened for people if there are many obstacles.
func (q question) summary() string {
	const most = 30
	return markup.Clip(q.lineWith(explain.SomeOf(q.Position.Obstacles, ",", most).Todo()), 1000)
}

func (q question) lineWith(obstacles string) string {
	ends := []solver.Square{q.From}
	if q.To != nil {
		ends = append(ends, *q.To)
	}
	between := " "
	if q.Role == solver.Queen {
		between = " to:"
	}
	parts := []string{options.PieceName(q.Role), " ", coord.Join(ends, between)}
	if obstacles != "" {
		parts = append(parts, " obstacles:", obstacles)
	}
	if q.Position.Board != solver.StandardBoard() {
		parts = append(parts, " board:", notation.FormatBoard(q.Position.Board))
	}
	switch {
	case q.Setup != nil && q.Position.Safe:
		parts = append(parts, " fen:", q.Setup.String(), " safe:true")
	case q.Setup != nil:
		parts = append(parts, " fen:", q.Setup.String())
	case len(q.Position.Pieces) > 0:
		parts = append(parts, " avoid:", notation.FormatPieces(q.Position.Pieces))
	}
	return strings.Join(parts, "")
}

func suggestPieces(typed string) []string {
	if len(typed) == 2 {
		return options.SuggestSquares(typed)
	}
	return chat.WithPrefix(typed, "Qd5", "Qd4", "Re5", "Bc4", "Nf6", "Pc3", "Ke8")
}

func suggestBoards(typed string) []string {
	return chat.WithPrefix(typed, "8", "infinite", "5", "6", "10", "10x12", "12", "16", "26", "100")
}
