package pgn

import (
	"cmp"
	"slices"
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
)

// A record is one game as it was written, before its moves are tried.
type record struct {
	text string
	// inList is set if the paste has other games or positions too.
	inList bool
	// isSolution is set if the moves after a bare FEN are a puzzle's solution.
	isSolution bool
	// language is the one that the game names, and usualLanguage is the one that its paste names. Either may be nil.
	language, usualLanguage *spelling.Language
	// typedIn is the language of whoever gave the text.
	typedIn say.Language

	// start is nil for the usual starting position. It came from a tag, unless bareFEN is set.
	start   *lex.FEN
	bareFEN bool
	tags    map[string]string
	variant string
	// turn comes from a phrase such as "Black to move" that stands alone. talkTurn comes from one among other words.
	turn, talkTurn string
	moves          []writtenMove
	// result is empty until the game has ended.
	result string
	notes  []say.Message
	// Each of these is set once its note has been added, so that the note is not repeated.
	notedSeparator, notedPassedMoves bool

	// number has been read, but its move has not.
	number lex.MoveNumber
	// times counts the numbers that belonged to no move, such as clock times. timesBefore is what that count was at
	// the last move.
	times, timesBefore int
	// needsNumber is set after a bare FEN, where a square is more likely a slip than a move.
	needsNumber, onFENLine, hasTags, hasTalk bool
	// talk and remark are the latest talk and ; comment that were passed over. Each is kept until a numbered move
	// shows that no move was lost in it.
	talk, remark *lex.Token
	// spent is the effort of reading the game so far.
	spent lex.Effort
}

// A writtenMove is a move as it was written, with its number if it has one.
type writtenMove struct {
	text   string
	number lex.MoveNumber
}

// usedTags are the tags whose values are kept. A tag of any other name may hold anything.
var usedTags = []string{"result", "currentposition", "orientation", "chaptermode", "setup", puzzleTag, leftOutTag}

// gather collects the game's tags, start and moves. It gives up once its effort passes the limit most.
func (r *record) gather(most lex.Effort) error {
	l := lex.New(r.text, most)
	defer func() { r.spent += l.Spent }()
	for {
		t := l.Next()
		if l.RanOut() {
			return errWordyGame
		}
		if t.Kind == lex.End {
			return r.finish()
		}
		r.onFENLine = r.onFENLine && t.Breaks == 0
		if err := r.add(&t); err != nil {
			return err
		}
	}
}

// words returns the moves as they were written, without their numbers.
func (r *record) words() []string {
	words := make([]string, len(r.moves))
	for i, m := range r.moves {
		words[i] = m.text
	}
	return words
}

// note adds a sentence to the game's notes. The sentence must not quote the paste, which may hold names.
func (r *record) note(sentence say.Message) { r.notes = append(r.notes, sentence) }

// noteOnce is for something that a game may have many times. It sets the flag that keeps the note from being repeated.
func (r *record) noteOnce(noted *bool, sentence func() say.Message) {
	if !*noted {
		*noted = true
		r.note(sentence())
	}
}

func (r *record) add(t *lex.Token) error {
	switch t.Kind {
	case lex.Fault:
		return t.Err
	case lex.Tag:
		r.passTalk()
		return r.addTag(t)
	case lex.BareFEN:
		return r.addFEN(t)
	case lex.Turn:
		if r.turn != "" && t.Value != r.turn {
			return notation.FaultIn(t.Text, msg.PgnTwoTurns)
		}
		r.turn = t.Value
	case lex.Language:
		r.language = spelling.LanguageNamed(t.Value)
	case lex.Moves:
		r.needsNumber, r.onFENLine = false, false
	case lex.GameResult:
		// A result above a game is part of its heading.
		begun := r.hasTags || r.start != nil || len(r.moves) > 0 || r.number.Text != ""
		if begun || t.Start+len(t.Text) == len(r.text) {
			r.result = cmp.Or(r.result, t.Text)
		}
	case lex.Number:
		if r.number.Text != "" && (!r.number.Marked || !t.Number.Marked) {
			r.times++
		}
		r.needsNumber, r.onFENLine, r.number = false, false, r.number.Then(t.Number)
	case lex.Time:
		r.times++
	case lex.Separator:
		r.noteOnce(&r.notedSeparator, msg.PgnNoteSeparator)
	case lex.Remark:
		// Discord puts a paste on one line, so that nothing ends the comment.
		if t.Start+len(t.Text) == len(r.text) {
			return notation.FaultIn(t.Text, msg.PgnMovesInComment)
		}
		r.remark = new(*t)
	case lex.Talk:
		return r.addTalk(t)
	case lex.Word:
		return r.addMove(t)
	}
	return nil
}

func (r *record) addTag(t *lex.Token) error {
	r.hasTags = true
	switch {
	case t.Name == "fen" && strings.Trim(t.Value, "?-") != "":
		fen, err := wholeFEN(t.Value)
		r.start = &fen
		return err
	case t.Name == "variant" && !isStandard(t.Value):
		r.variant = t.Value
	case slices.Contains(usedTags, t.Name):
		if r.tags == nil {
			r.tags = map[string]string{}
		}
		r.tags[t.Name] = t.Value
	}
	return nil
}

func wholeFEN(text string) (lex.FEN, error) {
	fen, rest := lex.CutFEN(strings.Join(strings.Fields(text), " "))
	rest = strings.TrimSpace(rest)
	if rest != "" && !lex.IsEPD(rest) {
		return fen, notation.FaultIn(rest, msg.FenExtraField)
	}
	return fen, nil
}

func (r *record) addFEN(t *lex.Token) error {
	if len(r.moves) > 0 {
		return notation.FaultIn(r.moves[0].text, msg.PgnBeforeFEN)
	}
	r.passTalk()
	// The FEN is cut again here, since carrying its fields would double the size of every token.
	fen, _ := lex.CutFEN(r.text[t.Start:])
	r.start, r.bareFEN, r.needsNumber, r.onFENLine, r.number = &fen, true, !r.isSolution, !r.isSolution, lex.MoveNumber{}
	return nil
}

func (r *record) addMove(t *lex.Token) error {
	switch {
	case r.result != "" && spelling.IsNull(t.Text):
		return nil // the dashes above a signature
	case r.needsNumber:
		return notation.Fault(t.Text, msg.FenExtraFieldOrMove(notation.Subject(t.Text)))
	case r.result != "":
		return notation.FaultIn(t.Text, msg.PgnAfterResult)
	case len(r.moves) == MaxPlies:
		return errTooLong(t.Text)
	}
	if r.talk != nil {
		// Only a number can show that no move was lost in the talk.
		numbered, first := r.number.Text != "", len(r.moves) == 0
		fromMoveOne := first && numbered && r.number.Value <= 1
		if r.talk.Shape.MayHoldMove() && !fromMoveOne || !first && !numbered {
			return r.refuseTalk()
		}
		r.passTalk()
	}
	if r.number.Text != "" {
		r.remark = nil
	}
	r.moves = append(r.moves, writtenMove{t.Text, r.number})
	r.number, r.timesBefore = lex.MoveNumber{}, r.times
	return nil
}

func errTooLong(move string) error {
	return notation.FaultIn(move, msg.PgnTooManyMoves)
}

func (r *record) addTalk(t *lex.Token) error {
	if len(r.moves) == 0 && r.result == "" {
		r.talkTurn = cmp.Or(r.talkTurn, t.Value)
		r.hasTalk = r.hasTalk || t.Name != ""
		if !r.hasTags || strings.EqualFold(t.Name, "variant") {
			r.spent += 4 * lex.SearchEffort(t.Text) // the expression has many names to try
			r.variant = cmp.Or(r.variant, variantName.FindString(t.Text))
		}
	}
	switch {
	case t.Shape.Column:
		// An EPD's best move is plainly not one that was played.
		if t.Shape.HoldsMove && !lex.IsEPD(t.Text) {
			r.noteOnce(&r.notedPassedMoves, msg.PgnNotePassedMoves)
		}
	case r.onFENLine && (!r.inList || !r.start.HasTurn()):
		// It may be a mistyped field, or an option that has lost its colon.
		if t.Shape.HoldsLink {
			return lex.ErrLinkAndMore
		}
		return notation.Fault(t.Name, msg.FenExtraFieldOrMove(notation.Subject(t.Name)))
	case r.result != "":
		if t.Shape.HoldsMove {
			r.noteOnce(&r.notedPassedMoves, msg.PgnNotePassedMoves)
		}
	case r.talk == nil || !r.talk.Shape.MayHoldMove():
		r.talk = new(*t)
		// A word right after a move's number stands where the move should.
		r.talk.Shape.Numbered = t.Shape.Numbered || r.number.Marked
	}
	return nil
}

// passTalk forgets talk that has turned out to be a heading. It adds a note if the talk may have held a move.
func (r *record) passTalk() {
	if r.talk != nil && r.talk.Shape.HoldsMove && len(r.moves) == 0 {
		r.noteOnce(&r.notedPassedMoves, msg.PgnNotePassedMoves)
	}
	r.talk, r.remark = nil, nil
}

func (r *record) refuseTalk() error {
	word := cmp.Or(r.talk.Name, r.talk.Text)
	switch {
	case r.talk.Shape.HoldsLink:
		return lex.ErrLinkAndMore
	case textfile.IsGarbled(r.talk.Text):
		return errNotUTF8
	case len(r.moves) == 0:
		return notation.Fault(word, msg.SpellingNotChess(notation.Subject(word)))
	}
	return notation.Fault(word, msg.SpellingNotAMove(notation.Subject(word)))
}

// finish makes the checks that have to wait for the end of the game.
func (r *record) finish() error {
	if r.remark != nil && (len(r.moves) > 0 || r.start != nil) {
		r.note(msg.PgnNoteMovesInComment())
	}
	if r.talk != nil {
		caption := r.bareFEN && len(r.moves) == 0 && !r.talk.Shape.Numbered
		switch {
		case r.talk.Shape.MayHoldMove() && !caption, r.start == nil && len(r.moves) == 0 && !r.hasTags:
			return r.refuseTalk()
		case len(r.moves) > 0:
			r.note(msg.PgnNoteWordsAtEnd())
		}
		r.passTalk()
	}
	if r.times == 1 && r.timesBefore == 0 && len(r.moves) > 0 && r.result == "" {
		r.note(msg.PgnNoteNumberAtEnd())
	}
	// A null move at the end changes nothing on the board. Programs add one to hang a comment on.
	n := len(r.moves)
	for n > 0 && spelling.IsNull(r.moves[n-1].text) && (n > 1 || r.start != nil) {
		n--
	}
	if n < len(r.moves) {
		r.moves = r.moves[:n]
		r.note(msg.PgnNoteNullMove())
	}
	r.takeTurnFromTalk()
	return nil
}

// takeTurnFromTalk finds out whose move it is from the words beside a position. A FEN tag counts for more than a
// PGN's comments, which may well speak of the other side.
func (r *record) takeTurnFromTalk() {
	if r.start == nil || r.turn != "" || !r.bareFEN && r.start.HasTurn() {
		return
	}
	r.turn = r.talkTurn
	if r.turn == "" && len(r.moves) == 0 {
		remarks := r.text[:min(len(r.text), lex.LongestTalk)]
		r.spent += 2 * lex.SearchEffort(remarks)
		r.turn = lex.TurnIn(remarks)
	}
}
