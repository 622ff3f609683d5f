package server

import (
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// BackupsNote tells whoever deletes something how long it lasts in the host's backups.
// days is 0 if the bot makes none. Only a running bot deletes them, so a terminal promises nothing.
func BackupsNote(from chat.Origin, days int) say.Message {
	if days == 0 || from.Discord == nil {
		return msg.ServerAnyBackup()
	}
	return msg.ServerBackupDays(days)
}
