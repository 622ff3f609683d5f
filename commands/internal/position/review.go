package position

import (
	"context"
	"slices"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// The first page of a review is its overview. The list of all mistakes follows.
const overviewPage, mistakesPerPage = 1, chat.MaxChoices

// A reviewView is one page of a review, or one mistake in it.
type reviewView struct {
	gameView
	reviewed explain.Reviewed
}

func (v gameView) with(r review.Review) reviewView {
	return reviewView{v, explain.Reviewed{Game: v.Game, Review: outcome.Trusted(v.Game, r), Flip: v.Flip, Side: v.side}}
}

func (c *Commands) reviewReply(ctx context.Context, req chat.Request, v gameView, notes []say.Message) (chat.Reply, error) {
	if v.Game.Plies() == 0 {
		return chat.Reply{}, req.Refuse("show", msg.PositionRefusalNoMistakes())
	}
	kept, err := c.Reviewer.Review(ctx, req.Origin, v.stored(), v.asksAfresh)
	if err != nil {
		return chat.Reply{}, err
	}
	if v.mistake > 0 {
		// The other controls go on from where the better move could have been played.
		v.Ply = min(v.mistake, v.Game.Plies()) - 1
	}
	r := v.with(kept.Review)
	card := r.card()
	card.Lines = slices.Concat(card.Lines, notes, v.notes)
	reply := card.Reply()
	reply.Data = func(l say.Language) any { return reviewData(v, r.reviewed.Review, l) }
	start, ok := c.Saved.StoredStart(ctx, v.owner(req.User), v.line())
	if !ok {
		return reply, nil
	}
	reply.Menus, reply.Buttons = c.gameControls(req, v, start)
	if onPage := r.mistakesOnPage(); len(onPage) > 0 {
		reply.Menus = slices.Insert(reply.Menus, 0, r.menu(start+v.place(), onPage))
		reply.Buttons = slices.Insert(reply.Buttons, 0, r.buttons(start, v.question(req.User).ID()))
	}
	return reply, nil
}

func (r reviewView) card() explain.Card {
	if m, listed := r.reviewed.Review.At(r.mistake); listed {
		return r.reviewed.Mistake(m)
	}
	switch onPage := r.mistakesOnPage(); {
	case r.mistake > 0:
		// The button is from an earlier review.
		card := explain.Position(r.Moment)
		card.Lines = append(card.Lines, msg.ReviewNoLongerMistake())
		return card
	case r.page > overviewPage && len(onPage) > 0:
		return r.reviewed.List(onPage)
	}
	return r.reviewed.Overview()
}

// listPage is the page of the list that is shown or that holds the chosen mistake, counting from 0.
func (r reviewView) listPage() int {
	all := r.reviewed.Review.Mistakes
	chosen := slices.IndexFunc(all, func(m review.Mistake) bool { return m.Ply == r.mistake })
	return min(max(r.page-overviewPage-1, chosen/mistakesPerPage, 0), max(len(all)-1, 0)/mistakesPerPage)
}

// mistakesOnPage is what the menu offers. Under the overview, the leading ones come first.
func (r reviewView) mistakesOnPage() []review.Mistake {
	all := r.reviewed.Review.Mistakes
	if r.page == overviewPage {
		leading := r.reviewed.Leading()
		others := slices.DeleteFunc(slices.Clone(all), func(m review.Mistake) bool { return slices.Contains(leading, m) })
		all = slices.Concat(leading, others)
	}
	rest := all[r.listPage()*mistakesPerPage:]
	return rest[:min(len(rest), mistakesPerPage)]
}

func (r reviewView) menu(line string, mistakes []review.Mistake) chat.Menu {
	menu := chat.Menu{Placeholder: msg.ReviewGoToMove(), Line: line + " mistake:", Chosen: strconv.Itoa(r.mistake)}
	for _, m := range mistakes {
		menu.Choices = append(menu.Choices, chat.Choice{Label: r.reviewed.Label(m), Value: strconv.Itoa(m.Ply)})
	}
	return menu
}

// buttons offers to try the mistake that is shown, or else the first of the menu.
func (r reviewView) buttons(start, id string) []chat.Button {
	m, shown := r.reviewed.Review.At(r.mistake)
	if !shown {
		m = r.mistakesOnPage()[0]
	}
	try := chat.Button{Label: msg.ReviewTryIt(), Line: tryLine(id, m, r.Flip), Style: chat.Primary}
	list := chat.Button{Label: msg.ReviewAllMistakes(), Line: start + r.place() + " review:" + strconv.Itoa(overviewPage+1)}
	if r.page <= overviewPage {
		return []chat.Button{try, list}
	}
	pages := (len(r.reviewed.Review.Mistakes)-1)/mistakesPerPage + 1
	if pages == 1 {
		return []chat.Button{try}
	}
	list.Label, list.Line = msg.ReviewMoreMistakes(), start+r.place()+" review:"+strconv.Itoa(overviewPage+1+(r.listPage()+1)%pages)
	return []chat.Button{try, list}
}
