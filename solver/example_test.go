package solver_test

import (
	"context"
	"fmt"
	"log"

	"boardsight/solver"
)

func ExamplePosition_QueenReach() {
	position := solver.Position{Board: solver.StandardBoard(), Obstacles: []solver.Square{{File: 4, Rank: 8}}}
	reach, err := position.QueenReach(solver.Square{File: 4, Rank: 4})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reach.Count())
	// Output: 26 true
}

func ExampleKnightSearch_Routes() {
	search := solver.KnightSearch{
		Position: solver.Position{Board: solver.StandardBoard()},
		From:     solver.Square{File: 1, Rank: 1},
	}
	routes, err := search.Routes(context.Background(), solver.Square{File: 7, Rank: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(routes.Moves, routes.Count(), routes.Path(0))
	// Output: 3 2 [{1 1} {3 2} {5 3} {7 2}]
}
