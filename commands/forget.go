package commands

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/store"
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
			Title: "Delete everything about you?",
			Body: "Your answers, points, streaks, levels, tours, homework and races will go, in every server. " +
				"You would start again as a newcomer. This cannot be undone.",
			Buttons: confirmButtons("forget"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: "Nothing was deleted", Body: "Your record is as it was."}, nil
	}
	if err := t.store.Forget(ctx, req.User); err != nil {
		return chat.Reply{}, notDeleted(err)
	}
	if req.Discord != nil {
		req.Discord.Forget(req.User)
	}
	return chat.Reply{Title: "Forgotten", Tone: chat.Success, Body: "Nothing is stored about you now. If you practise again, a new record begins."}, nil
}

// notDeleted says what became of an erasure that failed.
func notDeleted(err error) error {
	message := "I could not delete anything, because my database is not available. Please try again later."
	if errors.Is(err, store.ErrUnfinished) {
		message = "I have begun to delete it, but my database is not available just now. I will finish by myself when it is back."
	}
	return &chat.Error{Cause: chat.Unavailable, Err: err, Message: message}
}

func confirmOption() chat.Option {
	return chat.Option{Name: "confirm", Syntax: chat.Flag, ButtonOnly: true, Description: "The answer to the question."}
}

func confirmButtons(command string) [][]chat.Button {
	return [][]chat.Button{{
		{Label: "Delete it all", Line: command + " confirm:true", Style: chat.Danger},
		{Label: "Keep it", Line: command + " confirm:false"},
	}}
}
