package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
)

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
		tasks, err = inTurnIf(ctx, t, req.Origin, games.plies > ordinaryPlies, func(context.Context) ([]drill.Task, error) {
			return tasks, t.findPositions(req, tasks, games, spare)
		})
	}
	return tasks, note, err
}

func (t *trainer) findPositions(req chat.Request, tasks []drill.Task, games gameList, spare int) error {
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

func taskLines(tasks []drill.Task) (lines []string) {
	for _, task := range tasks {
		lines = append(lines, fmt.Sprintf("**%d** × %s", task.Count, describeTask(task)))
	}
	return lines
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
