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

// mainButtons returns the rows that always stand under a board. here is the line that shows it.
func mainButtons(here string, v gameView) [][]chat.Button {
	play := chat.Button{Label: msg.PositionControlPlay(), Line: "play " + here}
	if len(v.Game.After(v.Ply).Moves()) == 0 {
		play.Style = chat.Disabled
	}
	if v.Game.Plies() == 0 {
		return [][]chat.Button{{play}}
	}
	review := chat.Button{Label: msg.PositionControlReview(), Line: here + pageOption(firstPage), Style: chat.Primary}
	return [][]chat.Button{stepButtons(here+v.pointedOut(), v), {review, play}}
}

// spareButtons returns the buttons that go behind More if there is no room for them. start is the part of a line that
// names the game.
func (c *Commands) spareButtons(ctx context.Context, req chat.Request, start string, v gameView) []chat.Button {
	here, flipped := start+v.place(), v
	flipped.Flip = !v.Flip
	buttons := append([]chat.Button{{Label: msg.PositionControlFlip(), Line: start + flipped.place() + v.pointedOut()}}, c.analysisLink(v)...)
	switch {
	case req.InDiscordServer() && v.own:
		buttons = append(buttons, chat.Button{Label: msg.PositionControlShare(), Line: "share " + here})
	case req.InDiscordServer():
		buttons = append(buttons, chat.Button{Label: msg.PositionControlAsk(), Line: "ask " + here + gameView{square: v.square}.pointedOut()})
	}
	return slices.Concat(buttons, c.sendButton(ctx, req, v, here), myGames(v))
}

func myGames(v gameView) []chat.Button {
	if !v.own {
		return nil
	}
	return []chat.Button{{Label: msg.PositionControlMyGames(), Line: "games"}}
}

// startOf returns the part of a control's line that names the game.
func (c *Commands) startOf(ctx context.Context, req chat.Request, v gameView) (start string, ok bool) {
	longestView := " flip:false ply:2000 show:undefended more:true"
	if v.Game.Plies() == 0 {
		longestView = " flip:false show:undefended more:true"
	}
	return c.startOfLine(ctx, req, v.line(), v.own, len(longestView))
}

// startOfLine returns the start of a button's line, and leaves room for that many more characters. It stores even a
// short line if that is from the member's account, so that it is deleted with the account.
func (c *Commands) startOfLine(ctx context.Context, req chat.Request, line string, own bool, room int) (start string, ok bool) {
	if own {
		return c.Saved.StoredStart(ctx, req.User, line)
	}
	return c.Saved.ButtonStart(ctx, req, line, room)
}

// stepButtons returns the buttons that step through a game. The first jumps to its start, or to its end if the board is
// already at the start.
func stepButtons(line string, v gameView) []chat.Button {
	jump := chat.Button{Label: msg.PositionControlFirst(), Line: line + " go:first"}
	back := chat.Button{Label: msg.PositionControlBack(), Line: line + " go:back"}
	forward := chat.Button{Label: msg.PositionControlForward(), Line: line + " go:next"}
	if v.Ply == 0 {
		jump, back.Style = chat.Button{Label: msg.PositionControlLast(), Line: line + " go:last"}, chat.Disabled
	}
	if v.Ply == v.Game.Plies() {
		forward.Style = chat.Disabled
	}
	return []chat.Button{jump, back, forward}
}

// TopicMenu offers the same choices in every position, so that it gives nothing away.
func TopicMenu(line, chosen string) chat.Menu {
	menu := chat.Menu{Placeholder: msg.PositionControlShowMe(), Line: line + " show:", Chosen: chosen}
	for _, topic := range explain.Topics() {
		menu.Choices = append(menu.Choices, chat.Choice{Label: topic.Label, Value: topic.ID})
	}
	menu.Choices = append(menu.Choices,
		chat.Choice{Label: msg.PositionControlFen(), Value: showFEN}, chat.Choice{Label: msg.PositionControlJustBoard(), Value: PlainBoard})
	return menu
}
