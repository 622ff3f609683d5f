package pgn_test

import (
	"fmt"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/say"
)

func ExampleSplit() {
	paste, err := pgn.Split("Round 1\n01. e4 e5 02. Sf3 Sc6 03. Lb5 ½:½\nRound 2\n1. d4 d4")
	if err != nil {
		fmt.Println(err)
		return
	}
	first := paste.Select(25, 5000)
	for _, g := range first.Pasted {
		fmt.Println(g.FirstMoves(4), g.Result, say.English.Words(g.Notes))
	}
	fmt.Println(first.Unreadable, first.Reasons)
	// Output:
	// 1. e4 e5 2. Nf3 Nc6 1/2-1/2 [I read the piece letters as German.]
	// [2] [`1... d4` is illegal: Black has no pawn that can go to d4.]
}
