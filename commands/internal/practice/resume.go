package practice

import (
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/play"
	"boardsight/internal/chat"
	"boardsight/internal/course"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// An Activity is something that a member can carry on with, and the line that does so.
type Activity struct {
	Name say.Message
	Line string
}

// LastActivity returns what a member was practising last. Its Line is empty if they have not practised.
func (c *Commands) LastActivity(ctx context.Context, from chat.Origin) (Activity, error) {
	a, err := c.Store.LatestDrill(ctx, from.Guild, from.User)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return Activity{}, nil
	case err != nil:
		return Activity{}, err
	case a.Stage != "":
		return c.placeInCourse(ctx, from.User, a.Stage)
	}
	result, err := c.Store.Result(ctx, from.User, a.ID)
	if !result.Over() && a.Kind.Tour == nil {
		return Activity{a.Question.Title(), "tap " + a.ID}, err
	}
	// The next puzzle of a mix, or of the mistakes, may be of any kind.
	next := Activity{a.Question.Title(), play.NextButton(a, chat.Plain).Line}
	if call, err := c.App.ParseLine(next.Line); err != nil || !call.Args.Has("kind") || call.Args.Text("kind") != a.Kind.ID {
		next.Name = msg.HomeYourPuzzles()
	}
	return next, err
}

// placeInCourse leads to the next puzzle of a stage that is begun, to the next lesson, or past the course if that is finished.
func (c *Commands) placeInCourse(ctx context.Context, user, lastPlayed string) (Activity, error) {
	record, err := c.Store.Stages(ctx, user)
	stages := course.Stages()
	switch stage := stages[course.Reached(record, lastPlayed)]; {
	case stage.ID == lastPlayed && !record[stage.ID].Finished(len(stage.Puzzles)):
		return Activity{stage.Title, "learn " + stage.ID + " go:on"}, err
	case slices.ContainsFunc(stages, func(s course.Stage) bool { return record[s.ID].Stars == 0 }):
		return Activity{stage.Title, "learn " + stage.ID}, err
	}
	return Activity{msg.HomeYourPuzzles(), "drill " + deal.Mixed}, err
}
