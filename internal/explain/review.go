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

// Leading returns the mistakes that the review asks about, in the order of the game.
func (r Reviewed) Leading() []review.Mistake {
	if r.Side != nil {
		return outcome.Leading(r.Game, r.Review.By(r.Game, *r.Side))
	}
	return outcome.Leading(r.Game, r.Review.Mistakes)
}

// Question shows the board before a mistake, and asks for a better move. It gives away neither the better move nor the
// reason.
func (r Reviewed) Question(m review.Mistake) Card {
	card, played := Position(Moment{r.Game, m.Ply - 1, r.Flip}), r.Game.Move(m.Ply)
	card.Diagram.Threats = append(card.Diagram.Threats, arrowOf(played))
	card.Title, card.Lines = r.titleOf(m), []say.Message{msg.VerdictFindBetter(r.Game.After(m.Ply-1).Turn(), r.Game.Numbered(m.Ply))}
	return card
}

func (r Reviewed) titleOf(m review.Mistake) say.Message {
	leading := r.Leading()
	if i := slices.Index(leading, m); i >= 0 {
		return msg.VerdictWhichMistake(i+1, len(leading))
	}
	return msg.VerdictAnotherMistake()
}

// Mistake answers the [Reviewed.Question], and draws what the move allowed or missed. Its most important lines come
// first.
func (r Reviewed) Mistake(m review.Mistake) Card {
	played, better := outcome.OfMistake(r.Game, m)
	why := outcome.WhyWrong(played, better)
	card := r.drawn(why)
	card.Title, card.Lines = r.titleOf(m), reasons(say.Bold(r.move(m)), why)
	if !why.Missed() {
		// The better move gets a short line, which always fits. What it would have won goes in a line of its own.
		card.Lines = slices.Insert(card.Lines, 0, msg.VerdictBetterWas(firstMove(better)))
		card.Lines = append(card.Lines, meritOf(played, better))
	}
	// A draw or a mate speaks for itself.
	if !played.EndsTheGame() {
		card.Lines = append(card.Lines, swing(played.Side, better.Score, played.Score))
	}
	card.Lines = say.NonZero(card.Lines...)
	return card
}

// drawn returns a card with only the picture of a reason.
func (r Reviewed) drawn(why outcome.Reason) Card {
	d, caption := drawReason(why, r.Flip)
	return Card{Diagram: d, Footer: caption, Pictured: append(say.NonZero(caption), Contents(solver.Position{Pieces: d.Pieces})...)}
}

// TryVerdict says why a pupil's move in the position before a mistake is good, or is not. Only a
// pupil who has found a good one is told the better move, and what was wrong with the game's.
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
		card.Title, card.Lines = msg.ReviewTryCorrect(), say.NonZero(say.Sentences(praise, point(o)))
		// What the game's move missed is what the pupil has just found.
		if why := r.reason(m); !why.Missed() {
			card.Lines = append(card.Lines, reasons(r.move(m), why)...)
		}
		return card
	}
	subject := say.Bold(say.Moves(firstMove(o)))
	why, found := o.Allows()
	card := r.drawn(why)
	card.Title, card.Lines = msg.ReviewTryWrong(), []say.Message{msg.FaultNothingAtOnce(subject)}
	if found {
		card.Lines = reasons(subject, why)
	}
	if try.First() == m.Played.First() {
		card.Lines = slices.Insert(card.Lines, 0, msg.VerdictWasPlayed())
	}
	return card
}

// Summary ends a review, with a chart of who was ahead and a few words on each leading mistake.
func (r Reviewed) Summary() Card {
	return r.summary(func(m review.Mistake) say.Message { return gist(say.Bold(r.move(m)), r.reason(m)) })
}

// Whole is the [Reviewed.Summary] with the full explanation of each leading mistake. It is for a script, or for a reply
// that can have no buttons.
func (r Reviewed) Whole() Card {
	return r.summary(func(m review.Mistake) say.Message { return say.Sentences(r.Mistake(m).Lines...) })
}

func (r Reviewed) summary(describe func(review.Mistake) say.Message) Card {
	leading := r.Leading()
	card := Card{Title: r.summaryTitle(len(leading)), Footer: r.judge(), Pictured: []say.Message{r.course()}}
	card.Chart = &Chart{Caption: msg.VerdictChart(), Balance: render.Balance{FirstPly: r.Game.After(0).Ply()}}
	for _, s := range r.Review.Scores {
		card.Chart.White = append(card.Chart.White, s.Chances()/100)
	}
	for _, m := range leading {
		card.Lines = append(card.Lines, describe(m))
		card.Chart.Flags = append(card.Chart.Flags, render.Flag{Ply: m.Ply, Label: r.Game.Numbered(m.Ply)})
	}
	return card
}

func (r Reviewed) summaryTitle(mistakes int) say.Message {
	switch {
	case mistakes == 0 && r.Side == nil:
		return msg.VerdictNoMistake()
	case mistakes == 0:
		return msg.VerdictNoMistakeFor(*r.Side)
	case r.Side == nil:
		return msg.VerdictBiggest(mistakes)
	}
	return msg.VerdictBiggestFor(*r.Side, mistakes)
}

// Label is a mistake in a few plain words, for a menu: "5... Bxd1 captures the queen, but allows mate in two".
func (r Reviewed) Label(m review.Mistake) say.Message { return gist(r.move(m), r.reason(m)) }

func (r Reviewed) move(m review.Mistake) say.Message { return say.Moves(r.Game.Numbered(m.Ply)) }

func (r Reviewed) reason(m review.Mistake) outcome.Reason {
	return outcome.WhyWrong(outcome.OfMistake(r.Game, m))
}

// meritOf says what the better move would have done, if that can be shown.
func meritOf(played, better outcome.Outcome) say.Message {
	switch move := firstMove(better); outcome.MeritOf(played, better) {
	case outcome.GivesMate:
		mate := better.MateFrom(1)
		return withMate(msg.VerdictHad(better.Side, nameMate(mate)), mate)
	case outcome.GainsMaterial:
		return withProfit(gains(say.Moves(move), better), better)
	case outcome.LosesOnlyAPawn:
		return msg.VerdictLosesOnlyAPawn(move)
	}
	return say.Message{}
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
