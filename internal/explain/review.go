package explain

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// Reviewed is a game with its review, as one member sees it. The review must be of that game.
type Reviewed struct {
	Game   rules.Game
	Review review.Review
	Flip   bool
	// Side is the member's own, if that is known.
	Side *solver.Color
}

// Leading returns the mistakes that the overview leads with.
func (r Reviewed) Leading() []review.Mistake {
	if r.Side != nil {
		return review.Worst(r.Review.By(r.Game, *r.Side))
	}
	return review.Worst(r.Review.Mistakes)
}

// Overview explains the moves that mattered most, over a chart of who stood better.
func (r Reviewed) Overview() Card {
	leading, whose := r.Leading(), ""
	if r.Side != nil {
		whose = " for " + Side(*r.Side)
	}
	card := Card{Title: say.Todo("The " + inWords(len(leading)) + " moves that mattered most" + whose)}
	switch len(leading) {
	case 0:
		card.Title = say.Todo("I found no big mistake" + whose)
	case 1:
		card.Title = say.Todo("The move that mattered most" + whose)
	}
	chart := render.Balance{Caption: "Who stood better", FirstPly: r.Game.After(0).Ply()}
	for _, s := range r.Review.Scores {
		chart.White = append(chart.White, s.Chances()/100)
	}
	for _, m := range leading {
		card.Lines = append(card.Lines, say.Todo(r.sentences(m)), say.Message{})
		chart.Flags = append(chart.Flags, render.Flag{Ply: m.Ply, Label: r.Game.Numbered(m.Ply)})
	}
	if len(r.Review.Mistakes) > len(leading) {
		card.Lines = append(card.Lines, say.Todo(fmt.Sprintf("In all, I found %s by White and %s by Black.",
			some(len(r.Review.By(r.Game, solver.White)), "mistake"), some(len(r.Review.By(r.Game, solver.Black)), "mistake"))))
	}
	card.Lines = append(card.Lines, say.Todo(r.judge()))
	card.Chart, card.Pictured = &chart, []say.Message{say.Todo(r.course())}
	return card
}

// List gives a line to each of some mistakes, over the same chart.
func (r Reviewed) List(mistakes []review.Mistake) Card {
	card := r.Overview()
	card.Title, card.Lines = say.Todo(Counted(len(r.Review.Mistakes), "mistake")+" in the game"), nil
	for _, m := range mistakes {
		card.Lines = append(card.Lines, say.Todo("**"+r.Game.Numbered(m.Ply)+"** "+r.reason(m).gist))
	}
	card.Lines = append(card.Lines, say.Todo(r.judge()))
	return card
}

// Label is a mistake in a few plain words, for a menu: "5... Bxd1 takes the queen, but allows mate in two".
func (r Reviewed) Label(m review.Mistake) say.Message {
	return say.Todo(r.Game.Numbered(m.Ply) + " " + r.reason(m).gist)
}

// Mistake explains one, and draws what it allowed or missed.
func (r Reviewed) Mistake(m review.Mistake) Card {
	why := r.reason(m)
	d, caption := why.draw(r.Flip)
	return Card{
		Title: r.Label(m), Lines: []say.Message{say.Todo(r.sentences(m)), say.Todo(caption), say.Todo(r.judge())}, Diagram: d,
		Pictured: Contents(solver.Position{Pieces: d.Pieces}),
	}
}

// TryVerdict says why a pupil's move in the position before a mistake is good, or is not. It names
// the better move only to a pupil who has found a good one.
func (r Reviewed) TryVerdict(m review.Mistake, try review.Try) Card {
	before := r.Game.Part(0, m.Ply-1)
	o := outcomeOf(before, try.Line)
	move := "**" + o.moves(1, 1) + "** "
	if try.Good {
		card := Position(Moment{o.line, 1, r.Flip})
		Mark(card.Diagram, render.Right, o.line.Move(1).To())
		card.Title, card.Lines = say.Message{}, []say.Message{say.Todo(move + "is the move that I would play.")}
		if try.First() != m.Better.First() {
			card.Lines[0] = say.Todo(move + "is about as good as my choice, " + outcomeOf(before, m.Better).moves(1, 1) + ".")
		}
		if point := o.point(); point != "" {
			card.Lines = append(card.Lines, say.Todo(point))
		}
		return card
	}
	why, concrete := whatItAllows(o)
	if !concrete {
		why.gist, why.proof = "loses nothing at once that I can see", ", but there is a stronger move."
	}
	if try.First() == m.Played.First() {
		move += "is what was played. It "
	}
	d, caption := why.draw(r.Flip)
	return Card{Lines: []say.Message{say.Todo(move + why.String()), say.Todo(caption)}, Diagram: d}
}

func (r Reviewed) outcomes(m review.Mistake) (played, better outcome) {
	before := r.Game.Part(0, m.Ply-1)
	return outcomeOf(before, m.Played), outcomeOf(before, m.Better)
}

func (r Reviewed) reason(m review.Mistake) reason { return whyWrong(r.outcomes(m)) }

// sentences says what was wrong with a move, what was better, and what that did to the game.
func (r Reviewed) sentences(m review.Mistake) string {
	played, better := r.outcomes(m)
	why := whyWrong(played, better)
	parts := []string{"**" + r.Game.Numbered(m.Ply) + "** " + why.String()}
	if !why.missed {
		parts = append(parts, whatWasBetter(played, better))
	}
	// A draw or a mate speaks for itself.
	if _, _, drawn := played.drawnAfter(); !drawn && !played.mated() {
		parts = append(parts, swing(played.side, better.score, played.score))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func whatWasBetter(played, better outcome) string {
	text := "Better was " + better.moves(1, 1)
	switch _, _, drawn := played.drawnAfter(); {
	case better.mates():
		return Side(better.side) + " had " + better.mate(1) + "."
	// Its material is not the point if the move that was played took as much, or drew.
	case drawn || played.changesMaterial(1) && played.gainAfter(1) >= better.gain && better.gain > 0:
	case better.net() > 1 && better.gain > 0 && !better.tangled:
		return text + ", which " + better.profit() + "."
	case better.net() == -1 && better.material() == "loses a pawn" && (played.mated() || played.net() < -1):
		return text + ", which loses only a pawn."
	}
	return text + "."
}

// standings has the words for how a side stands, from the worst to the best. Each applies from so many points of
// chances.
var standings = []struct {
	from  float64
	words string
}{{0, "losing"}, {22, "worse"}, {41, "about level"}, {59, "better"}, {78, "winning"}}

func standing(s engine.Score) (words string) {
	for _, each := range standings {
		if s.Chances() >= each.from {
			words = each.words
		}
	}
	return words
}

// swing says how a move changed a side's standing. It returns "" if there is nothing worth saying.
func swing(side solver.Color, before, after engine.Score) string {
	switch was, is := standing(before), standing(after); {
	case was != is:
		return fmt.Sprintf("%s goes from %s to %s.", Side(side), was, is)
	case after > 0 && was != standing(0):
		return Side(side) + " is still " + is + "."
	}
	return ""
}

// judge returns a sentence that names the engine, and says what the review may have missed.
func (r Reviewed) judge() string {
	text := "Judged by " + r.Review.Engine + "."
	if r.Review.Engine == engine.BuiltinName {
		text = "Judged by my built-in search. It sees short tactics, but misses long attacks and quiet mistakes, " +
			"and can take a deep sacrifice for a blunder."
	}
	if reviewed := len(r.Review.Scores) - 1; reviewed < r.Game.Plies() {
		text += " I looked only as far as " + r.Game.Numbered(reviewed) + "."
	}
	return text
}

// course describes the chart in words: how White stood at first, and each change that lasted.
func (r Reviewed) course() string {
	scores := r.Review.Scores
	lasting := max(len(scores)/12, 1)
	now := standing(scores[0])
	parts := []string{now + " at first"}
	for ply := 1; ply < len(scores); ply++ {
		next := standing(scores[ply])
		if next != now && !slices.ContainsFunc(scores[ply:min(ply+lasting, len(scores))], func(s engine.Score) bool { return standing(s) != next }) {
			now, parts = next, append(parts, next+" after "+r.Game.Numbered(ply))
		}
	}
	return "White is " + chat.Listed(parts) + "."
}
