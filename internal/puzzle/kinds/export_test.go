package kinds

// The tests are in another package, because they deal puzzles and package deal imports this one.
var ThreatsIn, RoutesBetween, CanBeBlocked = threatsIn, routesBetween, canBeBlocked

const MaxDealtMoves = maxDealtMoves
