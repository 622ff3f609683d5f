package position

import (
	"context"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
)

// analysisLink returns no button if the host has turned Lichess off.
func (c *Commands) analysisLink(v gameView) []chat.Button {
	if c.Games.Sites.IsOff(site.Lichess) {
		return nil
	}
	return []chat.Button{{Label: msg.PositionControlLichess(), URL: site.AnalysisLink(v.Game.After(v.Ply).FEN(), v.Flip)}}
}

// gameControls returns the menus and buttons under a game. start is the part of their lines that names the game.
func (c *Commands) gameControls(req chat.Request, v gameView, start string) ([]chat.Menu, [][]chat.Button) {
	here, flipped := start+v.place(), v
	flipped.Flip = !v.Flip
	flip := chat.Button{Label: msg.PositionControlFlip(), Line: start + flipped.place() + v.subject() + v.reviewState()}
	menus := []chat.Menu{topicMenu(here, v.show)}
	last := append([]chat.Button{flip}, c.analysisLink(v)...)
	switch {
	case req.InDiscordServer() && v.own:
		last = append(last, chat.Button{Label: msg.PositionControlShare(), Line: "share " + here})
	case req.InDiscordServer():
		last = append(last, chat.Button{Label: msg.PositionControlAsk(), Line: "ask " + here + gameView{square: v.square}.subject()})
	}
	if v.own {
		last = append(last, chat.Button{Label: msg.PositionControlMyGames(), Line: "games"})
	}
	play := chat.Button{Label: msg.PositionControlPlay(), Line: "play " + here}
	if len(v.Game.After(v.Ply).Moves()) == 0 {
		play.Style = chat.Disabled
	}
	if v.Game.Plies() == 0 {
		return menus, [][]chat.Button{append(last, play)}
	}
	mistakes := chat.Button{Label: msg.PositionControlReview(), Line: here + " review:1"}
	if v.page == overviewPage {
		mistakes.Style = chat.Disabled
	}
	return menus, [][]chat.Button{append(stepButtons(here+v.subject(), v), play), slices.Insert(last, 0, mistakes)}
}

// startOf returns the part of a control's line that names the game.
func (c *Commands) startOf(ctx context.Context, req chat.Request, v gameView) (start string, ok bool) {
	longestView := " flip:false ply:2000 show:undefended go:first"
	if v.Game.Plies() == 0 {
		longestView = " flip:false show:undefended"
	}
	return c.startOfLine(ctx, req, v.line(), v.own, len(longestView))
}

// startOfLine stores even a short line if it is from the member's account, so that it is deleted with the account.
func (c *Commands) startOfLine(ctx context.Context, req chat.Request, line string, own bool, room int) (start string, ok bool) {
	if own {
		return c.Saved.StoredStart(ctx, req.User, line)
	}
	return c.Saved.ButtonStart(ctx, req, line, room)
}

func stepButtons(line string, v gameView) []chat.Button {
	buttons := []chat.Button{
		{Label: msg.PositionControlFirst(), Line: line + " go:first"}, {Label: msg.PositionControlBack(), Line: line + " go:back"},
		{Label: msg.PositionControlForward(), Line: line + " go:next"}, {Label: msg.PositionControlLast(), Line: line + " go:last"},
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
	menu := chat.Menu{Placeholder: msg.PositionControlShowMe(), Line: line + " show:", Chosen: chosen}
	for _, topic := range explain.Topics() {
		menu.Choices = append(menu.Choices, chat.Choice{Label: topic.Label, Value: topic.ID})
	}
	menu.Choices = append(menu.Choices,
		chat.Choice{Label: msg.PositionControlFen(), Value: showFEN}, chat.Choice{Label: msg.PositionControlJustBoard(), Value: plainBoard})
	return menu
}
