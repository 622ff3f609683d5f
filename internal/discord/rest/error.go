package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"boardsight/internal/markup"
)

// Discord's error codes.
const (
	codeUnknownChannel      = 10003
	codeUnknownGuild        = 10004
	CodeUnknownMember       = 10007
	CodeAlreadyAcknowledged = 40060
	codeCloudflare          = 40333
	codeMissingAccess       = 50001
	codeMissingPermissions  = 50013
	codeThreadArchived      = 50083
	codeThreadLocked        = 160005
)

// maxDetails is how much of Discord's account of a bad request is kept.
const maxDetails = 500

// An Error is a failed request. It holds no token.
type Error struct {
	// Status is 0 if there was no response. Code is 0 if the response had none of Discord's error codes.
	Status  int    `json:"-"`
	Code    int    `json:"code"`
	Message string `json:"message"`
	// Details names the fields at fault in a bad request, and why.
	Details    json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"`
	Global     bool            `json:"global"`
	// Doubt is set if this try or an earlier one may have taken effect.
	Doubt bool `json:"-"`

	name string
	// byProxy is set if something in front of Discord answered.
	byProxy bool
	// heldBack is set if the request was never sent, for the sake of a rate limit.
	heldBack bool
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return e.name + ": " + e.Message
	}
	text := fmt.Sprintf("%s: HTTP %d, code %d: %s", e.name, e.Status, e.Code, markup.Clip(e.Message, maxDetails))
	if len(e.Details) > 0 {
		text += ": " + markup.Clip(markup.OneLine(string(e.Details)), maxDetails)
	}
	return text
}

// Failure returns the details of an error from a [Client], or zeros for any other.
func Failure(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{}
}

// Pause is how long Discord asked to be left alone, if it did.
func (e *Error) Pause() time.Duration { return seconds(e.RetryAfter) }

func seconds(n float64) time.Duration { return time.Duration(min(n, 3600) * float64(time.Second)) }

// MayPass reports whether the same request might succeed later.
func (e *Error) MayPass() bool {
	return e.Status == 0 || e.Status == http.StatusRequestTimeout || e.Status == http.StatusTooManyRequests || e.Status >= 500 || e.blocked()
}

// blocked reports a refusal by Cloudflare or a proxy, which says nothing about the request.
func (e *Error) blocked() bool {
	return e.Status == http.StatusForbidden && (e.Code == codeCloudflare || e.byProxy)
}

// NoAccess reports whether the server or the channel is gone or closed to the bot.
func (e *Error) NoAccess() bool {
	return slices.Contains([]int{codeUnknownChannel, codeUnknownGuild, codeMissingAccess, codeMissingPermissions, codeThreadArchived, codeThreadLocked}, e.Code)
}

func responseError(name string, response head, content []byte) *Error {
	e := &Error{name: name, Status: response.status, Doubt: response.status >= 500}
	if json.Unmarshal(content, e) != nil {
		e.Message, e.byProxy = http.StatusText(response.status), true
	}
	if e.RetryAfter == 0 {
		e.RetryAfter, _ = strconv.ParseFloat(response.header.Get("Retry-After"), 64)
	}
	e.Global = e.Global || e.byProxy || response.header.Get("X-RateLimit-Global") != ""
	return e
}

func transportError(name string, err error, connected bool) *Error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return &Error{name: name, Message: err.Error(), Doubt: connected}
}
