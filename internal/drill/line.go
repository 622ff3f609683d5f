package drill

import (
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// This file holds what the kinds with replies share.

// A Script is the solution of a puzzle with replies, as it was known when the puzzle was dealt.
type Script struct {
	// Main runs from the question to the solver's last move. Also holds other first moves that solve it.
	Main rules.Game
	Also []rules.Move
	// Theme is empty if none fits.
	Theme terms.Theme
	// Threat is what a defence must stop. It begins after a pass.
	Threat rules.Game
	// Comments[n] follows n half-moves of Main. They and the Variations are a user's text.
	Comments   []string
	Variations []pgn.Variation
}

// HasReplies reports whether the kind is played a move at a time.
func (k *Kind) HasReplies() bool { return k.Flow != OneAnswer }

// At makes a puzzle of a kind that asks about the last position of a game. Its last moves,
// so many ahead, are to be played in the head.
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

// SoFar is the line that has been played from the question.
func (q Question) SoFar() rules.Game {
	if q.Played.Plies() == 0 {
		return rules.NewGame(q.Game.Last(), nil)
	}
	return q.Played
}

// BoardAfter draws the end of a line from the solver's side, with its last move and any check.
func (q Question) BoardAfter(line rules.Game) *render.Diagram {
	return explain.Position(explain.Moment{Game: line, Ply: line.Plies(), Flip: q.FromBlacksSide()}).Diagram
}

// PoseLine asks the task at the start, and after that shows how far the line has come.
func PoseLine(q Question, task, rule string) Prompt {
	turn := explain.Side(q.Side) + " to move. "
	if q.Played.Plies() > 0 {
		return Prompt{Task: turn + task, Rule: "So far: " + explain.LastMoves(q.Played), Diagram: q.BoardAfter(q.Played)}
	}
	prompt := PoseInGame(q, turn+task, rule)
	if q.Lead.Plies() > 0 {
		prompt.Diagram = q.BoardAfter(q.Lead)
	}
	return prompt
}

func (q Question) Numbered(m rules.Move) string { return "**" + q.Asked().Numbered(m) + "**" }

// goOn plays the reply to a move that is right so far.
func goOn(p Puzzle, m, reply rules.Move, praise string, more ...string) Verdict {
	line := p.SoFar().Then(m, reply)
	said := p.Numbered(m) + praise + " " + p.Opponent() + " answers **" + line.Numbered(line.Plies()) + "**."
	return Verdict{GoesOn: true, Played: &line, Card: card(p.BoardAfter(line), append([]string{said}, more...)...)}
}

// finish ends the line with a right move.
func finish(p Puzzle, m rules.Move, lines ...string) Verdict {
	line := p.SoFar().Then(m)
	v := Right(card(p.BoardAfter(line), slices.DeleteFunc(lines, func(text string) bool { return text == "" })...), m.To())
	v.Played = &line
	return v
}

// CommentAfter returns what the author says after so many half-moves of the main line, if anything.
func (s Script) CommentAfter(ply int) []string {
	if ply == 0 || ply >= len(s.Comments) || s.Comments[ply] == "" {
		return nil
	}
	return []string{chat.QuoteAtLength(s.Comments[ply])}
}

// isOnMain reports whether the line so far is the start of the main one.
func isOnMain(p Puzzle) bool {
	played := p.Played.Plies()
	return played < p.Main.Plies() && slices.Equal(p.Played.Moves(), p.Main.Moves()[:played])
}

// commentOn returns what the author says of a move that is not the main line's.
func commentOn(p Puzzle, m rules.Move) []string {
	for _, v := range p.Variations {
		if v.Ply == p.Played.Plies() && v.Move == m && isOnMain(p) {
			return []string{chat.QuoteAtLength(v.Comment)}
		}
	}
	return nil
}

// Step shows the solution of a puzzle with replies after so many of its half-moves.
func (p Puzzle) Step(ply int) explain.Card {
	line := p.Kind.Line(p).Part(0, ply)
	return card(p.BoardAfter(line), append([]string{"After **" + explain.LastMoves(line) + "**"}, p.CommentAfter(ply)...)...)
}

// solveLine draws the first move of a line, and prints it all.
func solveLine(p Puzzle, remarks ...string) explain.Card {
	line, d := p.Kind.Line(p), p.Board()
	d.Attacks = []render.Attack{{From: line.Move(1).From(), To: line.Move(1).To()}}
	lines := append([]string{"**" + explain.AllMoves(line) + "**."}, remarks...)
	var others []string
	for _, m := range p.Also {
		others = append(others, p.SAN(m))
	}
	if others != nil {
		lines = append(lines, "Right too: "+strings.Join(others, ", ")+".")
	}
	return card(d, slices.DeleteFunc(lines, func(text string) bool { return text == "" })...)
}

var LineInput = Input{
	ID: "line", Label: "Your move", Placeholder: "Such as Nf3, g1f3, O-O or e8=N", startsAfresh: true,
	Parse: parseNextMove, Text: movesText, sketch: sketchMoves, pad: linePad,
}

// parseNextMove takes only a legal move, so that a slip of the finger is no wrong answer.
func parseNextMove(q Question, typed string) (Answer, error) {
	a, err := parseMove(q, typed)
	switch {
	case err != nil:
		return a, err
	case a.Moves[0].Illegal != "":
		return unreadable(typed, "is illegal: "+a.Moves[0].Illegal+".")
	}
	// The same move is another answer in another place.
	const mostPlies = 7
	line := q.SoFar().Then(a.Moves[0].Move)
	a.Text = line.Part(max(line.Plies()-mostPlies, 0), line.Plies()).UCI()
	return a, nil
}

// linePad offers the legal moves, with no mark of a check or a capture.
func linePad(q Question, d Draft) Pad {
	moves, pieces := q.Asked().Moves(), q.Position.Pieces
	if len(d.Squares) != 1 {
		pad := Pad{Prompt: "Tap a piece, then where it goes."}
		for _, s := range PiecesOf(pieces, q.Side) {
			if slices.ContainsFunc(moves, func(m rules.Move) bool { return m.From() == s }) {
				pad.Keys = append(pad.Keys, Key{Label: explain.PieceLabel(pieces[s], s), Draft: Draft{}.with(s)})
			}
		}
		return pad
	}
	from := d.Squares[0]
	pad := Pad{Prompt: "Where does " + explain.PieceLabel(pieces[from], from) + " go?", Submits: true}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return a.To().Compare(b.To()) })
	for _, m := range moves {
		if m.From() != from {
			continue
		}
		key := promotionKey(Key{Label: notation.Name(m.To()), Draft: d.with(m.To())}, m.Promotion())
		if Castles(pieces[from], from, m.To()) {
			key.Label = q.plainName(from, m.To())
		}
		pad.Keys = append(pad.Keys, key)
	}
	return pad
}

// promotionKey adds the new piece, if there is one, to a move's key.
func promotionKey(key Key, role solver.Role) Key {
	if role != 0 {
		key.Label, key.Draft.Promotion = key.Label+"="+strings.ToUpper(promotionLetter(role)), role
	}
	return key
}

func promotionLetter(role solver.Role) string {
	return [solver.Pawn + 1]string{solver.Queen: "q", solver.Rook: "r", solver.Bishop: "b", solver.Knight: "n"}[role]
}
