package club

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"boardsight/commands/internal/play"
	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/worksheet"
	"boardsight/solver"
)

// lineCounts matches the arrows of a queen's count, which the font lacks.
var lineCounts = lazy.Compile(` [↑↗→↘↓↙←↖]\x{fe0e}?\d+`)

// onPaper words a puzzle and its answer as plain text to print.
func onPaper(p puzzle.Puzzle, l say.Language) worksheet.Puzzle {
	p.Lead = rules.Game{} // paper has no highlight for the last move
	prompt, kind := p.Kind.Pose(p.Question), p.Title()
	if p.Level > 0 {
		kind = msg.WorksheetPageKindAndLevel(kind, p.Level)
	}
	var bricks say.Message
	if len(p.Position.Obstacles) > 0 {
		bricks = msg.WorksheetPageBricks()
	}
	intro := say.Text(printable(introduction(p)))
	answer := markup.PlainText(say.Join(" ", play.AcceptedAnswers(p).Lines...).In(l))
	cell := worksheet.Puzzle{
		// The side to move is shown beside the board, so the task need not repeat it.
		Task: prompt.WithoutTurn.Or(prompt.Task).In(l), Rule: strings.TrimSpace(say.Sentences(bricks, intro, prompt.Rule, prompt.FinePrint).In(l)), Diagram: prompt.Diagram,
		Kind: kind.In(l), Answer: lineCounts.ReplaceAllString(answer, ""),
	}
	if p.Game != nil || p.Piece != 0 {
		cell.ToMove, cell.Diagram.Flip = new(p.Position.Mover), p.Position.Mover == solver.Black
	}
	for ply := 1; ply < len(p.Comments); ply++ {
		if p.Comments[ply] != "" {
			cell.Answer += " " + msg.WorksheetPageComment(p.Main.Numbered(ply), printable(p.Comments[ply])).In(l)
		}
	}
	return cell
}

// introduction joins the title and the opening words that the puzzle's writer gave it. Either may be empty.
func introduction(p puzzle.Puzzle) string {
	heading := p.Heading
	if last, _ := utf8.DecodeLastRuneInString(heading); heading != "" && !strings.ContainsRune(".!?:…", last) {
		heading += "."
	}
	return strings.TrimSpace(heading + " " + p.Intro)
}

// printable replaces each character that the font lacks with a box.
func printable(text string) string {
	return strings.Map(func(char rune) rune {
		if worksheet.Printable(char) {
			return char
		}
		return '□'
	}, norm.NFC.String(text))
}
