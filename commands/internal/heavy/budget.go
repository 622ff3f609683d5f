package heavy

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/effort"
	"boardsight/internal/say/msg"
)

// Budget is how much work one request may do, in the steps of package effort. It takes 10 to 40
// seconds. The longest review fits, even if the built-in search has to do it again.
const Budget = 40_000_000

// ErrOverBudget stops work that has spent all that it may.
var ErrOverBudget = &chat.Error{Cause: chat.GaveUp, Message: msg.HeavyOverBudget()}

// Within holds work to so many steps, or to what is left of the request's budget if that is less.
func Within(ctx context.Context, steps int) context.Context {
	return effort.Limit(ctx, steps, ErrOverBudget)
}

// Budgeted gives each use of a command the [Budget].
func Budgeted(command chat.Command) chat.Command {
	run := command.Run
	command.Run = func(ctx context.Context, req chat.Request) (chat.Reply, error) { return run(Within(ctx, Budget), req) }
	return command
}
