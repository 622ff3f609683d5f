package pgfault

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func expectUnreadable(t *testing.T, url, pattern string) {
	t.Helper()
	if config, reason := ReadURL(url); config != nil || !regexp.MustCompile(pattern).MatchString(reason) || strings.Contains(reason, "hunter2") {
		t.Errorf("%s: got %q, want %q and no password", url, reason, pattern)
	}
}

func TestAURLThatCannotBeReadGetsTheDriversReasonWithoutItsValues(t *testing.T) {
	junk := filepath.Join(t.TempDir(), "junk")
	if err := os.WriteFile(junk, []byte("hunter2"), 0o600); err != nil {
		t.Fatal(err)
	}
	const url = "postgres://u:hunter2@127.0.0.1:1/db?"
	for parameters, want := range map[string]string{
		"sslrootcert=/nope.crt":                 `CA file: no such file or directory\)`,
		"sslrootcert=" + junk:                   "add CA",
		"sslcert=/nope.crt":                     "TLS: both",
		"sslcert=/nope.crt&sslkey=/nope.key":    `sslkey: no such file or directory\)`,
		"sslcert=" + junk + "&sslkey=" + junk:   "decode sslkey",
		"sslmode=on":                            "sslmode is invalid",
		"sslmode=require?password=hunter2":      "extra key/value separator",
		"sslmode":                               "missing key/value separator",
		"password=a&hunter2":                    "missing key/value separator",
		"application_name=hunter2%zz":           "percent",
		"service=hunter2&servicefile=/hunter2":  "service file",
		"connect_timeout=hunter2":               "connect_timeout",
		"target_session_attrs=hunter2":          "target_session_attrs",
		"channel_binding=hunter2":               "channel_binding",
		"require_auth=hunter2":                  "require_auth",
		"sslcertmode=hunter2":                   "sslcertmode",
		"min_protocol_version=hunter2":          "min_protocol_version",
		"statement_cache_capacity=hunter2":      "statement_cache_capacity",
		"default_query_exec_mode=hunter2":       "default_query_exec_mode",
		"sslmode=verify-ca&sslrootcert=/a@b.pm": "CA file",
	} {
		expectUnreadable(t, url+parameters, want)
	}
	t.Setenv("PGSSLROOTCERT", "/nope.crt")
	expectUnreadable(t, url, "CA file.*PG")
}
