package explain

import (
	"fmt"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Opinion draws an engine's best move on a card of the position, and says who is ahead. The line must have a move.
func Opinion(card *Card, p rules.Position, best review.Line) {
	const shownPlies = 4
	line := rules.NewGame(p, best.Moves(p))
	card.Diagram.Attacks = append(card.Diagram.Attacks, arrowOf(line.Move(1)))
	card.Lines = append(card.Lines, say.Sentences(whoIsAhead(p, best.Score), msg.OpinionBest(line.Part(0, min(line.Plies(), shownPlies)).MoveText())))
}

func whoIsAhead(p rules.Position, score engine.Score) say.Message {
	side := p.Turn()
	if score < 0 {
		side, score = side.Other(), -score
	}
	if moves, mates := score.MateIn(); mates {
		return msg.OpinionMates(side, moves)
	}
	if standing := outcome.StandingOf(score); standing != outcome.Level {
		return msg.OpinionAhead(side, nameStanding(standing), fmt.Sprintf("+%.1f", float64(score)/100))
	}
	return msg.OpinionEqual()
}
