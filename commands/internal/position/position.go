package position

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

const exampleGame = "position 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6"

// PositionCommand defines /position.
func (c *Commands) PositionCommand() chat.Command {
	return chat.Command{
		Name:    "position",
		Summary: say.Todo("Paste a game or a position, and see what is attacked."),
		Details: say.Todo("Shows the board, and gives nothing away until you ask. Its menu draws one thing at a time, such as checks, pins or what can be won. " +
			"For a game, buttons step through the moves, let you play your own, and find where it went wrong. " +
			"For a file or a long paste, post it and choose Apps > Show position on that message."),
		Examples: []chat.Example{
			{Line: exampleGame, Meaning: say.Todo("a game, as moves or a whole PGN")},
			{Line: exampleGame + " move:3 show:danger", Meaning: say.Todo("what White's third move threatens")},
			{Line: exampleGame + " show:mistakes", Meaning: say.Todo("where it went wrong")},
			{Line: "position r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R square:d4", Meaning: say.Todo("who attacks and defends d4")},
		},
		Options: append([]chat.Option{
			{
				Name:        "of",
				Syntax:      chat.Paste,
				Required:    true,
				Description: say.Todo("A FEN, moves, a PGN, a Lichess game, study or puzzle, or a Lichess or Chess.com profile link."),
			},
			{
				Name:        "move",
				Example:     exampleGame + " move:2...",
				Description: say.Todo("Show the board after this move: 14 for White's, 14... for Black's, 0 for the start."),
			},
			gameOption(),
			squareOption(),
			showOption(),
			options.Flip(exampleGame),
			options.Private(exampleGame),
		}, slices.Concat(gameViewOptions(), gameOptions())...),
		Run: c.position,
	}
}

func gameOption() chat.Option {
	return chat.Option{
		Name:        "game",
		Syntax:      chat.Integer,
		Min:         1,
		Max:         1_000_000,
		Example:     exampleGame + " game:1",
		Description: say.Todo("Which game, if there are several."),
	}
}

func squareOption() chat.Option {
	return chat.Option{
		Name:        "square",
		Suggest:     options.SuggestSquares,
		Example:     exampleGame + " square:f7",
		Description: say.Todo("Draw the attackers and defenders of this square."),
	}
}

func showOption() chat.Option {
	choices := []string{plainBoard}
	for _, topic := range explain.Topics() {
		choices = append(choices, topic.ID)
	}
	return chat.Option{Name: "show", Choices: append(choices, showMistakes), Example: exampleGame + " show:danger", Description: say.Todo("What to point out.")}
}

func (c *Commands) position(ctx context.Context, req chat.Request) (chat.Reply, error) {
	text, err := games.TextOrFile(req, "of")
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.showPaste(ctx, req, text)
	return reply, refusal.Misread(req.Args, "of", err)
}

// showPaste leaves the reader's own errors for its caller to word.
func (c *Commands) showPaste(ctx context.Context, req chat.Request, text string, notes ...string) (chat.Reply, error) {
	return games.WithPaste(ctx, c.Games, req.Origin, text, func(ctx context.Context, paste games.Paste) (chat.Reply, error) {
		return c.showGame(ctx, req, paste, notes)
	})
}

func (c *Commands) showGame(ctx context.Context, req chat.Request, given games.Paste, notes []string) (chat.Reply, error) {
	paste, own := given.Paste, given.Own || req.Flag("own")
	var list gameList
	if paste.Games() > 1 && (req.Discord != nil || !req.Has("game")) {
		list = listGames(req.Args, paste, own)
	}
	number := max(req.Int("game"), 1)
	// A script that gets another game than the first might never notice.
	if req.Discord != nil && !req.Has("game") {
		number = max(list.first, 1)
	}
	g, err := games.Pick(req.Args, paste, number)
	if err != nil {
		return chat.Reply{}, err
	}
	v, err := readGameView(req.Args, paste, g)
	if err != nil {
		return chat.Reply{}, err
	}
	v.own = own
	// A coach may be putting it to the class.
	if req.Discord != nil && g.IsPuzzle() && paste.Ply == nil && !req.Has("move") && !req.Has("ply") && v.side == nil {
		v.Ply = 0
	}
	v.notes = slices.Concat(say.TodoWords(g.Notes), list.notes)
	notes = append(notes, placeNotes(req, paste, g, number)...)
	if v.inReview() {
		return c.reviewReply(ctx, req, v, notes)
	}
	if err := v.prepare(ctx); err != nil {
		return chat.Reply{}, err
	}
	reply := c.boardReply(ctx, req, v, notes)
	if req.Discord != nil && list.listed > 0 {
		reply.Menus = append(reply.Menus, c.gameMenu(ctx, req, list, number)...)
	}
	return reply, nil
}

// placeNotes say where in a paste the game is from.
func placeNotes(req chat.Request, paste pgn.Paste, g pgn.Game, number int) (notes []string) {
	if paste.Games() > 1 {
		note := fmt.Sprintf("This is game %d of %s.", number, explain.Number(paste.Games()))
		if req.Discord == nil {
			note += " Add `game:` and a number for another."
		}
		notes = append(notes, note)
	}
	if paste.Link != "" && g.Plies() == 0 {
		notes = append(notes, "Lichess has no moves for it, only this position.")
	}
	return notes
}

// boardReply has only the link for controls if the game is too long for a button and cannot be stored.
func (c *Commands) boardReply(ctx context.Context, req chat.Request, v gameView, notes []string) chat.Reply {
	card := v.card()
	card.Lines = slices.Concat(card.Lines, say.Todos(notes), say.Todos(v.notes))
	reply := card.Reply()
	reply.Footer, reply.Data = say.Todo(v.Game.After(v.Ply).FEN()), func(say.Language) any { return positionData(v) }
	if link := c.analysisLink(v); link != nil {
		reply.Buttons = [][]chat.Button{link}
	}
	if start, ok := c.startOf(ctx, req, v); ok {
		reply.Menus, reply.Buttons = c.gameControls(req, v, start)
	}
	return reply
}

var typedMove = lazy.Compile(`(?i)^(\d{1,6}) ?(?:(\. ?\.[. ]*|\.? ?b(?:lack)?)|\.? ?w(?:hite)?|\.)?$`)

// readMove returns the half-moves that have been played after the move that is named.
func readMove(args chat.Args, g rules.Game) (int, error) {
	typed := args.Text("move")
	match := typedMove.FindStringSubmatch(typed)
	switch {
	case match == nil:
		return 0, args.RefuseTodo("move", "%s is not a move's number. Write 14 for White's move, or 14... for Black's.", msg.Quote(typed).Todo())
	case match[1] == "0":
		return 0, nil
	case g.Plies() == 0:
		return 0, args.RefuseTodo("move", "this is a position with no moves, so it has no move %s.", msg.Quote(typed).Todo())
	}
	number, _ := strconv.Atoi(match[1])
	side := solver.White
	if match[2] != "" {
		side = solver.Black
	}
	ply, played := g.PlyOfMove(number, side)
	if !played {
		return 0, args.RefuseTodo("move", "the game has no move %s. It runs from `%s` to `%s`.", msg.Quote(typed).Todo(), g.Numbered(1), g.Numbered(g.Plies()))
	}
	return ply, nil
}

// BoardOption carries the line of a control under /position.
func BoardOption() chat.Option {
	return chat.Option{Name: "board", Syntax: chat.Line, Required: true, Description: say.Todo("The line that shows the board.")}
}

// BoardOf returns the board that the option board shows, and any square that is picked out.
func (c *Commands) BoardOf(ctx context.Context, req chat.Request) (explain.Moment, *solver.Square, error) {
	v, err := c.viewOf(ctx, req)
	return v.Moment, v.square, err
}

func (c *Commands) viewOf(ctx context.Context, req chat.Request) (gameView, error) {
	return c.viewOfLine(ctx, req.User, req.Text("board"))
}

func (c *Commands) viewOfLine(ctx context.Context, user, line string) (gameView, error) {
	call, err := c.Saved.Expand(ctx, user, line)
	if err != nil {
		return gameView{}, err
	}
	paste, err := pgn.Split(call.Args.Text("of"))
	if err != nil {
		return gameView{}, err
	}
	g, err := games.Pick(call.Args, paste, 1)
	if err != nil {
		return gameView{}, err
	}
	return readGameView(call.Args, paste, g)
}
