package explain

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// A Topic is one thing to point out in a position.
type Topic struct {
	// ID is typed and travels in menus, so it never changes.
	ID    string
	Label say.Message
	// needsMoves is set if it means nothing where the rules cannot be applied.
	needsMoves bool
	// draw adds to the diagram, and returns the finding in words.
	draw func(rules.Position, *render.Diagram) (title string, lines []string)
}

// Topics lists them all, in the order of a menu.
func Topics() []Topic {
	return []Topic{
		{"checks", say.Todo("Checks"), true, drawChecks},
		{"captures", say.Todo("Captures"), true, drawCaptures},
		{"undefended", say.Todo("Undefended pieces"), false, drawUndefended},
		{"pins", say.Todo("Pins"), false, drawPins},
		{"winnable", say.Todo("What can be won"), true, drawWinnable},
		{"danger", say.Todo("What is in danger"), true, drawDanger},
		{"forks", say.Todo("Forks"), true, drawForks},
		{"mates", say.Todo("Mate in one"), true, drawMates},
		{"control", say.Todo("Who controls each square"), false, drawControl},
	}
}

// Show draws the topic on the board.
func (t Topic) Show(m Moment) Card {
	card := Position(m)
	if t.needsMoves && !m.position().Unplayable().IsZero() {
		return card
	}
	title, lines := t.draw(m.position(), card.Diagram)
	return retitle(card, title, lines...)
}

// some returns "no checks", "1 check" or "3 checks".
func some(n int, noun string) string {
	if n == 0 {
		return "no " + noun + "s"
	}
	return Counted(n, noun)
}

// drawMoves draws some moves, and returns a line that names them. It returns no line if there are no moves.
func drawMoves(p rules.Position, d *render.Diagram, moves []rules.Move) []string {
	if len(moves) == 0 {
		return nil
	}
	var names []string
	for _, m := range moves {
		names = append(names, p.SAN(m))
		d.Attacks = append(d.Attacks, render.Attack{From: m.From(), To: m.To()})
	}
	return []string{"**" + strings.Join(names, "**, **") + "**"}
}

func drawChecks(p rules.Position, d *render.Diagram) (string, []string) {
	moves := terms.Checks(p)
	return Side(p.Turn()) + " has " + some(len(moves), "check"), drawMoves(p, d, moves)
}

func drawCaptures(p rules.Position, d *render.Diagram) (string, []string) {
	moves := terms.Captures(p)
	return Side(p.Turn()) + " has " + some(len(moves), "capture"), drawMoves(p, d, moves)
}

func drawMates(p rules.Position, d *render.Diagram) (string, []string) {
	moves := terms.Mates(p)
	if len(moves) == 0 {
		return Side(p.Turn()) + " has no mate in one", nil
	}
	return Side(p.Turn()) + " has mate in one", drawMoves(p, d, moves)
}

func drawUndefended(p rules.Position, d *render.Diagram) (title string, lines []string) {
	squares, pieces := terms.Undefended(p), p.Pieces()
	Mark(d, render.Warning, squares...)
	for _, side := range []solver.Color{solver.White, solver.Black} {
		own := slices.DeleteFunc(slices.Clone(squares), func(s solver.Square) bool { return pieces[s].Color != side })
		if len(own) > 0 {
			lines = append(lines, "**"+Side(side)+"**: "+listPieces(pieces, own))
		}
	}
	if len(squares) == 0 {
		return "Everything is defended", []string{"Kings are left out."}
	}
	return Number(len(squares)) + " undefended", append(lines, "Nothing on their own side protects these, attacked or not.")
}

func drawPins(p rules.Position, d *render.Diagram) (title string, lines []string) {
	pins, pieces := terms.Pins(p), p.Pieces()
	for _, pin := range pins {
		Mark(d, render.Warning, pin.Piece)
		d.Threats = append(d.Threats, render.Attack{From: pin.By, To: pin.King})
		lines = append(lines, fmt.Sprintf("The **%s on %s** is pinned to the king on %s by %s.",
			Piece(pieces[pin.Piece]), coord.Name(pin.Piece), coord.Name(pin.King), namePiece(pieces, pin.By)))
	}
	if len(pins) == 0 {
		lines = []string{"Nothing stands alone between its king and an enemy queen, rook or bishop."}
	}
	return capitalized(some(len(pins), "pin")) + " to a king", lines
}

const oneSquareOnly = "I count the captures on one square at a time (pawn 1, knight and bishop 3, rook 5, queen 9)."

// shortLook is added after a list of moves that have each been checked by [warning].
const shortLook = " I warn of a move that loses, but look only a few moves ahead."

// warning is a sentence about a move that fits a term but loses, or "".
func warning(p rules.Position, m rules.Move) string {
	soundness, line := review.Check(p, m)
	if soundness != review.Losing {
		return ""
	}
	words, _ := Refutation(p, line, false)
	return " **Do not play it.** It " + words.Todo()
}

func drawWinnable(p rules.Position, d *render.Diagram) (title string, lines []string) {
	wins, mates, pieces := terms.Winnable(p), terms.Mates(p), p.Pieces()
	losing := 0
	for _, w := range wins {
		Mark(d, render.Capture, w.Square)
		if i := slices.IndexFunc(mates, func(m rules.Move) bool { return m.To() == w.Square }); i >= 0 {
			d.Attacks = append(d.Attacks, arrowOf(mates[i]))
			lines = append(lines, fmt.Sprintf("**%s** takes %s, and is checkmate.", p.SAN(mates[i]), namePiece(pieces, w.Square)))
			continue
		}
		d.Attacks = append(d.Attacks, render.Attack{From: w.By, To: w.Square})
		m := terms.Capture(p, w)
		line := fmt.Sprintf("**%s** takes %s, and ends %d ahead.", p.SAN(m), namePiece(pieces, w.Square), w.Gain)
		if warned := warning(p, m); warned != "" {
			line, losing = strings.TrimSuffix(line, ".")+" on that square."+warned, losing+1
		}
		lines = append(lines, line)
	}
	switch len(wins) {
	case 0:
		return "No capture wins material for " + Side(p.Turn()), []string{oneSquareOnly}
	case losing:
		title = Side(p.Turn()) + " can take material, but it loses"
	default:
		title = Side(p.Turn()) + " can win material"
	}
	return title, append(lines, oneSquareOnly+shortLook)
}

// drawMateThreat draws and describes a threat of mate. The title is empty if there is no such threat.
func drawMateThreat(p rules.Position, d *render.Diagram) (title string, lines []string) {
	threat, found := review.ThreatOfMate(p)
	if !found {
		return "", nil
	}
	o := outcomeOf(rules.NewGame(p.Pass(), nil), threat)
	d.Threats = append(d.Threats, arrowOf(o.line.Move(1)))
	Mark(d, render.Warning, slices.Collect((p.Board().Side(p.Turn()) & p.Board().Role(solver.King)).Squares)...)
	return Side(o.side) + " threatens mate", []string{"The **king** comes first. The threat is " + o.mate(1) + "."}
}

func drawDanger(p rules.Position, d *render.Diagram) (title string, lines []string) {
	if _, checked := p.CheckedKing(); checked {
		return Side(p.Turn()) + "'s king comes first", []string{"I do not look at other dangers during a check."}
	}
	title, lines = drawMateThreat(p, d)
	dangers, pieces := terms.InDanger(p), p.Pieces()
	for _, w := range dangers {
		Mark(d, render.Warning, w.Square)
		d.Threats = append(d.Threats, render.Attack{From: w.By, To: w.Square})
		lines = append(lines, fmt.Sprintf("The **%s on %s**: %s could take it, and end %d ahead.", Role(pieces[w.Square].Role),
			coord.Name(w.Square), namePiece(pieces, w.By), w.Gain))
	}
	switch {
	case title != "":
	case len(dangers) == 0:
		title = "Nothing of " + Side(p.Turn()) + "'s is in danger"
	default:
		title = fmt.Sprintf("%s has %d in danger", Side(p.Turn()), len(dangers))
	}
	return title, append(lines, "That is as if it were "+Side(p.Turn().Other())+"'s move. "+oneSquareOnly)
}

func drawForks(p rules.Position, d *render.Diagram) (title string, lines []string) {
	// More would make the picture a tangle, or the message too long.
	const mostDrawn, mostExplained = 2, 12
	forks, pieces := terms.Forks(p), p.Pieces()
	var others []string
	for i, f := range forks {
		d.Attacks = append(d.Attacks, render.Attack{From: f.From(), To: f.To()})
		var targets []string
		for _, s := range f.Targets {
			targets = append(targets, namePiece(pieces, s))
			Mark(d, render.Warning, s)
			if len(forks) <= mostDrawn {
				d.Threats = append(d.Threats, render.Attack{From: f.To(), To: s})
			}
		}
		if i < mostExplained {
			lines = append(lines, "**"+p.SAN(f.Move)+"** attacks "+chat.Listed(targets)+enPassantAnswer(p, f.Move)+"."+warning(p, f.Move))
		} else {
			others = append(others, p.SAN(f.Move))
		}
	}
	if others != nil {
		lines = append(lines, "Also "+strings.Join(others, ", ")+".")
	}
	rule := "A fork attacks two of: the king, a bigger piece, an undefended piece. Taking the forker must lose material."
	if len(forks) > 0 {
		rule += shortLook
	}
	return Side(p.Turn()) + " has " + some(len(forks), "fork"), append(lines, rule)
}

// enPassantAnswer warns if the forking pawn can be taken en passant, which terms.Forks does not see.
func enPassantAnswer(p rules.Position, m rules.Move) string {
	after := p.Play(m)
	for _, capture := range terms.Captures(after) {
		if capture.EnPassant() {
			return ", but " + after.SAN(capture) + " can take it en passant"
		}
	}
	return ""
}

func drawControl(p rules.Position, d *render.Diagram) (title string, lines []string) {
	// The last move's tint would pass for control.
	d.Marks = slices.DeleteFunc(d.Marks, func(m render.Mark) bool { return m.Kind == render.LastMove })
	var white, black, even []solver.Square
	for s := range solver.StandardBoard().Area().Squares {
		switch w, b := len(terms.Attackers(p, s, solver.White)), len(terms.Attackers(p, s, solver.Black)); {
		case w > b:
			white = append(white, s)
		case b > w:
			black = append(black, s)
		case w > 0:
			even = append(even, s)
		}
	}
	Mark(d, render.WhiteControls, white...)
	Mark(d, render.BlackControls, black...)
	Mark(d, render.Contested, even...)
	lines = []string{"A square goes to the side that attacks or defends it with more pieces. White's are blue, and Black's red."}
	if len(even) > 0 {
		lines = append(lines, "Evenly contested, in grey: "+coord.Join(even, " "))
	}
	return fmt.Sprintf("White controls %s, Black %d", Counted(len(white), "square"), len(black)), lines
}
