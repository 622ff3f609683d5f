package explain

import (
	"strings"

	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Result says what a line wins for the side that begins and ends it. It says nothing if that is neither mate nor material.
func Result(line rules.Game) say.Message {
	switch o := outcome.OfWhole(line); {
	case line.Last().Checkmate():
		return msg.VerdictCheckmate()
	case o.Gain > 0 && terms.PlainGain(line) > 0:
		return msg.ProofWithout(gains(msg.FaultThat(), o))
	}
	return say.Message{}
}

// Idea says how a line's tactic works. It says nothing if the line has none that we name.
func Idea(line rules.Game) say.Message {
	t, ply := terms.FirstTactic(line)
	if ply == 0 || line.Last().Checkmate() {
		return say.Message{}
	}
	return tacticSentence(line, ply, t)
}

// Threat names the line that the other side would play if it were its turn: "mate in one: Qxh2#".
func Threat(line rules.Game) say.Message {
	var moves []string
	for ply := 1; ply <= line.Plies(); ply++ {
		moves = append(moves, line.After(ply-1).SAN(line.Move(ply)))
	}
	if line.Last().Checkmate() {
		return msg.ProofNamedLine(nameMate(outcome.Mate{In: (line.Plies() + 1) / 2}), strings.Join(moves, " "))
	}
	return whichGains(say.Moves(strings.Join(moves, " ")), outcome.OfWhole(line))
}

// Point says what a move leads to, if that is a mate or material, and otherwise nothing.
func Point(p rules.Position, l review.Line) say.Message { return point(outcome.From(p, l)) }

func point(o outcome.Outcome) say.Message {
	switch mate := o.MateFrom(1); {
	case o.Mates():
		return withMate(msg.VerdictItIs(nameMate(mate)), mate)
	case o.WinsMaterial():
		return withProfit(gains(msg.FaultItFirst(), o), o)
	}
	return say.Message{}
}
