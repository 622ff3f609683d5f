package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// playReply gives the verdict on a move that is right so far, and plays the opponent's reply.
func playReply(p puzzle.Puzzle, m, reply rules.Move, praise say.Message, more ...say.Message) puzzle.Verdict {
	line := p.SoFar().Then(m, reply)
	said := say.Sentences(praise, msg.DrillReply(opponent(p.Question), line.Numbered(line.Plies())))
	return puzzle.Verdict{GoesOn: true, Played: &line, Card: card(p.BoardAfter(line), slices.Insert(say.NonZero(more...), 0, said)...)}
}

// endLine gives the verdict on a right move that ends the line.
func endLine(p puzzle.Puzzle, m rules.Move, lines ...say.Message) puzzle.Verdict {
	line := p.SoFar().Then(m)
	v := puzzle.Right(card(p.BoardAfter(line), say.NonZero(lines...)...), m.To())
	v.Played = &line
	return v
}

// A solution shows the first few alternatives, each for a few half-moves after it leaves the main line.
const mostAlternativesShown, pliesShown = 3, 5

// showLine prints the best line, and draws its first move.
func showLine(p puzzle.Puzzle, remarks ...say.Message) explain.Card {
	line, d := p.Kind.Line(p), p.Board()
	d.Attacks = arrowOf(line.Move(1))
	moves := msg.DrillLine(line.MoveText())
	// The whole of a long ending would not fit on a phone, and can be stepped through.
	if mostPlies := 21; p.Kind.Long && line.Plies() > mostPlies {
		moves = say.Bold(say.Moves(line.Part(0, mostPlies).MoveText() + " …"))
	}
	lines := slices.Insert(say.NonZero(remarks...), 0, moves)
	lines = append(lines, p.RightToo(p.Also)...)
	for _, other := range p.Alternatives[:min(len(p.Alternatives), mostAlternativesShown)] {
		lines = append(lines, msg.OffLineAlternative(other.Part(0, min(other.Plies(), sharedPlies(other, p.Main)+pliesShown)).MoveText()))
	}
	return card(d, lines...)
}

func mainLine(p puzzle.Puzzle) rules.Game { return p.Main }

// isFirstMove reports whether a move begins the main line, or is one of the other first moves that solve the puzzle.
func isFirstMove(p puzzle.Puzzle, m rules.Move) bool {
	return m == p.Main.Move(1) || slices.Contains(p.Also, m)
}
