package kinds

import (
	"slices"

	"boardsight/internal/chess/endgame"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

var ending = &puzzle.Kind{
	ID: "endgame", Title: msg.DrillEndgameTitle(), About: msg.DrillEndgameAbout(), Long: true,
	Flow: puzzle.WithReplies, Advanced: true, OtherNames: []string{"ending"},
	Pieces:  []solver.Role{solver.Queen, solver.Rook, solver.Pawn},
	Compose: composeEnding, Pose: poseEnding, Input: always(puzzle.LineInput), Hint: hintEnding, Grade: gradeEnding,
	Line: func(p puzzle.Puzzle) rules.Game { return endgame.Line(p.Asked()) },
	Solve: func(p puzzle.Puzzle) explain.Card {
		return showLine(p, msg.DrillEndgameSolution(p.Best))
	},
}

// endingLengths holds, for each piece and level, the fewest and the most moves that the quickest win may take.
var endingLengths = map[solver.Role][progress.MaxLevel][2]int{
	solver.Queen: {{2, 2}, {3, 4}, {5, 6}, {7, 8}, {9, 10}},
	solver.Rook:  {{2, 2}, {3, 4}, {4, 7}, {8, 12}, {13, 16}},
	solver.Pawn:  {{2, 3}, {3, 5}, {5, 7}, {6, 10}, {11, 16}},
}

var endingOfLevel = [progress.MaxLevel][]solver.Role{{solver.Queen}, {solver.Queen}, {solver.Rook}, {solver.Pawn}, {solver.Rook, solver.Pawn}}

func composeEnding(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	role, side := c.Piece(endingOfLevel[level-1]...), solver.Color(c.IntN(2))
	c.AddPieces(side, solver.King, role)
	c.AddPieces(side.Other(), solver.King)
	setup := rules.Setup{Pieces: c.Position.Pieces, Turn: side}
	start, pars := setup.Position(), endingLengths[role][level-1]
	par, wins := endgame.MovesToWin(start)
	if !setup.Legal() || !wins || par < pars[0] || par > pars[1] || role == solver.Pawn && !needsKing(start) {
		return puzzle.Puzzle{}, false
	}
	p := c.Kind.At(rules.NewGame(start, nil), 0, puzzle.Script{})
	p.Best, p.Par = par, par
	return p, true
}

// needsKing reports whether running with the pawn would throw the win away.
func needsKing(p rules.Position) bool {
	return !slices.ContainsFunc(p.Moves(), func(m rules.Move) bool {
		_, wins := endgame.MovesAfter(p, m)
		return wins && p.Board().At(m.From()).Role == solver.Pawn
	})
}

func endingPiece(q puzzle.Question) solver.Role {
	pieces := q.Game.Last().Pieces()
	return pieces[puzzle.PiecesOf(pieces, q.Side)[1]].Role
}

func poseEnding(q puzzle.Question) puzzle.Prompt {
	atFirst, later := msg.DrillEndgameTaskMate, msg.DrillEndgameTaskMateNow
	if endingPiece(q) == solver.Pawn {
		atFirst, later = msg.DrillEndgameTaskPromote, msg.DrillEndgameTaskPromoteNow
	}
	// Once moves have been played, the task counts the moves that are left, because a slow move puts the par out of reach.
	if left, wins := endgame.MovesToWin(q.Asked()); wins && q.Played.Plies() > 0 {
		return puzzle.PoseLine(q, later(left), say.Message{})
	}
	return puzzle.PoseLine(q, atFirst(q.Par), say.Message{})
}

// hintEnding says what the best move is for. The later hints show that same move.
func hintEnding(p puzzle.Puzzle) explain.Card {
	piece := endingPiece(p.Question)
	return puzzle.HintInGame(p, map[endgame.Plan]say.Message{
		endgame.Mate:         msg.EndgameHintMate(),
		endgame.SavePiece:    msg.EndgameHintSavePiece(piece),
		endgame.GuardPiece:   msg.EndgameHintGuardPiece(piece),
		endgame.Approach:     msg.EndgameHintApproach(),
		endgame.Check:        msg.EndgameHintCheck(),
		endgame.Confine:      msg.EndgameHintConfine(piece),
		endgame.PlacePiece:   msg.EndgameHintPlacePiece(piece),
		endgame.PlaceKing:    msg.EndgameHintPlaceKing(piece),
		endgame.Promote:      msg.EndgameHintPromote(),
		endgame.Underpromote: msg.EndgameHintUnderpromote(),
		endgame.Run:          msg.EndgameHintRun(),
		endgame.Push:         msg.EndgameHintPush(),
		endgame.MakeWay:      msg.EndgameHintMakeWay(),
		endgame.Escort:       msg.EndgameHintEscort(),
		endgame.Oppose:       msg.EndgameHintOppose(),
		endgame.Lead:         msg.EndgameHintLead(),
		endgame.JoinPawn:     msg.EndgameHintJoinPawn(),
	}[endgame.PlanOf(p.Asked())])
}

func gradeEnding(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	line, played := p.SoFar().Then(m), p.Asked().Numbered(m)
	left, wins := endgame.MovesAfter(p.Asked(), m)
	switch {
	case wins && left == 0:
		return wonEnding(p, m)
	case line.Last().Stalemate():
		d := p.BoardAfter(line)
		hatchAround(d, p.King(p.Side.Other())[0])
		return puzzle.Wrong(card(d, msg.DrillEndgameStalemate(played)), m.To())
	}
	reply := endgame.Best(line.Last())
	if !wins {
		d := p.BoardAfter(line)
		d.Threats = arrowOf(reply)
		return puzzle.Wrong(card(d, whyDrawn(p.Asked(), m, reply)), m.To())
	}
	if line.Drawn() || line.Then(reply).Drawn() {
		return drawnOut(p, line, reply)
	}
	if before, _ := endgame.MovesToWin(p.Asked()); left >= before {
		return playReply(p, m, reply, msg.DrillEndgameSlower(played))
	}
	return playReply(p, m, reply, msg.DrillEndgameQuickest(played))
}

func wonEnding(p puzzle.Puzzle, m rules.Move) puzzle.Verdict {
	moves, result := p.Played.Plies()/2+1, msg.DrillEndgameMated
	if m.Promotion() != 0 && !p.Asked().Play(m).Checkmate() {
		result = msg.DrillEndgamePromoted
	}
	pace := msg.DrillEndgameFewestMoves()
	if moves > p.Par {
		pace = msg.DrillEndgameCanBeQuicker(p.Par)
	}
	v := endLine(p, m, say.Sentences(result(p.Asked().Numbered(m), moves), pace))
	v.Right, v.Won = moves <= p.Par, true
	return v
}

// whyDrawn explains how a move has thrown the win away.
func whyDrawn(p rules.Position, m, reply rules.Move) say.Message {
	after := p.Play(m)
	switch lost := after.Captured(reply); {
	case lost != 0:
		return msg.DrillEndgameLosesPiece(p.Numbered(m), lost, after.Numbered(reply))
	case m.Promotion() != 0:
		return msg.DrillEndgameCannotMate(p.Numbered(m), m.Promotion())
	}
	return msg.DrillEndgamePawnStopped(p.Numbered(m), after.Numbered(reply))
}

// drawnOut gives the verdict on a move that draws. A third repetition is only taken back. After
// fifty moves it is too late for that, so the ending starts again.
func drawnOut(p puzzle.Puzzle, line rules.Game, reply rules.Move) puzzle.Verdict {
	m, d := line.Move(line.Plies()), p.BoardAfter(line)
	if line.Repeated() || line.Then(reply).Repeated() {
		return puzzle.Wrong(card(d, msg.DrillEndgameRepetition(p.Asked().Numbered(m))), m.To())
	}
	v := puzzle.Wrong(card(d, msg.DrillEndgameFiftyMoves()), m.To())
	v.Played = new(line.Part(0, 0))
	return v
}
