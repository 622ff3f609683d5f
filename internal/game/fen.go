package game

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/notnil/chess"

	"boardsight/internal/notation"
	"boardsight/solver"
)

var (
	fenTag = regexp.MustCompile(`(?i)\[ *FEN +"([^"]*)" *\]`)
	pgnTag = regexp.MustCompile(`\[ *\w+ +"[^"]*" *\]`)

	castlingField  = regexp.MustCompile(`^(?:[KQkqA-Ha-h]{1,4}|-+)$`)
	enPassantField = regexp.MustCompile(`^(?:[a-hA-H][1-8]|-)$`)
	counterField   = regexp.MustCompile(`^(?:\d+|-)$`)
	epdText        = regexp.MustCompile(`^;|^(?:[A-Za-z]{2}\w*|[cvD]\d) .*;|^(?:bm|am|id) `)
)

// ParseFEN reads a position. Any field after the first may be missing or at
// odds with the pieces. The FEN may stand in quotes, in a PGN tag, in a link or
// before EPD text.
func ParseFEN(text string) (Setup, error) {
	fen, err := unwrapFEN(text)
	if err != nil {
		return Setup{}, err
	}
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return Setup{}, fault(text, "holds no position.")
	}
	var setup Setup
	setup.Pieces, err = parsePlacement(fields[0])
	if err != nil {
		return Setup{}, err
	}
	fields = fields[1:]
	if len(fields) > 0 {
		switch strings.ToLower(fields[0]) {
		case "b", "black":
			setup.Turn, fields = solver.Black, fields[1:]
		case "w", "white", "-":
			fields = fields[1:]
		}
	}
	if rest := skipFENFields(fields); len(rest) > 0 && !epdText.MatchString(strings.Join(rest, " ")) {
		return Setup{}, fault(strings.Join(rest, " "), "is not part of a FEN. After the pieces come w or b, castling, en passant and two numbers.")
	}
	return setup, nil
}

func unwrapFEN(text string) (string, error) {
	if match := fenTag.FindStringSubmatch(text); match != nil {
		if rest := strings.TrimSpace(pgnTag.ReplaceAllString(text, "")); rest != "" && rest != "*" {
			return "", fault(rest, "follows the FEN tag, and I do not play through moves. Paste the FEN of the position that you mean.")
		}
		return match[1], nil
	}
	text = strings.TrimSpace(text)
	if pgnTag.MatchString(text) || strings.HasPrefix(text, "1.") {
		return "", fault(text, "is a game, not a position. Copy the FEN from its analysis board.")
	}
	if looksLikeLink.MatchString(text) {
		return fenInLink(text)
	}
	if !strings.Contains(text, ";") {
		text = strings.TrimRight(text, `"'., `)
	}
	return strings.NewReplacer("_", " ", ";", " ;").Replace(strings.TrimLeft(text, `"' `)), nil
}

// skipFENFields passes over the fields after the side to move. Their shape is
// checked, so that other text is not taken for them and dropped.
func skipFENFields(fields []string) []string {
	skip := func(shape *regexp.Regexp) bool {
		matches := len(fields) > 0 && shape.MatchString(fields[0])
		if matches {
			fields = fields[1:]
		}
		return matches
	}
	// A last square that no pawn could have passed is more likely meant as a target.
	if skip(castlingField) && (len(fields) != 1 || strings.ContainsAny(fields[0], "36-")) {
		skip(enPassantField)
	}
	skip(counterField)
	skip(counterField)
	return fields
}

func parsePlacement(placement string) (map[solver.Square]solver.Piece, error) {
	ranks := strings.Split(strings.TrimSuffix(placement, "/"), "/")
	if len(ranks) != 8 {
		return nil, fault(placement, "is not a FEN, which has 8 ranks with / between them. This has %d.", len(ranks))
	}
	for i, rank := range ranks {
		squares := 0
		for _, r := range rank {
			switch {
			case '1' <= r && r <= '9':
				squares += int(r - '0')
			case strings.ContainsRune("KQRBNPkqrbnp", r):
				squares++
			default:
				return nil, fault(string(r), "on rank %d is not a piece letter (KQRBNP) or a count of empty squares.", 8-i)
			}
		}
		if squares != 8 {
			return nil, fault(rank, "gives rank %d of the FEN %d squares instead of 8.", 8-i, squares)
		}
	}
	var board chess.Board
	if err := board.UnmarshalText([]byte(strings.Join(ranks, "/"))); err != nil {
		return nil, fault(placement, "is not a position that I can read.")
	}
	pieces := make(map[solver.Square]solver.Piece)
	for s, p := range board.SquareMap() {
		pieces[fromChessSquare(s)] = fromChessPiece(p)
	}
	return pieces, nil
}

func fault(text, format string, args ...any) error {
	return &notation.Error{Text: text, Problem: fmt.Sprintf(format, args...)}
}
