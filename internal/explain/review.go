package explain

import (
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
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
		return outcome.Leading(r.Game, r.Review.By(r.Game, *r.Side))
	}
	return outcome.Leading(r.Game, r.Review.Mistakes)
}

// Overview explains the moves that mattered most, over a chart of who stood better.
func (r Reviewed) Overview() Card {
	leading := r.Leading()
	card := Card{Title: r.overviewTitle(len(leading)), Pictured: []say.Message{r.course()}}
	card.Chart = &Chart{Caption: msg.VerdictChart(), Balance: render.Balance{FirstPly: r.Game.After(0).Ply()}}
	for _, s := range r.Review.Scores {
		card.Chart.White = append(card.Chart.White, s.Chances()/100)
	}
	for _, m := range leading {
		card.Lines = append(card.Lines, r.sentences(m), say.Message{})
		card.Chart.Flags = append(card.Chart.Flags, render.Flag{Ply: m.Ply, Label: r.Game.Numbered(m.Ply)})
	}
	if len(r.Review.Mistakes) > len(leading) {
		card.Lines = append(card.Lines, msg.VerdictInAll(r.mistakesBy(solver.White), r.mistakesBy(solver.Black)))
	}
	card.Lines = append(card.Lines, r.judge())
	return card
}

func (r Reviewed) overviewTitle(mistakes int) say.Message {
	switch {
	case mistakes == 0 && r.Side == nil:
		return msg.VerdictNoMistake()
	case mistakes == 0:
		return msg.VerdictNoMistakeFor(*r.Side)
	case r.Side == nil:
		return msg.VerdictMatteredMost(inWords(mistakes), mistakes)
	}
	return msg.VerdictMatteredMostFor(inWords(mistakes), *r.Side, mistakes)
}

func (r Reviewed) mistakesBy(side solver.Color) say.Message {
	if n := len(r.Review.By(r.Game, side)); n > 0 {
		return msg.VerdictMistakes(n)
	}
	return msg.VerdictNoMistakes()
}

// List gives a line to each of some mistakes, over the same chart.
func (r Reviewed) List(mistakes []review.Mistake) Card {
	card := r.Overview()
	card.Title, card.Lines = msg.VerdictListTitle(len(r.Review.Mistakes)), nil
	for _, m := range mistakes {
		card.Lines = append(card.Lines, gist(say.Bold(r.move(m)), r.reason(m)))
	}
	card.Lines = append(card.Lines, r.judge())
	return card
}

// Label is a mistake in a few plain words, for a menu: "5... Bxd1 takes the queen, but allows mate in two".
func (r Reviewed) Label(m review.Mistake) say.Message { return gist(r.move(m), r.reason(m)) }

// Mistake explains one mistake, and draws what it allowed or missed.
func (r Reviewed) Mistake(m review.Mistake) Card {
	d, caption := drawReason(r.reason(m), r.Flip)
	return Card{
		Title: r.Label(m), Lines: []say.Message{r.sentences(m), caption, r.judge()}, Diagram: d,
		Pictured: Contents(solver.Position{Pieces: d.Pieces}),
	}
}

// TryVerdict says why a pupil's move in the position before a mistake is good, or is not. It names
// the better move only to a pupil who has found a good one.
func (r Reviewed) TryVerdict(m review.Mistake, try review.Try) Card {
	before := r.Game.Part(0, m.Ply-1)
	o := outcome.Of(before, try.Line)
	if try.Good {
		card := Position(Moment{o.Line, 1, r.Flip})
		Mark(card.Diagram, render.Right, o.Line.Move(1).To())
		praise := msg.VerdictMyMove(firstMove(o))
		if try.First() != m.Better.First() {
			praise = msg.VerdictAboutAsGood(firstMove(o), firstMove(outcome.Of(before, m.Better)))
		}
		card.Title, card.Lines = say.Message{}, say.NonZero(praise, point(o))
		return card
	}
	var opening say.Message
	subject := say.Bold(say.Moves(firstMove(o)))
	if try.First() == m.Played.First() {
		opening, subject = msg.VerdictWasPlayed(firstMove(o)), msg.FaultItFirst()
	}
	why, found := o.Allows()
	words := msg.FaultNothingAtOnce(subject)
	if found {
		words = whyWrong(subject, why)
	}
	d, caption := drawReason(why, r.Flip)
	return Card{Lines: []say.Message{say.Sentences(opening, words), caption}, Diagram: d}
}

func (r Reviewed) move(m review.Mistake) say.Message { return say.Moves(r.Game.Numbered(m.Ply)) }

func (r Reviewed) reason(m review.Mistake) outcome.Reason {
	return outcome.WhyWrong(outcome.OfMistake(r.Game, m))
}

// sentences says what was wrong with a move, what was better, and what that did to the game.
func (r Reviewed) sentences(m review.Mistake) say.Message {
	played, better := outcome.OfMistake(r.Game, m)
	why := outcome.WhyWrong(played, better)
	sentences := []say.Message{whyWrong(say.Bold(r.move(m)), why)}
	if !why.Missed() {
		sentences = append(sentences, whatWasBetter(played, better))
	}
	// A draw or a mate speaks for itself.
	if !played.EndsTheGame() {
		sentences = append(sentences, swing(played.Side, better.Score, played.Score))
	}
	return say.Sentences(sentences...)
}

func whatWasBetter(played, better outcome.Outcome) say.Message {
	switch move := firstMove(better); outcome.MeritOf(played, better) {
	case outcome.GivesMate:
		mate := better.MateFrom(1)
		return withMate(msg.VerdictHad(better.Side, nameMate(mate)), mate)
	case outcome.GainsMaterial:
		return withProfit(msg.VerdictBetterAndWhy(whichGains(say.Moves(move), better)), better)
	case outcome.LosesOnlyAPawn:
		return msg.VerdictBetterLosesOnlyAPawn(move)
	default:
		return msg.VerdictBetterWas(move)
	}
}

func nameStanding(s outcome.Standing) say.Message {
	return [...]func() say.Message{
		outcome.Losing: msg.StandingLosing, outcome.Worse: msg.StandingWorse, outcome.Level: msg.StandingLevel,
		outcome.Better: msg.StandingBetter, outcome.Winning: msg.StandingWinning,
	}[s]()
}

// swing says how a move changed a side's standing, if there is anything worth saying.
func swing(side solver.Color, before, after engine.Score) say.Message {
	switch was, is := outcome.StandingOf(before), outcome.StandingOf(after); {
	case was != is:
		return msg.StandingChanges(side, nameStanding(was), nameStanding(is))
	case after > 0 && is != outcome.Level:
		return msg.StandingStays(side, nameStanding(is))
	}
	return say.Message{}
}

// judge names the engine, and says what the review may have missed.
func (r Reviewed) judge() say.Message {
	judge := msg.VerdictJudgedBy(r.Review.Engine)
	switch r.Review.Engine {
	case engine.BuiltinName:
		judge = msg.VerdictJudgedByBuiltin()
	case engine.UnknownName:
		judge = msg.VerdictJudgedByUnknown()
	}
	if reviewed := len(r.Review.Scores) - 1; reviewed < r.Game.Plies() {
		return say.Sentences(judge, msg.VerdictOnlyAsFar(r.Game.Numbered(reviewed)))
	}
	return judge
}

// course describes the chart in words: how White stood at first, and each change that lasted.
func (r Reviewed) course() say.Message {
	scores := r.Review.Scores
	lasting := max(len(scores)/12, 1)
	now := outcome.StandingOf(scores[0])
	stretches := []say.Message{msg.StandingAtFirst(nameStanding(now))}
	for ply := 1; ply < len(scores); ply++ {
		next := outcome.StandingOf(scores[ply])
		differs := func(s engine.Score) bool { return outcome.StandingOf(s) != next }
		if next != now && !slices.ContainsFunc(scores[ply:min(ply+lasting, len(scores))], differs) {
			now, stretches = next, append(stretches, msg.StandingAfter(nameStanding(next), r.Game.Numbered(ply)))
		}
	}
	return msg.StandingCourse(msg.And(stretches...))
}
