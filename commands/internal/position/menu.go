package position

import (
	"context"
	"strconv"

	"boardsight/commands/internal/games"
	"boardsight/internal/chat"
)

// gameMenu is left out if there is no choice, or the games cannot be stored.
func (c *Commands) gameMenu(ctx context.Context, req chat.Request, l games.List, chosen int) []chat.Menu {
	if len(l.Choices) < 2 {
		return nil
	}
	start, ok := c.Saved.ButtonStart(ctx, req, "position "+l.Text, len(" game:25"))
	if !ok {
		return nil
	}
	return []chat.Menu{{Placeholder: "Another game…", Line: start + " game:", Choices: l.Choices, Chosen: strconv.Itoa(chosen)}}
}
