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
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
)

const onlyYou = "Only you see your account and its games. /games account:off deletes them."

// GamesCommand defines /games.
func (c *Commands) GamesCommand() chat.Command {
	return chat.Command{
		Name:    "games",
		Summary: say.Todo("Open one of your latest games from Lichess or Chess.com."),
		Details: say.Todo("Give the link to your profile once, and I remember it. `/drill` can then take `from:own`. " +
			"No coach sees your account or its games, unless you post one."),
		Examples: []chat.Example{
			{Line: "games account:lichess.org/@/YourName", Meaning: say.Todo("remember your account")},
			{Line: "games", Meaning: say.Todo("your latest games")},
			{Line: "games account:off", Meaning: say.Todo("delete it, with all that came from it")},
		},
		Options: []chat.Option{{
			Name: "account", Syntax: chat.Phrase, Description: say.Todo("The link to your profile on Lichess or Chess.com, or off to forget it."),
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
	body := "I have no account of yours now, and none of its games or the puzzles from them. A game that you posted stays in its channel. " +
		server.BackupsNote(from, c.Store.BackupDays()).Todo()
	return chat.Reply{Title: say.Todo("Account forgotten"), Tone: chat.Success, Body: say.Todo(body)}, nil
}

// rememberAccount asks the site first, so that a slip in the name does not cost the old account.
func (c *Commands) rememberAccount(ctx context.Context, req chat.Request, old site.Account) (chat.Reply, error) {
	account, err := site.ParseAccount(req.Text("account"))
	if err != nil {
		return chat.Reply{}, refusal.Misread(req.Args, "account", err)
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
	reply := chat.Reply{Title: say.Todo("No games yet"), Body: say.Todo("It has no finished games of standard chess so far."), Footer: say.Todo(onlyYou)}
	if len(latest.Games) > 0 {
		if reply, err = c.listOwnGames(ctx, req, account, latest); err != nil {
			return reply, err
		}
	}
	reply.Body = say.Todo("I will remember this account. From now on, `/games` is enough.\n\n" + reply.Body.Todo())
	return reply, nil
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

// listOwnGames stores the moves, for the menu to lead to. The opponents' names are only shown.
func (c *Commands) listOwnGames(ctx context.Context, req chat.Request, account site.Account, history site.History) (chat.Reply, error) {
	const described = 5
	latest := history.Games
	schedule, _, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	ids, err := c.saveOwnGames(ctx, req.User, latest)
	if err != nil {
		return chat.Reply{}, err
	}
	lines, menu := []string{msg.Quote(account.Name()).Todo() + " on " + string(account.Site())}, chat.Menu{Placeholder: say.Todo("Open a game…"), Line: "saved id:"}
	var data ownGamesJSON
	for i, g := range latest {
		label := func(opponent string) string {
			outcome := strings.ToUpper(string(g.Outcome[:1])) + string(g.Outcome[1:])
			return fmt.Sprintf("%s as %s against %s, %s", outcome, explain.Side(g.Color), opponent, g.Ended.In(schedule.Zone).Format("Mon 2 Jan"))
		}
		if i < described {
			lines = append(lines, label(msg.Quote(g.Opponent).Todo()))
		}
		// Two games may have the same moves, and Discord wants each choice to differ.
		value := fmt.Sprintf("%s nth:%d", ids[i], i+1)
		menu.Choices = append(menu.Choices, chat.Choice{Label: say.Todo(label(markup.Clip(markup.OneLine(g.Opponent), 40))), Value: value})
		data.Games = append(data.Games, ownGameJSON{g.Opponent, options.SideName(g.Color), g.Outcome, g.Ended})
	}
	if more := len(latest) - described; more > 0 {
		lines = append(lines, "The menu has these and "+explain.Number(more)+" more.")
	}
	if history.Incomplete {
		lines = append(lines, "The site did not give me all of your games, so some may be missing.")
	}
	return chat.Reply{
		Title: say.Todo("Your latest games"), Body: say.Todo(strings.Join(lines, "\n")), Footer: say.Todo(onlyYou), Data: func(say.Language) any { return data },
		Menus:   []chat.Menu{menu},
		Buttons: [][]chat.Button{{{Label: say.Todo("Drill from them"), Line: "drill mixed from:own"}}},
	}, nil
}

func (c *Commands) saveOwnGames(ctx context.Context, user string, latest []site.Game) (ids []string, err error) {
	var lines []string
	for _, g := range latest {
		v := gameView{side: &g.Color, own: true}
		if v.Game, err = pgn.Read(g.PGN); err != nil {
			return nil, err
		}
		lines, ids = append(lines, v.line()), append(ids, v.question(user).ID())
	}
	return ids, refusal.CannotSave(c.Store.SaveQuestions(ctx, user, lines, c.Clock.Now()))
}

// ShareCommand defines the button that posts one of a member's own games.
func (c *Commands) ShareCommand() chat.Command {
	return chat.Command{
		Name: "share", Summary: say.Todo("Post one of your games, without the players' names."),
		ButtonOnly: true, Publishes: true, Audience: chat.Members, Options: []chat.Option{BoardOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			v, err := c.viewOf(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			v.own = false
			reply := c.boardReply(ctx, req, v, nil)
			reply.Caption = say.Todo("<@" + req.User + "> has posted a game.")
			if v.side != nil {
				reply.Caption = say.Todo(reply.Caption.Todo() + " They had " + explain.Side(*v.side) + ".")
			}
			return reply, nil
		},
	}
}
