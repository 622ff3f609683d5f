package commands

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// A question is a checked /queen or /knight request.
type question struct {
	role     solver.Role
	position solver.Position
	from     solver.Square
	// to is nil for the queen, and for a knight with no target.
	to *solver.Square
	// setup is the FEN as it was given, if one was.
	setup *notation.Setup
}

// misread turns a parser's complaint into a reply about one option.
func misread(args chat.Args, option string, err error) error {
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok {
		return err
	}
	if word := strings.ToLower(fault.Text); args.Declares(word) {
		return args.Refuse(word, "%s needs a colon and a value after it.", chat.Quote(fault.Text))
	}
	if option != "fen" && (strings.Count(args.Text(option), "/") >= 7 || strings.Contains(fault.Text, "://")) {
		return args.Refuse("fen", "%s seems to hold a position. Put `fen:` before it.", chat.Quote(args.Text(option)))
	}
	return args.Refuse(option, "%s %s", chat.Quote(fault.Text), fault.Problem)
}

func readBoard(args chat.Args) (solver.Board, error) {
	if !args.Has("board") {
		return solver.StandardBoard(), nil
	}
	board, err := notation.ParseBoard(args.Text("board"))
	switch {
	case err != nil:
		return board, misread(args, "board", err)
	case args.Has("fen") && board != solver.StandardBoard():
		return board, args.Refuse("fen", "a FEN is always 8x8, so it cannot go with the board %s.", chat.Quote(args.Text("board")))
	}
	return board, nil
}

// readPosition fills in everything around the start and the target.
func (q *question) readPosition(args chat.Args) (err error) {
	if args.Has("obstacles") {
		if q.position.Obstacles, err = notation.ParseList(args.Text("obstacles"), q.position.Board); err != nil {
			return misread(args, "obstacles", err)
		}
	}
	switch {
	case args.Has("fen") && args.Has("avoid"):
		return args.Refuse("safe", "`avoid` cannot go with `fen`. To avoid the pieces in a FEN, use `safe:true`.")
	case args.Has("fen"):
		err = q.readFEN(args)
	case args.Flag("safe"):
		return args.Refuse("safe", "this needs a `fen` to say where the other side's pieces are. Without one, use `avoid`.")
	case args.Has("avoid"):
		err = q.readAvoid(args)
	}
	if err != nil {
		return err
	}
	for _, s := range q.position.Obstacles {
		piece, occupied := q.position.Pieces[s]
		switch {
		case s == q.from:
			return args.Refuse("obstacles", "`%s` is where the %s stands, so it cannot be an obstacle too.", notation.Name(s), roleNames[q.role])
		case q.to != nil && s == *q.to:
			return args.Refuse("obstacles", "`%s` is the target, so it cannot be an obstacle too.", notation.Name(s))
		case occupied:
			return args.Refuse("obstacles", "`%s` already holds a %s.", notation.Name(s), pieceName(piece))
		}
	}
	return nil
}

func (q *question) readFEN(args chat.Args) error {
	setup, err := notation.ParseFEN(args.Text("fen"))
	if err != nil {
		return misread(args, "fen", err)
	}
	q.setup = &setup
	q.position.Pieces, q.position.Mover, q.position.Safe = maps.Clone(setup.Pieces), setup.Turn, args.Flag("safe")
	if piece, occupied := setup.Pieces[q.from]; occupied {
		if piece.Role != q.role {
			return args.Refuse("fen", "`%s` holds a %s in this position, not a %s.", notation.Name(q.from), pieceName(piece), roleNames[q.role])
		}
		q.position.Mover = piece.Color
		delete(q.position.Pieces, q.from)
	}
	return nil
}

func (q *question) readAvoid(args chat.Args) (err error) {
	if !q.position.Board.Fits(solver.MaxSideWithPieces) {
		return args.Refuse("avoid", "this needs a board of up to 26x26, not %s.", chat.Quote(args.Text("board")))
	}
	if q.position.Pieces, err = notation.ParsePieces(args.Text("avoid"), q.position.Board); err != nil {
		return misread(args, "avoid", err)
	}
	if _, taken := q.position.Pieces[q.from]; taken {
		return args.Refuse("avoid", "`%s` is where the %s stands, so no other piece can.", notation.Name(q.from), roleNames[q.role])
	}
	q.position.Safe, q.position.NoCaptures = true, true
	return nil
}

// line prints the question as a command that asks it again.
func (q question) line() string { return q.lineWith(notation.Join(q.position.Obstacles, ",")) }

// summary is line, shortened for people if there are many obstacles.
func (q question) summary() string {
	const most = 30
	return chat.Clip(q.lineWith(someOf(q.position.Obstacles, ",", most)), 1000)
}

func (q question) lineWith(obstacles string) string {
	ends := []solver.Square{q.from}
	if q.to != nil {
		ends = append(ends, *q.to)
	}
	line := roleNames[q.role] + " " + notation.Join(ends, " ")
	if obstacles != "" {
		line += " obstacles:" + obstacles
	}
	if q.position.Board != solver.StandardBoard() {
		line += " board:" + notation.FormatBoard(q.position.Board)
	}
	switch {
	case q.setup != nil && q.position.Safe:
		line += " fen:" + q.setup.String() + " safe:true"
	case q.setup != nil:
		line += " fen:" + q.setup.String()
	case len(q.position.Pieces) > 0:
		line += " avoid:" + notation.FormatPieces(q.position.Pieces)
	}
	return line
}

func (q question) piece() solver.Piece { return solver.Piece{Color: q.position.Mover, Role: q.role} }

// reply holds what every answer to a question has.
func (q question) reply(title string, lines []string, d render.Diagram) chat.Reply {
	reply := chat.Reply{Title: title, Body: strings.Join(lines, "\n"), Footer: "/" + q.summary()}
	illustrate(&reply, d)
	return reply
}

func sortedSquares[V any](bySquare map[solver.Square]V) []solver.Square {
	return slices.SortedFunc(maps.Keys(bySquare), solver.Square.Compare)
}
