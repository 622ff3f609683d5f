package lesson

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say/msg"
	"boardsight/internal/study"
)

// notesCommand defines the button that shows a coach, in private, the engine's opinion and the lesson's next moves.
func (c *Commands) notesCommand() chat.Command {
	return c.coachButton("club notes", msg.LessonNotesSummary(), func(ctx context.Context, req chat.Request, l *lesson) (chat.Reply, error) {
		p, card := l.Position(), explain.Position(l.Moment())
		if len(p.Moves()) == 0 {
			return chat.Reply{}, chat.Refuse(msg.LessonNoMoves())
		}
		best, err := c.Reviewer.BestLine(ctx, req.Origin, l.Moment().Game)
		if err != nil {
			return chat.Reply{}, err
		}
		card.Lines, card.Footer = nil, msg.ChallengeKeyFooter()
		explain.Opinion(&card, p, best)
		const mostMoves = 4
		var written []chat.Button
		for _, next := range l.Written()[:min(len(l.Written()), mostMoves)] {
			written = append(written, chat.Button{Label: msg.LessonPlay(p.SAN(next.Move()) + next.Step().Sign()), Line: l.playLine(next.Move())})
		}
		rows := [][]chat.Button{{l.button(msg.LessonShowOpinion(), showOpinion)}}
		if written != nil {
			card.Lines, rows = append(card.Lines, msg.LessonWrittenMoves()), append(rows, written)
		}
		reply := card.Reply()
		reply.Buttons = rows
		return reply, nil
	})
}

func (c *Commands) showOpinion(ctx context.Context, t *tap) (*chat.Reply, error) {
	if len(t.Position().Moves()) == 0 {
		return nil, chat.Refuse(msg.LessonNoMoves())
	}
	best, err := c.Reviewer.BestLine(ctx, t.Origin, t.Moment().Game)
	t.Extras.Opinion = study.Opinion(best)
	return nil, err
}
