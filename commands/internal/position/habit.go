package position

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/chess/outcome"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// practiceFor holds the command that trains a member out of each habit.
var practiceFor = map[outcome.Habit]string{
	outcome.HangsPieces: "drill danger", outcome.IgnoresThreats: "drill defend", outcome.AllowsMates: "drill defend",
	outcome.MissesFreePieces: "drill win", outcome.MissesMates: "drill tactics theme:mate2",
	outcome.OverlooksForks: "drill tactics theme:fork", outcome.OverlooksPins: "drill tactics theme:pin",
	outcome.OverlooksSkewers: "drill tactics theme:skewer", outcome.OverlooksDiscoveries: "drill tactics theme:discovered",
	outcome.NeglectsOpening: "learn start",
}

// recurringHabit names the sort of mistake that a member made in most of their games, with a button to practise it.
// It reads only the reviews that are stored, and says nothing if no sort recurs in those.
func (c *Commands) recurringHabit(ctx context.Context, user string, own []gameView) (say.Message, []chat.Button, error) {
	var reviewed [][]outcome.Reason
	read := make(map[string]bool)
	for _, v := range own {
		game := v.question(user)
		if read[game.ID()] {
			continue // Two games with the same moves share one review.
		}
		read[game.ID()] = true
		kept, err := c.Store.Review(ctx, game)
		if errors.Is(err, store.ErrNotFound) {
			continue
		} else if err != nil {
			return say.Message{}, nil, err
		}
		var reasons []outcome.Reason
		for _, m := range kept.By(v.Game, *v.side) {
			reasons = append(reasons, outcome.WhyWrong(outcome.OfMistake(v.Game, m)))
		}
		reviewed = append(reviewed, reasons)
	}
	habit, inGames := outcome.Recurring(reviewed)
	if habit == outcome.NoHabit {
		return say.Message{}, nil, nil
	}
	practise := chat.Button{Label: msg.HabitPractise(), Line: practiceFor[habit], Style: chat.Primary}
	return msg.HabitInGames(inGames, len(reviewed), explain.Habit(habit)), []chat.Button{practise}, nil
}
