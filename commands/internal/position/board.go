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
	card := v.card()
	card.Lines = slices.Concat(card.Lines, notes, v.notes)
	start, hasControls := c.startOf(ctx, req, v)
	fitted, cut := card.Within(explain.WordsOnABoard)
	// A note may say that the paste was not read as it was meant, so it must not go unnoticed.
	if pointer := msg.PositionNotesBehindMore(); cut && len(notes)+len(v.notes) > 0 {
		fitted, _ = card.Within(explain.WordsOnABoard - explain.CountWords(pointer))
		fitted.Lines = append(fitted.Lines, pointer)
	}
	switch {
	case !hasControls, req.Discord == nil:
		cut = false
	case !v.more:
		card = fitted
	case cut:
		card.Diagram = nil
	}
	reply := card.Reply()
	reply.Data = func(l say.Language) any { return positionData(v, l) }
	if !hasControls {
		reply.Buttons = slices.Collect(slices.Chunk(c.analysisLink(v), 1))
		return reply
	}
	here := start + v.place()
	main, spare := mainButtons(here, v), c.spareButtons(req, start, v)
	menus := append([]chat.Menu{topicMenu(here, v.show)}, otherGames...)
	const perRow = 3
	switch {
	case v.more:
		back := chat.Button{Label: msg.PositionControlBackToBoard(), Line: here + v.subject(), Style: chat.Primary}
		reply.Buttons = append(slices.Collect(slices.Chunk(spare, perRow)), []chat.Button{back})
	case req.Discord == nil, !cut && len(menus)+len(slices.Concat(main...))+len(spare) <= chat.MaxControls:
		reply.Menus, reply.Buttons = menus, append(main, spare)
	default:
		// A menu of other games takes the place of the jump to an end.
		if len(otherGames) > 0 && v.Game.Plies() > 0 {
			main[0] = main[0][1:]
		}
		main[0] = append(main[0], chat.Button{Label: msg.PositionControlMore(), Line: here + v.subject() + " more:true"})
		reply.Menus, reply.Buttons = menus, main
	}
	return reply
}
