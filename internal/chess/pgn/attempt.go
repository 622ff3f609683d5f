package pgn

import "boardsight/internal/chess/spelling"

// Try has moved to package spelling.
var Try = spelling.Try
