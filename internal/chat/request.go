package chat

import (
	"context"
	"time"

	"boardsight/internal/say"
)

// A Request is a call and where it came from.
type Request struct {
	Args
	Origin
}

// An Origin says who is asking, and where.
type Origin struct {
	User string
	// Language is the one in which they will read the reply. Commands need it only to make files and
	// to read what was typed, since messages are put into words later.
	Language say.Language
	// TypedIn is the language in whose letters the command's moves may be written. It is Language if they typed the
	// command. It is English if they tapped a button, since the bot wrote that button's line.
	TypedIn say.Language
	// AppLanguage is that of their Discord app, and ClubLanguage is for what the whole class reads.
	AppLanguage, ClubLanguage say.Language
	// Guild is empty outside servers that have added the app.
	Guild, Channel string
	// Coach is set for a member with Manage Server, or one whom the server has
	// allowed this command.
	Coach bool
	// Allowed asks whether the server has allowed the member some other command. It
	// is nil outside Discord's servers.
	Allowed func(ctx context.Context, command string) (bool, error)
	// Roles holds the IDs of the member's roles.
	Roles []string
	// Bots holds the IDs of any bots among the members whom they named or picked.
	Bots []string
	// Sent is when they asked, on Discord's clock. It is zero in a terminal.
	Sent time.Time
	// Post is the ID of the public message whose button was tapped, if one was.
	Post string
	// Access holds what Discord said, unasked, about Channel and any channel named
	// in an option, by ID.
	Access map[string]ChannelAccess
	// Discord is nil in a terminal.
	Discord Discord
	// Attached finds the file that an Upload option's value stands for. Commands use [Request.Attachment].
	Attached func(value string) (Attachment, bool)
	// Progress takes news of slow work, and never blocks. Commands use [Origin.Tell].
	Progress func(text say.Message)
	// Target is the message on which a command for messages was used.
	Target Message
}

// InDiscordServer is false in a direct message and in a terminal.
func (o Origin) InDiscordServer() bool { return o.Guild != "" && o.Discord != nil }

// Tell shows how slow work is going, if there is a place for that and the asker has had to wait.
func (o Origin) Tell(progress say.Message) {
	if o.Progress != nil {
		o.Progress(progress)
	}
}

// A Message is what somebody posted.
type Message struct {
	// Texts begins with the message's own text. The texts that it forwards or embeds follow.
	Texts       []string
	Attachments []Attachment
}
