package store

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
	postgresExample = "postgres://user:password@host:5432/database"
	malformedURL    = "cannot be read: write it as " + postgresExample + ", with any @, / or % in the password as %40, %2F or %25"
)

// strayPassword matches where a password with an unescaped @ or / has spilt
// into another part of the URL, which errors would then quote.
var strayPassword = lazy.Compile(`(?i)@|password\s*=`)

// readPostgresURL gives a configuration, or the reason why there is none. The
// reason quotes nothing, since any part of a mistyped URL may hold the password.
func readPostgresURL(url string) (config *pgx.ConnConfig, reason string) {
	config, err := pgx.ParseConfig(url)
	switch {
	case err != nil:
		return nil, whyUnreadable(url, err)
	case slices.ContainsFunc(quotedParts(config), strayPassword.MatchString):
		return nil, malformedURL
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

// parameterFaults go by the parser's words, since its errors have no types. The first that fits is the one.
var parameterFaults = []struct {
	words         *lazy.Regexp
	fault, remedy string
}{
	{lazy.Compile(`^failed to read service`), "a service that cannot be looked up", "correct service and servicefile"},
	{lazy.Compile(`^invalid connect_timeout`), "a wrong connect_timeout", "write a whole number of seconds"},
	{lazy.Compile(`\(sslmode is invalid`), "a wrong sslmode", "write disable, allow, prefer, require, verify-ca or verify-full"},
	{lazy.Compile(`\(unable to (read|add) CA`), "an sslrootcert that cannot be read", "give the whole path of a PEM certificate"},
	{lazy.Compile(`\(both "sslcert"`), "only one of sslcert and sslkey", "give both or neither"},
	{lazy.Compile(`\(unable to (find sslpassword|decrypt)`), "an sslkey that cannot be decrypted", "correct sslpassword"},
	{lazy.Compile(`\(\w+ to \w+ sslkey`), "an sslkey that cannot be read", "give the whole path of a PEM key"},
	{lazy.Compile(`\(unable to read cert`), "an sslcert that cannot be read", "give the whole path of a PEM certificate"},
	{lazy.Compile(`\(unable to load cert`), "an sslcert and an sslkey that are no pair", "give a PEM certificate and its own key"},
}

// namedParameter finds the parameter in the parser's other complaints, ahead of any value that they quote.
var namedParameter = lazy.Compile(`^(?:(?:invalid|unknown|cannot parse) )?([a-z]+_[a-z_]+|ssl[a-z]+)\b`)

func whyUnreadable(url string, err error) string {
	const elsewhere = ". Check any PG… variables in the environment too"
	complaint := complaintOf(err)
	for _, f := range parameterFaults {
		if !f.words.MatchString(complaint) {
			continue
		}
		if file, ok := errors.AsType[*fs.PathError](err); ok {
			f.fault += " (" + file.Err.Error() + ")"
		}
		return "has " + f.fault + ": " + f.remedy + elsewhere
	}
	if match := namedParameter.FindStringSubmatch(complaint); match != nil {
		return "has a wrong " + match[1] + ": correct its value, or remove it" + elsewhere
	}
	if address, parameters, _ := strings.Cut(url, "?"); !strings.Contains(parameters, "@") {
		if _, err := pgx.ParseConfig(address); err == nil {
			return "has parameters that cannot be read: after one ?, write each as name=value, with & between them and any % as %25"
		}
	}
	return malformedURL
}

// complaintOf is the parser's message without the URL at its start. It may still quote a value.
func complaintOf(err error) string {
	parsing, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return ""
	}
	bare := *parsing
	bare.ConnString = ""
	_, complaint, _ := strings.Cut(bare.Error(), ": ")
	return complaint
}
