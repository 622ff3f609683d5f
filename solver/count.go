package solver

import "math/big"

// A knightWays has a layer for each number of moves. It maps each square that a
// shortest route reaches then to the number of ways to finish from there.
type knightWays []map[Square]*big.Int

func (w knightWays) nth(from, to Square, n int) []Square {
	skip := big.NewInt(int64(n))
	path := append(make([]Square, 0, len(w)), from)
	for _, layer := range w[1:] {
		for _, s := range movesToward(path[len(path)-1], to) {
			ways, onRoute := layer[s]
			if !onRoute {
				continue
			}
			if skip.Cmp(ways) < 0 {
				path = append(path, s)
				break
			}
			skip.Sub(skip, ways)
		}
	}
	return path
}

// countWays floods the squares that could lie on a route of the given length,
// then adds up the ways from the target back.
func (t *terrain) countWays(from, to Square, moves int) (knightWays, error) {
	f := t.newFlood(newTrail(), forward, from)
	layers := [][]Square{f.rim}
	for f.radius < moves {
		left := moves - f.radius - 1
		f.grow(func(s Square) bool { return t.board.openDistance(s, to) <= left })
		if err := t.check(f.trail); err != nil {
			return nil, err
		}
		layers = append(layers, f.rim)
	}

	ways := make(knightWays, moves+1)
	ways[moves] = map[Square]*big.Int{to: big.NewInt(1)}
	for n := moves - 1; n >= 0; n-- {
		ways[n] = make(map[Square]*big.Int)
		for _, s := range layers[n] {
			var sum *big.Int
			for _, move := range knightMoves {
				if onward, ok := ways[n+1][s.plus(move, 1)]; ok {
					if sum == nil {
						sum = new(big.Int)
						ways[n][s] = sum
					}
					sum.Add(sum, onward)
				}
			}
		}
	}
	return ways, nil
}
