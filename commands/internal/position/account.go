package position

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
)

// GamesCommand defines /games.
func (c *Commands) GamesCommand() chat.Command {
	return chat.Command{
		Name:    "games",
		Summary: msg.AccountSummary(),
		Details: msg.AccountDetails(),
		Examples: []chat.Example{
			{Line: "games account:lichess.org/@/YourName", Meaning: msg.AccountRememberExample()},
			{Line: "games", Meaning: msg.AccountListExample()},
			{Line: "games account:off", Meaning: msg.AccountForgetExample()},
		},
		Options: []chat.Option{{
			Name: "account", Syntax: chat.Phrase, Description: msg.AccountOption(),
		}},
		Private: true,
		Run:     c.games,
	}
}

func (c *Commands) games(ctx context.Context, req chat.Request) (chat.Reply, error) {
	if strings.EqualFold(strings.TrimSpace(req.Text("account")), "off") {
		return c.forgetAccount(ctx, req.Origin)
	}
	account, err := c.Games.Account(ctx, req.User)
	if req.Has("account") && (err == nil || errors.Is(err, games.ErrNoAccount)) {
		return c.rememberAccount(ctx, req, account)
	} else if err != nil {
		return chat.Reply{}, err
	}
	latest, err := c.Games.Sites.Games(ctx, account, req.Guild, req.User)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.listOwnGames(ctx, req, account, latest)
}

func (c *Commands) forgetAccount(ctx context.Context, from chat.Origin) (chat.Reply, error) {
	c.Games.Uncache(ctx, from.User)
	if err := c.Store.DropAccount(ctx, from.User); err != nil {
		return chat.Reply{}, refusal.NotDeleted(err)
	}
	body := say.Sentences(msg.AccountForgotten(), server.BackupsNote(from, c.Store.BackupDays()))
	return chat.Reply{Title: msg.AccountForgottenTitle(), Tone: chat.Success, Body: body}, nil
}

// rememberAccount asks the site first, so that a slip in the name does not cost the old account.
func (c *Commands) rememberAccount(ctx context.Context, req chat.Request, old site.Account) (chat.Reply, error) {
	account, err := site.ParseAccount(req.Text("account"))
	if err != nil {
		return chat.Reply{}, c.askWhichSite(req.Text("account"), refusal.Misread(req.Args, "account", err))
	}
	latest, err := c.Games.Sites.Games(ctx, account, req.Guild, req.User)
	if err != nil && !errors.Is(err, site.ErrNoGames) {
		return chat.Reply{}, err
	}
	if old != (site.Account{}) && old != account {
		if _, err := c.forgetAccount(ctx, req.Origin); err != nil {
			return chat.Reply{}, err
		}
	}
	if err := c.Store.SetAccount(ctx, req.User, account.Link(), c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply := chat.Reply{Title: msg.AccountNoGamesTitle(), Body: msg.AccountNoGames(), Footer: msg.AccountOnlyYou()}
	if len(latest.Games) > 0 {
		if reply, err = c.listOwnGames(ctx, req, account, latest); err != nil {
			return reply, err
		}
	}
	reply.Body = say.Join("\n\n", msg.AccountRemembered(), reply.Body)
	return reply, nil
}

// askWhichSite offers each site if what was typed is only a name. Otherwise it returns the error.
func (c *Commands) askWhichSite(typed string, err error) error {
	var guesses []chat.Guess
	for _, a := range site.Namesakes(typed) {
		if !c.Games.Sites.IsOff(a.Site()) {
			guesses = append(guesses, chat.Guess{Label: say.Text(string(a.Site())), Typed: typed, Meant: a.Link()})
		}
	}
	if guesses == nil {
		return err
	}
	return chat.Refuse(msg.GuessWhichSite(typed), guesses...)
}

type ownGameJSON struct {
	Opponent string       `json:"opponent"`
	Side     string       `json:"side"`
	Result   site.Outcome `json:"result"`
	Ended    time.Time    `json:"ended"`
}

type ownGamesJSON struct {
	Games []ownGameJSON `json:"games"`
}

// listOwnGames stores each game's moves, so that the menu can open it. The opponents' names are shown but never stored.
func (c *Commands) listOwnGames(ctx context.Context, req chat.Request, account site.Account, history site.History) (chat.Reply, error) {
	const described = 5
	latest := history.Games
	schedule, _, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	own, err := c.saveOwnGames(ctx, req.User, latest)
	if err != nil {
		return chat.Reply{}, err
	}
	habit, practise, err := c.recurringHabit(ctx, req.User, own)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	lines := []say.Message{msg.AccountName(account.Name(), string(account.Site()))}
	menu := chat.Menu{Placeholder: msg.AccountOpenGame(), Line: "saved id:"}
	for i, g := range latest {
		ended := msg.ShortDayAndDate(g.Ended.In(schedule.Zone))
		if i < described {
			lines = append(lines, describeOwnGame(g, msg.QuoteOf(g.Opponent()), ended))
		}
		// Two games may have the same moves, and Discord wants each choice to differ.
		value := fmt.Sprintf("%s nth:%d", own[i].question(req.User).ID(), i+1)
		if own[i].Game.Plies() > 0 {
			value += pageOption(firstPage) + " vs:" + g.Tag()
		}
		name := say.Layout(func(l say.Language) string { return markup.Clip(markup.OneLine(g.Opponent().In(l)), 40) })
		label := describeOwnGame(g, name, ended)
		menu.Choices = append(menu.Choices, chat.Choice{Label: label, Value: value})
	}
	if more := len(latest) - described; more > 0 {
		lines = append(lines, msg.AccountMoreInMenu(more))
	}
	if history.Incomplete {
		lines = append(lines, msg.AccountIncomplete())
	}
	data := func(l say.Language) any {
		var data ownGamesJSON
		for _, g := range latest {
			data.Games = append(data.Games, ownGameJSON{g.Opponent().In(l), options.SideName(g.Color), g.Outcome, g.Ended})
		}
		return data
	}
	return chat.Reply{
		Title: msg.AccountGamesTitle(), Body: say.Join("\n\n", say.NonZero(say.Lines(lines...), habit)...), Footer: msg.AccountOnlyYou(), Data: data,
		Menus:   []chat.Menu{menu},
		Buttons: [][]chat.Button{append(practise, chat.Button{Label: msg.AccountDrill(), Line: "drill mixed from:own"})},
	}, nil
}

func describeOwnGame(g site.Game, opponent, ended say.Message) say.Message {
	return msg.AccountGameAndDate(nameOwnGame(g, opponent), ended)
}

func nameOwnGame(g site.Game, opponent say.Message) say.Message {
	switch g.Outcome {
	case site.Won:
		return msg.AccountWon(g.Color, opponent)
	case site.Lost:
		return msg.AccountLost(g.Color, opponent)
	case site.Drawn:
		return msg.AccountDrawn(g.Color, opponent)
	}
	return msg.AccountNoResult(g.Color, opponent)
}

func (c *Commands) saveOwnGames(ctx context.Context, user string, latest []site.Game) (own []gameView, err error) {
	var lines []string
	for _, g := range latest {
		v := gameView{side: &g.Color, own: true}
		if v.Game, err = pgn.Read(g.PGN); err != nil {
			return nil, err
		}
		lines, own = append(lines, v.line()), append(own, v)
	}
	return own, refusal.CannotSave(c.Store.SaveQuestions(ctx, user, lines, c.Clock.Now()))
}

// ShareCommand defines the button that posts one of a member's own games.
func (c *Commands) ShareCommand() chat.Command {
	return chat.Command{
		Name: "share", Summary: msg.AccountShareSummary(),
		ButtonOnly: true, Publishes: true, Audience: chat.Members, Options: []chat.Option{BoardOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			v, err := c.viewOf(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			v.own = false
			reply := c.boardReply(ctx, req, v, nil, nil)
			mention := "<@" + req.User + ">"
			reply.Caption = msg.AccountShared(mention)
			if v.side != nil {
				reply.Caption = msg.AccountSharedWithSide(mention, *v.side)
			}
			return reply, nil
		},
	}
}
