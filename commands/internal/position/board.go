package position

import (
	"context"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// boardReply shows the board with its controls. If the game is too long for a button and cannot be stored, the only
// control is the link to Lichess.
func (c *Commands) boardReply(ctx context.Context, req chat.Request, v gameView, notes []say.Message, otherGames []chat.Menu) chat.Reply {
	card, notes := v.card(), slices.Concat(notes, v.notes)
	start, hasControls := c.startOf(ctx, req, v)
	// The notes are about the paste, and a button carries only the game. So they cannot go behind More, and always get
	// room.
	fitted, cut := card.Within(explain.WordsOnABoard - explain.CountWords(say.Lines(notes...)))
	switch {
	case !hasControls, req.Discord == nil:
		cut = false
	case !v.more:
		card = fitted
	case cut:
		card.Diagram = nil
	}
	card.Lines = slices.Concat(card.Lines, notes)
	reply := card.Reply()
	reply.Data = func(l say.Language) any { return positionData(v, l) }
	if !hasControls {
		reply.Buttons = slices.Collect(slices.Chunk(c.analysisLink(v), 1))
		return reply
	}
	here := start + v.place()
	main, spare := mainButtons(here, v), c.spareButtons(ctx, req, start, v)
	menus := append([]chat.Menu{TopicMenu(here, v.show)}, otherGames...)
	const perRow = 3
	switch {
	case v.more:
		back := chat.Button{Label: msg.PositionControlBackToBoard(), Line: here + v.pointedOut(), Style: chat.Primary}
		reply.Buttons = append(slices.Collect(slices.Chunk(spare, perRow)), []chat.Button{back})
	case req.Discord == nil, !cut && len(menus)+len(slices.Concat(main...))+len(spare) <= chat.MaxControls:
		reply.Menus, reply.Buttons = menus, slices.Concat(main, [][]chat.Button{spare})
	default:
		// A menu of other games takes the place of the jump to an end.
		if len(otherGames) > 0 && v.Game.Plies() > 0 {
			main[0] = main[0][1:]
		}
		main[0] = append(main[0], chat.Button{Label: msg.PositionControlMore(), Line: here + v.pointedOut() + " more:true"})
		reply.Menus, reply.Buttons = menus, main
	}
	return reply
}
