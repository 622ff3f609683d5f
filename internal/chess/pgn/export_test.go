package pgn

// The tests of effort use these. They stand outside the package, since they read written puzzles too.
var (
	Shuffle      = shuffle
	AwkwardUnits = awkwardUnits
)
