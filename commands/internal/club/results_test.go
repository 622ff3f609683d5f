package club_test

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/testkit/slow"
)

func TestTheResultsComeWholeInSeveralFiles(t *testing.T) {
	slow.Test(t)
	const attempts = 41_000
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		puzzle := coach.Puzzle(coach.Ask("drill count")).ID
		// A file's end falls among answers of the same millisecond.
		fill(t, url, []string{`
			WITH RECURSIVE up(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM up WHERE i < 41000)
			INSERT INTO attempts SELECT '11', '` + puzzle + `', CAST(i AS TEXT), '1', 1000000 + i / 7000, 1, 0, 0, 0, 0 FROM up`})
		reply, answers, rows := coach.Ask("club results"), make(map[string]bool), 0
		for {
			file, err := csv.NewReader(bytes.NewReader(reply.File.Content)).ReadAll()
			if err != nil {
				t.Fatal(err)
			}
			for _, row := range file[1:] {
				answers[row[9]], rows = true, rows+1
			}
			if reply.Buttons == nil {
				break
			}
			coach.Solve(coach.Ask("drill count"))
			reply = coach.Tap(reply, "Older results")
		}
		ct.Expect(t, reply, "part 3", "1,000 attempts", "last file")
		if rows != attempts || len(answers) != attempts || !strings.HasSuffix(reply.File.Name, "-part3.csv") {
			t.Errorf("%d rows, %d of them different, ending with %s", rows, len(answers), reply.File.Name)
		}
	})
}
