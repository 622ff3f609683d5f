package commandtest

import (
	"boardsight/internal/testkit/sitetest"
)

// These are two games, and two puzzles as a coach would write them.
const (
	ScholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
	LegalsMate   = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#"
	Ladder       = `[Event "Ladder @everyone"] [White "Secretname"] [FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"] {Mate in _two_.} 1. Ra7 {Cut off.} Kg8 2. Rb8# *`
	Skewer       = `[Event "Skewer"] [FEN "R7/P4k2/8/8/8/8/r7/6K1 w - - 0 1"] 1. Rh8 (1. Rf8+ {A gift.}) Rxa7 2. Rh7+ Ke6 3. Rxa7 *`
)

const (
	// PupilsAccount is the command that gives a member an account on the loopback Lichess.
	PupilsAccount = "games account:lichess.org/@/" + sitetest.Pupil
	// OwnLink is the link to that account's profile.
	OwnLink = "https://lichess.org/@/" + sitetest.Pupil
)
