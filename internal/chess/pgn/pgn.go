package pgn

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A record is one game as it was written, before its moves are tried.
type record struct {
	text string
	// start is nil for the usual one.
	start *fenText
	// current is where Chess.com says that the game has got to.
	current       string
	variant, turn string
	fromBlack     bool
	// movetext holds the move numbers and the moves.
	movetext []token
	// needsNumber is set after a bare FEN, where a square is more likely a slip than a move.
	needsNumber bool
	ended       bool
}

// Read reads one game that this program wrote. People's pastes go through [Split].
func Read(text string) (rules.Game, error) {
	g, err := readGame(text)
	return g.Game, err
}

func readGame(text string) (Game, error) {
	r := record{text: text}
	for l := (lexer{text: text}); ; {
		t, err := l.next()
		if err == nil {
			err = r.add(t)
		}
		switch {
		case err != nil:
			return Game{}, err
		case t.kind == endToken:
			r.takeTurnFromRemark()
			return r.replay()
		}
	}
}

const notInFEN = "is not part of a FEN. After the pieces come w or b, castling, en passant and two numbers."

func (r *record) add(t token) error {
	switch t.kind {
	case tagToken:
		return r.addTag(t)
	case fenToken:
		if i := slices.IndexFunc(r.movetext, func(t token) bool { return t.kind == wordToken }); i >= 0 {
			return fault(r.movetext[i].text, "stands before the FEN, and I do not know what it means. Leave it out.")
		}
		// The FEN is cut again here, since carrying its fields would double the size of every token.
		fen, _ := cutFEN(r.text[t.start:])
		r.start, r.needsNumber, r.movetext = &fen, true, nil
		return r.addTurn(t)
	case turnToken:
		return r.addTurn(t)
	case movesToken:
		r.needsNumber = false
	case resultToken:
		r.ended = true
	case numberToken:
		// Of numbers in a row, only the last can be that of a move.
		if last := len(r.movetext) - 1; last >= 0 && r.movetext[last].kind == numberToken {
			r.movetext = r.movetext[:last]
		}
		r.needsNumber, r.movetext = false, append(r.movetext, t)
	case wordToken:
		switch {
		case r.needsNumber:
			return fault(t.text, notInFEN+" Any moves after that need their numbers.")
		case r.ended:
			return fault(t.text, "comes after the game's result. Leave it out, or begin another game with its move number.")
		}
		r.movetext = append(r.movetext, t)
	}
	return nil
}

func (r *record) addTag(t token) error {
	switch value := strings.TrimSpace(t.value); t.name {
	case "fen":
		fen, err := wholeFEN(value)
		r.start = &fen
		return err
	case "currentposition":
		r.current = value
	case "orientation":
		r.fromBlack = strings.EqualFold(value, "black")
	case "variant":
		if !slices.Contains([]string{"", "standard", "chess", "normal", "from position", "fromposition"}, strings.ToLower(value)) {
			r.variant = value
		}
	}
	return nil
}

func wholeFEN(text string) (fenText, error) {
	fen, rest := cutFEN(text)
	rest = strings.TrimSpace(rest)
	if rest != "" && !epdText.MatchString(rest) {
		return fen, fault(rest, notInFEN)
	}
	return fen, nil
}

func (r *record) addTurn(t token) error {
	if t.value != "" && r.turn != "" && t.value != r.turn {
		return fault(t.text, "says whose move it is, but so does something else, and they differ.")
	}
	r.turn = cmp.Or(t.value, r.turn)
	return nil
}

// takeTurnFromRemark takes whose move it is from a comment on a position. A PGN's own
// FEN outranks its comments, which may well speak of the other side.
func (r *record) takeTurnFromRemark() {
	if r.start != nil && r.turn == "" && !r.hasMoves() && (r.needsNumber || r.start.turn == "") {
		r.turn = turnIn(r.text[:min(len(r.text), longestTalk)])
	}
}

func (r *record) hasMoves() bool {
	return slices.ContainsFunc(r.movetext, func(t token) bool { return t.kind == wordToken })
}

func (r *record) replay() (Game, error) {
	setup, turnStated, err := r.setup()
	g := Game{written: setup, variant: r.variant, fromBlack: r.fromBlack}
	if r.variant != "" && (err != nil || r.hasMoves()) {
		return Game{}, g.CheckStandard()
	}
	if err != nil {
		return Game{}, err
	}
	start := r.settleTurn(setup, turnStated).Position()
	p, moves := start, make([]rules.Move, 0, len(r.movetext))
	letters := letterCaseOf(r.movetext)
	for _, t := range r.movetext {
		if t.kind == numberToken {
			if err := checkNumber(p, t, t.start == r.movetext[len(r.movetext)-1].start); err != nil {
				return Game{}, err
			}
			continue
		}
		m, err := parseMove(p, t.text, letters)
		if err != nil {
			return Game{}, err
		}
		p, moves = p.Play(m), append(moves, m)
	}
	if said, stated := r.statedTurn(); stated && r.hasMoves() && said != p.Turn() && said != start.Turn() {
		return Game{}, fault(rules.SideName(said)+" to move", "does not fit these moves.")
	}
	g.Game = rules.NewGame(start, moves)
	return g, nil
}

// checkNumber allows a last number with no move after it, unless it looks like
// something else, such as an option that has lost its colon.
func checkNumber(p rules.Position, t token, last bool) error {
	text := strings.TrimSpace(t.text)
	switch {
	case !last && t.number != p.MoveNumber():
		return fault(text, "stands where move %s is due. Is a move missing, or written twice?", p.NumberText())
	case last && text == leadingDigits(text) && (t.number != p.MoveNumber() || p.Turn() == solver.Black):
		return fault(text, "has no move after it. To pick a move or a game, write `move:%s` or `game:%[1]s`.", text)
	}
	return nil
}

func (r *record) statedTurn() (solver.Color, bool) {
	if r.turn == "black" {
		return solver.Black, true
	}
	return solver.White, r.turn != ""
}

// usualStart is for a game that gives no FEN.
var usualStart = sync.OnceValue(func() fenText {
	fen, _ := cutFEN(rules.Start().FEN())
	return fen
})

// setup reports too whether the game says whose move it is. If not, White's is only the default.
func (r *record) setup() (setup rules.Setup, turnStated bool, err error) {
	fen := usualStart()
	switch {
	case r.start != nil:
		fen = *r.start
	case r.hasMoves():
	case r.current != "":
		fen, err = wholeFEN(r.current)
	case !r.ended:
		return setup, false, fault("", "holds no position and no moves.")
	}
	setup, variant, readErr := fen.read()
	r.variant = cmp.Or(r.variant, variant)
	if err := cmp.Or(readErr, err); err != nil {
		return setup, false, err
	}
	said, stated := r.statedTurn()
	turnStated = fen.turn != ""
	switch {
	case !stated || turnStated && r.hasMoves():
	case turnStated && said != setup.Turn:
		return setup, false, fault(rules.SideName(said)+" to move",
			"differs from the FEN, which says that it is %s's move. Change one of them.", rules.SideName(setup.Turn))
	default:
		setup.Turn, turnStated = said, true
	}
	return setup, turnStated, nil
}

// settleTurn fills in what a FEN left out, from the first move's number or from
// whose king is in check.
func (r *record) settleTurn(s rules.Setup, turnStated bool) rules.Setup {
	numbered := r.hasMoves() && r.movetext[0].kind == numberToken
	if numbered && r.start != nil {
		s.MoveNumber = r.movetext[0].number
	}
	if !turnStated && (numbered && r.movetext[0].forBlack || s.Position().Board().InCheck(solver.Black)) {
		s.Turn = solver.Black
	}
	return s
}
