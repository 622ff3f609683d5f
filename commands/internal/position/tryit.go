package position

import (
	"context"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// TryCommand defines the buttons that ask for a better move than a game's mistake.
func (c *Commands) TryCommand() chat.Command {
	return chat.Command{
		Name: "better", Summary: msg.ReviewTrySummary(), ButtonOnly: true, Private: true, Form: keypad.Form,
		Options: append([]chat.Option{
			{Name: "id", Required: true, Description: msg.ReviewTryIdOption()},
			{Name: "mistake", Syntax: chat.Integer, Min: 1, Max: maxPly, Description: msg.ReviewTryMistakeOption()},
			{Name: "flip", Syntax: chat.Flag},
		}, keypad.Options()...),
		Run: c.tryIt,
	}
}

func tryLine(id string, m review.Mistake, flip bool) string {
	return fmt.Sprintf("better %s mistake:%d flip:%t", id, m.Ply, flip)
}

func (c *Commands) tryIt(ctx context.Context, req chat.Request) (chat.Reply, error) {
	id := req.Text("id")
	board := fmt.Sprintf("saved %s flip:%t", id, req.Flag("flip"))
	v, err := c.viewOfLine(ctx, req.User, board)
	if err != nil {
		return chat.Reply{}, err
	}
	kept, err := c.Reviewer.Review(ctx, req.Origin, v.stored(), v.asksAfresh)
	if err != nil {
		return chat.Reply{}, err
	}
	m, listed := kept.At(req.Int("mistake"))
	if !listed {
		return chat.Reply{}, chat.Refuse(msg.ReviewTryNoLongerMistake())
	}
	line := tryLine(id, m, v.Flip)
	pad := keypad.Read(req.Args, line, v.Game.After(m.Ply-1))
	showMe := chat.Button{Label: msg.ReviewTryShowMe(), Line: fmt.Sprintf("%s mistake:%d", board, m.Ply)}
	back := chat.Button{Label: msg.ReviewTryBack(), Line: fmt.Sprintf("%s review:%d", board, overviewPage)}
	if !keypad.HasMove(req.Args) {
		return pad.Under(askForBetter(v, m), showMe, back), nil
	}

	move, err := keypad.Played(req.Args, pad.Position)
	if err != nil {
		return chat.Reply{}, err
	}
	tries, err := c.Reviewer.Tries(ctx, req.Origin, v.stored(), kept, m)
	if err != nil {
		return chat.Reply{}, err
	}
	try := tries[slices.IndexFunc(tries, func(t review.Try) bool { return t.First() == move.String() })]
	r := v.with(kept.Review).reviewed
	reply := r.TryVerdict(m, try).Reply()
	reply.Correct = &try.Good
	if !try.Good {
		reply.Title, reply.Tone, reply.AnswerLine = msg.ReviewTryWrong(), chat.Failure, line
		reply.Buttons = [][]chat.Button{{{Label: msg.ReviewTryAgain(), Line: line, Style: chat.Primary}, showMe, back}}
		return reply, nil
	}
	reply.Title, reply.Tone, reply.Buttons = msg.ReviewTryCorrect(), chat.Success, [][]chat.Button{{back}}
	leading := r.Leading()
	if next := slices.IndexFunc(leading, func(other review.Mistake) bool { return other.Ply > m.Ply }); next >= 0 {
		reply.Buttons[0] = []chat.Button{{Label: msg.ReviewTryNext(), Line: tryLine(id, leading[next], v.Flip), Style: chat.Primary}, back}
	}
	return reply, nil
}

func askForBetter(v gameView, m review.Mistake) explain.Card {
	v.Ply = m.Ply - 1
	card := explain.Position(v.Moment)
	card.Lines = []say.Message{msg.ReviewTryTask(v.Game.Numbered(m.Ply))}
	return card
}
