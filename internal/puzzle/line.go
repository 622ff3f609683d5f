package puzzle

import (
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/chess/written"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// This file holds what the kinds with replies share.

// A Script is the solution of a puzzle with replies, as it was known when the puzzle was dealt.
type Script struct {
	// Main is the line from the question to the solver's last move. Also holds any other first moves that solve the puzzle.
	Main rules.Game
	Also []rules.Move
	// Alternatives are other lines from the question's position that the author marked right. Each ends on the solver's move.
	Alternatives []rules.Game
	// Ratings compares the other moves with the solution, at each of the [Script.Turns]. It is short or empty if they
	// were not all worked out ahead, as in an imported puzzle or one that an earlier release stored.
	Ratings []review.Ratings
	// Theme is empty if none fits.
	Theme terms.Theme
	// Threat is the line that a defence must stop. It starts from the question's position, with the other side to move.
	Threat rules.Game
	// Comments[n] is the comment after n half-moves of Main. The comments and the Variations may be a user's text, and must be quoted.
	Comments   []string
	Variations []written.Variation
	// LessonHint and LessonReason are set for an exercise of the course. The reason says what the right move achieves.
	LessonHint, LessonReason say.Message
	// LichessID and LichessRating are set for a puzzle that was imported from Lichess's database.
	LichessID     string
	LichessRating int
}

// Credit returns a line that links to an imported puzzle on Lichess, or none for any other puzzle. The page shows
// the solution, so the line is only for a member who has finished.
func (s Script) Credit() []say.Message {
	if s.LichessID == "" {
		return nil
	}
	return []say.Message{msg.DrillTacticsFromLichess(s.LichessRating, "https://lichess.org/training/"+s.LichessID)}
}

// At makes a puzzle of the kind about the last position of a game. ahead is how many of the game's last half-moves the
// member must play in their head.
func (k *Kind) At(g rules.Game, ahead int, script Script) Puzzle {
	ply := g.Plies()
	p := Puzzle{Question: Question{Side: g.Last().Turn()}, Script: script}
	if ahead == 0 && ply > 0 {
		p.Lead = g.Part(ply-1, ply)
	}
	return k.placed([]Puzzle{p}, g.Part(ply-ahead, ply))[0]
}

// After returns a puzzle with replies as it stands after some moves, which [rules.Game.UCI] wrote.
func (p Puzzle) After(moves string) Puzzle {
	p.Played, _ = rules.ReadLine(p.Game.Last(), moves)
	p.Position.Pieces = p.Played.Last().Pieces()
	return p
}

// SoFar returns the line that has been played from the question.
func (q Question) SoFar() rules.Game {
	if q.Played.Plies() == 0 {
		return rules.NewGame(q.Game.Last(), nil)
	}
	return q.Played
}

// PoseLine poses a question with replies. Once moves have been played, the picture shows them.
func PoseLine(q Question, task, finePrint say.Message) Prompt {
	if q.Played.Plies() > 0 {
		return Prompt{
			Task: say.Sentences(msg.PuzzleToMove(q.Side), task), FinePrint: finePrint,
			Pictured: msg.PuzzleSoFar(explain.LastMoves(q.Played)), Diagram: q.BoardAfter(q.Played),
		}
	}
	prompt := PoseMove(q, task, finePrint)
	if q.Lead.Plies() > 0 {
		prompt.Diagram = q.BoardAfter(q.Lead)
	}
	return prompt
}

// CommentAfter quotes the writer's comment after ply half-moves of the main line, if there is one. For an exercise of the
// course, it quotes the reason why the move is right.
func (s Script) CommentAfter(ply int) []say.Message {
	if ply == 1 && !s.LessonReason.IsZero() {
		return []say.Message{say.Layout(func(l say.Language) string { return msg.QuoteAtLength(s.LessonReason.In(l)).In(l) })}
	}
	if ply == 0 || ply >= len(s.Comments) || s.Comments[ply] == "" {
		return nil
	}
	return []say.Message{msg.QuoteAtLength(s.Comments[ply])}
}

// Step shows the solution of a puzzle with replies after its first ply half-moves.
func (p Puzzle) Step(ply int) explain.Card {
	line := p.Kind.Line(p).Part(0, ply)
	return card(p.BoardAfter(line), append([]say.Message{msg.PuzzleAfter(explain.LastMoves(line))}, p.CommentAfter(ply)...)...)
}
