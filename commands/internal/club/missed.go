package club

import (
	"context"
	"strconv"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/render"
)

// missedPage shows one of the puzzles that the class, or one pupil, got wrong. line leads to the class's report.
func (c *Commands) missedPage(ctx context.Context, req chat.Request, r gathered, line string) (chat.Reply, error) {
	all := r.MostMissed()
	if all == nil {
		return chat.Reply{}, chat.Refuse(msg.ClubReportNoMisses())
	}
	page := min(req.Int("missed"), len(all))
	missed := all[page-1]
	a, err := c.Store.Assignment(ctx, req.Guild, missed.Puzzle)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	card := explain.Card{Title: msg.ClubReportMissedTitle(page, len(all), a.Question.Title())}
	prompt := a.Kind.Pose(a.Question)
	card.Diagram, card.Lines = prompt.Diagram, []say.Message{prompt.Task, msg.ClubReportMissedBy(missed.Pupils)}
	if req.Has("member") {
		line += " member:" + missed.User
		card.Lines[1] = theirAnswer(&card, a, missed, r.Pupils[0].Markup)
	}

	turn := func(label say.Message, to int) chat.Button {
		button := chat.Button{Label: label, Line: line + " missed:" + strconv.Itoa(to)}
		if to < 1 || to > len(all) {
			button.Style = chat.Disabled
		}
		return button
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{
		turn(msg.HomeworkPreviewBack(), page-1), turn(msg.HomeworkPreviewForward(), page+1), {Label: msg.ClubReportBackToReport(), Line: line},
	}}
	if r.playing.Includes(missed.Likeness) {
		reply.Footer = msg.ClubReportStillPlayed()
		return reply, nil
	}
	reply.Buttons = append(reply.Buttons, contest.ClassButtons(a))
	return reply, nil
}

// theirAnswer says what a pupil first answered, and draws it if it was one move from the position in the picture.
func theirAnswer(card *explain.Card, a store.Assignment, missed report.Missed, name say.Message) say.Message {
	if missed.Answer == "" {
		return msg.ClubReportTheyGaveUp(name)
	}
	if a.Game == nil {
		return msg.ClubReportTheyAnswered(name, msg.Quote(missed.Answer))
	}
	if m, isOneMove := a.Asked().ParseUCI(missed.Answer); isOneMove && a.Game.Plies() == 0 {
		card.Diagram.Threats = append(card.Diagram.Threats, render.Attack{From: m.From(), To: m.To()})
	}
	if moves := a.InNotation(missed.Answer); !moves.IsZero() {
		return msg.ClubReportTheyPlayed(name, moves)
	}
	return msg.ClubReportTheyAnswered(name, msg.Quote(missed.Answer))
}
