package pgn

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
	"boardsight/solver"
)

// Read reads one game that this program wrote. People's pastes go through [Split].
func Read(text string) (rules.Game, error) {
	g, err := (&record{text: text}).read()
	return g.Game, err
}

var errNotUTF8 = notation.Fault("", msg.PgnNotUTF8())

func (r *record) read() (g Game, err error) {
	if err = r.gather(lex.MaxPasteEffort); err == nil {
		g, err = r.replay()
	}
	unread, failed := errors.AsType[*notation.Error](err)
	switch {
	case !failed:
		return g, nil
	case r.variant != "":
		// A variant's moves and positions need not be readable, and its name is the better reason.
		return Game{}, errVariant(r.variant)
	case textfile.IsGarbled(unread.Text) && !strings.ContainsAny(unread.Text[:1], "{([;"), strings.Contains(r.text, "\x00"):
		return Game{}, errNotUTF8
	}
	return Game{}, err
}

func (r *record) replay() (Game, error) {
	if _, leftOut := r.tags[leftOutTag]; leftOut {
		return Game{}, notation.Fault("", msg.PgnLeftOutBefore())
	}
	setup, turnStated, err := r.setup()
	if err != nil {
		return Game{}, err
	}
	if r.variant != "" && len(r.moves) > 0 {
		return Game{}, errVariant(r.variant)
	}
	start := r.settleStart(setup, turnStated).Position()
	read := r.chooseReading(start)
	if read.err != nil {
		return Game{}, read.err
	}
	r.notes = append(r.notes, read.notes...)
	g := Game{Game: rules.NewGame(start, read.moves), written: setup, language: read.language, variant: r.variant}
	last := g.Last()
	if err := r.checkLastNumber(last); err != nil {
		return Game{}, err
	}
	if said, stated := r.statedTurn(); stated && len(r.moves) > 0 && said != last.Turn() && said != start.Turn() {
		return Game{}, notation.FaultIn(turnPhrases[said], msg.PgnTurnAgainstMoves)
	}
	g.Result, g.puzzle, g.lesson = r.settleResult(g.Game), r.isPuzzle(g.Plies()), r.isLesson()
	g.engineNotation = slices.EqualFunc(r.moves, read.moves, func(w writtenMove, m rules.Move) bool { return w.text == m.String() })
	if side := strings.ToLower(r.tags["orientation"]); side == "white" || side == "black" {
		g.orientation = side
	}
	g.Notes = r.notes
	return g, nil
}

// usualStart is the starting position of a game that gives no FEN.
var usualStart = sync.OnceValue(func() lex.FEN {
	fen, _ := lex.CutFEN(rules.Start().FEN())
	return fen
})

// setup returns the starting position, and whether the game says whose move it is. If it does not, White is to move.
func (r *record) setup() (setup rules.Setup, turnStated bool, err error) {
	fen := usualStart()
	switch {
	case r.start != nil:
		fen = *r.start
	case len(r.moves) > 0:
		if r.tags["setup"] == "1" {
			r.note(msg.PgnNoteNoFEN())
		}
	case r.tags["currentposition"] != "":
		// Chess.com gives the position that the game has reached in this tag.
		fen, err = wholeFEN(r.tags["currentposition"])
	case r.result == "":
		return setup, false, notation.Fault("", msg.PgnEmpty(msg.SomeThis()))
	}
	setup, variant, readErr := fen.Read()
	r.variant = cmp.Or(r.variant, variant)
	if err := cmp.Or(readErr, err); err != nil {
		return setup, false, err
	}
	said, stated := r.statedTurn()
	turnStated = fen.HasTurn()
	switch {
	case !stated || turnStated && len(r.moves) > 0:
	case turnStated && said != setup.Turn:
		return setup, false, notation.Fault(turnPhrases[said], msg.PgnTurnAgainstFEN(turnPhrases[said], setup.Turn))
	default:
		setup.Turn, turnStated = said, true
	}
	return setup, turnStated, nil
}

// turnPhrases are what a paste says, in one spelling or another, to state whose move it is.
var turnPhrases = [...]string{solver.White: "White to move", solver.Black: "Black to move"}

func (r *record) statedTurn() (solver.Color, bool) {
	if r.turn == "black" {
		return solver.Black, true
	}
	return solver.White, r.turn != ""
}

// settleStart fills in what a FEN left out, from the first move's number or from
// whose king is in check.
func (r *record) settleStart(s rules.Setup, turnStated bool) rules.Setup {
	var first lex.MoveNumber
	if len(r.moves) > 0 {
		first = r.moves[0].number
	}
	if !turnStated && (first.ForBlack || s.Position().Board().InCheck(solver.Black)) {
		s.Turn = solver.Black
	}
	if !turnStated && r.hasTalk && len(r.moves) == 0 {
		r.note(msg.PgnNoteGuessedTurn(s.Turn))
	}
	if r.start == nil || first.Text == "" || first.Value == lex.NoNumber {
		return s
	}
	if s.MoveNumber > 1 && s.MoveNumber != first.Value {
		r.note(msg.PgnNoteOtherNumbers(s.MoveNumber, first.Value))
	}
	if s.Turn == solver.Black && first.Marked && !first.ForBlack {
		r.note(msg.PgnNoteBlackFirst())
	}
	s.MoveNumber = first.Value
	return s
}

// A reading is a game's moves in one language, as far as they can be played.
type reading struct {
	language *spelling.Language
	moves    []rules.Move
	notes    []say.Message
	err      error
	// stuckAt is the word at fault.
	stuckAt string
}

func (r *record) play(p rules.Position, in *spelling.Language) reading {
	read := reading{language: in, moves: make([]rules.Move, 0, len(r.moves))}
	style, examined := in.StyleOf(r.words())
	for _, word := range examined {
		r.spent += lex.PlayEffort + lex.SearchEffort(word)
	}
	for i, written := range r.moves {
		r.spent += lex.PlayEffort + lex.SearchEffort(written.text)
		words := style.MovesIn(p, written.text)
		read.stuckAt = words[0]
		if isResult, err := r.endsWithZeroes(p, i); isResult || err != nil {
			read.notes, read.err = append(read.notes, msg.PgnNoteZeroes()), err
			return read
		}
		note, err := r.checkNumber(p, writtenMove{words[0], written.number}, style)
		if !note.IsZero() && len(read.notes) == 0 {
			read.notes = append(read.notes, note)
		}
		if read.err = err; err != nil {
			return read
		}
		for _, word := range words {
			m, err := style.ParseMove(p, word)
			if len(read.moves) == MaxPlies {
				err = errTooLong(word)
			}
			if err != nil {
				read.err, read.stuckAt = err, word
				return read
			}
			p, read.moves = p.Play(m), append(read.moves, m)
		}
	}
	return read
}

// endsWithZeroes reports whether a last "0-0" is the result of a game that both sides lost, and not castling. The
// Result tag decides. Without that tag, a 0-0 is in doubt only if it lacks the number that White's move would have.
func (r *record) endsWithZeroes(p rules.Position, i int) (isResult bool, err error) {
	last := r.moves[i]
	if i < len(r.moves)-1 || !lex.IsZeroes(last.text) || last.number.Text != "" {
		return false, nil
	}
	tagged := lex.IsZeroes(plainScore.Replace(r.tags["result"]))
	lacksNumber := p.Turn() == solver.White && i > 1 && r.moves[i-2].number.Text != ""
	switch {
	case r.result == "" && (tagged || i == 0 && r.start == nil && r.hasTags):
		return true, nil
	case !tagged && (r.result != "" || !lacksNumber):
		return false, nil
	}
	if _, err := spelling.InEnglish.ParseMove(p, last.text); err != nil {
		return true, nil
	}
	return false, notation.FaultIn(last.text, msg.PgnZeroes)
}

// checkNumber compares a move's number with the position. A wrong number is a fault. Wrong dots get only a note, if
// the side to move is the only one that could make the move.
func (r *record) checkNumber(p rules.Position, m writtenMove, style spelling.Style) (note say.Message, err error) {
	n := m.number
	if n.Text == "" || !n.Marked && p.Turn() == solver.Black && (r.moves[0].number.Marked || r.timesEachMove()) {
		return note, nil // a bare number before Black's move is a time
	}
	if n.Value != lex.NoNumber && n.Value != r.numberDue(p) {
		return note, notation.Fault(n.Text, msg.PgnWrongNumber(n.Text, p.NumberText()))
	}
	if !n.ForBlack || p.Turn() == solver.Black {
		return note, nil
	}
	_, notWhites := style.ParseMove(p, m.text)
	_, notBlacks := style.ParseMove(rules.Setup{Pieces: p.Pieces(), Turn: solver.Black, Castling: "kq"}.Position(), m.text)
	switch {
	case notBlacks != nil && notWhites != nil:
		return note, notWhites
	case notBlacks != nil:
		return msg.PgnNoteWrongDots(p.MoveNumber()), nil
	case r.start != nil && m == r.moves[0]:
		return note, notation.FaultIn(n.Text+" "+m.text, msg.PgnDotsAgainstFEN)
	}
	return note, notation.FaultIn(n.Text+" "+m.text, msg.PgnDotsAgainstTurn)
}

// timesEachMove reports whether a bare number stands between the first move and its reply.
func (r *record) timesEachMove() bool {
	return len(r.moves) > 1 && r.moves[0].number.Text != "" && !r.moves[0].number.ForBlack && r.moves[1].number.IsBare()
}

// numberDue returns the number that the next move should have. It allows for programs that count from move 0.
func (r *record) numberDue(p rules.Position) int {
	if len(r.moves) > 0 && r.moves[0].number.Text != "" && r.moves[0].number.Value == 0 {
		return p.MoveNumber() - 1
	}
	return p.MoveNumber()
}

// checkLastNumber checks a number that has no move after it. That is allowed, unless the number looks like something
// else, such as an option that has lost its colon.
func (r *record) checkLastNumber(p rules.Position) error {
	n := r.number
	isColumn := r.times > 0 || r.timesEachMove() || r.inList && len(r.moves) == 0
	if n.Text == "" || n.Marked || isColumn || r.result != "" || n.Value == r.numberDue(p) && p.Turn() == solver.White {
		return nil
	}
	return notation.Fault(n.Text, msg.PgnNumberAlone(n.Text, n.Text))
}

// settleResult returns the game's result. It trusts the board first, then the result after the moves, then the tag.
func (r *record) settleResult(g rules.Game) Result {
	written, tagged := readResult(r.result), readResult(r.tags["result"])
	if written != UnknownResult && tagged != UnknownResult && written != tagged {
		r.note(msg.PgnNoteResultAgainstTag(tagged.String(), written.String()))
	}
	written = cmp.Or(written, tagged)
	if g.Plies() == 0 {
		return written
	}
	onBoard := resultOnBoard(g.Last())
	if written != UnknownResult && onBoard != UnknownResult && written != onBoard {
		r.note(msg.PgnNoteResultAgainstBoard(written.String(), onBoard.String()))
	}
	return cmp.Or(onBoard, written)
}

func (r *record) isPuzzle(plies int) bool {
	if said := r.tags[puzzleTag]; said == "yes" || said == "no" {
		return said == "yes" && plies > 0
	}
	return plies > 0 && (r.isLesson() || r.start != nil && (!r.bareFEN || r.isSolution) && plies <= MaxPuzzlePlies)
}

func (r *record) isLesson() bool { return strings.EqualFold(r.tags["chaptermode"], "gamebook") }
