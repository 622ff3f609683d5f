package commands_test

import (
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

func TestARefusalOffersWhatWasMeantAndEachGuessWorks(t *testing.T) {
	slow.Test(t)
	m := ct.MemberWithLichess(t, ct.SQLite(t))
	for line, want := range map[string]string{
		"queen d4 d8":                           "queen d4 obstacles:d8|queen d4 to:d8",
		"queen d4 d8 private:true":              "queen d4 obstacles:d8 private:true|queen d4 to:d8 private:true",
		"queen d4 d8 c5":                        "queen d4 obstacles:d8 c5",
		"queen 4d":                              "queen d4",
		"queen d 4":                             "queen d4",
		"queen 9z":                              "",
		"knight a1 2g":                          "knight a1 g2",
		"rook a1 board:20 obstacles:b14 4b":     "rook a1 obstacles:b14 b4 board:20",
		"knight a1 g2 c2":                       "knight a1 g2 obstacles:c2",
		"queen d4 obstacle:d8":                  "queen d4 obstacles:d8",
		"queen d4 flip true":                    "queen d4 flip:true",
		"queen d4 8/8/8/8/8/8/8/8":              "queen d4 fen:8/8/8/8/8/8/8/8",
		"knight d4 fen:8/8/8/8/3q4/8/8/8":       "queen d4 fen:8/8/8/8/3q4/8/8/8",
		"qeen d4":                               "queen d4",
		"help knigt":                            "help command:knight",
		"drill rout":                            "drill route",
		"drill route level 3":                   "drill route level:3",
		"games YourName":                        "games account:https://lichess.org/@/yourname",
		"club homework frok 5":                  "club homework fork 5",
		"club homework fork 5 due friday":       "club homework fork 5 due:friday",
		"club homework fork 5 due:at 7":         "club homework fork 5 due:7am|club homework fork 5 due:7pm",
		"club homework fork 5 due:next wed 6pm": "club homework fork 5 due:2027-01-06 6pm|club homework fork 5 due:2027-01-13 6pm",
		"club daily time:7":                     "club daily time:7:00am|club daily time:7:00pm",
		"club daily time:7pm timezone:Londun":   "club daily time:7pm timezone:Europe/London",
		// The question by itself would show its answer.
		"challenge queen d4 d8 title:Go": "challenge queen d4 obstacles:d8 title:Go|challenge queen d4 to:d8 title:Go",
		"challenge queen d4 obstacle:d8": "challenge queen d4 obstacles:d8",
	} {
		_, err := m.Try(line)
		var got []string
		for _, b := range chat.Explain(err).Offers() {
			got = append(got, b.Line)
			m.Ask(b.Line)
		}
		if err == nil || !slices.Equal(got, strings.FieldsFunc(want, func(r rune) bool { return r == '|' })) {
			t.Errorf("%s: %v, with the guesses %q", line, err, got)
		}
	}
}
