package play_test

import (
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
)

func TestVerdictsTeach(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	m := coach.As("12")
	route := coach.Ask("challenge knight h8 f8 avoid:Qd5 obstacles:h4")
	for typed, want := range map[string]string{
		"g6 f7 f8":    "g6 → f7 is not a knight's move",
		"Nf7":         "f7 is attacked by the black queen on d5",
		"g6 h4":       "h4 is a wall",
		"g6 e7 d5":    "piece on d5: the black queen",
		"g6,e7":       "stopped on e7, but the target is f8",
		"g6 e7 g6 f8": "but it is 2 moves too long",
	} {
		ct.Expect(t, m.Answer(route, typed), "Not quite", want)
	}
	ct.Expect(t, m.Answer(route, "h8-g6-e7"), "no try is lost")
	ct.Expect(t, m.Answer(route, "1. Ng6 2. Nf8!"), "Correct!", "earn 1 point")
	ct.Expect(t, m.Answer(route, "g6 f8"), "already solved this one, for 1 point")
	ct.Expect(t, coach.Answer(route, "g6 f8"), "own challenge")

	count := coach.Ask("challenge queen d4 obstacles:d8 c5")
	ct.Expect(t, m.Answer(count, "25"), "25 is too many", "squares that block her")
	far := coach.Ask("challenge knight a1 (100,100) board:100")
	ct.Expect(t, m.Answer(far, "67 moves"), "the number is even")
}

func TestAnUnreadableAnswerCostsNoTry(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	m := coach.As("12")
	for question, answers := range map[string][]string{
		"queen d4":     {"lots", "2 7", "-1", " ", "２７"},
		"knight a1 b3": {"z9", "knight to b3?", "a1", strings.Repeat("b3 a1 ", 50), "`b3`"},
	} {
		posted, last := coach.Ask("challenge "+question), len(answers)-1
		for _, typed := range answers[:last] {
			m.Refused(m.Line(posted, "Answer"), "", chat.Field{Name: "text", Value: typed})
		}
		ct.Expect(t, m.Answer(posted, answers[last]), "earn 2 points")
	}
}
