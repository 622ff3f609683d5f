package pgn

import (
	"errors"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// chooseReading decides on one language for the whole game. English comes first, together with the language of whoever
// gave the game. Any other is used only if all the languages in which the game is legal give the same moves.
func (r *record) chooseReading(start rules.Position) reading {
	if r.language != nil {
		return r.play(start, r.language)
	}
	first := r.play(start, spelling.English)
	words := r.words()
	doubtful := spelling.MayOnlySeemEnglish(words)
	own, hasOwn := r.playInOwnLetters(start, words)
	switch {
	case hasOwn && own.err == nil && first.err != nil:
		return agreed([]reading{own})
	case hasOwn && own.err == nil && !slices.Equal(first.moves, own.moves):
		return reading{err: askLanguage(start, first, own)}
	case first.err == nil && !doubtful:
		return first
	}
	readings := []reading{first}
	if hasOwn {
		readings = append(readings, own)
	}
	for _, other := range spelling.OtherLanguages(words) {
		if !hasOwn || other != own.language {
			readings = append(readings, r.play(start, other))
		}
	}
	legal := slices.DeleteFunc(slices.Clone(readings), func(read reading) bool { return read.err != nil })
	if usual := slices.IndexFunc(legal, func(read reading) bool { return read.language == r.usualLanguage }); usual >= 0 {
		return agreed(legal[usual : usual+1])
	}
	switch {
	case len(legal) == 0:
		return furthest(slices.DeleteFunc(readings, func(read reading) bool { return !read.suits(words) }), own.language)
	case !doubtful && r.isAllEnglish() && start.Board().Role(solver.Rook) != 0:
		// R is the king in French, but an illegal move with R is more likely a slip with a rook.
		other := legal[0].language
		first.err = addToFault(first.err, msg.PgnMaybeLanguage(other.Name(), other.Keyword))
		return first
	}
	for _, other := range legal[1:] {
		if !slices.Equal(other.moves, legal[0].moves) {
			return reading{err: askLanguage(start, legal[0], other)}
		}
	}
	return agreed(legal)
}

// playInOwnLetters reads the game in the letters of whoever gave it. It reports false if those are English or in another
// script than the game, or if the paste names its language.
func (r *record) playInOwnLetters(start rules.Position, words []string) (reading, bool) {
	if r.typedIn == say.English || r.usualLanguage != nil {
		return reading{}, false
	}
	own := spelling.LettersOf(r.typedIn)
	if !slices.Contains(spelling.OtherLanguages(words), own) {
		return reading{}, false
	}
	return r.play(start, own), true
}

func (r *record) isAllEnglish() bool {
	return !slices.ContainsFunc(r.moves, func(m writtenMove) bool { return !spelling.English.Reads(spelling.Halves(m.text)[0]) })
}

// agreed returns the first of some readings that have the same moves, with a note that names them.
func agreed(readings []reading) reading {
	var names []say.Message
	for _, read := range readings {
		names = append(names, read.language.Name())
	}
	first := readings[0]
	first.notes = append(first.notes, msg.PgnNoteLanguage(msg.Or(names...)))
	return first
}

// suits reports whether a failed reading may be in the right language. One unreadable move is allowed if the reading
// stopped at it, since that may be a typing slip. Any other shows that the game uses different piece letters.
func (read reading) suits(words []string) bool {
	unreadable := 0
	for _, word := range words {
		if word = spelling.Halves(word)[0]; !read.language.Reads(word) && spelling.BeginsWithAPiece(word) {
			unreadable++
		}
	}
	return read.language == spelling.English || unreadable == 0 || unreadable == 1 && !read.language.Reads(read.stuckAt)
}

// furthest returns the failed reading whose fault is most likely the real one, and the first of them if several are.
// Its fault names the language if that is a guess, which it is unless it is English or the giver's own.
func furthest(readings []reading, own *spelling.Language) reading {
	reach := func(read reading) int {
		if read.language.Reads(read.stuckAt) {
			return 2*len(read.moves) + 1
		}
		return 2 * len(read.moves)
	}
	best := slices.MaxFunc(readings, func(a, b reading) int { return reach(a) - reach(b) })
	if best.language == spelling.English || best.language == own {
		return best
	}
	var names []say.Message
	for _, read := range readings {
		if reach(read) == reach(best) && slices.Equal(read.moves, best.moves) {
			names = append(names, read.language.Name())
		}
	}
	best.err = addToFault(best.err, msg.PgnGuessedLanguage(msg.Or(names...)))
	return best
}

func askLanguage(p rules.Position, a, b reading) error {
	i := 0
	for ; i < min(len(a.moves), len(b.moves))-1 && a.moves[i] == b.moves[i]; i++ {
		p = p.Play(a.moves[i])
	}
	mover := func(read reading) solver.Role { return p.Board().At(read.moves[i].From()).Role }
	return notation.Fault("", msg.PgnTwoLanguages(
		p.Turn(), p.MoveNumber(), mover(a), a.language.Name(), mover(b), b.language.Name(), a.language.Keyword, b.language.Keyword,
	))
}

func addToFault(err error, sentence say.Message) error {
	if unread, ok := errors.AsType[*notation.Error](err); ok {
		return notation.Fault(unread.Text, say.Sentences(unread.Complaint, sentence))
	}
	return err
}
