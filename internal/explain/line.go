package explain

import (
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say"
	"boardsight/render"
)

// wholeOutcome returns the outcome of a whole line. If the last piece that moved can be won, that capture is counted
// too.
func wholeOutcome(line rules.Game) outcome {
	end, to := line.Last(), line.Move(line.Plies()).To()
	wins := terms.Winnable(end)
	if i := slices.IndexFunc(wins, func(w terms.Win) bool { return w.Square == to }); i >= 0 {
		line = line.Then(terms.Capture(end, wins[i]))
	}
	o := outcome{before: line.Part(0, 0), line: line, side: line.After(0).Turn(), shown: line.Plies()}
	o.gain = o.gainAfter(o.shown)
	return o
}

// Result says what a line wins for the side that begins and ends it. It returns "" if that is neither mate nor
// material.
func Result(line rules.Game) say.Message {
	switch o := wholeOutcome(line); {
	case line.Last().Checkmate():
		return say.Todo("That is checkmate.")
	case o.gain > 0 && terms.PlainGain(line) > 0:
		return say.Todo("That " + o.material() + ".")
	}
	return say.Message{}
}

// Idea says how a line's tactic works, or "" if it has none that we name.
func Idea(line rules.Game) say.Message {
	t, ply := terms.FirstTactic(line)
	if ply == 0 || line.Last().Checkmate() {
		return say.Message{}
	}
	return say.Todo(tacticSentence(line, ply, t))
}

// Threat describes the line that the other side would play if it were its turn: "mate in one: Qxh2#".
func Threat(line rules.Game) say.Message {
	var moves string
	for ply := 1; ply <= line.Plies(); ply++ {
		moves += " " + line.After(ply-1).SAN(line.Move(ply))
	}
	if line.Last().Checkmate() {
		return say.Todo("mate in " + inWords((line.Plies()+1)/2) + ":" + moves)
	}
	return say.Todo(moves[1:] + ", which " + wholeOutcome(line).material())
}

// Punishment says how a move in a puzzle is answered, and draws that. The words begin with the move, as it is given.
// It reports false if the answer wins nothing, and only spoils the solver's chance.
func Punishment(move string, p rules.Position, l review.Line, flip bool) (words say.Message, d *render.Diagram, concrete bool) {
	o := outcomeOf(rules.NewGame(p, nil), l)
	r, concrete := whatItAllows(o)
	if !concrete {
		last := 2
		if o.line.Plies() > 1 && o.gainAfter(2) < -1 {
			last = 5 // far enough to see how the piece is won back
		}
		r.gist, r.proof = "lets the chance go", ". "+Side(o.side.Other())+" answers "+o.moves(2, last)+"."
	}
	// The picture is of the move and its answer, whatever comes later.
	r.at, r.tactic = 2, terms.Tactic{}
	d, _ = r.draw(flip)
	return say.Todo(move + " " + r.String()), d, concrete
}

// Point says what a move leads to, if that is a mate or material, and otherwise nothing.
func Point(p rules.Position, l review.Line) say.Message {
	return say.Todo(outcomeOf(rules.NewGame(p, nil), l).point())
}

func (o outcome) point() string {
	switch {
	case o.mates():
		return "It is " + o.mate(1) + "."
	case o.gain > 0 && o.net() > 0:
		return "It " + o.profit() + "."
	}
	return ""
}
