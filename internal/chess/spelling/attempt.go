package spelling

import (
	"unicode/utf8"

	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Try reads a pupil's answer, in the letters of their language or in English ones. If those give two different legal
// moves, its error asks which is meant. A move that can be read but is illegal is not an error, since that is a wrong
// answer. A promotion that names no piece is taken to be to a queen.
func Try(p rules.Position, word string, spoken say.Language) (rules.TriedMove, error) {
	own := Style{LettersOf(spoken), noLetters}
	inEnglish, englishErr := InEnglish.try(p, word)
	first, _ := utf8.DecodeRuneInString(word)
	isLegal := func(m rules.TriedMove, err error) bool { return err == nil && m.Illegal.IsZero() }
	switch {
	case own == InEnglish, fromSquareToSquare.MatchString(word), 'a' <= first && first <= 'h' && isLegal(inEnglish, englishErr):
		return inEnglish, englishErr
	case isCyrillic(first):
		return own.try(p, word)
	}
	inOwn, ownErr := own.try(p, word)
	switch ownIsLegal, englishIsLegal := isLegal(inOwn, ownErr), isLegal(inEnglish, englishErr); {
	case ownIsLegal && englishIsLegal && inOwn.Move != inEnglish.Move:
		a, b := inOwn.Move, inEnglish.Move
		complaint := msg.SpellingAmbiguousLetter(notation.Subject(word), a.String(), p.Board().At(a.From()).Role, b.String(), p.Board().At(b.From()).Role)
		return rules.TriedMove{}, notation.Fault(word, complaint)
	case ownIsLegal:
		return inOwn, nil
	case englishIsLegal, !own.language.Reads(word) && English.Reads(word), InEnglish.isAmbiguous(p, word):
		return inEnglish, englishErr
	}
	return inOwn, ownErr
}

// fromSquareToSquare matches a move as the keypad sends it, which is the same in every language.
var fromSquareToSquare = lazy.Compile(`^[a-h][1-8]-?[a-h][1-8][qrbn]?$`)

func (s Style) isAmbiguous(p rules.Position, word string) bool {
	meant, _ := s.patterns(word)
	return len(matching(p, meant.first)) > 1
}

func (s Style) try(p rules.Position, word string) (rules.TriedMove, error) {
	meant, readable := s.patterns(word)
	pattern := meant.first
	var moves []rules.Move
	if readable {
		moves = matching(p, pattern)
	}
	if pattern.Promotion == 0 && len(moves) > 0 && moves[0].Promotion() != 0 {
		word += "=" + s.language.letters[1]
	}
	// A fault quotes the word without a move number, which the pupil never gave.
	m, err := s.parseMove(p, word, func() string { return word })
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
