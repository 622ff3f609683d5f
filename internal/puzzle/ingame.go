package puzzle

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// In returns the puzzles of the kind that a game holds after ply half-moves, each with its level. ahead is how many of
// those half-moves the member must play in their head, since the picture shows the position before them.
func (k *Kind) In(g rules.Game, ply, ahead int) []Puzzle {
	p := g.After(ply)
	_, checked := p.CheckedKing()
	if k.From == nil || ply < ahead || !p.Unplayable().IsZero() || checked != k.InCheck {
		return nil
	}
	return k.placed(k.From(p), g.Part(ply-ahead, ply))
}

// placed fills in each puzzle's kind, its game and its position, which is the last one of that game.
func (k *Kind) placed(puzzles []Puzzle, g rules.Game) []Puzzle {
	p := g.After(g.Plies())
	for i := range puzzles {
		q := &puzzles[i].Question
		q.Kind, q.Game = k, &g
		q.Position = solver.Position{Board: solver.StandardBoard(), Pieces: p.Pieces(), Mover: p.Turn()}
	}
	return puzzles
}

// Asked returns the position that a question from a game is about, after any moves that the member has played.
func (q Question) Asked() rules.Position {
	if q.Played.Plies() > 0 {
		return q.Played.Last()
	}
	return q.Game.Last()
}

// FEN returns the position that the question is about, including its piece if that stands
// on the board. It returns "" unless the board is the usual one.
func (q Question) FEN() string {
	if q.Game != nil {
		return q.Asked().FEN()
	}
	if q.Position.Board != solver.StandardBoard() {
		return ""
	}
	setup := rules.Setup{Pieces: explain.Draw(q.Position).Pieces, Turn: q.Position.Mover}
	if q.HasStart() {
		setup.Pieces[q.Start] = q.Mover()
	}
	return setup.String() + " - - 0 1"
}

// PoseInGame poses a question from a game. If there are moves to be played in the
// head, it lists them and shows the position before them.
func PoseInGame(q Question, task, finePrint say.Message) Prompt {
	d := q.Board()
	d.Pieces = q.Game.After(0).Pieces()
	if king, checked := q.Game.After(0).CheckedKing(); checked {
		explain.Mark(d, render.Warning, king)
	}
	if q.Game.Plies() > 0 {
		task = say.Sentences(msg.PuzzlePlayInHead(q.Game.MoveText()), task)
	}
	return Prompt{Task: task, Rule: unseenRights(q), FinePrint: finePrint, Diagram: d}
}

// PoseMove is [PoseInGame] for a question that asks for a move, and so first says whose move it is.
func PoseMove(q Question, task, finePrint say.Message) Prompt {
	prompt := PoseInGame(q, say.Sentences(msg.PuzzleToMove(q.Side), task), finePrint)
	if q.Game.Plies() == 0 {
		prompt.WithoutTurn = task
	}
	return prompt
}

// unseenRights says what a picture cannot show: that en passant is possible, or that castling is not.
func unseenRights(q Question) say.Message {
	if q.Kind.Input(q).ID == SquaresInput.ID {
		return say.Message{} // The question asks for no move.
	}
	var notes []say.Message
	p := q.Asked()
	captures := terms.Captures(p)
	if i := slices.IndexFunc(captures, rules.Move.EnPassant); i >= 0 && !q.playedInHead() {
		landed := solver.Square{File: captures[i].To().File, Rank: captures[i].From().Rank}
		notes = append(notes, msg.PuzzleEnPassantCounts(landed))
	}
	switch kingside, queenside := p.LostCastling(rules.Kingside), p.LostCastling(rules.Queenside); {
	case kingside && queenside:
		notes = append(notes, msg.PuzzleLostCastling(p.Turn()))
	case kingside:
		notes = append(notes, msg.PuzzleLostKingside(p.Turn()))
	case queenside:
		notes = append(notes, msg.PuzzleLostQueenside(p.Turn()))
	}
	return say.Sentences(notes...)
}

// HintInGame makes a hint that rings some squares. It rings none if there are moves to be played in the head,
// because the picture is then of an earlier position, in which the pieces may stand elsewhere.
func HintInGame(p Puzzle, hint say.Message, ringed ...solver.Square) explain.Card {
	d := p.Kind.Pose(p.Question).Diagram
	if !p.playedInHead() {
		explain.Mark(d, render.Target, ringed...)
	}
	return card(d, hint)
}

// PiecesOf lists a side's pieces and pawns, from the king down.
func PiecesOf(pieces map[solver.Square]solver.Piece, side solver.Color) []solver.Square {
	return slices.DeleteFunc(explain.FromKingDown(pieces), func(s solver.Square) bool { return pieces[s].Color != side })
}

// King returns the square of a side's king, as a list that is empty if it has none.
func (q Question) King(side solver.Color) []solver.Square {
	return slices.DeleteFunc(PiecesOf(q.Position.Pieces, side), func(s solver.Square) bool { return q.Position.Pieces[s].Role != solver.King })
}

// Describe names the pieces on some squares, as in "the black knight on c6".
func (q Question) Describe(squares ...solver.Square) say.Message {
	return explain.PiecesOn(q.Position.Pieces, squares...)
}
