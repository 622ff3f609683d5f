package club

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/effort"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/worksheet"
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
			// The work of printing is counted in advance. The PDF is then made without a pause, so that only one is ever unfinished in memory.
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
