package sitetest

import "time"

// The players that both sites know. Pupil has three games that count: a loss with Black,
// a win with White, and a draw with Black in the month before. Newcomer has no games.
const (
	Pupil    = "Some_Pupil"
	Newcomer = "Newcomer-"
)

// A Game is one of a player's. Each site sends it in its own form.
type Game struct {
	Opponent string
	// AsBlack is set if the player had Black.
	AsBlack bool
	// Moves are in SAN, without numbers.
	Moves string
	// Result is as in a PGN. With "*", the game is still being played.
	Result string
	// FEN and Variant are empty for an ordinary game.
	FEN, Variant string
	Ended        time.Time
}

func (g Game) sides(player string) (white, black string) {
	if g.AsBlack {
		return g.Opponent, player
	}
	return player, g.Opponent
}

func day(n int) time.Time { return time.Date(2027, 1, n, 19, 30, 0, 0, time.UTC) }

var pupilsGames = []Game{
	{Opponent: "Secret_Slowcoach", Moves: "d4 d5", Result: "*", Ended: day(4)},
	{Opponent: "Secret_Rival", AsBlack: true, Moves: "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", Result: "1-0", Ended: day(3)},
	{Opponent: "Secret_Climber", Moves: "e3 e6 Ke2 Ke7 Kd3 Kd6 Kd4", Result: "1-0", Variant: "kingOfTheHill", Ended: day(2)},
	{Opponent: "Secret-Friend", Moves: "e4 e5 Nf3 Qg5 Nxg5 Nc6 Bc4 h6 Nxf7", Result: "1-0", Ended: day(1)},
	{Opponent: "Secret_Quitter", Result: "1-0", Ended: day(0)},
	{Opponent: "Secret_Cousin", AsBlack: true, Moves: "d4 d5 c4 e6 Nc3 Nf6", Result: "1/2-1/2", Ended: day(-10)},
}
