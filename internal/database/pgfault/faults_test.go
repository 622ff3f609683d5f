package pgfault

import (
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

func TestAnOutageIsNotALastingFault(t *testing.T) {
	config, _ := ReadURL("postgres://u@127.0.0.1/db?application_name=club")
	for _, outage := range []*pgconn.PgError{
		{Code: "57P03", Message: "the database system is starting up"},
		{Code: "53300", Message: "sorry, too many clients already"},
		{Code: "08P01", Message: "no more connections allowed (max_client_conn)"},
		{Code: "08P01", Message: "query_wait_timeout"},
	} {
		if reason := Lasting(config, outage); reason != "" {
			t.Errorf("%v became %v", outage, reason)
		}
	}
}
