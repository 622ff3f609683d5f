package commands

import (
	"context"

	"boardsight/internal/chat"
)

func (t *trainer) forgetCommand() chat.Command {
	return chat.Command{
		Name:     "forget",
		Summary:  "Delete everything stored about you.",
		Details:  "Boardsight keeps your Discord ID with your answers, points and progress. This deletes them in every server, once you confirm.",
		Examples: []chat.Example{{Line: "forget", Meaning: "asks first, then deletes"}},
		Options:  []chat.Option{confirmOption()},
		Private:  true,
		Run:      t.forget,
	}
}

func (t *trainer) forget(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch {
	case !req.Has("confirm"):
		return chat.Reply{
			Title:   "Delete everything about you?",
			Body:    "Your answers, points, streaks, levels and tours will go, in every server. This cannot be undone.",
			Buttons: confirmButtons("forget"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: "Nothing was deleted", Body: "Your record is as it was."}, nil
	}
	if err := t.store.Forget(ctx, req.User, t.clock.Now()); err != nil {
		return chat.Reply{}, &chat.Error{Cause: chat.Unavailable, Err: err, Message: "I could not delete your record, because my database is not available. Please try again later."}
	}
	return chat.Reply{Title: "Forgotten", Tone: chat.Success, Body: "Nothing is stored about you now. If you practise again, a new record begins."}, nil
}

func confirmOption() chat.Option {
	return chat.Option{Name: "confirm", Kind: chat.Flag, ButtonOnly: true, Description: "The answer to the question."}
}

func confirmButtons(command string) [][]chat.Button {
	return [][]chat.Button{{
		{Label: "Delete it all", Line: command + " confirm:true", Style: chat.Danger},
		{Label: "Keep it", Line: command + " confirm:false"},
	}}
}
