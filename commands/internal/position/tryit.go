package position

import (
	"context"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/keypad"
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
			tagOption(),
		}, keypad.Options()...),
		Run: c.tryIt,
	}
}

func (c *Commands) tryIt(ctx context.Context, req chat.Request) (chat.Reply, error) {
	v, err := c.viewOfLine(ctx, req.User, fmt.Sprintf("saved %s flip:%t", req.Text("id"), req.Flag("flip")))
	if err != nil {
		return chat.Reply{}, err
	}
	v.tag = req.Text("vs")
	kept, err := c.Reviewer.Review(ctx, req.Origin, v.subject(), false)
	if err != nil {
		return chat.Reply{}, err
	}
	r := v.withReview(kept.Review, req.User)
	m, listed := r.reviewed.Review.At(req.Int("mistake"))
	if !listed {
		return chat.Reply{}, chat.Refuse(msg.ReviewTryNoLongerMistake())
	}
	pad := keypad.Read(req.Args, r.tryLine(m), v.Game.After(m.Ply-1))
	if !keypad.HasMove(req.Args) {
		return r.headed(r.ask(m, pad)), nil
	}
	move, err := keypad.Played(req, pad.Position)
	if err != nil {
		return chat.Reply{}, err
	}
	tries, err := c.Reviewer.Tries(ctx, req.Origin, v.subject(), kept, m)
	if err != nil {
		return chat.Reply{}, err
	}
	try := tries[slices.IndexFunc(tries, func(t review.Try) bool { return t.First() == move.String() })]
	return r.headed(r.verdict(m, try)), nil
}

// ask puts the question about a mistake.
func (r reviewView) ask(m review.Mistake, pad keypad.Board) chat.Reply {
	skip := chat.Button{Label: msg.ReviewTrySkipAll(), Line: r.pageLine(summaryPage)}
	return pad.Under(r.reviewed.Question(m), r.showMeButton(m), skip)
}

func (r reviewView) showMeButton(m review.Mistake) chat.Button {
	return chat.Button{Label: msg.ReviewTryShowMe(), Line: r.answerLine(m)}
}

func (r reviewView) verdict(m review.Mistake, try review.Try) chat.Reply {
	card, _ := r.reviewed.TryVerdict(m, try).Within(r.room())
	reply := card.Reply()
	reply.Correct = &try.Good
	if try.Good {
		why := chat.Button{Label: msg.ReviewTryWhy(r.Game.Numbered(m.Ply)), Line: r.answerLine(m)}
		reply.Tone, reply.Buttons = chat.Success, [][]chat.Button{{r.nextButton(m), why}}
		return reply
	}
	again := chat.Button{Label: msg.ReviewTryAgain(), Line: r.tryLine(m), Style: chat.Primary}
	reply.Tone, reply.AnswerLine, reply.Buttons = chat.Failure, again.Line, [][]chat.Button{{again, r.showMeButton(m)}}
	return reply
}
