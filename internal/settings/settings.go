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
	"strconv"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/lazy"
	"boardsight/internal/site"
)

// Settings holds checked values. An empty one means the default.
type Settings struct {
	Token, GuildID, APIURL        string
	DatabaseURL                   string
	LichessURL, ChessComURL       string
	Contact                       string
	KeepDays                      int
	BackupDays                    *int
	InteractionsAddr, MetricsAddr string
	LogLevel                      slog.Level
	// Engine is for [engine.Find].
	Engine string
}

var names = []string{
	"DISCORD_TOKEN", "DISCORD_GUILD_ID", "DISCORD_API_URL", "DATABASE_URL", "KEEP_DAYS", "BACKUP_DAYS",
	"LICHESS_URL", "CHESSCOM_URL", "CONTACT", "ENGINE", "INTERACTIONS_ADDR", "METRICS_ADDR", "LOG_LEVEL",
}

const maxDays = 36_500

// Load reads the settings. The environment wins over the file, which need not
// exist. Whatever could be read is returned even with an error. No error or
// warning quotes a value, since a secret may have been pasted on the wrong line.
func Load(file string) (s Settings, warnings []string, err error) {
	saved, err := readFile(file)
	get := func(name string) string {
		return strings.TrimSpace(cmp.Or(unquote(os.Getenv(name)), saved.values[name]))
	}
	s = Settings{
		Token:            bareToken(get("DISCORD_TOKEN")),
		GuildID:          get("DISCORD_GUILD_ID"),
		APIURL:           strings.TrimRight(get("DISCORD_API_URL"), "/"),
		DatabaseURL:      get("DATABASE_URL"),
		LichessURL:       siteURL(get("LICHESS_URL")),
		ChessComURL:      siteURL(get("CHESSCOM_URL")),
		Contact:          get("CONTACT"),
		InteractionsAddr: Address(get("INTERACTIONS_ADDR")),
		MetricsAddr:      Address(get("METRICS_ADDR")),
		Engine:           engineSetting(get("ENGINE")),
	}
	if level := get("LOG_LEVEL"); level != "" && s.LogLevel.UnmarshalText([]byte(level)) != nil {
		err = errors.Join(err, errors.New("LOG_LEVEL must be debug, info, warn or error"))
	}
	if wholeToken.MatchString(s.DatabaseURL) {
		s.DatabaseURL = "" // or it would become the name of a file
		err = errors.Join(err, errors.New("DATABASE_URL holds a bot's token, which belongs in DISCORD_TOKEN"))
	}
	if wholeToken.MatchString(bareToken(s.Contact)) {
		s.Contact = "" // or it would be sent to the chess sites
		err = errors.Join(err, errors.New("CONTACT holds a bot's token, which belongs in DISCORD_TOKEN"))
	}
	if text := get("KEEP_DAYS"); text != "" {
		if days, ok := parseDays(text, 1); ok {
			s.KeepDays = days
		} else {
			err = errors.Join(err, fmt.Errorf("KEEP_DAYS must be a whole number from 1 to %d: leave it empty to keep everything", maxDays))
		}
	}
	if text := get("BACKUP_DAYS"); text != "" {
		if days, ok := parseDays(text, 0); ok {
			s.BackupDays = &days
		} else {
			err = errors.Join(err, fmt.Errorf("BACKUP_DAYS must be a whole number from 0 to %d: leave it empty for the default", maxDays))
		}
	}
	return s, saved.warnings, errors.Join(err, s.check())
}

func parseDays(text string, least int) (int, bool) {
	days, err := strconv.Atoi(text)
	return days, err == nil && least <= days && days <= maxDays
}

var (
	botPrefix  = lazy.Compile(`(?i)^bot\s+`)
	tokenShape = lazy.Compile(`^[\w.=+/-]*$`)
	digits     = lazy.Compile(`^\d+$`)
	// A bot's token is three runs of base64 with dots between.
	wholeToken = lazy.Compile(`^[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}$`)
)

// unquote removes the quotes that Docker passes on from a .env file.
func unquote(value string) string {
	value = strings.TrimSpace(value)
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		return value[1:last]
	}
	return value
}

func bareToken(token string) string {
	return botPrefix.ReplaceAllString(strings.Trim(token, "\"'`“”‘’<> \u200b\ufeff"), "")
}

func siteURL(text string) string {
	if strings.EqualFold(text, site.Off) {
		return site.Off
	}
	return strings.TrimRight(text, "/")
}

func engineSetting(text string) string {
	if strings.EqualFold(strings.ReplaceAll(text, "-", ""), engine.BuiltinName) {
		return engine.BuiltinName
	}
	return text
}

// Address lets a bare port stand for that port on every interface.
func Address(text string) string {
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
	if _, err := strconv.ParseUint(s.GuildID, 10, 63); s.GuildID != "" && err != nil {
		faults = append(faults, errors.New("DISCORD_GUILD_ID must be one ID, all digits: "+
			"turn on Developer Mode in Discord, right-click the server and choose Copy Server ID"))
	}
	if s.APIURL != "" && !isWebAddress(s.APIURL) {
		faults = append(faults, errors.New("DISCORD_API_URL must be an http:// or https:// address: leave it empty for Discord's own"))
	}
	faults = append(faults, checkSite("LICHESS_URL", s.LichessURL, site.Lichess))
	faults = append(faults, checkSite("CHESSCOM_URL", s.ChessComURL, site.ChessCom))
	if s.MetricsAddr != "" && s.MetricsAddr == s.InteractionsAddr && !strings.HasSuffix(s.MetricsAddr, ":0") {
		faults = append(faults, errors.New("METRICS_ADDR and INTERACTIONS_ADDR must have different ports"))
	}
	return errors.Join(append(faults, checkAddress("INTERACTIONS_ADDR", s.InteractionsAddr), checkAddress("METRICS_ADDR", s.MetricsAddr))...)
}

func checkSite(name, value string, s site.Site) error {
	if value != "" && value != site.Off && !isWebAddress(value) {
		return fmt.Errorf("%s must be an http:// or https:// address, or off: leave it empty for %s's own", name, s)
	}
	return nil
}

func checkAddress(name, value string) error {
	_, port, _ := net.SplitHostPort(value)
	if _, err := strconv.ParseUint(port, 10, 16); value != "" && err != nil {
		return fmt.Errorf("%s must be a host and a port up to 65535, such as 127.0.0.1:8080 or :8080", name)
	}
	return nil
}

func isWebAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}
