package cli

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"boardsight/internal/say/msg"
)

// checkHealth asks a running bot for /healthz. It is for Docker, whose image has no other way to ask.
func checkHealth(ctx context.Context, address string, args []string) error {
	if len(args) > 0 || address == "" {
		return refuse("`health` takes nothing after it, and needs the bot's METRICS_ADDR or `--metrics`.")
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return refuse("%s is not a host and a port, such as 127.0.0.1:9090.", msg.Quote(address).English())
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	// A transport of its own uses no proxy.
	response, err := new(http.Transport).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	status, err := io.ReadAll(io.LimitReader(response.Body, 200))
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("the bot is not healthy: %s", strings.TrimSpace(string(status)))
	}
	fmt.Print(string(status))
	return nil
}
