package render_test

import (
	"fmt"
	"log"

	"boardsight/render"
	"boardsight/solver"
)

func ExampleDiagram() {
	board, err := solver.NewBoard(4, 3)
	if err != nil {
		log.Fatal(err)
	}
	queen, walls := solver.Square{File: 1, Rank: 1}, []solver.Square{{File: 3, Rank: 1}}
	reach, err := solver.Position{Board: board, Obstacles: walls}.QueenReach(queen)
	if err != nil {
		log.Fatal(err)
	}
	diagram := render.Diagram{
		Board:     board,
		Obstacles: walls,
		Pieces:    map[solver.Square]solver.Piece{queen: {Color: solver.White, Role: solver.Queen}},
		Rays:      reach.Rays[:],
	}
	fmt.Print(diagram.Text()) // diagram.PNG() gives the picture
	// Output:
	// 3  *  .  *  .
	// 2  *  *  .  .
	// 1  Q  *  #  .
	//    a  b  c  d
}
