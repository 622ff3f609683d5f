package commands

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/game"
	"boardsight/internal/progress"
	"boardsight/solver"
)

func taskOption(line string, more ...string) chat.Option {
	return chat.Option{
		Name: "task", Required: true, Example: line, Description: "Which puzzles and how many, such as: fork 5, checks 5",
		Suggest: func(typed string) []string { return chat.WithPrefix(typed, append(dealtKinds(), more...)...) },
	}
}

func levelOption(line, leftOut string) chat.Option {
	return chat.Option{Name: "level", Syntax: chat.Integer, Min: 1, Max: progress.MaxLevel, Example: line + " level:3", Description: "From 1 (easiest) to 5. Left out, " + leftOut}
}

func pieceOption(line string) chat.Option {
	return chat.Option{Name: "piece", Choices: pieceNames(), Example: line + " piece:rook", Description: "The piece to practise with."}
}

func fromOption(line string) chat.Option {
	return chat.Option{
		Name: "from", Syntax: chat.Paste, Example: line + " from:1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5",
		Description: "Take the puzzles from your own games: moves, a PGN, or a link to a Lichess game or study.",
	}
}

func dealtKinds() []string {
	ids := []string{drill.Mixed}
	for _, kind := range drill.Dealt() {
		ids = append(ids, kind.ID)
	}
	return ids
}

// pieceNames is in the order of the roles.
func pieceNames() (names []string) {
	for role := solver.King; role <= solver.Pawn; role++ {
		names = append(names, explain.Role(role))
	}
	return names
}

// roleNamed returns 0 for a word that is no piece's name.
func roleNamed(name string) solver.Role {
	return solver.King + solver.Role(slices.Index(pieceNames(), name))
}

// readSpec reads the options that say what puzzles are wanted.
func readSpec(args chat.Args, kind *drill.Kind) drill.Spec {
	return drill.Spec{
		Kind: kind, Level: args.Int("level"), Piece: roleNamed(args.Text("piece")),
		Ahead: args.Int("ahead"), Blindfold: args.Flag("blindfold"), Own: args.Has("from"),
	}
}

// readTasks reads the option task, with those that bear on it. From own games, each
// task gets up to spare times as many positions as it needs.
func (t *trainer) readTasks(ctx context.Context, req chat.Request, most, spare int) (tasks []drill.Task, note string, err error) {
	tasks, err = drill.ParseTasks(req.Text("task"))
	if err != nil {
		return nil, "", misread(req.Args, "task", err)
	}
	if drill.Total(tasks) > most {
		return nil, "", req.Refuse("task", "%s is past the limit of %d puzzles.", chat.Quote(req.Text("task")), most)
	}
	tasks = merged(tasks)
	aboutPieces := slices.ContainsFunc(tasks, func(task drill.Task) bool { return task.Kind == nil || len(task.Kind.Pieces) > 0 })
	for i, task := range tasks {
		spec := readSpec(req.Args, task.Kind)
		// In "route 5, mate 5", the piece is for the routes.
		if aboutPieces && task.Kind != nil && len(task.Kind.Pieces) == 0 {
			spec.Piece = 0
		}
		if _, option, reason := spec.Suiting(); reason != "" {
			return nil, "", req.Refuse(option, "%s", reason)
		}
		tasks[i].Spec = spec
	}
	if !req.Has("from") {
		return tasks, "", nil
	}
	games, note, err := t.readOwnGames(ctx, req)
	if err == nil {
		tasks, err = inTurn(ctx, t, req.Origin, games.plies > ordinaryPlies, func(context.Context) ([]drill.Task, error) {
			return tasks, t.findPositions(req, tasks, games, spare)
		})
	}
	return tasks, note, err
}

func (t *trainer) findPositions(req chat.Request, tasks []drill.Task, games shelf, spare int) error {
	for i, task := range tasks {
		tasks[i].Positions = task.PositionsIn(t.random(), games.games, spare*task.Count)
		switch found := len(tasks[i].Positions); {
		case found == 0:
			return nothingToSet(req, task.Name(), games, 0)
		case found < task.Count:
			return req.Refuse("from", "I found only %s for `%s` in %s. Ask for fewer, or give more games.", explain.Counted(found, "position"), task.Name(), games)
		}
	}
	return nil
}

// merged adds up the tasks of each kind, at the place of its first.
func merged(tasks []drill.Task) (each []drill.Task) {
	for _, task := range tasks {
		if i := slices.IndexFunc(each, func(other drill.Task) bool { return other.Kind == task.Kind }); i >= 0 {
			each[i].Count += task.Count
		} else {
			each = append(each, task)
		}
	}
	return each
}

// dealTask picks one of the kinds that suit a task. Unless it has positions of its
// own, deal makes the puzzle.
func dealTask(rng *rand.Rand, task drill.Task, seen []string, deal func(drill.Spec) (drill.Puzzle, error)) (drill.Puzzle, error) {
	specs, _, _ := task.Suiting()
	rng.Shuffle(len(specs), func(i, j int) { specs[i], specs[j] = specs[j], specs[i] })
	if task.Own {
		return dealFromPositions(rng, specs, task.Positions, seen)
	}
	return deal(specs[0])
}

// dealNear is dealTask for everybody alike, near a level unless the task has one.
func dealNear(rng *rand.Rand, task drill.Task, seen []string, level int) (drill.Puzzle, error) {
	return dealTask(rng, task, seen, func(spec drill.Spec) (drill.Puzzle, error) { return dealSpec(rng, spec.Near(level), seen) })
}

func dealFromPositions(rng *rand.Rand, specs []drill.Spec, positions, seen []string) (chosen drill.Puzzle, err error) {
	games := make([]game.Game, len(positions))
	for i, fen := range positions {
		games[i], err = game.Read(fen)
		if err != nil {
			return chosen, err
		}
	}
	for _, spec := range specs {
		if p, ok := drill.DealFrom(rng, spec, games, seen); ok {
			chosen = p
			if !slices.Contains(seen, p.Fingerprint()) {
				break
			}
		}
	}
	if chosen.Kind == nil {
		err = fmt.Errorf("none of %d stored positions holds a puzzle", len(positions))
	}
	return chosen, err
}

// describeTask returns "Fork, with the rook, level 2".
func describeTask(task drill.Task) string {
	text := "Mixed"
	if task.Kind != nil {
		text = drill.Question{Kind: task.Kind, Piece: task.Piece}.Title()
	}
	if piece := explain.Role(task.Piece); !strings.Contains(strings.ToLower(text), piece) {
		text += ", with the " + piece
	}
	if task.Level > 0 {
		text += fmt.Sprint(", level ", task.Level)
	}
	return text
}
