// Package settings reads the program's settings from the environment and from
// a .env file.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"strings"
)

// Settings holds checked values. An empty one means the default.
type Settings struct {
	Token, GuildID, APIURL        string
	DatabaseURL                   string
	InteractionsAddr, MetricsAddr string
	LogLevel                      slog.Level
}

// Load reads the settings. The environment wins over the file, which need not
// exist. Whatever could be read is returned even with an error, and no error
// holds the token.
func Load(file string) (Settings, error) {
	saved, err := readFile(file)
	get := func(name string) string {
		return strings.TrimSpace(cmp.Or(os.Getenv(name), saved[name]))
	}
	s := Settings{
		Token:            bareToken(get("DISCORD_TOKEN")),
		GuildID:          get("DISCORD_GUILD_ID"),
		APIURL:           strings.TrimRight(get("DISCORD_API_URL"), "/"),
		DatabaseURL:      get("DATABASE_URL"),
		InteractionsAddr: address(get("INTERACTIONS_ADDR")),
		MetricsAddr:      address(get("METRICS_ADDR")),
	}
	if level := get("LOG_LEVEL"); level != "" && s.LogLevel.UnmarshalText([]byte(level)) != nil {
		err = errors.Join(err, fmt.Errorf("LOG_LEVEL is %q, but must be debug, info, warn or error", level))
	}
	return s, errors.Join(err, s.check())
}

var (
	botPrefix  = regexp.MustCompile(`(?i)^bot\s+`)
	tokenShape = regexp.MustCompile(`^[\w.=+/-]*$`)
	digits     = regexp.MustCompile(`^\d+$`)
)

func bareToken(token string) string {
	return botPrefix.ReplaceAllString(strings.Trim(token, "\"'`“”‘’<> \u200b\ufeff"), "")
}

// address lets a bare port stand for that port on every interface.
func address(text string) string {
	if digits.MatchString(text) {
		return ":" + text
	}
	return text
}

func (s Settings) check() error {
	var faults []error
	if !tokenShape.MatchString(s.Token) {
		faults = append(faults, errors.New("DISCORD_TOKEN holds a space or another character that no token has: copy it again"))
	}
	if s.GuildID != "" && !digits.MatchString(s.GuildID) {
		faults = append(faults, errors.New("DISCORD_GUILD_ID must be all digits: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID"))
	}
	if u, err := url.Parse(s.APIURL); s.APIURL != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		faults = append(faults, errors.New("DISCORD_API_URL must be an http:// or https:// address: leave it empty for Discord's own"))
	}
	return errors.Join(append(faults, checkAddress("INTERACTIONS_ADDR", s.InteractionsAddr), checkAddress("METRICS_ADDR", s.MetricsAddr))...)
}

func checkAddress(name, value string) error {
	if _, port, err := net.SplitHostPort(value); value != "" && (err != nil || !digits.MatchString(port)) {
		return fmt.Errorf("%s is %q, but must be a host and port, such as 127.0.0.1:8080 or :8080", name, value)
	}
	return nil
}
