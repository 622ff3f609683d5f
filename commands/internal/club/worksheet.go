package club

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/play"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/worksheet"
	"boardsight/solver"
)

const maxWorksheetPuzzles = 120

// These are the work of dealing one puzzle and of printing it, in the steps of package effort.
const dealSteps, printSteps = 2000, 1000

// WorksheetCommand defines /worksheet.
func (c *Commands) WorksheetCommand() chat.Command {
	const example = "worksheet fork 6, mate 6"
	return chat.Command{
		Name:    "worksheet",
		Summary: say.Todo("Make a PDF of puzzles to print."),
		Details: say.Todo("Six puzzles to a page, in black and white, with the answers on pages of their own. " +
			"Each sheet is new, and holds up to 120 puzzles. Nothing is stored."),
		Examples: []chat.Example{
			{Line: example, Meaning: say.Todo("two pages, and the answers")},
			{Line: "worksheet 6 routes piece:rook level:1 paper:letter title:Rooks", Meaning: say.Todo("for beginners, on US paper")},
		},
		Options: []chat.Option{
			options.Task(example), options.Piece("worksheet route 6"), options.Level(example, say.Todo("each kind rises from 1 to 3.")),
			options.From("worksheet captures 2"), options.File(),
			options.Title(example, say.Todo("The heading of each page.")),
			{Name: "paper", Choices: []string{"a4", "letter"}, Example: example + " paper:letter", Description: say.Todo("A4, unless you choose otherwise.")},
		},
		Private: true,
		Run:     c.worksheet,
	}
}

func (c *Commands) worksheet(ctx context.Context, req chat.Request) (chat.Reply, error) {
	title, err := options.ReadTitle(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	sheet := worksheet.Sheet{Title: cmp.Or(norm.NFC.String(title), "Board vision"), Letter: req.Text("paper") == "letter", Made: c.Clock.Now()}
	for _, char := range sheet.Title {
		if !worksheet.Printable(char) {
			return chat.Reply{}, req.RefuseTodo(
				"title",
				"I cannot print %s. My font has the Latin, Greek and Cyrillic letters, and no emoji.",
				msg.Quote(string(char)).Todo(),
			)
		}
	}
	tasks, note, err := c.Dealer.ReadTasks(ctx, req, dealing.Limits{Most: maxWorksheetPuzzles, Spare: 1, Brief: true, Unstored: true})
	if err != nil {
		return chat.Reply{}, err
	}
	file, err := heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) (_ []byte, err error) {
		sheet.Puzzles, err = c.dealSheet(ctx, req.Origin, tasks)
		if err == nil {
			// The PDF is made in one turn, so that only one is ever part-made.
			err = effort.Spend(ctx, printSteps*len(sheet.Puzzles))
		}
		if err != nil {
			return nil, err
		}
		return sheet.PDF()
	})
	if err != nil {
		return chat.Reply{}, err
	}
	lines := dealing.TaskLines(tasks)
	if slices.ContainsFunc(sheet.Puzzles, func(p worksheet.Puzzle) bool { return strings.Contains(p.Rule+p.Answer, "□") }) {
		note = say.Todo(note.Todo() + "\nMy font lacks some characters of your comments, and prints □ for them.")
	}
	pages := (len(sheet.Puzzles) + worksheet.PerPage - 1) / worksheet.PerPage
	lines = append(lines, say.Todo("Hand out the first "+strings.TrimPrefix(explain.Counted(pages, "page"), "1 ")+". The answers come after."))
	return chat.Reply{
		Title: say.Todo("Worksheet of " + explain.Counted(len(sheet.Puzzles), "puzzle")), Body: say.Todo(strings.TrimSpace(strings.Join(say.TodoWords(append(lines, note)), "\n"))),
		File: &chat.File{Name: "boardsight-worksheet.pdf", ContentType: "application/pdf", Content: file},
	}, nil
}

func (c *Commands) dealSheet(ctx context.Context, from chat.Origin, tasks []deal.Task) (cells []worksheet.Puzzle, err error) {
	rng := c.Random()
	for _, task := range tasks {
		var seen []string
		for n := range task.Count {
			at := dealing.Rising(task, n)
			at.Seen = seen
			p, err := c.Dealer.ForAll(ctx, from, rng, at)
			if err := cmp.Or(err, effort.Spend(ctx, dealSteps)); err != nil {
				return nil, err
			}
			seen, cells = slices.Insert(seen, 0, p.Fingerprint()), append(cells, onPaper(p))
		}
	}
	return cells, nil
}

// lineCounts matches the arrows of a queen's count, which the font lacks.
var lineCounts = lazy.Compile(` [↑↗→↘↓↙←↖]\x{fe0e}?\d+`)

func onPaper(p puzzle.Puzzle) worksheet.Puzzle {
	p.Lead = rules.Game{} // paper has no highlight for the last move
	prompt, answer := p.Kind.Pose(p.Question), markup.PlainText(strings.Join(say.TodoWords(play.AcceptedAnswers(p).Lines), " "))
	cell := worksheet.Puzzle{Task: prompt.Task.Todo(), Rule: prompt.Rule.Todo(), Diagram: prompt.Diagram, Kind: p.Title().Todo(), Answer: lineCounts.ReplaceAllString(answer, "")}
	if p.Level > 0 {
		cell.Kind += fmt.Sprint(", level ", p.Level)
	}
	if p.Game != nil || p.Piece != 0 {
		cell.ToMove, cell.Diagram.Flip = explain.Side(p.Position.Mover), p.Position.Mover == solver.Black
		cell.Task = strings.TrimPrefix(cell.Task, cell.ToMove+" to move. ")
	}
	if p.Heading+p.Intro != "" {
		cell.Rule = strings.TrimSpace(printable(strings.TrimPrefix(p.Heading+". "+p.Intro, ". ")) + " " + cell.Rule)
	}
	for ply := 1; ply < len(p.Comments); ply++ {
		if p.Comments[ply] != "" {
			cell.Answer += " " + p.Main.Numbered(ply) + ": " + printable(p.Comments[ply])
		}
	}
	if len(p.Position.Obstacles) > 0 {
		cell.Rule = strings.TrimSpace("Nothing can land on bricks, and only a knight can jump them. " + cell.Rule)
	}
	return cell
}

// printable shows where a coach's words had a character that the font lacks.
func printable(text string) string {
	return strings.Map(func(char rune) rune {
		if worksheet.Printable(char) {
			return char
		}
		return '□'
	}, norm.NFC.String(text))
}
