package pgn

// SplitSolutions is [Split] for a text that is meant as puzzles. A bare FEN then counts as a FEN tag, so the moves
// after it are a solution and need no numbers.
func SplitSolutions(text string) (Paste, error) {
	p, err := Split(text)
	p.solutions = true
	return p, err
}
