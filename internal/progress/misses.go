package progress

import "boardsight/solver"

// ShowsAPattern reports whether a map of mistakes has enough on it to mean something: many in all, and some on one square.
func ShowsAPattern(misses map[solver.Square]int) bool {
	const enoughInAll, enoughOnOne = 10, 3
	all, most := 0, 0
	for _, times := range misses {
		all, most = all+times, max(most, times)
	}
	return all >= enoughInAll && most >= enoughOnOne
}
