package puzzle

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/say"
)

// RightAnswers returns the lines that solve a puzzle from a game, with the main one first. It returns none if the answer is not made of moves.
func (p Puzzle) RightAnswers() (lines []rules.Game) {
	var moves []rules.Move
	switch p.Kind.Input(p.Question).ID {
	case LineInput.ID:
		lines, moves = append([]rules.Game{p.Kind.Line(p)}, p.Alternatives...), p.Also
	case MoveInput.ID, MovesInput.ID:
		moves = p.Moves()
	}
	for _, m := range moves {
		lines = append(lines, rules.NewGame(p.Asked(), []rules.Move{m}))
	}
	return lines
}

// InNotation writes an [Answer.Text] as people write moves. It returns an empty message if the answer is not made of
// moves, or if the position in which they were played is not known.
func (p Puzzle) InNotation(answer string) say.Message {
	switch p.Kind.Input(p.Question).ID {
	case LineInput.ID:
		if line, found := p.lineOf(answer); found {
			return say.Moves(line.MoveText())
		}
	case MoveInput.ID, MovesInput.ID:
		var names []say.Message
		for uci := range strings.FieldsSeq(answer) {
			names = append(names, explain.NameMove(p.Asked(), uci))
		}
		return say.Join(", ", names...)
	}
	return say.Message{}
}

// lineOf replays the answer to a puzzle with replies. An answer holds only the last few moves of a long line, so it may
// begin at any of the solver's turns.
func (p Puzzle) lineOf(answer string) (line rules.Game, found bool) {
	for _, start := range slices.Insert(p.Turns(), 0, p.Game.Last()) {
		if line, legal := rules.ReadLine(start, answer); legal && line.Plies() > 0 {
			return line, true
		}
	}
	return line, false
}

// FirstMove returns the move with which an [Answer.Text] began, in UCI. It reports false if the puzzle does not ask for one move at a time.
func (p Puzzle) FirstMove(answer string) (uci string, isMove bool) {
	switch p.Kind.Input(p.Question).ID {
	case MoveInput.ID:
		return answer, true
	case LineInput.ID:
		// The answer holds only the end of a long line. A member who got that far had the first move right.
		if _, fromTheStart := rules.ReadLine(p.Game.Last(), answer); !fromTheStart {
			return p.Kind.Line(p).Move(1).String(), true
		}
		uci, _, _ = strings.Cut(answer, " ")
		return uci, true
	}
	return "", false
}
