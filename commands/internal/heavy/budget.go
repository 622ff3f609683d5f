package heavy

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/effort"
	"boardsight/internal/say/msg"
)

// Budget is how much work one request may do, in the steps of package effort. That much takes 10 to 40 seconds. The
// longest review fits, even if the program fails and the built-in search has to start it again.
const Budget = 40_000_000

// ErrOverBudget is the error of work that has spent its budget.
var ErrOverBudget = &chat.Error{Cause: chat.GaveUp, Message: msg.HeavyOverBudget()}

// Within limits work to the given number of steps, or to what is left of the request's budget if that is less.
func Within(ctx context.Context, steps int) context.Context {
	return effort.Limit(ctx, steps, ErrOverBudget)
}

// Budgeted gives each use of a command the [Budget].
func Budgeted(command chat.Command) chat.Command {
	run := command.Run
	command.Run = func(ctx context.Context, req chat.Request) (chat.Reply, error) { return run(Within(ctx, Budget), req) }
	return command
}
