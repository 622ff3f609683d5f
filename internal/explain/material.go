package explain

import (
	"boardsight/internal/chess/outcome"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// gains says what a subject does to the material: "it wins a rook for a bishop".
func gains(subject say.Message, o outcome.Outcome) say.Message {
	switch m := o.Material(); {
	case m.Promotes && m.Lost:
		return msg.MaterialLetsPromote(subject)
	case m.Promotes:
		return msg.MaterialPromotes(subject)
	case m.Lost:
		return msg.MaterialLoses(subject, traded(o))
	}
	return msg.MaterialWins(subject, traded(o))
}

// whichGains is [gains] as a clause after the name of a move or a tactic: "a fork, which wins a rook".
func whichGains(thing say.Message, o outcome.Outcome) say.Message {
	switch m := o.Material(); {
	case m.Promotes && m.Lost:
		return msg.MaterialWhichLetsPromote(thing)
	case m.Promotes:
		return msg.MaterialWhichPromotes(thing)
	case m.Lost:
		return msg.MaterialWhichLoses(thing, traded(o))
	}
	return msg.MaterialWhichWins(thing, traded(o))
}

// traded names what changes hands: "a rook for a bishop".
func traded(o outcome.Outcome) say.Message {
	switch m := o.Material(); {
	case len(m.Taken) == 0:
		return msg.MaterialUnnamed()
	case len(m.Given) == 0:
		return listRoles(m.Taken...)
	default:
		return msg.MaterialTrade(listRoles(m.Taken...), listRoles(m.Given...))
	}
}

// listRoles says "the queen and two pawns".
func listRoles(roles ...solver.Role) say.Message {
	var counts [solver.Pawn + 1]int
	for _, role := range roles {
		counts[role]++
	}
	var names []say.Message
	for role, counted := range [...]func(say.Message, int) say.Message{
		solver.Queen: msg.MaterialQueens, solver.Rook: msg.MaterialRooks, solver.Bishop: msg.MaterialBishops,
		solver.Knight: msg.MaterialKnights, solver.Pawn: msg.MaterialPawns,
	} {
		if n := counts[role]; n > 0 {
			names = append(names, counted(inWords(n), n))
		}
	}
	return msg.And(names...)
}

func inWords(n int) say.Message {
	words := []func() say.Message{msg.NumeralFor1, msg.NumeralFor2, msg.NumeralFor3, msg.NumeralFor4, msg.NumeralFor5, msg.NumeralFor6}
	if n < 1 || n > len(words) {
		return say.Count(n)
	}
	return words[n-1]()
}

// withProfit finishes a claim about what a line wins. It adds the line's moves, unless the first move shows the gain by
// itself.
func withProfit(claim say.Message, o outcome.Outcome) say.Message {
	if o.TakesBack() {
		claim = msg.MaterialOverTheExchange(claim)
	}
	if o.Shown == 1 {
		return msg.ProofWithout(claim)
	}
	return msg.ProofLine(claim, o.Moves(1, o.Shown).MoveText())
}

// nameMate says "mate in two", or "a forced mate" if it is too far off to count.
func nameMate(m outcome.Mate) say.Message {
	switch {
	case m.In > 0:
		return msg.ProofMateIn(inWords(m.In), m.In)
	case m.Moves.Plies() == 0:
		return msg.ProofForcedMate()
	}
	return msg.ProofForcedMateFrom(m.Moves.MoveText())
}

// withMate finishes a claim that holds [nameMate], with the moves to the mate if they are few enough.
func withMate(claim say.Message, m outcome.Mate) say.Message {
	if m.In == 0 {
		return msg.ProofWithout(claim)
	}
	return msg.ProofLine(claim, m.Moves.MoveText())
}
