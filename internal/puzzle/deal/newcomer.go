package deal

import "slices"

// firstKinds are the mixes for a newcomer. Each is used while they have solved fewer puzzles than its until. The first is
// answered with numbers, and the second also with squares that are labelled on the board. Neither shows a written move.
var firstKinds = []struct {
	until int
	ids   []string
}{
	{2, []string{"count", "distance"}},
	{6, []string{"count", "distance", "moves", "route", "stars"}},
}

// MixAfter keeps a mix to the kinds that need no notation, for a member who has solved few puzzles. It returns the
// whole mix if a higher level was asked for, or if none of those kinds is in it.
func MixAfter(specs []Spec, solved int) []Spec {
	for _, first := range firstKinds {
		gentle := slices.DeleteFunc(slices.Clone(specs), func(s Spec) bool { return s.Level > 1 || !slices.Contains(first.ids, s.Kind.ID) })
		if solved < first.until && len(gentle) > 0 {
			return gentle
		}
	}
	return specs
}
