package pieces

import (
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A pieceAnswer is a reach, a route or a distance map, before it is made a reply.
type pieceAnswer struct {
	// card has its most important line first.
	card     explain.Card
	animated bool
	data     func(say.Language) any
	// views lead to other ways of seeing the answer, with the most wanted first. If there are steps, they replace every
	// other button.
	views []chat.Button
	steps [][]chat.Button
}

// show makes the reply. A terminal gets every line and every view, since it has room for them.
func (c *Commands) show(ctx context.Context, req chat.Request, q question, v view, a pieceAnswer) chat.Reply {
	a.card.Footer = q.footer()
	card, cut, phone := a.card, false, req.Discord != nil
	if phone && v.panel != detailsPanel {
		card, cut = card.Within(explain.WordsOnABoard)
	}
	rows, ok := c.withQuestion(ctx, req, q, v.buttons(q, a, cut, phone))
	switch {
	case !ok:
		card = a.card // No button leads to the rest.
	case v.panel == detailsPanel:
		card.Diagram = nil
	case v.panel == usualPanel && a.steps == nil:
		rows = append(rows, []chat.Button{{Label: msg.PiecesAnswerQuiz(), Line: v.quiz(q), Style: chat.Primary}})
	}
	reply := card.Reply()
	reply.Data, reply.Buttons = a.data, rows
	if a.animated && reply.Picture != nil {
		reply.Picture.Extension, reply.Picture.Encode = "gif", func(l say.Language) []byte { return card.Diagram.In(l).GIF() }
	}
	return reply
}

// buttons returns every button except Quiz me, and leaves room for that one.
func (v view) buttons(q question, a pieceAnswer, hasDetails, phone bool) [][]chat.Button {
	usual := v.on(usualPanel)
	back, views := []chat.Button{usual.button(q, msg.PiecesAnswerBack())}, a.views
	if hasDetails {
		views = append(views, v.on(detailsPanel).button(q, msg.PiecesAnswerDetails()))
	}
	views = append(views, usual.flipButton(q))
	edits := v.editButtons(q)
	switch room := chat.MaxControls - len(edits) - 1; {
	case v.panel == detailsPanel:
		return [][]chat.Button{back}
	case a.steps != nil:
		return a.steps
	case !phone:
		return [][]chat.Button{views}
	case v.panel == morePanel:
		return [][]chat.Button{views[min(room, len(views))-1:], back}
	case len(views) > room:
		views = append(views[:room-1], v.on(morePanel).button(q, msg.PiecesAnswerMore()))
	}
	return slices.DeleteFunc([][]chat.Button{edits, views}, func(row []chat.Button) bool { return len(row) == 0 })
}

// quiz returns the line of the drill that is most like the question.
func (v view) quiz(q question) string {
	piece := " piece:" + options.PieceName(q.Role)
	switch {
	case v.showsMap(q) && q.Role == solver.Knight:
		return "drill distance"
	case v.showsMap(q), q.To != nil:
		return "drill route" + piece
	case q.Role == solver.Queen:
		return "drill count"
	}
	return "drill moves" + piece
}

// withQuestion puts the question before each button's line. It reports false if the question is too long for a button
// and cannot be stored.
func (c *Commands) withQuestion(ctx context.Context, req chat.Request, q question, rows [][]chat.Button) (_ [][]chat.Button, ok bool) {
	longest := 0
	for _, b := range slices.Concat(rows...) {
		longest = max(longest, len(b.Line))
	}
	start, ok := c.Saved.ButtonStart(ctx, req, q.line(), longest)
	if !ok {
		return nil, false
	}
	for _, row := range rows {
		for i := range row {
			row[i].Line = start + row[i].Line
		}
	}
	return rows, true
}
