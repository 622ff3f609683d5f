package scan

import (
	"math/big"
	"slices"

	"boardsight/internal/chess/diagram"
	"boardsight/internal/chess/diagram/sight"
	"boardsight/solver"
)

// A state is a board that is being checked. Each button holds all of it, so nothing of a picture is stored.
type state struct {
	diagram.Reading
	// then is the ID of the stored command that is waiting for the board. It is empty if no command is.
	then string
}

// The board is written as one number in base 62, since a button has no room for a letter for each square.
const base = 62

// passedFiles counts the values that the file of the en passant square can have: 1 to 8, or 0 if there is no such square.
const passedFiles = 9

// choices counts the values of a [diagram.Choice].
const choices = int(diagram.FirstBoard) + 1

// line returns the command line with which each button for this state begins. [readState] reads it back.
func (s state) line() string {
	number := new(big.Int)
	push := func(value, values int) {
		number.Mul(number, big.NewInt(int64(values))).Add(number, big.NewInt(int64(value)))
	}
	pushFlag := func(flag bool) {
		bit := 0
		if flag {
			bit = 1
		}
		push(bit, 2)
	}
	push(int(s.Choice), choices)
	pushFlag(s.Faint)
	for _, piece := range s.Seen {
		push(slices.Index(sight.Pieces[:], piece), len(sight.Pieces))
	}
	for _, flag := range s.flags() {
		pushFlag(*flag)
	}
	push(s.Passed.File, passedFiles)
	line := "scanned " + number.Text(base)
	if s.then != "" {
		line += " then:" + s.then
	}
	return line
}

func (s *state) flags() []*bool {
	flags := []*bool{&s.BlackBelow, &s.BlackMoves, &s.TurnKnown}
	for place := range s.Doubtful {
		flags = append(flags, &s.Doubtful[place])
	}
	return flags
}

func readState(board, then string) (s state, ok bool) {
	number, ok := new(big.Int).SetString(board, base)
	if !ok || number.Sign() < 0 {
		return s, false
	}
	pop := func(values int) int {
		_, value := number.DivMod(number, big.NewInt(int64(values)), new(big.Int))
		return int(value.Int64())
	}
	passedFile := pop(passedFiles)
	for _, flag := range slices.Backward(s.flags()) {
		*flag = pop(2) == 1
	}
	for place := range slices.Backward(s.Seen[:]) {
		s.Seen[place] = sight.Pieces[pop(len(sight.Pieces))]
	}
	s.Faint = pop(2) == 1
	s.Choice = diagram.Choice(pop(choices))
	if passedFile > 0 {
		s.Passed = solver.Square{File: passedFile, Rank: 6}
		if s.BlackMoves {
			s.Passed.Rank = 3
		}
	}
	s.then = then
	return s, number.Sign() == 0
}
