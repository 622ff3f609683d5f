package pieces

import (
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/solver"
)

const (
	exampleFEN       = "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	queenFENExample  = "queen d5 fen:" + exampleFEN
	knightFENExample = "knight f3 c7 fen:" + exampleFEN

	likeTheQueen = " Obstacles, pieces and routes follow the same rules as for `/queen`."
)

// A pieceCommand is what differs between the commands for the six pieces.
type pieceCommand struct {
	role             solver.Role
	summary, details string
	examples         []chat.Example
	// These make the examples for the options: squares to start on and to go to,
	// walls, pieces to avoid, and a whole line with a FEN.
	from, to, obstacles, avoid, fenLine string
}

var pieceCommands = []pieceCommand{{
	role:    solver.Queen,
	summary: "Where can a queen go from here?",
	details: "Counts and marks the squares that a queen reaches in one move. She stops before obstacles and her own pieces, " +
		"and on the other side's, which she may capture. With `to`, it finds her shortest route. Checks and pins change no count, but the reply tells of them.",
	examples: []chat.Example{
		{Line: "queen d4 obstacles:d8", Meaning: say.Todo("with a wall on d8")},
		{Line: "queen d4 avoid:Nf6 pb5", Meaning: say.Todo("only the squares that those black pieces do not attack")},
		{Line: queenFENExample, Meaning: say.Todo("in a real position")},
		{Line: "queen a1 to:h7", Meaning: say.Todo("the shortest route")},
		{Line: "queen (50,50) board:100", Meaning: say.Todo("on a larger board, with a square as (file,rank)")},
	},
	from: "d4", to: "h7", obstacles: "d8 c5", avoid: "Nf6 pb5", fenLine: queenFENExample,
}, {
	role:    solver.Knight,
	summary: "How does a knight get there in the fewest moves?",
	details: "Gives the fewest moves, one shortest route and the number of such routes. With no target, it numbers each square with its distance, " +
		"and a button shows its jumps alone. The knight jumps over anything, lands on no piece on its way, and may capture only on its target.",
	examples: []chat.Example{
		{Line: "knight a1 g2", Meaning: say.Todo("the shortest route")},
		{Line: "knight d4", Meaning: say.Todo("the distance to every square")},
		{Line: "knight b1 c1 avoid:Qd4", Meaning: say.Todo("never landing where that queen attacks")},
		{Line: "knight a1 h8 animate:true", Meaning: say.Todo("as a moving picture")},
		{Line: "knight (0,0) (-6,1) board:infinite", Meaning: say.Todo("with no edges")},
	},
	from: "a1", to: "g2", obstacles: "c2", avoid: "Qd5", fenLine: knightFENExample,
}, {
	role:    solver.Rook,
	summary: "Where can a rook go, and how does it get there?",
	details: "Counts and marks the squares along a rook's rank and file. With a second square, it finds the shortest route." + likeTheQueen,
	examples: []chat.Example{
		{Line: "rook d4 obstacles:d6", Meaning: say.Todo("with a wall on d6")},
		{Line: "rook a1 h8", Meaning: say.Todo("the shortest route")},
	},
	from: "d4", to: "h8", obstacles: "d6 b4", avoid: "Nf6", fenLine: "rook a1 fen:" + exampleFEN,
}, {
	role:    solver.Bishop,
	summary: "Where can a bishop go, and how does it get there?",
	details: "Counts and marks the squares along a bishop's diagonals. With a second square, it finds the shortest route." + likeTheQueen,
	examples: []chat.Example{
		{Line: "bishop d4 obstacles:f6", Meaning: say.Todo("with a wall on f6")},
		{Line: "bishop c1 h6 obstacles:f4", Meaning: say.Todo("the shortest route round a wall")},
	},
	from: "d4", to: "h6", obstacles: "f6", avoid: "Nf6", fenLine: "bishop f1 fen:" + exampleFEN,
}, {
	role:    solver.King,
	summary: "Where can a king go, and how does it get there?",
	details: "Counts and marks the squares next to a king, without castling. With a second square, it finds the shortest route." + likeTheQueen,
	examples: []chat.Example{
		{Line: "king e4 avoid:Rd8", Meaning: say.Todo("only the squares that a black rook does not attack")},
		{Line: "king e1 e8", Meaning: say.Todo("the shortest route")},
	},
	from: "e4", to: "h8", obstacles: "e5 f5", avoid: "Rd8", fenLine: "king e1 fen:" + exampleFEN,
}, {
	role:    solver.Pawn,
	summary: "Where can a pawn go from here?",
	details: "Counts and marks a pawn's one or two steps and its captures, without en passant. It is White's unless a `fen` says otherwise.",
	examples: []chat.Example{
		{Line: "pawn e2", Meaning: say.Todo("from its starting square")},
		{Line: "pawn e4 fen:8/8/8/3pp3/4P3/8/8/8", Meaning: say.Todo("blocked, but with a capture")},
	},
	from: "e2", obstacles: "e4", fenLine: "pawn g7 fen:" + exampleFEN,
}}

// startOption names the option that takes the piece's square.
func startOption(role solver.Role) string {
	if role == solver.Knight {
		return "from"
	}
	return "square"
}

// All defines the command of each piece.
func (c *Commands) All() (commands []chat.Command) {
	for _, p := range pieceCommands {
		commands = append(commands, chat.Command{
			Name: options.PieceName(p.role), Summary: say.Todo(p.summary), Details: say.Todo(p.details), Examples: p.examples, Options: p.options(),
			Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
				return c.askAboutPiece(ctx, req, p.role)
			},
		})
	}
	return commands
}

func (p pieceCommand) options() []chat.Option {
	name := options.PieceName(p.role)
	line := name + " " + p.from
	journey := line + " to:" + p.to
	all := []chat.Option{{
		Name: startOption(p.role), Required: true, Suggest: options.SuggestSquares, Example: line,
		Description: say.Todo("Where the " + name + " stands, such as " + p.from + ". You can go on typing: " + p.from + " obstacles:" + p.obstacles),
	}, {
		Name: "to", Suggest: options.SuggestSquares, Example: journey,
		Description: say.Todo("A target, to find the shortest route there."),
	}, {
		Name: "obstacles", Syntax: chat.List, Suggest: options.SuggestSquares, Example: line + " obstacles:" + p.obstacles,
		Description: say.Todo("Walls that cannot be entered or captured, such as d8 c5."),
	}, {
		Name: "board", Suggest: suggestBoards, Example: line + " board:10x12",
		Description: say.Todo("8 unless you say: 12, 10x12 (files by ranks) or infinite."),
	}, {
		Name: "fen", Syntax: chat.Paste, Example: p.fenLine,
		Description: say.Todo("A real position: a FEN, moves, a PGN, or a Lichess or Chess.com analysis link."),
	}, {
		Name: "avoid", Syntax: chat.List, Suggest: suggestPieces, Example: line + " avoid:" + p.avoid,
		Description: say.Todo("Black pieces whose attacks must be avoided, such as Qd5 or pc3 pf3."),
	}, {
		Name: "safe", Syntax: chat.Flag, Example: p.fenLine + " safe:true",
		Description: say.Todo("With fen: rule out every square that the other side attacks or defends."),
	}, options.Flip(line), {
		Name: "animate", Syntax: chat.Flag, Example: journey + " animate:true",
		Description: say.Todo("Show the " + name + " walking its route, as a GIF."),
	}, options.Private(line)}
	if p.role == solver.Pawn {
		return slices.DeleteFunc(all, func(o chat.Option) bool {
			return slices.Contains([]string{"to", "board", "avoid", "safe", "animate"}, o.Name)
		})
	}
	return append(all, ViewOptions()...)
}

func (c *Commands) askAboutPiece(ctx context.Context, req chat.Request, role solver.Role) (chat.Reply, error) {
	q, err := readQuestion(req.Args, role)
	if err != nil {
		return chat.Reply{}, err
	}
	var a pieceAnswer
	switch v := readView(req.Args, q); {
	case q.To == nil && v.animate:
		err = req.RefuseTodo("animate", "the %s needs a target to walk to.", explain.Role(role))
	case v.distances, q.To == nil && role == solver.Knight && !v.jumps:
		a, err = c.distancesAnswer(ctx, req, q, v)
	case q.To == nil:
		a, err = reachAnswer(q, v)
	default:
		a, err = c.routeAnswer(ctx, req, q, v)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	a.card.Lines = slices.Concat(a.card.Lines, say.Todos(q.notes), say.Todos(q.otherPieceTip(req.Args)))
	reply := a.card.Reply()
	reply.Footer, reply.Data, reply.Buttons = say.Todo("/"+q.summary()), a.data, c.viewButtons(ctx, req, q, a.buttons)
	if a.animated {
		reply.Picture.Extension, reply.Picture.Encode = "gif", func(l say.Language) []byte { return a.card.Diagram.In(l).GIF() }
	}
	return reply, nil
}

// A pieceAnswer is a reach, a route or a distance map, before it is made a reply.
type pieceAnswer struct {
	card     explain.Card
	animated bool
	data     func(say.Language) any
	buttons  [][]viewButton
}
