// Package pgfault tells what is wrong with a PostgreSQL URL or server, and whether a retry could
// mend it. Its reasons are for hosts. Each completes a sentence that begins with the database's
// name, and none repeats a value from the URL, because that could be part of a password.
package pgfault

import (
	"cmp"
	"crypto/x509"
	"errors"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/lazy"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// PostgreSQL's SQLSTATE codes.
const (
	protocolViolation     = "08P01"
	unknownStatement      = "26000"
	notAuthorized         = "28000"
	wrongPassword         = "28P01"
	unknownDatabase       = "3D000"
	noSchema              = "3F000"
	insufficientPrivilege = "42501"
	unknownParameter      = "42704"
	duplicateStatement    = "42P05"
)

// These reasons also serve a caller that asks the server about its rights before it writes.
const (
	NoSchema    = "has no schema that this user may keep tables in: create the one that search_path names, or correct search_path"
	NoPrivilege = "does not let that user create, read or change its tables: make the user the database's owner"
)

// lastingFaults gives the reason for each SQLSTATE that no retry will mend.
var lastingFaults = map[string]string{
	notAuthorized:         "does not let that user in: check the user's name and pg_hba.conf",
	wrongPassword:         "does not accept that user and password",
	unknownDatabase:       "does not exist: create the database, or correct its name",
	noSchema:              NoSchema,
	insufficientPrivilege: NoPrivilege,
	unknownStatement:      sharedSessions,
	duplicateStatement:    sharedSessions,
}

// PgBouncer gives all its refusals the same SQLSTATE, whether they are lasting or not. poolerCodes maps the words of the
// lasting ones to the code that PostgreSQL would give.
var poolerCodes = map[string]string{
	"unsupported startup parameter": unknownParameter,
	"authentication failed":         wrongPassword,
	"no such user":                  wrongPassword,
	"no such database":              unknownDatabase,
	"login rejected":                notAuthorized,
	"SSL required":                  notAuthorized,
}

// Lasting returns the reason for an error that no retry will mend. It returns "" for any other error.
func Lasting(config *pgx.ConnConfig, err error) (reason string) {
	if errors.Is(err, errSharedSessions) {
		return sharedSessions
	}
	return cmp.Or(whyRefused(config, err), whyNotTrusted(config, err))
}

// IsDamage reports whether an error shows that stored data is corrupt, or that a table is gone.
func IsDamage(err error) bool {
	const dataCorrupted, indexCorrupted, undefinedTable, undefinedFile = "XX001", "XX002", "42P01", "58P01"
	fault, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains([]string{dataCorrupted, indexCorrupted, undefinedTable, undefinedFile}, fault.Code)
}

func whyRefused(config *pgx.ConnConfig, err error) string {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return ""
	}
	code := refusal.Code
	for words, meant := range poolerCodes {
		if refusal.Code == protocolViolation && strings.Contains(refusal.Message, words) {
			code = meant
		}
	}
	// A missing privilege is about a parameter only if it was reported from guc.c, the server's source file for settings.
	aboutParameter := parameterCodes.MatchString(code) && (code != insufficientPrivilege || refusal.File == "guc.c")
	switch _, connecting := errors.AsType[*pgconn.ConnectError](err); {
	case connecting && aboutParameter && len(config.RuntimeParams) > 0:
		return refusedParameter(config)
	case code == wrongPassword && config.Password == "":
		return "wants a password, and the URL has none: add it, or check that the passfile can be read and has a line for this server and user"
	}
	return lastingFaults[code]
}

// parameterCodes matches the SQLSTATEs for a wrong value, a wrong name, an unsupported feature and a setting that a
// client cannot change.
var parameterCodes = lazy.Compile(`^(?:22|42|0A|55P02)`)

// refusedParameter lists the parameters that were sent to the server. It does not repeat the server's message, which may
// quote a value.
func refusedParameter(config *pgx.ConnConfig) string {
	suspects := slices.Sorted(maps.Keys(config.RuntimeParams))
	reason := "does not accept the URL's parameter " + strings.Join(suspects, " or ") + ": correct it, or remove it"
	if slices.ContainsFunc(suspects, func(name string) bool { return strings.HasSuffix(strings.ToLower(name), "schema") }) {
		reason += ". To choose a schema other than public, write search_path=NAME"
	}
	return reason
}

// whyNotTrusted explains why the server's certificate was rejected. It returns "" if the URL also allows a connection
// without TLS, because then the certificate is not what keeps us out.
func whyNotTrusted(config *pgx.ConnConfig, err error) string {
	if config.TLSConfig == nil || slices.ContainsFunc(config.Fallbacks, func(f *pgconn.FallbackConfig) bool { return f.TLSConfig == nil }) {
		return ""
	}
	switch {
	case errors.As(err, new(x509.UnknownAuthorityError)), errors.As(err, new(x509.SystemRootsError)):
		return "has a certificate from an authority that is not trusted here: set sslrootcert to the path of that authority's certificate"
	case errors.As(err, new(x509.HostnameError)):
		return "has a certificate for another name: put the host name that is on the certificate in the URL"
	case errors.As(err, new(x509.CertificateInvalidError)):
		return "has a certificate that is out of date or not valid: check this machine's clock, and renew the certificate"
	}
	return ""
}
