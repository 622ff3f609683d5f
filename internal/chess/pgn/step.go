package pgn

import (
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/solver"
)

// A Step is what an author added to one move, or to the start of a line.
type Step struct {
	Marks []Mark
	// Comment joins the step's comments with single spaces. It has no commands such as [%clk 0:05:00].
	// A very long one is cut, well past what a message could show.
	Comment string
	// Arrows come from [%cal Ge2e4], and Squares from [%csl Re4].
	Arrows  []Arrow
	Squares []MarkedSquare
	// Question is nil unless there is a training mark.
	Question *Question
	// Variations are the lines that could have been played instead of this move.
	Variations []*Branch
}

// A Mark is the number of one of PGN's annotation glyphs, such as 14 for $14.
type Mark uint8

// These marks may be written as signs too.
const (
	Good        Mark = iota + 1 // !
	Mistake                     // ?
	Brilliant                   // !!
	Blunder                     // ??
	Interesting                 // !?
	Dubious                     // ?!
)

var markSigns = map[string]Mark{"!": Good, "?": Mistake, "!!": Brilliant, "??": Blunder, "!?": Interesting, "?!": Dubious}

// A Color is the colour of an arrow or of a marked square.
type Color byte

// Each colour is the letter that PGN has for it.
const (
	Green  Color = 'G'
	Red    Color = 'R'
	Yellow Color = 'Y'
	Blue   Color = 'B'
)

// An Arrow is an arrow that the author drew on the board.
type Arrow struct {
	Color    Color
	From, To solver.Square
}

// A MarkedSquare is a square that the author highlighted.
type MarkedSquare struct {
	Color  Color
	Square solver.Square
}

// maxDrawings is the most arrows, and the most marked squares, that a step keeps.
const maxDrawings = 64

// A stepSoFar is a step that is still being read.
type stepSoFar struct {
	*Step
	words strings.Builder
}

// Sign returns the first of the step's marks that has a sign, such as "!?", or else "".
func (s Step) Sign() string {
	for _, mark := range s.Marks {
		for sign, meaning := range markSigns {
			if meaning == mark {
				return sign
			}
		}
	}
	return ""
}

// markIn returns the signs of a move's mark, such as the "!?" of "Nf7+!?", or else "".
func markIn(move string) string {
	return strings.TrimFunc(move, func(r rune) bool { return r != '!' && r != '?' })
}

// addMark takes signs such as "!?" or a glyph such as "$14". It ignores anything else, and any repeat.
func (s *stepSoFar) addMark(text string) {
	mark := markSigns[text]
	if digits, isGlyph := strings.CutPrefix(text, "$"); isGlyph {
		if number, err := strconv.ParseUint(digits, 10, 8); err == nil {
			mark = Mark(number)
		}
	}
	if mark != 0 && !slices.Contains(s.Marks, mark) {
		s.Marks = append(s.Marks, mark)
	}
}

// addComment parts a comment's words from the commands that programs put among them, such as [%clk 0:05:00] and [#].
// It takes nothing more once the words are longer than any message.
func (s *stepSoFar) addComment(text string) {
	// plain is the length of the text that has been searched and holds no command.
	for plain := 0; s.words.Len() <= lex.LongestMessage; {
		length := strings.IndexByte(text[plain:], ']') + 1
		if length == 0 {
			s.addWords(text)
			return
		}
		part := text[plain : plain+length]
		command := strings.Index(part, "[%")
		if command < 0 && strings.HasSuffix(part, "[#]") {
			command = length - len("[#]")
		}
		if command < 0 {
			plain += length
			continue
		}
		s.addWords(text[:plain+command])
		s.addDrawings(part[command : length-1])
		if s.Question == nil {
			s.Question = readQuestion(part[command : length-1])
		}
		text, plain = text[plain+length:], 0
	}
}

func (s *stepSoFar) addWords(text string) {
	for word := range strings.FieldsSeq(text) {
		if s.words.Len() > lex.LongestMessage {
			break
		}
		if s.words.Len() > 0 {
			s.words.WriteByte(' ')
		}
		s.words.WriteString(strings.ToValidUTF8(word[:min(len(word), lex.LongestMessage)], ""))
	}
	s.Comment = s.words.String()
}

// addDrawings reads a command such as "[%cal Ge2e4,Rd1d8". It ignores other commands, and any item that is damaged.
func (s *stepSoFar) addDrawings(command string) {
	isArrows, isSquares := strings.HasPrefix(command, "[%cal"), strings.HasPrefix(command, "[%csl")
	if !isArrows && !isSquares {
		return
	}
	for item := range strings.FieldsFuncSeq(command[len("[%cal"):], func(r rune) bool { return r == ',' || r <= ' ' }) {
		color := Color(item[0])
		first, hasFirst := squareNamed(item[1:min(len(item), 3)])
		second, hasSecond := squareNamed(item[min(len(item), 3):])
		switch {
		case !hasFirst || !slices.Contains([]Color{Green, Red, Yellow, Blue}, color):
		case isArrows && hasSecond && first != second && len(s.Arrows) < maxDrawings:
			s.Arrows = append(s.Arrows, Arrow{color, first, second})
		case isSquares && len(item) == len("Ge4") && len(s.Squares) < maxDrawings:
			s.Squares = append(s.Squares, MarkedSquare{color, first})
		}
	}
}

// squareNamed reads exactly "a1" to "h8".
func squareNamed(name string) (s solver.Square, ok bool) {
	if len(name) != 2 {
		return s, false
	}
	s = solver.Square{File: strings.IndexByte("abcdefgh", name[0]) + 1, Rank: strings.IndexByte("12345678", name[1]) + 1}
	return s, s.File > 0 && s.Rank > 0
}
