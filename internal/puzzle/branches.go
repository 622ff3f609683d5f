package puzzle

import (
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
)

// RightLines returns the main line, and then its alternatives.
func (s Script) RightLines() []rules.Game { return append([]rules.Game{s.Main}, s.Alternatives...) }

// Branches returns the main line, and the part of each alternative that no earlier line has. Each begins with a
// move of the solver's. An alternative that ends as soon as it leaves the others has no branch.
func (s Script) Branches() (branches []rules.Game) {
	met := make(map[string]bool)
	for _, line := range s.RightLines() {
		from := 0
		for from < line.Plies() && met[line.After(from).FEN()] {
			from += 2
		}
		if from >= line.Plies() {
			continue
		}
		branches = append(branches, line.Part(from, line.Plies()))
		for ; from < line.Plies(); from += 2 {
			met[line.After(from).FEN()] = true
		}
	}
	return branches
}

// Turns returns the positions of the [Script.Branches] in which the solver is to move.
func (s Script) Turns() (turns []rules.Position) {
	for _, branch := range s.Branches() {
		for ply := 0; ply < branch.Plies(); ply += 2 {
			turns = append(turns, branch.After(ply))
		}
	}
	return turns
}

// Rating returns the rating of a move off the line. It reports false if the position's moves were not rated ahead.
func (p Puzzle) Rating(m rules.Move) (_ review.Rating, rated bool) {
	fen := p.Asked().FEN()
	turn := slices.IndexFunc(p.Turns(), func(turn rules.Position) bool { return turn.FEN() == fen })
	if turn < 0 || turn >= len(p.Ratings) {
		return review.Worse, false
	}
	return p.Ratings[turn][m], true
}

// RatingTexts returns the ratings in the form in which they are stored.
func (s Script) RatingTexts() (texts []string) {
	for i, turn := range s.Turns()[:len(s.Ratings)] {
		texts = append(texts, s.Ratings[i].Text(turn))
	}
	return texts
}

// ReadRatings reads what [Script.RatingTexts] wrote. It reports false if the texts do not fit the lines.
func (s Script) ReadRatings(texts []string) (all []review.Ratings, ok bool) {
	turns := s.Turns()
	if len(texts) > len(turns) {
		return nil, false
	}
	for i, text := range texts {
		ratings, ok := review.ReadRatings(turns[i], text)
		if !ok {
			return nil, false
		}
		all = append(all, ratings)
	}
	return all, true
}
