package lex

import (
	"strconv"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A FEN has been cut into its fields, but not yet checked. Any field after the first may be missing.
type FEN struct {
	placement, turn, castling, enPassant string
	counters                             []string
	// checks is the extra field of three-check.
	checks string
}

var (
	// A space or a line break may have crept in among the ranks.
	placementPart  = lazy.Compile(`^\s*[1-9KQRBNPkqrbnp/]+`)
	castlingField  = lazy.Compile(`^(?:[KQkq]{1,4}|[KQA-H]{1,2}[kqa-h]{0,2}|[kqa-h]{1,2}|-+)$`)
	enPassantField = lazy.Compile(`^(?:[a-hA-H][1-8]|-)$`)
	counterField   = lazy.Compile(`^(?:\d{1,6}|-)$`)
	checksField    = lazy.Compile(`^\+?\d\+\d$`)
	turnLetter     = lazy.Compile(`^[wb]$`)
	turnField      = lazy.Compile(`(?i)^(?:w|b|white|black|-)$`)
)

// longestField limits the search for a field's end. Without it, each FEN in one endless word would search the rest of
// that word again.
const longestField = 200

// CutFEN takes a FEN from the start of a text. It stops at the first field that has the wrong shape, so that other
// text is never mistaken for a field and dropped.
func CutFEN(text string) (fen FEN, rest string) {
	fen.placement, rest = cutField(text)
	for strings.Count(fen.placement, "/") < 7 || strings.Count(fen.placement, "/") == 7 && strings.HasSuffix(fen.placement, "/") {
		part := placementPart.FindString(rest[:min(len(rest), longestField)])
		if part == "" || !strings.Contains(part, "/") && !strings.HasSuffix(fen.placement, "/") {
			break
		}
		fen.placement, rest = fen.placement+strings.TrimSpace(part), rest[len(part):]
	}
	take := func(shape *lazy.Regexp) string {
		field, after := cutField(rest)
		if field == "" || !shape.MatchString(field) || len(field) >= len("white") && turnPhrase.MatchString(strings.TrimLeft(rest, " _")) ||
			strings.HasPrefix(after, ".") && !endsSentence(after) {
			return ""
		}
		rest = after
		return field
	}
	fen.turn = take(turnField)
	if fen.turn == "-" {
		fen.turn = take(turnLetter)
	}
	fen.castling = take(castlingField)
	// A last square that no pawn could have passed is more likely meant as a target.
	if field, after := cutField(rest); fen.castling != "" && (strings.TrimSpace(after) != "" || strings.ContainsAny(field, "36-")) {
		fen.enPassant = take(enPassantField)
	}
	fen.checks = take(checksField)
	fen.counters = []string{take(counterField), take(counterField)}
	fen.checks += take(checksField)
	return fen, rest
}

// cutField takes the next field on the same line. Links have _ for a space.
func cutField(text string) (field, rest string) {
	text = strings.TrimLeft(text, " \t_")
	end := min(len(text), longestField)
	if stop := strings.IndexAny(text[:end], " \t\r\n_;,|.\"'{()"); stop >= 0 {
		end = stop
	}
	// A [ that is attached to the pieces is a crazyhouse pocket, unless it closes a forum's tag.
	if tag := strings.Index(text[:end], "[/"); tag >= 0 {
		end = tag
	}
	return text[:end], text[end:]
}

// beginsFEN reports whether a word begins a FEN, which may have a space after its first rank. A damaged FEN counts
// too, so that its fault can be named.
func beginsFEN(word, rest string) bool {
	const longestPlacement = 100
	bare := spelling.WithoutSigns(word)
	if slashes := strings.Count(bare, "/"); slashes >= 5 || slashes >= 2 && placementPart.FindString(bare) == bare {
		return true
	}
	after := rest[len(word):min(len(word)+longestPlacement, len(rest))]
	spaced := strings.HasSuffix(word, "/") || strings.HasPrefix(after, " /")
	return spaced && strings.Count(after, "/") >= 6 && placementPart.FindString(word) == word
}

// endsSentence tells the full stop in "0 1." from that in "1. e4".
func endsSentence(text string) bool {
	line, _, _ := strings.Cut(text[:min(len(text), 80)], "\n")
	return strings.Trim(line, ".,\"' \r") == ""
}

// HasTurn reports whether the FEN says whose move it is.
func (f FEN) HasTurn() bool { return f.turn != "" }

// rookFiles mends the castling field of programs that name the rooks' files there.
var rookFiles = strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q")

// Read checks the fields and returns the position. It also returns the name of a variant, if the FEN shows one.
func (f FEN) Read() (s rules.Setup, variant string, err error) {
	placement := strings.TrimSuffix(f.placement, "/")
	switch slashes := strings.Count(placement, "/"); {
	case slashes == 7 && strings.ContainsAny(placement, "[~"),
		slashes == 8 && !strings.ContainsAny(placement[strings.LastIndex(placement, "/"):], "12345678Kk"):
		return s, "", notation.FaultIn(f.placement, msg.FenCrazyhouse)
	case f.checks != "":
		return s, "", notation.FaultIn(f.checks, msg.FenThreeCheck)
	}
	s.Pieces, err = rules.ParsePlacement(placement)
	if strings.HasPrefix(strings.ToLower(f.turn), "b") {
		s.Turn = solver.Black
	}
	s.Castling = rookFiles.Replace(f.castling)
	if strings.ContainsAny(s.Castling, "BCDEFGbcdefg") {
		variant = "Chess960"
	}
	if len(f.enPassant) == 2 {
		s.EnPassant = solver.Square{File: int(strings.ToLower(f.enPassant)[0]-'a') + 1, Rank: int(f.enPassant[1] - '0')}
	}
	s.HalfMoveClock, _ = strconv.Atoi(f.counters[0])
	s.MoveNumber, _ = strconv.Atoi(f.counters[1])
	return s, variant, err
}
