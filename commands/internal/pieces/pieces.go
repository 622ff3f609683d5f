package pieces

import (
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

const (
	exampleFEN       = "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	queenFENExample  = "queen d5 fen:" + exampleFEN
	knightFENExample = "knight f3 c7 fen:" + exampleFEN
)

// A pieceCommand is what differs between the commands for the six pieces.
type pieceCommand struct {
	role             solver.Role
	summary, details say.Message
	examples         []chat.Example
	// The options' examples are made from these: a start, a target, some walls, some
	// pieces to avoid, and a whole line with a FEN.
	from, to, obstacles, avoid, fenLine string
}

var pieceCommands = []pieceCommand{{
	role:    solver.Queen,
	summary: msg.PiecesQueenSummary(),
	details: msg.PiecesQueenDetails(),
	examples: []chat.Example{
		{Line: "queen d4 obstacles:d8", Meaning: msg.PiecesExampleWall("d8")},
		{Line: "queen d4 avoid:Nf6 pb5", Meaning: msg.PiecesExampleAvoidPieces()},
		{Line: queenFENExample, Meaning: msg.PiecesExampleRealPosition()},
		{Line: "queen a1 to:h7", Meaning: msg.PiecesExampleRoute()},
		{Line: "queen (50,50) board:100", Meaning: msg.PiecesExampleLargerBoard()},
	},
	from: "d4", to: "h7", obstacles: "d8 c5", avoid: "Nf6 pb5", fenLine: queenFENExample,
}, {
	role:    solver.Knight,
	summary: msg.PiecesKnightSummary(),
	details: msg.PiecesKnightDetails(),
	examples: []chat.Example{
		{Line: "knight a1 g2", Meaning: msg.PiecesExampleRoute()},
		{Line: "knight d4", Meaning: msg.PiecesExampleDistances()},
		{Line: "knight b1 c1 avoid:Qd4", Meaning: msg.PiecesExampleAvoidQueen()},
		{Line: "knight a1 h8 animate:true", Meaning: msg.PiecesExampleAnimated()},
		{Line: "knight (0,0) (-6,1) board:infinite", Meaning: msg.PiecesExampleInfinite()},
	},
	from: "a1", to: "g2", obstacles: "c2", avoid: "Qd5", fenLine: knightFENExample,
}, {
	role:    solver.Rook,
	summary: msg.PiecesRookSummary(),
	details: say.Sentences(msg.PiecesRookDetails(), msg.PiecesLikeTheQueen()),
	examples: []chat.Example{
		{Line: "rook d4 obstacles:d6", Meaning: msg.PiecesExampleWall("d6")},
		{Line: "rook a1 h8", Meaning: msg.PiecesExampleRoute()},
	},
	from: "d4", to: "h8", obstacles: "d6 b4", avoid: "Nf6", fenLine: "rook a1 fen:" + exampleFEN,
}, {
	role:    solver.Bishop,
	summary: msg.PiecesBishopSummary(),
	details: say.Sentences(msg.PiecesBishopDetails(), msg.PiecesLikeTheQueen()),
	examples: []chat.Example{
		{Line: "bishop d4 obstacles:f6", Meaning: msg.PiecesExampleWall("f6")},
		{Line: "bishop c1 h6 obstacles:f4", Meaning: msg.PiecesExampleRouteRoundWall()},
	},
	from: "d4", to: "h6", obstacles: "f6", avoid: "Nf6", fenLine: "bishop f1 fen:" + exampleFEN,
}, {
	role:    solver.King,
	summary: msg.PiecesKingSummary(),
	details: say.Sentences(msg.PiecesKingDetails(), msg.PiecesLikeTheQueen()),
	examples: []chat.Example{
		{Line: "king e4 avoid:Rd8", Meaning: msg.PiecesExampleAvoidRook()},
		{Line: "king e1 e8", Meaning: msg.PiecesExampleRoute()},
	},
	from: "e4", to: "h8", obstacles: "e5 f5", avoid: "Rd8", fenLine: "king e1 fen:" + exampleFEN,
}, {
	role:    solver.Pawn,
	summary: msg.PiecesPawnSummary(),
	details: msg.PiecesPawnDetails(),
	examples: []chat.Example{
		{Line: "pawn e2", Meaning: msg.PiecesExamplePawnAtStart()},
		{Line: "pawn e4 fen:8/8/8/3pp3/4P3/8/8/8", Meaning: msg.PiecesExamplePawnBlocked()},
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
			Name: options.PieceName(p.role), Summary: p.summary, Details: p.details, Examples: p.examples, Options: p.options(),
			Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
				return c.askAboutPiece(ctx, req, p.role)
			},
		})
	}
	return commands
}

func (p pieceCommand) options() []chat.Option {
	line := options.PieceName(p.role) + " " + p.from
	journey := line + " to:" + p.to
	all := []chat.Option{{
		Name: startOption(p.role), Required: true, Suggest: options.SuggestSquares, Example: line,
		Description: msg.PiecesOptionStart(p.role, p.from, p.from+" obstacles:"+p.obstacles),
	}, {
		Name: "to", Suggest: options.SuggestSquares, Example: journey,
		Description: msg.PiecesOptionTo(),
	}, {
		Name: "obstacles", NoColon: true, Syntax: chat.List, Suggest: options.SuggestSquares, Example: line + " obstacles:" + p.obstacles,
		Description: msg.PiecesOptionObstacles(),
	}, {
		Name: "board", NoColon: true, Suggest: suggestBoards, Example: line + " board:10x12",
		Description: msg.PiecesOptionBoard(),
	}, {
		Name: "fen", NoColon: true, Syntax: chat.Paste, Example: p.fenLine,
		Description: msg.PiecesOptionFen(),
	}, {
		Name: "avoid", NoColon: true, Syntax: chat.List, Suggest: suggestPieces, Example: line + " avoid:" + p.avoid,
		Description: msg.PiecesOptionAvoid(),
	}, {
		Name: "safe", Syntax: chat.Flag, Example: p.fenLine + " safe:true",
		Description: msg.PiecesOptionSafe(),
	}, options.Flip(line), {
		Name: "animate", Syntax: chat.Flag, Example: journey + " animate:true",
		Description: msg.PiecesOptionAnimate(p.role),
	}, options.Private(line)}
	all = append(all, ViewOptions()...)
	if p.role == solver.Pawn {
		return slices.DeleteFunc(all, func(o chat.Option) bool {
			return slices.Contains([]string{"to", "board", "avoid", "safe", "animate", "step", "route", "map", "jumps"}, o.Name)
		})
	}
	return all
}

func (c *Commands) askAboutPiece(ctx context.Context, req chat.Request, role solver.Role) (chat.Reply, error) {
	q, err := readQuestion(req.Args, role, req.TypedIn)
	if err != nil {
		return chat.Reply{}, err
	}
	switch v := readView(req.Args, q); {
	case !v.panel.edits() && !req.Has("put"):
		return c.answer(ctx, req, q, v)
	case !q.offers(v.panel):
		return chat.Reply{}, chat.Refuse(msg.PiecesEditCannot())
	case !req.Has("put"):
		return c.pick(ctx, req, q, v)
	default:
		if q, v, err = edited(req.Args, q, v); err != nil {
			return chat.Reply{}, err
		}
		return c.answer(ctx, req, q, v)
	}
}

func (c *Commands) answer(ctx context.Context, req chat.Request, q question, v view) (_ chat.Reply, err error) {
	var a pieceAnswer
	switch {
	case q.To == nil && v.animate:
		err = req.Refuse("animate", msg.PiecesRefusalAnimateWithoutTarget(q.Role))
	case v.showsMap(q):
		a, err = c.distancesAnswer(ctx, req, q, v)
	case q.To == nil:
		a, err = reachAnswer(q, v)
	default:
		a, err = c.routeAnswer(ctx, req, q, v)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	// The notes say what was odd in the typed line. A button's line has no oddities, so Details could not show them
	// later. On Discord, they go in a message of their own.
	var aside *chat.Reply
	if req.Discord != nil && len(q.notes) > 0 {
		aside, q.notes = &chat.Reply{Body: say.Lines(q.notes...)}, nil
	}
	a.card.Lines = slices.Concat(q.otherPieceTip(req.Args), a.card.Lines, q.notes)
	reply := c.show(ctx, req, q, v, a)
	reply.Aside = aside
	return reply, nil
}
