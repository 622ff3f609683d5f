package pieces

import (
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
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
	// typedObstacles keeps the list as it was typed, if it is so long that printing it again would be slow.
	typedObstacles string
	// notes say what was odd in the option fen.
	notes []say.Message
}

// manyObstacles is more than can be typed on Discord.
const manyObstacles = 5000

func readQuestion(args chat.Args, role solver.Role, typedIn say.Language) (q question, err error) {
	q.Role = role
	q.Position.Board, err = readBoard(args)
	if err == nil {
		err = q.readEnds(args)
	}
	if err == nil {
		err = q.readPosition(args, typedIn)
	}
	return q, err
}

// otherPieceTip suggests another piece's command if the square was written with that piece's letter. The letter may be
// from another language, so the answer itself does not change.
func (q question) otherPieceTip(args chat.Args) []say.Message {
	other := question{Query: explain.Query{Role: notation.NamedRole(args.Text(startOption(q.Role))), From: q.From, To: q.To}}
	if other.Role == 0 || other.Role == q.Role {
		return nil
	}
	if other.Role == solver.Pawn {
		other.To = nil
	}
	other.Position.Board = q.Position.Board
	return []say.Message{msg.PiecesAnswerOtherPieceTip(other.line(), q.Role)}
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
		return board, args.Refuse("fen", msg.PiecesRefusalBoardWithFEN(args.Text("board")))
	}
	return board, nil
}

// readPosition fills in everything around the start and the target.
func (q *question) readPosition(args chat.Args, typedIn say.Language) (err error) {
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
		return args.Refuse("avoid", msg.PiecesRefusalAvoidWithFEN())
	case args.Has("fen"):
		err = q.readFEN(args, typedIn)
	case args.Flag("safe"):
		return args.Refuse("safe", msg.PiecesRefusalSafeWithoutFEN())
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
			return args.Refuse("obstacles", msg.PiecesRefusalObstacleOnStart(s, q.Role))
		case q.To != nil && s == *q.To:
			return args.Refuse("obstacles", msg.PiecesRefusalObstacleOnTarget(s))
		case occupied:
			return args.Refuse("obstacles", msg.PiecesRefusalObstacleOnPiece(piece, s))
		}
	}
	return nil
}

func (q *question) readFEN(args chat.Args, typedIn say.Language) error {
	g, ply, err := games.ReadOne(args, typedIn)
	if err != nil {
		return err
	}
	setup := g.Setup(ply)
	if piece, occupied := setup.Pieces[q.From]; occupied && piece.Role != q.Role {
		other := chat.Guess{Label: msg.GuessOtherPiece(piece.Role), Typed: options.PieceName(q.Role), Meant: options.PieceName(piece.Role)}
		complaint := msg.ChatOptionComplaint("fen", msg.PiecesRefusalOtherPiece(piece, q.From, q.Role, other.Meant))
		return chat.Refuse(complaint, other)
	}
	q.PlaceIn(setup)
	q.notes = g.Notes
	q.Position.Safe = args.Flag("safe")
	return nil
}

func (q *question) readAvoid(args chat.Args) (err error) {
	if !q.Position.Board.Fits(solver.MaxSideWithPieces) {
		return args.Refuse("avoid", msg.PiecesRefusalAvoidOnLargeBoard(args.Text("board")))
	}
	q.Position.Pieces, err = notation.ParsePieces(args.Text("avoid"), q.Position.Board)
	if err != nil {
		return refusal.Misread(args, "avoid", err)
	}
	if _, taken := q.Position.Pieces[q.From]; taken {
		return args.Refuse("avoid", msg.PiecesRefusalPieceOnStart(q.From, q.Role))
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

// summary is the line with no more than 30 of its obstacles. It stands for the question in JSON and in users'
// databases, where challenges are matched by it. So its text can never change, and none of it is from the catalogue.
func (q question) summary() string {
	const mostNamed, longest = 30, 1000
	all := q.Position.Obstacles
	obstacles := coord.Join(all[:min(len(all), mostNamed)], ",")
	if more := len(all) - mostNamed; more > 0 {
		obstacles += " and " + humanize.Comma(int64(more)) + " more"
	}
	return markup.Clip(q.lineWith(obstacles), longest)
}

// footer shows the line to members, shortened if there are many obstacles. A whole position is left to the picture.
func (q question) footer() say.Message {
	const mostNamed, longest = 8, 1000
	if q.Setup != nil {
		return q.Caption()
	}
	obstacles := explain.SomeOf(q.Position.Obstacles, ",", mostNamed)
	return say.Layout(func(l say.Language) string { return "/" + markup.Clip(q.lineWith(obstacles.In(l)), longest) })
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
