package position

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/diagram"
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
		Summary: msg.PositionSummary(),
		Details: msg.PositionDetails(),
		Examples: []chat.Example{
			{Line: exampleGame, Meaning: msg.PositionExampleGame()},
			{Line: exampleGame + " move:3 show:danger", Meaning: msg.PositionExampleDanger()},
			{Line: exampleGame + " show:mistakes", Meaning: msg.PositionExampleMistakes()},
			{Line: "position r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R square:d4", Meaning: msg.PositionExampleSquare()},
		},
		Options: append([]chat.Option{
			{
				Name:        "of",
				Syntax:      chat.Paste,
				Required:    true,
				Description: msg.PositionOptionOf(),
			},
			{
				Name:        "move",
				Example:     exampleGame + " move:2...",
				Description: msg.PositionOptionMove(),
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
		Description: msg.PositionOptionGame(),
	}
}

func squareOption() chat.Option {
	return chat.Option{
		Name:        "square",
		Suggest:     options.SuggestSquares,
		Example:     exampleGame + " square:f7",
		Description: msg.PositionOptionSquare(),
	}
}

// TopicChoices returns the values of [TopicMenu].
func TopicChoices() []string {
	choices := []string{PlainBoard}
	for _, topic := range explain.Topics() {
		choices = append(choices, topic.ID)
	}
	return append(choices, showFEN)
}

func showOption() chat.Option {
	return chat.Option{Name: "show", Choices: append(TopicChoices(), showMistakes), Example: exampleGame + " show:danger", Description: msg.PositionOptionShow()}
}

func (c *Commands) position(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
	text, err := c.Games.TypedOrFile(ctx, req, "of")
	if scanned, ok := errors.AsType[*games.Scanned](err); ok {
		reply, err = c.showReading(ctx, req, scanned.Reading)
	} else if err == nil {
		reply, err = c.showPaste(ctx, req, text)
	}
	return reply, refusal.Misread(req.Args, "of", err)
}

// showReading shows a board that was read from a picture in a terminal, whose output may go to a script. It asks
// nothing, and says what is in doubt.
func (c *Commands) showReading(ctx context.Context, req chat.Request, r diagram.Reading) (chat.Reply, error) {
	return games.WithPaste(ctx, c.Games, req.Origin, r.FEN(), func(ctx context.Context, paste games.Paste) (chat.Reply, error) {
		paste.FromBlack = r.BlackBelow
		g, err := games.Pick(req.Args, paste.Paste, max(req.Int("game"), 1))
		if err != nil {
			return chat.Reply{}, err
		}
		v, err := readGameView(req.Args, paste.Paste, g)
		if err != nil {
			return chat.Reply{}, err
		}
		v.notes, v.sure = explain.ScanNotes(r), new(r.Sure())
		if v.inReview() {
			return c.reviewReply(ctx, req, v, nil)
		}
		if err := v.prepare(ctx); err != nil {
			return chat.Reply{}, err
		}
		return c.boardReply(ctx, req, v, nil, nil), nil
	})
}

// showPaste shows the game in a text. It returns a parser's error unchanged, so that the caller can say where the text
// came from.
func (c *Commands) showPaste(ctx context.Context, req chat.Request, text string, notes ...say.Message) (chat.Reply, error) {
	return games.WithPaste(ctx, c.Games, req.Origin, text, func(ctx context.Context, paste games.Paste) (chat.Reply, error) {
		return c.showGame(ctx, req, paste, notes)
	})
}

func (c *Commands) showGame(ctx context.Context, req chat.Request, given games.Paste, notes []say.Message) (chat.Reply, error) {
	paste, own := given.Paste, given.Own || req.Flag("own")
	var list gameList
	if paste.Games() > 1 && (req.Discord != nil || !req.Has("game")) {
		list = listGames(req.Args, paste, own)
	}
	number := max(req.Int("game"), 1)
	// Only Discord skips to the first readable game, since a script might never notice that it got a later one.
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
	// A puzzle opens before its solution, since a coach may be putting it to the class.
	if req.Discord != nil && g.IsPuzzle() && paste.Ply == nil && !req.Has("move") && !req.Has("ply") && v.side == nil {
		v.Ply = 0
	}
	v.notes = slices.Concat(g.Notes, list.notes)
	notes = append(notes, placeNotes(req, paste, g, number)...)
	if v.inReview() {
		return c.reviewReply(ctx, req, v, notes)
	}
	if err := v.prepare(ctx); err != nil {
		return chat.Reply{}, err
	}
	var otherGames []chat.Menu
	if req.Discord != nil && list.listed > 0 {
		otherGames = c.gameMenu(ctx, req, list, number)
	}
	return c.boardReply(ctx, req, v, notes, otherGames), nil
}

// placeNotes returns the notes that say which game of a paste is shown, and whether a link led to a game with no moves.
func placeNotes(req chat.Request, paste pgn.Paste, g pgn.Game, number int) (notes []say.Message) {
	if paste.Games() > 1 {
		note := msg.PositionWhichGame(number, paste.Games())
		if req.Discord == nil {
			note = say.Sentences(note, msg.PositionAskForAnother())
		}
		notes = append(notes, note)
	}
	if paste.Link != "" && g.Plies() == 0 {
		notes = append(notes, msg.PositionNoMovesOnLichess())
	}
	return notes
}

var typedMove = lazy.Compile(`(?i)^(\d{1,6}) ?(?:(\. ?\.[. ]*|\.? ?b(?:lack)?)|\.? ?w(?:hite)?|\.)?$`)

// readMove returns the half-moves that have been played after the move that is named.
func readMove(args chat.Args, g rules.Game) (int, error) {
	typed := args.Text("move")
	match := typedMove.FindStringSubmatch(typed)
	switch {
	case match == nil:
		return 0, args.Refuse("move", msg.PositionRefusalNotMoveNumber(typed))
	case match[1] == "0":
		return 0, nil
	case g.Plies() == 0:
		return 0, args.Refuse("move", msg.PositionRefusalNoMoves(typed))
	}
	number, _ := strconv.Atoi(match[1])
	side := solver.White
	if match[2] != "" {
		side = solver.Black
	}
	ply, played := g.PlyOfMove(number, side)
	if !played {
		return 0, args.Refuse("move", msg.PositionRefusalNoSuchMove(typed, g.Numbered(1), g.Numbered(g.Plies())))
	}
	return ply, nil
}

// BoardOption carries the line of a control under /position.
func BoardOption() chat.Option {
	return chat.Option{Name: "board", Syntax: chat.Line, Required: true, Description: msg.PositionOptionBoard()}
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
