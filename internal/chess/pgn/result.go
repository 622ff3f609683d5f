package pgn

import (
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A Result is how a game ended.
type Result uint8

// The results. A game that was not finished, or that both sides lost, has an unknown result.
const (
	UnknownResult Result = iota
	WhiteWon
	BlackWon
	Draw
)

// String writes a result as PGN does: "*", "1-0", "0-1" or "1/2-1/2".
func (r Result) String() string {
	return [...]string{UnknownResult: "*", WhiteWon: "1-0", BlackWon: "0-1", Draw: "1/2-1/2"}[r]
}

var plainScore = strings.NewReplacer(" ", "", ":", "-", "½", "1/2", "0.5", "1/2", "0,5", "1/2")

func readResult(text string) Result {
	switch plainScore.Replace(text) {
	case "1-0":
		return WhiteWon
	case "0-1":
		return BlackWon
	case "1/2-1/2", "1/2":
		return Draw
	}
	return UnknownResult
}

// resultOnBoard returns the result of a mate or a stalemate. For any other position, the result is unknown.
func resultOnBoard(p rules.Position) Result {
	switch {
	case p.Stalemate():
		return Draw
	case !p.Checkmate():
		return UnknownResult
	case p.Turn() == solver.White:
		return BlackWon
	}
	return WhiteWon
}
