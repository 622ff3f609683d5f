package bot

import (
	"context"
	"io"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
)

// An upload is what Discord says of a file, on a message or in an option.
type upload struct {
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`
}

func (u upload) file(api *rest.Client) chat.Attachment {
	open := func(ctx context.Context) (io.ReadCloser, error) { return api.OpenAttachment(ctx, u.URL) }
	return chat.Attachment{Name: u.Filename, Size: u.Size, Open: open}
}

// attached returns a function that finds a file by its ID. It looks only among the files that Discord sent
// with this interaction, so nothing that a member types can name any other file.
func (in *interaction) attached(api *rest.Client) func(id string) (chat.Attachment, bool) {
	return func(id string) (chat.Attachment, bool) {
		u, found := in.Data.Resolved.Attachments[id]
		return u.file(api), found
	}
}
