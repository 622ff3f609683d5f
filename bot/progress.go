package bot

import (
	"context"
	"time"

	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
)

const progressGap = 2 * time.Second

// strayChecks are the pauses before each check that no progress edit has landed after the answer.
var strayChecks = []time.Duration{3 * time.Second, 12 * time.Second, 45 * time.Second}

// latestNews holds the last thing that a command has said of its progress.
type latestNews chan say.Message

// replace drops any news that has not been shown. It never blocks, provided that only the command's goroutine calls it.
func (n latestNews) replace(news say.Message) {
	select {
	case <-n:
	default:
	}
	n <- news
}

// showProgress changes only the caption, which the answer then replaces. It waits for Discord's
// response, since an edit that the bot had given up on could still overtake the answer.
func (x *exchange) showProgress(news say.Message) {
	if x.strayProgress != "" {
		return
	}
	x.showsProgress = true
	text := news.In(x.language)
	request := editOfResponse(captionBody(text))
	request.Once = true
	if err := x.webhook(request); rest.Failure(err).Doubt {
		x.strayProgress = text
	}
}

// clearProgress gives a tapped message its own caption back, when no answer is going to replace it.
func (x *exchange) clearProgress() {
	if x.showsProgress {
		_ = x.setCaption(x.in.Message.Content) // A stale caption does little harm.
	}
}

// removeStrayProgress puts the right caption back if a progress edit, to which Discord gave no clear response,
// lands after the answer. It reads the message before it writes, since a later tap may have given it another caption.
func (r *responder) removeStrayProgress(x *exchange) error {
	if x.strayProgress == "" {
		return nil
	}
	for _, pause := range strayChecks {
		stopping := clock.Wait(r.work, r.Clock, pause) != nil
		ctx, cancel := context.WithTimeout(context.Background(), callbackTime)
		shown, err := x.response(ctx)
		cancel()
		if err == nil && shown.Content == x.strayProgress {
			return x.setCaption(x.caption)
		}
		if stopping {
			break
		}
	}
	return nil
}

func (x *exchange) setCaption(text string) error {
	x.caption = text
	return x.webhook(editOfResponse(captionBody(text)))
}
