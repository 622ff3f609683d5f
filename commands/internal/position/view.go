package position

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/site"
	"boardsight/solver"
)

// A gameView is one way of looking at a game. A control holds the game and the
// view that it leads to, so nothing is kept in memory.
type gameView struct {
	explain.Moment
	// At most one of these is set: a topic's ID, a square, a page of the review,
	// or the half-move of one mistake in it.
	show          string
	square        *solver.Square
	page, mistake int
}

const (
	// plainBoard is the choice that points nothing out.
	plainBoard      = "board"
	mistakesPerPage = chat.MaxChoices
	maxPly          = 1_000_000
)

func gameViewOptions() []chat.Option {
	return []chat.Option{
		{Name: "ply", Syntax: chat.Integer, Max: maxPly, ButtonOnly: true, Description: "How many half-moves have been played."},
		// With ply alone, two buttons that lead to the same place would share an ID, which Discord forbids.
		{Name: "go", Choices: []string{"first", "back", "next", "last"}, ButtonOnly: true, Description: "Where to go from there."},
		{Name: "review", Syntax: chat.Integer, Min: 1, Max: maxPly, ButtonOnly: true, Description: "Which page of the mistakes to list."},
		{Name: "mistake", Syntax: chat.Integer, Min: 1, Max: maxPly, ButtonOnly: true, Description: "The half-move of the mistake to draw."},
	}
}

func readGameView(args chat.Args, paste pgn.Paste, g pgn.Game) (v gameView, err error) {
	v = gameView{show: args.Text("show"), page: args.Int("review"), mistake: args.Int("mistake")}
	v.Game, v.Ply, v.Flip = g.Game, paste.PlyIn(g), paste.FacesBlack(g)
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
	if err != nil || !args.Has("square") {
		return v, err
	}
	if cmp.Or(v.show, plainBoard) != plainBoard {
		return v, args.Refuse("square", "I draw one thing at a time, so this cannot go with `show`.")
	}
	v.square, err = options.ReadSquare(args)
	return v, err
}

// A reviewPage is the mistakes that one menu offers.
type reviewPage struct {
	mistakes      []review.Mistake
	number, pages int
}

// present may move the view to where a mistake can be seen.
func (v *gameView) present(ctx context.Context, args chat.Args) (explain.Card, reviewPage, error) {
	if v.page > 0 || v.mistake > 0 {
		return v.presentReview(ctx, args)
	}
	if v.square != nil {
		return explain.Square(v.Moment, *v.square), reviewPage{}, nil
	}
	for _, topic := range explain.Topics() {
		if topic.ID == v.show {
			return topic.Show(v.Moment), reviewPage{}, nil
		}
	}
	return explain.Position(v.Moment), reviewPage{}, nil
}

func (v *gameView) presentReview(ctx context.Context, args chat.Args) (explain.Card, reviewPage, error) {
	all, err := review.Mistakes(ctx, v.Game)
	if err != nil {
		return explain.Card{}, reviewPage{}, err
	}
	page := reviewPage{pages: (len(all) + mistakesPerPage - 1) / mistakesPerPage}
	chosen := slices.IndexFunc(all, func(m review.Mistake) bool { return m.Ply == v.mistake })
	page.number = max(min(v.page, page.pages), chosen/mistakesPerPage+1)
	page.mistakes = all[(page.number-1)*mistakesPerPage : min(page.number*mistakesPerPage, len(all))]
	switch {
	case v.mistake == 0:
		return explain.Review(v.Moment, page.mistakes, len(all)), page, nil
	case chosen < 0:
		return explain.Card{}, page, args.Refuse("mistake", "I no longer list that move. Ask where it went wrong again.")
	}
	v.Ply = explain.PlyToShow(all[chosen])
	return explain.Mistake(v.Game, all[chosen], v.Flip), page, nil
}

// place prints the moment, and subject what is pointed out in it.
func (v gameView) place() string {
	text := " flip:" + strconv.FormatBool(v.Flip)
	if v.Game.Plies() > 0 {
		text += " ply:" + strconv.Itoa(v.Ply)
	}
	return text
}

func (v gameView) subject() string {
	switch {
	case v.square != nil:
		return " square:" + notation.Name(*v.square)
	case v.show != "":
		return " show:" + v.show
	}
	return ""
}

func (v gameView) reviewState() string {
	switch {
	case v.mistake > 0:
		return " mistake:" + strconv.Itoa(v.mistake)
	case v.page > 0:
		return " review:" + strconv.Itoa(v.page)
	}
	return ""
}

// gameControls stores the game's moves if they are too long for a button. If
// that fails, only the link is left.
func (c *Commands) gameControls(ctx context.Context, req chat.Request, v gameView, page reviewPage) ([]chat.Menu, [][]chat.Button) {
	const longestView = len(" flip:false ply:2000 show:undefended go:first")
	link := chat.Button{Label: "Open on Lichess", URL: site.AnalysisLink(v.Game.After(v.Ply).FEN(), v.Flip)}
	room := longestView
	if v.Game.Plies() == 0 {
		room = len(" flip:false show:undefended")
	}
	start, ok := c.Saved.ButtonStart(ctx, req, "position "+v.Game.String(), room)
	if !ok {
		return nil, [][]chat.Button{{link}}
	}
	here, flipped := start+v.place(), v
	flipped.Flip = !v.Flip
	flip := chat.Button{Label: "Flip", Line: start + flipped.place() + v.subject() + v.reviewState()}
	menus := []chat.Menu{topicMenu(here, v.show)}
	if len(page.mistakes) > 0 {
		menus = slices.Insert(menus, 0, mistakeMenu(here, v, page.mistakes))
	}
	last := []chat.Button{flip, link}
	if req.InDiscordServer() {
		last = append(last, chat.Button{Label: "Ask the club", Line: "ask " + here + gameView{square: v.square}.subject()})
	}
	if v.Game.Plies() == 0 {
		return menus, [][]chat.Button{last}
	}
	mistakes := chat.Button{Label: "Where did it go wrong?", Line: here + " review:1"}
	if v.page > 0 && page.pages > 1 {
		mistakes = chat.Button{Label: "More mistakes", Line: here + " review:" + strconv.Itoa(page.number%page.pages+1)}
	} else if v.page > 0 {
		mistakes.Style = chat.Disabled
	}
	return menus, [][]chat.Button{stepButtons(here+v.subject(), v), slices.Insert(last, 0, mistakes)}
}

func stepButtons(line string, v gameView) []chat.Button {
	buttons := []chat.Button{
		{Label: "First", Line: line + " go:first"}, {Label: "Back", Line: line + " go:back"},
		{Label: "Forward", Line: line + " go:next"}, {Label: "Last", Line: line + " go:last"},
	}
	if v.Ply == 0 {
		buttons[0].Style, buttons[1].Style = chat.Disabled, chat.Disabled
	}
	if v.Ply == v.Game.Plies() {
		buttons[2].Style, buttons[3].Style = chat.Disabled, chat.Disabled
	}
	return buttons
}

// topicMenu offers the same choices in every position, so that it gives nothing away.
func topicMenu(line, chosen string) chat.Menu {
	menu := chat.Menu{Placeholder: "Show me…", Line: line + " show:", Chosen: chosen}
	for _, topic := range explain.Topics() {
		menu.Choices = append(menu.Choices, chat.Choice{Label: topic.Label, Value: topic.ID})
	}
	menu.Choices = append(menu.Choices, chat.Choice{Label: "Just the board", Value: plainBoard})
	return menu
}

func mistakeMenu(line string, v gameView, mistakes []review.Mistake) chat.Menu {
	menu := chat.Menu{Placeholder: "Go to a move…", Line: line + " mistake:", Chosen: strconv.Itoa(v.mistake)}
	for _, m := range mistakes {
		menu.Choices = append(menu.Choices, chat.Choice{Label: v.Game.Numbered(m.Ply) + " " + explain.WhatWentWrong(v.Game, m), Value: strconv.Itoa(m.Ply)})
	}
	return menu
}

// ViewOptions are what the controls under a board add to its game.
func ViewOptions() []chat.Option {
	return append([]chat.Option{gameOption(), squareOption(), showOption()}, gameViewOptions()...)
}
