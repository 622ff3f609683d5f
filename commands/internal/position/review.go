package position

import (
	"context"
	"slices"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
)

// A review's first page asks about the first leading mistake. The summary comes last. It has
// more than one page only if its menu cannot hold all the mistakes.
const firstPage, summaryPage = 1, 2

func pageOption(page int) string { return " review:" + strconv.Itoa(page) }

// A reviewView is one screen of a review.
type reviewView struct {
	gameView
	reviewed explain.Reviewed
	// id is the name under which the game is stored.
	id string
}

func (v gameView) withReview(r review.Review, user string) reviewView {
	return reviewView{v, explain.Reviewed{Game: v.Game, Review: outcome.Trusted(v.Game, r), Flip: v.Flip, Side: v.side}, v.question(user).ID()}
}

func (c *Commands) reviewReply(ctx context.Context, req chat.Request, v gameView, notes []say.Message) (chat.Reply, error) {
	if v.Game.Plies() == 0 {
		return chat.Reply{}, req.Refuse("show", msg.PositionRefusalNoMistakes())
	}
	kept, err := c.Reviewer.Review(ctx, req.Origin, v.subject(), v.asksAfresh)
	if err != nil {
		return chat.Reply{}, err
	}
	r := v.withReview(kept.Review, req.User)
	_, hasButtons := c.Saved.StoredStart(ctx, v.owner(req.User), v.line())
	m, listed := r.reviewed.Review.At(v.mistake)
	var reply chat.Reply
	switch leading := r.reviewed.Leading(); {
	case !hasButtons:
		reply = r.reviewed.Whole().Reply()
	case req.Discord == nil && v.asksAfresh:
		// A terminal may be a script, which cannot answer a question.
		reply = r.summary(r.reviewed.Whole())
	case listed:
		reply = r.answer(m)
		reply.Buttons = slices.AppendSeq(reply.Buttons, slices.Chunk(c.sendButton(ctx, req, v, r.answerLine(m)), 1))
	case v.page == firstPage && len(leading) > 0:
		reply = r.ask(leading[0], keypad.Read(chat.Args{}, r.tryLine(leading[0]), v.Game.After(leading[0].Ply-1)))
	default:
		card, _ := r.reviewed.Summary().Within(r.room())
		reply = r.summary(card)
	}
	reply = r.headed(reply)
	reply.Body = say.Lines(slices.Concat([]say.Message{reply.Body}, notes, v.notes)...)
	reply.Data = func(l say.Language) any { return reviewData(v, r.reviewed.Review, l) }
	return reply, nil
}

// heading names the opponent and the result of one of the member's games.
func (r reviewView) heading() say.Message {
	g, ok := site.ReadTag(r.tag)
	if !ok || r.side == nil {
		return say.Message{}
	}
	g.Color = *r.side
	return nameOwnGame(g, msg.QuoteOf(g.Opponent()))
}

func (r reviewView) headed(reply chat.Reply) chat.Reply {
	reply.Body = say.Lines(r.heading(), reply.Body)
	return reply
}

// room is the number of words that a page may have under its heading.
func (r reviewView) room() int { return explain.WordsInAVerdict - explain.CountWords(r.heading()) }

// carried prints the options that every button of a review passes on to the next screen.
func (r reviewView) carried() string {
	text := " flip:" + strconv.FormatBool(r.Flip)
	if r.tag != "" {
		text += " vs:" + r.tag
	}
	return text
}

func (r reviewView) pageLine(page int) string {
	return "saved " + r.id + r.carried() + pageOption(page)
}

func (r reviewView) answerLine(m review.Mistake) string {
	return "saved " + r.id + r.carried() + " mistake:" + strconv.Itoa(m.Ply)
}

func (r reviewView) tryLine(m review.Mistake) string { return r.tryStart() + strconv.Itoa(m.Ply) }

func (r reviewView) tryStart() string { return "better " + r.id + r.carried() + " mistake:" }

// gameButton returns the button that leaves the review, and shows the board after ply half-moves.
func (r reviewView) gameButton(ply int) chat.Button {
	r.Ply = ply
	return chat.Button{Label: msg.ReviewSeeGame(), Line: "saved " + r.id + r.place()}
}

// nextButton leads to the leading mistake after this one, or else to the summary.
func (r reviewView) nextButton(m review.Mistake) chat.Button {
	leading := r.reviewed.Leading()
	if i := slices.Index(leading, m); i >= 0 && i+1 < len(leading) {
		return chat.Button{Label: msg.ReviewNext(), Line: r.tryLine(leading[i+1]), Style: chat.Primary}
	}
	return chat.Button{Label: msg.ReviewNext(), Line: r.pageLine(summaryPage), Style: chat.Primary}
}

// answer shows the better move and the reason for it. The screen behind More has all the words and no picture.
func (r reviewView) answer(m review.Mistake) chat.Reply {
	card := r.reviewed.Mistake(m)
	buttons := []chat.Button{r.nextButton(m), r.gameButton(m.Ply - 1)}
	if fitted, cut := card.Within(r.room()); r.more {
		card.Diagram, card.Footer = nil, say.Message{}
		buttons = append(buttons, chat.Button{Label: msg.PositionControlBackToBoard(), Line: r.answerLine(m)})
	} else if cut {
		card, buttons = fitted, append(buttons, chat.Button{Label: msg.PositionControlMore(), Line: r.answerLine(m) + " more:true"})
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{buttons}
	return reply
}

// summary adds a menu that asks about any mistake of either side, with the leading ones first.
func (r reviewView) summary(card explain.Card) chat.Reply {
	reply, leading := card.Reply(), r.reviewed.Leading()
	others := slices.DeleteFunc(slices.Clone(r.reviewed.Review.Mistakes), func(m review.Mistake) bool { return slices.Contains(leading, m) })
	pages := slices.Collect(slices.Chunk(slices.Concat(leading, others), chat.MaxChoices))
	buttons := append([]chat.Button{r.gameButton(0)}, myGames(r.gameView)...)
	buttons[len(buttons)-1].Style = chat.Primary
	if len(pages) > 0 {
		page := max(r.page-summaryPage, 0) % len(pages)
		menu := chat.Menu{Placeholder: msg.ReviewAllMistakes(len(leading) + len(others)), Line: r.tryStart()}
		for _, m := range pages[page] {
			menu.Choices = append(menu.Choices, chat.Choice{Label: r.reviewed.Label(m), Value: strconv.Itoa(m.Ply)})
		}
		if reply.Menus = []chat.Menu{menu}; len(pages) > 1 {
			buttons = append(buttons, chat.Button{Label: msg.ReviewMoreMistakes(), Line: r.pageLine(summaryPage + (page+1)%len(pages))})
		}
	}
	reply.Buttons = [][]chat.Button{buttons}
	return reply
}
