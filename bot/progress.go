package bot

import (
	"net/http"
	"time"

	"boardsight/internal/discord/rest"
)

const (
	progressGap = 2 * time.Second
	// The answer waits behind an edit that shows progress, so that gets one short try.
	progressTime = 2 * time.Second
)

// latestNews holds the last thing that a command has said of its progress.
type latestNews chan string

// replace is for one goroutine, the command's.
func (n latestNews) replace(text string) {
	select {
	case <-n:
	default:
	}
	n <- text
}

// showProgress changes only the caption, which the answer then replaces.
func (x *exchange) showProgress(text string) {
	x.showsProgress = true
	request := editOfCaption(text)
	request.Once, request.Timeout = true, progressTime
	_ = x.webhook(request) // the answer matters, and this does not
}

// clearProgress gives a tapped message its own caption back, when no answer is going to replace it.
func (x *exchange) clearProgress() {
	if x.showsProgress {
		_ = x.webhook(editOfCaption(x.in.Message.Content)) // the reason has been given by now
	}
}

func editOfCaption(text string) rest.Request {
	caption := struct {
		Content         string          `json:"content"`
		AllowedMentions allowedMentions `json:"allowed_mentions"`
	}{text, noMentions()}
	return rest.Request{Name: "edit a response", Method: http.MethodPatch, Path: originalResponse, Body: encode(caption, nil)}
}
