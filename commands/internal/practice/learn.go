package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/course"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/render"
	"boardsight/solver"
)

// LearnCommand defines /learn.
func (c *Commands) LearnCommand() chat.Command {
	var ids []string
	for _, stage := range course.Stages() {
		ids = append(ids, stage.ID)
	}
	return chat.Command{
		Name:     "learn",
		Summary:  msg.LearnSummary(),
		Details:  msg.LearnDetails(),
		Examples: []chat.Example{{Line: "learn", Meaning: msg.LearnExample()}, {Line: "learn pins", Meaning: msg.LearnStageExample()}},
		Options: []chat.Option{
			{Name: "stage", Choices: ids, Example: "learn pins", Description: msg.LearnStageOption()},
			{Name: "go", Choices: []string{"on", "again"}, ButtonOnly: true, Description: msg.LearnGoOption()},
		},
		Private: true,
		Run:     c.learn,
	}
}

func (c *Commands) learn(ctx context.Context, req chat.Request) (chat.Reply, error) {
	if req.Text("go") == "again" {
		if err := c.Store.RestartStage(ctx, req.User, req.Text("stage")); err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
	}
	record, err := c.Store.Stages(ctx, req.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	stages := course.Stages()
	n := course.Index(req.Text("stage"))
	if n < 0 {
		last, err := c.Store.LastStage(ctx, req.User)
		if err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		n = course.Reached(record, last)
	}
	stage, done := stages[n], record[stages[n].ID].Done
	switch {
	case !req.Has("go"):
		return c.lesson(ctx, stages, n, record)
	case record[stage.ID].Finished(len(stage.Puzzles)):
		return stageResult(stages, n, record), nil
	}
	if open, err := c.openStep(ctx, req.Guild, req.User, stage.ID, done+1); err == nil {
		return c.Player.Resume(ctx, open, req.User)
	} else if !errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	a := newDrill(req, "learn "+stage.ID+" go:on")
	a.Stage, a.Step = stage.ID, done+1
	if a.Puzzle, err = c.dealExercise(ctx, req.User, stage.Puzzles[done]); err != nil {
		return chat.Reply{}, err
	}
	return c.assign(ctx, req, a, say.Message{})
}

func (c *Commands) dealExercise(ctx context.Context, user string, e course.Exercise) (puzzle.Puzzle, error) {
	if e.Fixed != nil {
		return *e.Fixed, nil
	}
	seen, err := c.Store.Seen(ctx, user, e.Kind.ID, dealing.NoRepeatWithin)
	if err != nil {
		return puzzle.Puzzle{}, refusal.CannotSave(err)
	}
	return e.Deal(c.Random(), seen)
}

// openStep returns a puzzle that a member was dealt at a step, and has not finished.
func (c *Commands) openStep(ctx context.Context, guild, user, stage string, step int) (store.Assignment, error) {
	dealt, err := c.Store.DealtAt(ctx, guild, user, stage, step)
	open := slices.IndexFunc(dealt, func(p progress.Played) bool { return !p.Result.Over() })
	if err != nil || open < 0 {
		return store.Assignment{}, cmp.Or(err, store.ErrNotFound)
	}
	return c.Store.Assignment(ctx, guild, dealt[open].ID)
}

// shortestGame is how many moves a member must make before resigning counts as having played a game.
const shortestGame = 15

func tooSoonToResign(turn play.Turn) bool {
	return !turn.Kind.Flow.HasSolution() && turn.Played.Plies() < 2*shortestGame
}

// StageMode is for the puzzles of one stage of the course.
func StageMode() play.Mode {
	stageOf := func(a store.Assignment) course.Stage { return course.Stages()[max(course.Index(a.Stage), 0)] }
	return play.Mode{
		InOrder: true,
		Title: func(a store.Assignment) say.Message {
			if len(stageOf(a).Puzzles) == 1 {
				return stageOf(a).Title
			}
			return msg.LearnPuzzleTitle(stageOf(a).Title, a.Step, len(stageOf(a).Puzzles))
		},
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.StageStep{Step: turn.Step, Steps: len(stageOf(turn.Assignment).Puzzles), NoGivingUp: tooSoonToResign(turn)}
		},
		Forfeit: func(_ context.Context, turn play.Turn, _ progress.Result) (say.Message, error) {
			switch {
			case turn.Kind.Flow.HasSolution():
				return say.Message{}, nil
			case tooSoonToResign(turn):
				return say.Sentences(msg.GiveUpLosesGame(), msg.LearnTooSoon(shortestGame)), nil
			}
			return msg.GiveUpLosesGame(), nil
		},
		After: func(_ context.Context, o play.Outcome, reply *chat.Reply) error {
			if o.Kind.Flow.HasSolution() {
				return nil
			}
			if o.Change.Result.Shown && tooSoonToResign(o.Turn) {
				reply.Buttons[0][0].Label = msg.LearnNewGame()
			}
			if o.Played.Plies() > 0 {
				reply.Buttons[0] = append(reply.Buttons[0], chat.Button{Label: msg.LearnReview(), Line: "debrief " + o.ID})
			}
			return nil
		},
		MayComeBack: func(a store.Assignment, _ progress.Result) bool { return a.Kind.Flow.HasSolution() },
	}
}

// DebriefCommand defines the button that reviews the course's game.
func (c *Commands) DebriefCommand() chat.Command {
	return chat.Command{
		Name: "debrief", Summary: msg.LearnReviewSummary(), ButtonOnly: true, Private: true, Options: []chat.Option{play.PuzzleOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			result, err := c.Store.Result(ctx, req.User, req.Text("puzzle"))
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			game, whole := rules.ReadLine(rules.Start(), result.Line)
			if !whole || game.Plies() == 0 {
				return chat.Reply{}, chat.Refuse(msg.LearnGameGone())
			}
			call, err := c.App.ParseLine(games.Subject{Game: game, Side: new(solver.White)}.Line() + " review:1")
			if err != nil {
				return chat.Reply{}, err
			}
			return call.Run(ctx, req.Origin)
		},
	}
}

func (c *Commands) lesson(ctx context.Context, stages []course.Stage, n int, record map[string]progress.StageRecord) (chat.Reply, error) {
	stage := stages[n]
	call, err := c.App.ParseLine(stage.Picture)
	if err != nil {
		return chat.Reply{}, err
	}
	shown, err := call.Run(ctx, chat.Origin{})
	start := chat.Button{Label: msg.LearnStart(), Line: "learn " + stage.ID + " go:on", Style: chat.Primary}
	switch done := record[stage.ID].Done; {
	case record[stage.ID].Finished(len(stage.Puzzles)):
		start.Label, start.Line = msg.LearnAgain(), "learn "+stage.ID+" go:again"
	case done > 0:
		start.Label = msg.LearnCarryOn(done+1, len(stage.Puzzles))
	}
	footer := msg.LearnPlace(n+1, len(stages))
	if !slices.ContainsFunc(stages, func(s course.Stage) bool { return record[s.ID].Stars == 0 }) {
		footer = msg.LearnPlaceWhenFinished(n+1, len(stages))
	}
	return chat.Reply{
		Title: stage.Title, Body: stage.Lesson, Footer: footer, Picture: shown.Picture,
		Menus: []chat.Menu{stageMenu(stages, record)}, Buttons: [][]chat.Button{{start}},
	}, err
}

func stageMenu(stages []course.Stage, record map[string]progress.StageRecord) chat.Menu {
	menu := chat.Menu{Placeholder: msg.LearnAnotherStage(), Line: "learn stage:"}
	for _, stage := range stages {
		label := say.Join(" ", say.Text(stars(record[stage.ID].Stars)), stage.Title)
		menu.Choices = append(menu.Choices, chat.Choice{Label: label, Value: stage.ID})
	}
	return menu
}

func stars(n int) string {
	return strings.Repeat("★", n) + strings.Repeat("☆", progress.MaxStars-n)
}

func starsPicture(won int) *chat.Picture {
	return &chat.Picture{
		Extension: "png", Alt: msg.LearnStars(won, progress.MaxStars),
		Encode: func(say.Language) []byte { return render.Stars{Won: won, Of: progress.MaxStars}.PNG() },
		Text:   func(say.Language) string { return stars(won) + "\n" },
	}
}

func stageResult(stages []course.Stage, n int, record map[string]progress.StageRecord) chat.Reply {
	r := record[stages[n].ID]
	next, body := chat.Button{Label: msg.LearnMixedDrills(), Line: "drill " + deal.Mixed}, msg.LearnLastStage()
	if n+1 < len(stages) {
		next, body = chat.Button{Label: msg.LearnNextStage(), Line: "learn " + stages[n+1].ID}, msg.LearnNext(stages[n+1].Title)
	}
	next.Style = chat.Primary
	if len(stages[n].Puzzles) > 1 {
		body = say.Lines(msg.LearnResult(r.Clean, r.Done), body)
	}
	return chat.Reply{
		Title: msg.LearnResultTitle(stages[n].Title, stars(r.Award())), Tone: chat.Success,
		Body:    body,
		Picture: starsPicture(r.Award()),
		Menus:   []chat.Menu{stageMenu(stages, record)},
		Buttons: [][]chat.Button{{next, {Label: msg.LearnAgain(), Line: "learn " + stages[n].ID + " go:again"}}},
	}
}
