package dealing

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// ReadSpec reads the options that say what puzzles are wanted.
func (d *Dealer) ReadSpec(ctx context.Context, req chat.Request, kind *puzzle.Kind) (deal.Spec, error) {
	args := req.Args
	spec := specOf(args, kind)
	if !args.Has("theme") {
		return spec, nil
	}
	typed, known := args.Text("theme"), false
	if spec.Theme, known = deal.ThemeNamedIn(req.Language, typed); !known {
		var guesses []chat.Guess
		names := kinds.ThemeNames(d.Themes())
		if near, ok := chat.Closest(typed, names); ok {
			guesses = []chat.Guess{{Typed: typed, Meant: near}}
		}
		return spec, args.Refuse("theme", msg.TaskUnknownTheme(typed, msg.CodeList(names...)), guesses...)
	}
	return spec, d.checkImported(ctx, args, "theme", spec.Theme)
}

// specOf reads those options but for the theme, which a task has in its own words.
func specOf(args chat.Args, kind *puzzle.Kind) deal.Spec {
	return deal.Spec{
		Kind: kind, Level: args.Int("level"), Piece: options.RoleNamed(args.Text("piece")),
		Ahead: args.Int("ahead"), Blindfold: args.Flag("blindfold"), Own: options.HasSource(args),
	}
}

// Limits says what a homework or a worksheet can hold.
type Limits struct {
	Most int
	// Spare is how many positions a task takes from the games for each puzzle that it asks for.
	Spare int
	// Brief is set if each puzzle must take few moves.
	Brief bool
	// Personal is set if each puzzle is dealt for whoever is solving, and so may come from their own games.
	Personal bool
	// Unstored is set if the puzzles go only to whoever asked, and nothing of them is stored.
	Unstored bool
}

// ReadTasks reads the task option, and the other options that apply to its puzzles. Only the coach may be shown the note.
func (d *Dealer) ReadTasks(ctx context.Context, req chat.Request, limits Limits) (tasks []deal.Task, note say.Message, err error) {
	tasks, err = deal.ParseTasksIn(req.Language, req.Text("task"), d.Themes)
	if err != nil {
		return nil, say.Message{}, refusal.Misread(req.Args, "task", err)
	}
	if deal.Total(tasks) > limits.Most {
		return nil, say.Message{}, req.Refuse("task", msg.TaskPastLimit(req.Text("task"), limits.Most))
	}
	aboutPieces := slices.ContainsFunc(tasks, func(task deal.Task) bool { return task.Kind == nil || len(task.Kind.Pieces) > 0 })
	for i, task := range tasks {
		spec := specOf(req.Args, task.Kind)
		spec.Theme, spec.Brief = task.Theme, limits.Brief
		// In "route 5, mate 5", the piece is for the routes.
		if aboutPieces && task.Kind != nil && len(task.Kind.Pieces) == 0 {
			spec.Piece = 0
		}
		if _, option, reason := spec.Suiting(); !reason.IsZero() {
			if !req.Declares(option) {
				option = "task"
			}
			return nil, say.Message{}, req.Refuse(option, reason)
		}
		if err := d.checkImported(ctx, req.Args, "task", spec.Theme); err != nil {
			return nil, say.Message{}, err
		}
		tasks[i].Spec, tasks[i].FromAccount = spec, games.WantsOwn(req.Args)
	}
	switch {
	case !options.HasSource(req.Args):
		return tasks, forkNote(tasks), nil
	case games.WantsOwn(req.Args) && !limits.Personal:
		return nil, say.Message{}, req.Refuse("from", msg.DealingOwnNeedsSolver())
	case games.WantsOwn(req.Args) && !req.Has("file"):
		return tasks, msg.DealingOwnFallsBack(), nil
	}
	source, err := d.Games.ReadSource(ctx, req, slices.ContainsFunc(tasks, func(task deal.Task) bool { return task.Kind == kinds.Tactics }))
	if err == nil && source.FromAccount && !limits.Unstored {
		return nil, say.Message{}, req.Refuse(options.SourceName(req.Args), msg.DealingAccountIsPrivate())
	}
	source.Unstored = limits.Unstored
	notes := []say.Message{source.Note}
	for i := 0; i < len(tasks) && err == nil; i++ {
		var remarks []say.Message
		if task := &tasks[i]; task.Kind == kinds.Tactics {
			remarks, err = d.findTactics(ctx, req, task, source, limits.Most-deal.Total(tasks)+task.Count)
		} else {
			task.Positions, err = d.findPositions(ctx, req, *task, source, limits.Spare)
		}
		notes = append(notes, remarks...)
	}
	return tasks, say.Lines(notes...), err
}

// ReadAllGiven makes a task of every puzzle that suits a spec in the option from or file, up to a number. Only the coach may be shown the note.
func (d *Dealer) ReadAllGiven(ctx context.Context, req chat.Request, spec deal.Spec, most int) (task deal.Task, note say.Message, err error) {
	if games.WantsOwn(req.Args) {
		return task, note, req.Refuse("from", msg.DealingOwnNeedsSolver())
	}
	source, err := d.Games.ReadSource(ctx, req, spec.Kind == kinds.Tactics)
	if err != nil {
		return task, note, err
	}
	if source.FromAccount {
		return task, note, req.Refuse(options.SourceName(req.Args), msg.DealingAccountIsPrivate())
	}
	task = deal.Task{Spec: spec, Count: most, Uncounted: true}
	var remarks []say.Message
	if spec.Kind == kinds.Tactics {
		remarks, err = d.findTactics(ctx, req, &task, source, most)
	} else {
		task.Count = 1 // one position is enough, and the others are spare
		task.Positions, err = d.findPositions(ctx, req, task, source, most)
		task.Count = len(task.Positions)
	}
	return task, say.Lines(source.Note, say.Lines(remarks...)), err
}

// forkNote tells a coach who typed "fork" that this is the kind, since they may have meant the theme of that name.
func forkNote(tasks []deal.Task) say.Message {
	for _, task := range tasks {
		if task.Kind != nil && task.Kind.PlacesPiece && task.Piece == 0 && task.Ahead == 0 && task.Level < task.Kind.FirstGameLevel {
			return msg.DealingForkIsPlaced()
		}
	}
	return say.Message{}
}

func (d *Dealer) findPositions(ctx context.Context, req chat.Request, task deal.Task, source games.Source, spare int) ([]string, error) {
	return heavy.Do(ctx, d.Heavy, req.Origin, func(ctx context.Context) ([]string, error) {
		positions, err := task.PositionsIn(ctx, d.Random(), source.Games, spare*task.Count)
		switch stopped := errors.Is(err, heavy.ErrOverBudget); {
		case err != nil && !stopped:
			return nil, err
		case len(positions) >= task.Count:
			// There are enough positions. If the budget ran out, only some spare ones are missing.
			return positions, nil
		case stopped:
			return nil, stoppedAt(task, len(positions))
		case len(positions) == 0:
			return nil, d.NoPuzzleOf(ctx, req, task.Name(), source, task.Ahead)
		default:
			return nil, tooFew(req, task, len(positions), source)
		}
	})
}

// stoppedAt tells a coach how many puzzles the budget was enough for.
func stoppedAt(task deal.Task, found int) error {
	if found == 0 {
		return heavy.ErrOverBudget
	}
	return &chat.Error{Cause: chat.GaveUp, Message: msg.DealingStopped(found, task.Name())}
}

func tooFew(req chat.Request, task deal.Task, found int, source games.Source) error {
	return req.Refuse(options.SourceName(req.Args), msg.DealingTooFew(found, task.Name(), source.Name()))
}

// TaskLines describes tasks in a message, one to a line.
func TaskLines(tasks []deal.Task) (lines []say.Message) {
	for _, task := range tasks {
		lines = append(lines, msg.TaskLine(task.Count, DescribeTask(task)))
	}
	return lines
}

// DescribeTask returns "Fork, with the rook, level 2".
func DescribeTask(task deal.Task) say.Message {
	// If a kind takes a piece and has a more exact title, that title names the piece, as in "Rook route".
	namesPiece := task.Kind != nil && task.Kind.TitleOf != nil && len(task.Kind.Pieces) > 0
	labels := []say.Message{task.Title()}
	if task.Piece != 0 && !namesPiece {
		labels = append(labels, msg.TaskWithPiece(task.Piece))
	}
	if task.Level > 0 {
		labels = append(labels, msg.TaskLevel(task.Level))
	}
	if task.Ahead > 0 {
		labels = append(labels, msg.TaskAhead(task.Ahead))
	}
	if task.Blindfold {
		labels = append(labels, msg.TaskBlindfold())
	}
	return say.Join(", ", labels...)
}
