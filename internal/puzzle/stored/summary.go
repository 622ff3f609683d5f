package stored

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/internal/coord"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/solver"
)

// Databases match puzzles by the texts that this file makes, so none of them may ever change. They are the
// prompts as they once were, and share no code with the prompts that members read now.

// SummaryKey returns the key for puzzles.summary. It is the same for two puzzles that ask the same thing.
func SummaryKey(q puzzle.Question) string {
	if q.Game == nil {
		return strings.TrimSpace(askedOnBoard(q) + " " + puzzle.ContentsInKey(q.Position.Obstacles, q.Position.Pieces))
	}
	key := askedInGame(q) + " " + q.Game.After(0).FEN()
	var ahead []string
	for ply := 1; ply <= q.Game.Plies(); ply++ {
		ahead = append(ahead, q.Game.Numbered(ply))
	}
	if ahead != nil {
		return "Play " + strings.Join(ahead, ", ") + " in your head. " + key
	}
	return key
}

// Describe returns what a coach is shown for a question that was stored with this summary. If the summary is the
// question's key, it is worded afresh. Any other summary is shown as it is: it is the command line that somebody
// set as a challenge, or an earlier release's prose, or empty because the coach may not see the question.
func Describe(summary string, q puzzle.Question) say.Message {
	if summary != SummaryKey(q) {
		return say.Text(summary)
	}
	return q.Summary()
}

// A Description is what a coach is shown of a stored puzzle.
type Description struct {
	Question say.Message
	// fromGame is nil unless the puzzle's answers can be moves.
	fromGame *puzzle.Puzzle
}

// InNotation is [puzzle.Puzzle.InNotation], and says nothing if the puzzle could not be read.
func (d Description) InNotation(answer string) say.Message {
	if d.fromGame == nil || answer == "" {
		return say.Message{}
	}
	return d.fromGame.InNotation(answer)
}

// Descriptions caches the description of each puzzle, since a long list names the same puzzles many times.
type Descriptions map[describedPuzzle]Description

// A describedPuzzle includes the body, because two puzzles may ask the same question and have different solutions.
type describedPuzzle struct{ summary, body string }

// Of describes a stored puzzle. If its body has been deleted or cannot be read, the summary stands in.
func (d Descriptions) Of(summary, kindID string, level int, body string) Description {
	key := describedPuzzle{summary, body}
	if known, met := d[key]; met {
		return known
	}
	// The cache is limited, because a puzzle takes some kilobytes and a list may have 20,000.
	const most = 500
	if len(d) >= most {
		clear(d)
	}
	described := Description{Question: say.Text(summary)}
	if p, err := DecodeBody(kindID, level, body); err == nil {
		if described.Question = Describe(summary, p.Question); p.Game != nil && summary != "" {
			described.fromGame = &p
		}
	}
	d[key] = described
	return described
}

var sideInKey = [...]string{solver.White: "White", solver.Black: "Black"}

func askedOnBoard(q puzzle.Question) string {
	piece, start := pieceInKey(q.Mover()), coord.Name(q.Start)
	var targets []string
	for _, s := range q.Targets {
		targets = append(targets, coord.Name(s))
	}
	switch board := boardInKey(q.Position.Board); q.Kind.ID {
	case "squares":
		return "What is the marked square called? " + targets[0]
	case "moves":
		return fmt.Sprintf("Which squares can the %s on %s move to?", piece, start)
	case "count":
		return fmt.Sprintf("How many squares can the %s on %s reach%s?", piece, start, board)
	case "distance":
		return fmt.Sprintf("How many moves does the %s need from %s to %s%s?", piece, start, targets[0], board)
	case "route", "tour-d5", "tour-d4", "tour-pawns":
		return fmt.Sprintf("Take the %s from %s to %s in the fewest moves%s.", piece, start, targets[0], board)
	case "stars":
		last := len(targets) - 1
		return fmt.Sprintf("Take the %s from %s to each of the stars on %s and %s, in any order and the fewest moves.",
			piece, start, strings.Join(targets[:last], ", "), targets[last])
	case "fork":
		return fmt.Sprintf("From which empty square does a %s attack both the %s on %s and the %s on %s?", piece,
			pieceInKey(q.Position.Pieces[q.Targets[0]]), targets[0], pieceInKey(q.Position.Pieces[q.Targets[1]]), targets[1])
	}
	// A kind that is added later uses its identity as the key, and needs no sentence here.
	return q.Identity()
}

func pieceInKey(p solver.Piece) string {
	return strings.ToLower(sideInKey[p.Color]) + " " + puzzle.RoleInKey(p.Role)
}

func boardInKey(b solver.Board) string {
	switch files, ranks := b.Area().Size(); {
	case b.Infinite():
		return " on the infinite board"
	case b != solver.StandardBoard():
		return " on the " + humanize.Comma(int64(files)) + "×" + humanize.Comma(int64(ranks)) + " board"
	}
	return ""
}

func askedInGame(q puzzle.Question) string {
	side := sideInKey[q.Side]
	switch q.Kind.ID {
	case "attackers":
		return "Which of " + side + "'s pieces and pawns attack " + coord.Name(q.Targets[0]) + "?"
	case "undefended":
		return "Which of " + side + "'s pieces are undefended?"
	case "pins":
		return "Which of " + side + "'s pieces and pawns are pinned to their king?"
	case "danger":
		return "You are " + side + ". Which of your pieces and pawns are in danger?"
	case "escape":
		return side + " is in check. Find every way out."
	}
	return side + " to move. " + moveAsked(q)
}

func moveAsked(q puzzle.Question) string {
	switch q.Kind.ID {
	case "defend":
		return sideInKey[q.Side.Other()] + " has a threat. Stop it."
	case "endgame":
		role, par := q.Position.Pieces[puzzle.PiecesOf(q.Position.Pieces, q.Side)[1]].Role, fmt.Sprintf(" Par is %d moves.", q.Par)
		if role == solver.Pawn {
			return "Promote the pawn safely." + par
		}
		return "Mate with the " + puzzle.RoleInKey(role) + "." + par
	}
	switch q.Aim.Goal {
	case puzzle.BestLine:
		return "Find the best line."
	case puzzle.BetterMove:
		return "In the game, " + q.Aim.Mistake + " was a mistake. Find a better move."
	case puzzle.Punish:
		return sideInKey[q.Side.Other()] + "'s " + q.Aim.Mistake + " was a mistake. Punish it."
	case puzzle.LessonMove:
		return cmp.Or(lessonsInKeys[q.Aim.Lesson], q.Aim.Lesson)
	}
	// A kind or a theme that is added later uses its identity as the key, and needs no sentence here.
	return cmp.Or(q.StoredTask, sentencesInKeys[strings.TrimSpace(q.Kind.ID+" "+string(q.NamedTheme))], q.Identity())
}

// sentencesInKeys holds the fixed sentences, by the kind's ID and any theme.
var sentencesInKeys = map[string]string{
	"captures":           "Find every capture.",
	"checks":             "Find every check.",
	"win":                "Which capture wins material?",
	"mate":               "Give mate in one.",
	"fork":               "Find the fork.",
	"game":               "Play any move.",
	"tactics":            "Find the winning line.",
	"tactics mate2":      "Give mate in two.",
	"tactics mate3":      "Give mate in three.",
	"tactics fork":       "Win material with a fork.",
	"tactics pin":        "Win material with a pin.",
	"tactics skewer":     "Win material with a skewer.",
	"tactics discovered": "Win material with a discovered attack.",
	"tactics trapped":    "Trap a piece, and win it.",
	"tactics defender":   "Remove a defender, and win material.",
	"tactics promotion":  "Promote a pawn.",
}

var lessonsInKeys = map[string]string{
	"king-pawn":       "Move the pawn in front of your king two squares.",
	"queen-pawn":      "Move the pawn in front of your queen two squares.",
	"knight-out":      "Bring out a knight so that it attacks the pawn on e5.",
	"castle":          "Castle.",
	"castle-long":     "Castle on the queen's side.",
	"castle-allowed":  "Castle, on the only side that is allowed.",
	"promote":         "Make a queen.",
	"promote-capture": "Capture, and make a queen.",
	"promote-fork":    "Promote to the piece that attacks both the king and the queen.",
	"passant-white":   "Take en passant.",
	"passant-black":   "Take en passant.",
	"passant-check":   "You are in check. Take the pawn that gives it.",
	"mate-b7":         "Give mate, and not stalemate.",
	"mate-corner":     "Give mate, and not stalemate.",
	"promote-rook":    "Promote to the strongest piece that does not give stalemate.",
}
