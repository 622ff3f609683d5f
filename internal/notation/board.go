package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"boardsight/internal/say/msg"
	"boardsight/solver"
)

var boardSize = regexp.MustCompile(`^(\d+)(?: *(?:x|×|х|\*|by) *(\d+))?$`)

// ParseBoard reads "8", "10x12" (files by ranks) or "infinite".
func ParseBoard(text string) (solver.Board, error) {
	word := strings.ToLower(strings.Trim(text, ` "',;.`))
	switch word {
	case "infinite", "infinity", "inf", "∞", "♾":
		return solver.InfiniteBoard(), nil
	}
	match := boardSize.FindStringSubmatch(word)
	if match == nil {
		return solver.Board{}, Fault(text, msg.NotationNotABoard(Subject(text)))
	}
	files, ranks := number(match[1]), number(match[1])
	if match[2] != "" {
		ranks = number(match[2])
	}
	board, err := solver.NewBoard(files, ranks)
	if err != nil {
		return solver.Board{}, FaultIn(text, msg.NotationBoardOutsideLimits)
	}
	return board, nil
}

// FormatBoard prints what [ParseBoard] reads.
func FormatBoard(b solver.Board) string {
	if b.Infinite() {
		return "infinite"
	}
	files, ranks := b.Area().Size()
	if files == ranks {
		return strconv.Itoa(files)
	}
	return fmt.Sprintf("%dx%d", files, ranks)
}
