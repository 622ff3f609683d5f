package server

import (
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// BackupsNote tells whoever deletes something how long it lasts in the host's backups.
// days is 0 if the bot makes none. Only a running bot deletes them, so a terminal promises nothing.
func BackupsNote(from chat.Origin, days int) say.Message {
	switch {
	case days == 0 || from.Discord == nil:
		return say.Todo("Any backup that the host has made keeps a copy until they delete it.")
	case days == 1:
		return say.Todo("The host's backups keep a copy for up to 1 day.")
	}
	return say.Todo(fmt.Sprintf("The host's backups keep a copy for up to %d days.", days))
}
