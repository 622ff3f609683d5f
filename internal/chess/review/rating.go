package review

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// A Rating compares a move with a puzzle's solution.
type Rating uint8

// The ratings, from the worst to the best.
const (
	// Worse is for a move that is clearly worse than the solution, and does not leave its player well ahead.
	Worse Rating = iota
	// WellAhead is for a move that is weaker than the solution, but should still win.
	WellAhead
	// AsGood is for a move that is about as good as the solution.
	AsGood
	// MatesAsSoon is for a move that forces mate in no more moves than the solution takes.
	MatesAsSoon
)

// These are points of chances. A move is never wrong if it keeps wellAhead, which is a little more than being a minor
// piece up. Nor is it wrong if it costs less than clearlyWorse.
const wellAhead, clearlyWorse = 77, 6

// PassMark returns the chances that a move needs, beside a solution with this score, to be rated above [Worse].
func PassMark(solution engine.Score) float64 {
	return min(wellAhead, solution.Chances()-clearlyWorse)
}

// Rate compares the score of a move with that of the solution.
func Rate(solution, move engine.Score) Rating {
	_, mates := solution.MateIn()
	_, mated := (-move).MateIn()
	_, matedAnyway := (-solution).MateIn()
	// Chances hardly change once a game is won, so there the pawns are compared too.
	weaker := mates || move.Chances() < solution.Chances()-clearlyWorse || move.Chances() >= wellAhead && move < solution-solution/4
	switch {
	case move.Chances() < PassMark(solution) || mated && !matedAnyway:
		return Worse
	case mates && move >= solution:
		return MatesAsSoon
	case weaker:
		return WellAhead
	}
	return AsGood
}

// Ratings holds the ratings of the moves in one position. A move that it leaves out is [Worse].
type Ratings map[rules.Move]Rating

// ratingSigns has a sign for each rating, in order. Puzzles are stored with them, so they never change.
const ratingSigns = "-+=#"

// Text writes a sign for each legal move, in the order of their UCI names. A number repeats the sign
// that follows it, and the worse moves at the end are left out. So "12-=" says that only the 13th move is as good.
func (r Ratings) Text(p rules.Position) (text string) {
	var signs string
	for _, m := range byName(p) {
		signs += string(ratingSigns[r[m]])
	}
	for signs = strings.TrimRight(signs, ratingSigns[:1]); signs != ""; {
		rest := strings.TrimLeft(signs, signs[:1])
		if run := len(signs) - len(rest); run > 1 {
			text += strconv.Itoa(run)
		}
		text, signs = text+signs[:1], rest
	}
	return text
}

// ReadRatings reads what [Ratings.Text] wrote. It reports false if the text does not fit the position.
func ReadRatings(p rules.Position, text string) (r Ratings, ok bool) {
	r = make(Ratings)
	for moves := byName(p); text != ""; {
		at := strings.IndexAny(text, ratingSigns)
		if at < 0 {
			return nil, false
		}
		run, err := strconv.Atoi(cmp.Or(text[:at], "1"))
		if err != nil || run > len(moves) {
			return nil, false
		}
		if rating := Rating(strings.IndexByte(ratingSigns, text[at])); rating != Worse {
			for _, m := range moves[:run] {
				r[m] = rating
			}
		}
		moves, text = moves[run:], text[at+1:]
	}
	return r, true
}

// byName lists the legal moves in an order that does not depend on how they are generated.
func byName(p rules.Position) []rules.Move {
	return slices.SortedFunc(slices.Values(p.Moves()), func(a, b rules.Move) int { return strings.Compare(a.String(), b.String()) })
}
