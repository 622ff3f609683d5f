package study

import (
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	"boardsight/solver"
)

// A Vote is the state of the latest vote, in which the class was asked for a move.
type Vote struct {
	// Number counts the lesson's votes from 1.
	Number int  `json:"number"`
	Open   bool `json:"open,omitempty"`
	// Counts is set while the result is on the board.
	Counts []explain.Count `json:"counts,omitempty"`
}

// Over reports whether the game on the board has ended.
func (s *Study) Over() bool {
	return len(s.Position().Moves()) == 0 || s.game.Drawn() || s.game.Plies() >= pgn.MaxPlies
}

// Ask opens a vote on the position, if it has a move.
func (s *Study) Ask() {
	if len(s.Position().Moves()) > 0 {
		s.Vote = Vote{Number: s.Vote.Number + 1, Open: true}
	}
}

// Count closes the vote, and keeps how many chose each move. It keeps no names.
func (s *Study) Count(moves []string) {
	s.Vote.Open, s.Vote.Counts = false, explain.CountAnswers(moves)
	if s.Vote.Counts != nil {
		s.note(trial{s.At, s.Vote.Counts})
	}
}

// Resume goes on with the lesson after a vote or a game against the bot.
func (s *Study) Resume() { s.Vote, s.Bot = Vote{Number: s.Vote.Number}, Bot{} }

// StartGame has the class play the side to move against the bot, and opens the first vote.
func (s *Study) StartGame(strength int) {
	s.Bot = Bot{Strength: strength, Side: s.Position().Turn().Other()}
	s.Flip = s.Bot.Side == solver.White // The class sees the board from its own side.
	s.clear()
	s.Ask()
}

// InGame reports whether the class is playing the bot.
func (s *Study) InGame() bool { return s.Bot.Strength > 0 }
