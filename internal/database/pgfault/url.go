package pgfault

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/lazy"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// ExampleURL shows a host how to write the URL.
	ExampleURL = "postgres://user:password@host:5432/database"
	howToWrite = "write it as " + ExampleURL + ", with any @, / or % in the password as %40, %2F or %25"
)

// strayPassword matches the signs that a password with an unescaped @ or / has spilt into another part of the URL. Error
// messages would quote that part.
var strayPassword = lazy.Compile(`(?i)@|password\s*=`)

// ReadURL returns the configuration that a URL describes, or else the reason why it cannot be read. The reason quotes
// nothing, because any part of a mistyped URL may hold the password.
func ReadURL(url string) (config *pgx.ConnConfig, reason string) {
	config, err := pgx.ParseConfig(url)
	switch {
	case err != nil:
		return nil, "cannot be read (" + complaintOf(err) + "): " + howToWrite + ". Check its parameters, and any PG… variables in the environment"
	case slices.ContainsFunc(quotedParts(config), strayPassword.MatchString):
		return nil, "cannot be read: " + howToWrite
	}
	return config, ""
}

func quotedParts(config *pgx.ConnConfig) []string {
	parts := slices.AppendSeq([]string{config.Host, config.Database}, maps.Keys(config.RuntimeParams))
	if config.Database == "" {
		// A ? in the password has turned the rest of the URL into parameters.
		parts = slices.AppendSeq(parts, maps.Values(config.RuntimeParams))
	}
	for _, fallback := range config.Fallbacks {
		parts = append(parts, fallback.Host)
	}
	return parts
}

// complaintOf returns the driver's own message, without anything that it repeats from the URL.
// The driver puts such text after a colon or in quotes, so the message is cut at the first of those.
func complaintOf(err error) string {
	parsing, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return "the driver refuses it"
	}
	bare := *parsing
	bare.ConnString = ""
	_, complaint, _ := strings.Cut(bare.Error(), ": ")
	if end := strings.IndexAny(complaint, `:")`); end >= 0 {
		complaint = complaint[:end]
	}
	complaint = strings.ReplaceAll(strings.TrimSpace(complaint), " (", ": ")
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		complaint += ": " + file.Err.Error()
	}
	return complaint
}
