package position

import (
	"cmp"
	"context"
	"strconv"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/solver"
)

// A gameView is one way of looking at a game. A control holds the game and the
// view that it leads to, so nothing is kept in memory.
type gameView struct {
	explain.Moment
	// games counts the games in the paste that this one is from, and notes say what was odd in that paste.
	games int
	notes []say.Message
	// sure is set for a position that was read from a picture, and says whether that reading is free of doubt.
	sure *bool
	// side is the colour of the player whose game it is, if that is known. own is set if the game is from
	// the member's account, in which case everything stored about it belongs to them.
	side *solver.Color
	own  bool
	// At most one of these is set: a topic's ID, a square, a page of the review,
	// or the half-move of one mistake in it.
	show          string
	square        *solver.Square
	page, mistake int
	// asksAfresh is set if the review was asked for by a command, and not by a button.
	asksAfresh bool
	// more is set for the screen behind More.
	more bool
	// tag is the [site.Game.Tag] of one of the member's games. Only the review's buttons carry it, so it is never stored.
	tag string
}

const (
	// PlainBoard is the choice that points nothing out.
	PlainBoard = "board"
	// showMistakes is the choice that stands for the first page of the review.
	showMistakes = "mistakes"
	// showFEN is the choice that prints the position, to be copied elsewhere.
	showFEN = "fen"
	maxPly  = 1_000_000
)

func gameViewOptions() []chat.Option {
	return []chat.Option{
		{Name: "ply", Syntax: chat.Integer, Max: maxPly, ButtonOnly: true, Description: msg.PositionOptionPly()},
		// With ply alone, two buttons that lead to the same place would share an ID, which Discord forbids.
		{Name: "go", Choices: []string{"first", "back", "next", "last"}, ButtonOnly: true, Description: msg.PositionOptionGo()},
		{Name: "review", Syntax: chat.Integer, Min: 1, Max: maxPly, ButtonOnly: true, Description: msg.PositionOptionReview()},
		{Name: "mistake", Syntax: chat.Integer, Min: 1, Max: maxPly, ButtonOnly: true, Description: msg.PositionOptionMistake()},
		{Name: "more", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PositionOptionMore()},
		tagOption(),
	}
}

func tagOption() chat.Option {
	return chat.Option{Name: "vs", ButtonOnly: true, Description: msg.PositionOptionVs()}
}

// facingSide, as the option side, says that each game of a list belongs to the side that its board faces.
const facingSide = "facing"

// gameOptions returns the options that are stored with a game. They say what its moves do not, such as whose game it
// is.
func gameOptions() []chat.Option {
	return []chat.Option{
		{Name: "side", Choices: []string{"white", "black", facingSide}, ButtonOnly: true, Description: msg.PositionOptionSide()},
		{Name: "own", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PositionOptionOwn()},
		{Name: "listed", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PositionOptionListed()},
	}
}

func readSide(args chat.Args, paste pgn.Paste, g pgn.Game) *solver.Color {
	facing := args.Text("side") == facingSide || games.OfOnePlayer(paste)
	switch {
	case args.Text("side") == "black", facing && paste.FacesBlack(g):
		return new(solver.Black)
	case args.Text("side") == "white", facing:
		return new(solver.White)
	}
	return nil
}

func (v gameView) subject() games.Subject {
	return games.Subject{Game: v.Game, Side: v.side, Own: v.own}
}

// line returns the command line that shows the game, without any options for the view.
func (v gameView) line() string { return v.subject().Line() }

func (v gameView) question(user string) store.SavedLine { return v.subject().Question(user) }

// owner returns the member who owns what is stored about the game, or "" if nobody does.
func (v gameView) owner(user string) string { return v.question(user).Owner }

func readGameView(args chat.Args, paste pgn.Paste, g pgn.Game) (v gameView, err error) {
	v = gameView{show: args.Text("show"), page: args.Int("review"), mistake: args.Int("mistake"), more: args.Flag("more"), tag: args.Text("vs")}
	v.Game, v.Ply, v.Flip = g.Game, paste.PlyIn(g), paste.FacesBlack(g)
	v.games, v.side, v.own = paste.Games(), readSide(args, paste, g), args.Flag("own")
	if v.side != nil {
		v.Flip = *v.side == solver.Black
	}
	if args.Has("flip") {
		v.Flip = args.Flag("flip")
	}
	if args.Has("ply") {
		steps := map[string]int{"first": -maxPly, "back": -1, "next": 1, "last": maxPly}[args.Text("go")]
		v.Ply = min(max(args.Int("ply")+steps, 0), g.Plies())
	}
	if args.Has("move") {
		v.Ply, err = readMove(args, g.Game)
	}
	if v.show == showMistakes && !args.Has("square") {
		v.show, v.page, v.asksAfresh = "", firstPage, true
	}
	if err != nil || !args.Has("square") {
		return v, err
	}
	if cmp.Or(v.show, PlainBoard) != PlainBoard {
		return v, args.Refuse("square", msg.PositionRefusalSquareWithShow())
	}
	v.square, err = options.ReadSquare(args)
	return v, err
}

// card shows the board, with what is to be pointed out.
func (v gameView) card() explain.Card {
	if v.square != nil {
		return explain.Square(v.Moment, *v.square)
	}
	if topic, chosen := v.topic(); chosen {
		return topic.Show(v.Moment)
	}
	card := explain.Position(v.Moment)
	if v.show == showFEN {
		card.Lines = append(card.Lines, msg.CodeList(v.Game.After(v.Ply).FEN()))
	}
	return card
}

// topic returns the topic that is pointed out, if one is.
func (v gameView) topic() (explain.Topic, bool) {
	for _, topic := range explain.Topics() {
		if topic.ID == v.show {
			return topic, true
		}
	}
	return explain.Topic{}, false
}

// prepare runs the searches that the card needs. The card would otherwise run them with no pause for other jobs.
func (v gameView) prepare(ctx context.Context) error {
	if topic, chosen := v.topic(); chosen {
		return topic.Prepare(ctx, v.Moment)
	}
	return nil
}

func (v gameView) inReview() bool { return v.page > 0 || v.mistake > 0 }

// place prints the options that choose the moment and the side from which it is seen.
func (v gameView) place() string {
	text := " flip:" + strconv.FormatBool(v.Flip)
	if v.Game.Plies() > 0 {
		text += " ply:" + strconv.Itoa(v.Ply)
	}
	return text
}

// pointedOut prints the option that says what is pointed out.
func (v gameView) pointedOut() string {
	switch {
	case v.square != nil:
		return " square:" + coord.Name(*v.square)
	case v.show != "":
		return " show:" + v.show
	}
	return ""
}

// ViewOptions returns the options that the controls under a board add to its game.
func ViewOptions() []chat.Option {
	return append([]chat.Option{gameOption(), squareOption(), showOption()}, gameViewOptions()...)
}
