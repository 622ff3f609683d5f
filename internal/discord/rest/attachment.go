package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

const downloadTimeout = 20 * time.Second

var errForeignHost = errors.New("an attachment is not on one of Discord's hosts")

// OpenAttachment fetches a file only from Discord's own hosts, follows no
// redirect and sends no token. The caller limits how much it reads.
func (c *Client) OpenAttachment(ctx context.Context, link string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil || !c.isOnDiscord(request.URL) {
		return nil, errForeignHost
	}
	request.Header.Set("User-Agent", userAgent)
	client := http.Client{
		Transport: c.http.Transport, Timeout: downloadTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, transportError("get an attachment", err, false)
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("get an attachment: HTTP %d", response.StatusCode), response.Body.Close())
	}
	return response.Body, nil
}

// isOnDiscord reports whether a link leads to one of Discord's file hosts, or to the API's host, which may be a stand-in.
func (c *Client) isOnDiscord(link *url.URL) bool {
	if link.Scheme == "https" && (link.Host == "cdn.discordapp.com" || link.Host == "media.discordapp.net") {
		return true
	}
	api, err := url.Parse(c.config.URL)
	return err == nil && link.Scheme == api.Scheme && link.Host == api.Host
}
