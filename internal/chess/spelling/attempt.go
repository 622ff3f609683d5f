package spelling

import (
	"boardsight/internal/chess/rules"
)

// Try reads one move as a pupil typed it. An illegal move is no error: the attempt says why it is illegal. Try fails
// only if it cannot tell which move is meant. A pawn promotes to a queen unless the word says otherwise.
func Try(p rules.Position, word string) (rules.TriedMove, error) {
	pattern, readable := readMoveText(word)
	var moves []rules.Move
	if readable {
		moves = matching(p, pattern)
	}
	if pattern.Promotion == 0 && len(moves) > 0 && moves[0].Promotion() != 0 {
		word += "=Q"
	}
	// A fault quotes the word without a move number, which the pupil never gave.
	m, err := InEnglish.parseMove(p, word, func() string { return word })
	if err == nil {
		return rules.TriedMove{Move: m}, nil
	}
	if readable && len(moves) == 0 && !lacksRank(pattern) {
		if attempt, found := p.IllegalAttempt(pattern); found {
			return attempt, nil
		}
	}
	return rules.TriedMove{}, err
}
