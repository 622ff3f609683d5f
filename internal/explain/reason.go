package explain

import (
	"slices"

	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// gist says what is wrong with a move in one clause: "5... h6 allows a fork". The subject is the move, or "it".
func gist(subject say.Message, r outcome.Reason) say.Message {
	switch r.Fault {
	case outcome.Draws:
		return msg.FaultDraws(subject, nameDraw(r.Draw))
	case outcome.AllowsDraw:
		return msg.FaultAllowsDraw(subject, nameDraw(r.Draw))
	case outcome.AllowsMate:
		if r.Takes != 0 {
			return msg.FaultTakesButAllows(subject, listRoles(r.Takes), nameMate(r.Mate))
		}
		return msg.FaultAllows(subject, nameMate(r.Mate))
	case outcome.LosesMaterial, outcome.IgnoresThreat:
		return loss(subject, r)
	case outcome.AllowsFork:
		return msg.FaultAllows(subject, nameTactic(r.Tactic))
	case outcome.AllowsAttack:
		return msg.FaultAllowsAttack(subject)
	case outcome.MissesMate:
		return msg.FaultMisses(subject, nameMate(r.Mate))
	case outcome.MissesMaterial:
		return msg.FaultMisses(subject, missedChance(r))
	case outcome.DoesNotTakeBack:
		return msg.FaultDoesNotTakeBack(subject, r.Shows.Line.Move(1).To())
	}
	return weakness(subject, r)
}

func weakness(subject say.Message, r outcome.Reason) say.Message {
	before := r.Shows.Line.After(0)
	switch r.Fault {
	case outcome.EntersLostEnding:
		return msg.WeaknessLostEnding(subject)
	case outcome.LetsPawnThrough:
		return msg.WeaknessPassedPawn(subject)
	case outcome.LetsKingIn:
		return msg.WeaknessKingIn(subject)
	case outcome.EarlyQueen:
		return msg.WeaknessEarlyQueen(subject)
	case outcome.GivesUpCastling:
		return msg.WeaknessNoCastling(subject)
	case outcome.OpensKing:
		return msg.WeaknessOpensKing(subject)
	case outcome.AllowsChecks:
		return msg.WeaknessChecks(subject)
	case outcome.MissesAttack:
		return msg.WeaknessMissesAttack(subject)
	case outcome.MissesPassedPawn:
		return msg.WeaknessMissesPassedPawn(subject)
	case outcome.IsChased:
		return msg.WeaknessChased(subject, r.Shows.Mover(3))
	case outcome.LosesCover:
		return msg.WeaknessLosesCover(subject)
	case outcome.LetsPieceIn:
		return msg.WeaknessPieceIn(subject, r.Shows.Mover(r.At), r.Shows.Line.Move(r.At).To())
	case outcome.MissesChecks:
		return msg.WeaknessMissesChecks(subject)
	case outcome.LetsRookIn:
		return msg.WeaknessRookIn(subject)
	case outcome.DelaysDevelopment:
		atHome := terms.Undeveloped(before, r.Shows.Side)
		return msg.WeaknessUndeveloped(subject, msg.And(namePieces(before.Pieces(), atHome[:2])...))
	}
	return msg.WeaknessUnexplained(subject)
}

func loss(subject say.Message, r outcome.Reason) say.Message {
	switch {
	case r.Fault == outcome.IgnoresThreat:
		return msg.FaultIgnoresThreat(subject, namePiece(r.Shows.Line.After(0).Pieces(), r.Oversight.On))
	case r.Tactic.Kind == 0:
		return gains(subject, r.Shows)
	case r.Shows.Material().Promotes:
		return msg.FaultAllowsAndLetsPromote(subject, nameTactic(r.Tactic))
	}
	return msg.FaultAllowsAndLoses(subject, nameTactic(r.Tactic), traded(r.Shows))
}

// missedChance names the better move's tactic, or else the move.
func missedChance(r outcome.Reason) say.Message {
	if r.Tactic.Kind != 0 {
		return nameTactic(r.Tactic)
	}
	return say.Moves(firstMove(r.Shows))
}

func firstMove(o outcome.Outcome) string { return o.Moves(1, 1).MoveText() }

func nameDraw(by outcome.Draw) say.Message {
	return [...]func() say.Message{
		outcome.Stalemate: msg.FaultStalemate, outcome.Repetition: msg.FaultRepetition, outcome.FiftyMoves: msg.FaultFiftyMoves,
	}[by]()
}

// whyWrong gives the first reasons only, so that a verdict fits on a phone.
func whyWrong(subject say.Message, r outcome.Reason) say.Message {
	const mostSentences = 2
	all := reasons(subject, r)
	return say.Sentences(all[:min(len(all), mostSentences)]...)
}

// reasons begins with the [gist], as a sentence with the moves that prove it. Then it explains any tactic in those
// moves, what the player overlooked, and why they cannot simply capture back.
func reasons(subject say.Message, r outcome.Reason) []say.Message {
	var tactic say.Message
	if r.Tactic.Kind != 0 {
		tactic = tacticSentence(r.Shows.Line, r.At, r.Tactic)
	}
	return say.NonZero(proved(subject, r), tactic, overlooked(r), failedRecapture(r))
}

func proved(subject say.Message, r outcome.Reason) say.Message {
	claim, proof := gist(subject, r), r.Proof.MoveText()
	switch r.Fault {
	case outcome.AllowsMate, outcome.MissesMate:
		return withMate(claim, r.Mate)
	case outcome.IgnoresThreat:
		claim = ignoresAndLoses(subject, r)
	case outcome.AllowsAttack:
		if r.Threat.Plies() > 1 {
			return msg.WeaknessThreatensMate(claim, proof, nameMate(outcome.Mate{In: (r.Threat.Plies() + 1) / 2}))
		}
		return msg.WeaknessThreatens(claim, proof, r.Threat.After(0).SAN(r.Threat.Move(1)))
	case outcome.MissesMaterial:
		return withProfit(msg.FaultMisses(subject, whichGains(missedChance(r), r.Shows)), r.Shows)
	case outcome.DoesNotTakeBack:
		return say.Sentences(msg.ProofWithout(claim), msg.VerdictBetterWas(firstMove(r.Shows)))
	case outcome.Unexplained:
		if r.Proof.Plies() > 0 {
			return say.Sentences(msg.ProofWithout(claim), msg.WeaknessTooDeep(), msg.ProofBestPlay(proof))
		}
	}
	if r.Proof.Plies() == 0 {
		return msg.ProofWithout(claim)
	}
	return msg.ProofLine(claim, proof)
}

// ignoresAndLoses names the loss as well as the threat, unless the threatened piece is what is lost.
func ignoresAndLoses(subject say.Message, r outcome.Reason) say.Message {
	pieces, m := r.Shows.Line.After(0).Pieces(), r.Shows.Material()
	switch victim := namePiece(pieces, r.Oversight.On); {
	case m.Lost && m.Promotes:
		return msg.WeaknessIgnoresAndLetsPromote(subject, victim)
	case !m.Lost || slices.Contains(m.Taken, pieces[r.Oversight.On].Role):
		return msg.FaultIgnoresThreat(subject, victim)
	default:
		return msg.WeaknessIgnoresAndLoses(subject, victim, traded(r.Shows))
	}
}

// drawReason returns the picture. If that is of a later position than the one that was asked about, a caption says so.
func drawReason(r outcome.Reason, flip bool) (d *render.Diagram, caption say.Message) {
	line, plies := r.Shows.Line, min(r.At-1, r.Shows.Line.Plies())
	if r.Tactic.Kind != 0 {
		plies = r.At
	}
	d = Position(Moment{line, plies, flip}).Diagram
	arrows := &d.Threats
	if r.Missed() {
		arrows = &d.Attacks
	}
	switch {
	case r.Tactic.Kind != 0:
		*arrows = append(*arrows, markTactic(d, r.Tactic)...)
	case plies < line.Plies():
		*arrows = append(*arrows, arrowOf(line.Move(r.At)))
	}
	if plies == 0 {
		return d, say.Message{}
	}
	return d, msg.VerdictShownAfter(r.Shows.Moves(1, plies).MoveText())
}

func arrowOf(m rules.Move) render.Attack { return render.Attack{From: m.From(), To: m.To()} }

// Refutation says how a move that [review.Check] finds losing is punished, and draws that. The
// words begin "But it", and follow a sentence about the move. They give no better move away.
func Refutation(p rules.Position, l review.Line, flip bool) (words say.Message, d *render.Diagram) {
	words, r := refute(msg.FaultIt(), p, l)
	d, _ = drawReason(r, flip)
	return msg.FaultBut(words), d
}

func refute(subject say.Message, p rules.Position, l review.Line) (say.Message, outcome.Reason) {
	r, found := outcome.From(p, l).Allows()
	if !found {
		return msg.FaultLeavesWorse(subject, p.Turn()), r
	}
	r.Takes = 0 // The caller has just said what the move takes.
	return whyWrong(subject, r), r
}
