package club

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/play"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/lazy"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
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
	const example = "worksheet tactics fork 6, mate in one 6"
	return chat.Command{
		Name:    "worksheet",
		Summary: msg.WorksheetSummary(),
		Details: msg.WorksheetDetails(),
		Examples: []chat.Example{
			{Line: example, Meaning: msg.WorksheetExampleTwoPages()},
			{Line: "worksheet 6 routes piece:rook level:1 paper:letter title:Rooks", Meaning: msg.WorksheetExampleBeginners()},
		},
		Options: []chat.Option{
			options.Task(example, c.Dealer.Themes), options.Piece("worksheet route 6"), options.Level(example, msg.WorksheetLevelLeftOut()),
			options.From("worksheet captures 2"), options.File(),
			options.Title(example, msg.WorksheetTitleOption()),
			{Name: "paper", Choices: []string{"a4", "letter"}, Example: example + " paper:letter", Description: msg.WorksheetPaperOption()},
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
	title = norm.NFC.String(title)
	for _, char := range title {
		if !worksheet.Printable(char) {
			return chat.Reply{}, req.Refuse("title", msg.WorksheetCannotPrint(string(char)))
		}
	}
	// A coach prints for the class, but types the task in their own language.
	language := req.Language
	if req.Coach {
		language = req.ClubLanguage
	}
	sheet := worksheet.Sheet{
		Language: language, Title: say.Text(title).Or(msg.WorksheetPageDefaultTitle()).In(language),
		Letter: req.Text("paper") == "letter", Made: c.Clock.Now(),
	}
	tasks, note, err := c.Dealer.ReadTasks(ctx, req, dealing.Limits{Most: maxWorksheetPuzzles, Spare: 1, Brief: true, Unstored: true})
	if err != nil {
		return chat.Reply{}, err
	}
	file, err := heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) (_ []byte, err error) {
		sheet.Puzzles, err = c.dealSheet(ctx, req.Origin, tasks, language)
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
	if slices.ContainsFunc(sheet.Puzzles, func(p worksheet.Puzzle) bool { return strings.Contains(p.Rule+p.Answer, "□") }) {
		note = say.Lines(note, msg.WorksheetLacksCharacters())
	}
	pages := (len(sheet.Puzzles) + worksheet.PerPage - 1) / worksheet.PerPage
	return chat.Reply{
		Title: msg.WorksheetTitle(len(sheet.Puzzles)), Body: say.Lines(append(dealing.TaskLines(tasks), msg.WorksheetHandOut(pages), note)...),
		File: &chat.File{Name: "boardsight-worksheet.pdf", ContentType: "application/pdf", Content: file},
	}, nil
}

// dealSheet deals the puzzles of the tasks, and words them for printing in the given language.
func (c *Commands) dealSheet(ctx context.Context, from chat.Origin, tasks []deal.Task, l say.Language) (cells []worksheet.Puzzle, err error) {
	rng, offline := c.Random(), false
	// An imported puzzle may have the themes of two tasks, so it is avoided on the whole sheet.
	var imported []string
	for _, task := range tasks {
		seen := slices.Clone(imported)
		for n := range task.Count {
			at := dealing.Rising(task, n)
			at.Seen, at.Offline = seen, offline
			p, err := c.Dealer.ForAll(ctx, from, rng, at)
			// A sheet is not stored, so the bank can fill it while the database is down.
			if err != nil && chat.Explain(err).Cause == chat.Unavailable && !kinds.NeedsImport(task.Theme) {
				at.Offline, offline = true, true
				p, err = c.Dealer.ForAll(ctx, from, rng, at)
			}
			if err := cmp.Or(err, dealing.CheckTheme(task.Spec, p), effort.Spend(ctx, dealSteps)); err != nil {
				return nil, err
			}
			seen, cells = slices.Insert(seen, 0, p.Fingerprint()), append(cells, onPaper(p, l))
			if p.LichessID != "" {
				imported = append(imported, p.Fingerprint())
			}
		}
	}
	return cells, nil
}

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
