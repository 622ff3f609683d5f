package homework_test

import (
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/say"
)

func TestATitleThatHoldsAnOptionOrAMentionIsRefused(t *testing.T) {
	coach := ct.NewMember(t)
	for title, want := range map[string]string{
		"Extra help pupil:@Name":     "`pupil:` looks like the option `member:`",
		"Extra help for @Name":       "use `role:` or `member:`",
		"Extra help for <@21>":       "mentions somebody",
		"For <@&71>":                 "mentions somebody",
		"Week 9 (＠Zoë)":              "mentions somebody",
		"Week 9 starts:monday":       "the option `start:`",
		"Week 9 Starts: monday":      "the option `start:`",
		"Week 9 starts = monday":     "the option `start:`",
		"Extra help (Student: Name)": "the option `member:`",
		"Week 9,starts:monday":       "the option `start:`",
		"starts: monday":             "the option `start:`",
		"Week 9 when:monday":         "has none of that name",
		"membr:21":                   "the option `member:`",
	} {
		coach.Refused("club homework mate 2 title:"+title, want)
		coach.Refused("club homework mate 2", want, chat.Field{Name: "title", Value: title})
	}
	// When a command is pasted, Discord puts all the remaining text into its last option.
	coach.Refused("club homework mate 2", "the option `start:`", chat.Field{Name: "title", Value: "Week 9 start:monday"})
	coach.Refused("challenge queen d4 title:For @Name", "Leave the mention out")
	coach.Refused("worksheet mate 2 title:Week 9 levl:2", "the option `level:`")
	for _, rest := range []string{"@Name", "pupil:@Name", "<@700000000000000021>", "due:friday @Name", "start:monday pupil:Name", "level:2 @Name"} {
		if _, err := coach.Try("club homework mate 2 " + rest); err == nil {
			t.Errorf("%s was dropped", rest)
		}
	}
	ct.Expect(t, coach.Ask("club homework list"), "No homework")

	for _, title := range []string{"Pins: part one", "Week 9: forks", "Bonus task: mates", "Club @ 19:00", "Ask me@club.example", "See https://club.example", "e4=good"} {
		ct.Expect(t, coach.Ask("club homework mate 1 title:"+title), title)
	}
}

func TestAHomeworkWithNoTitleIsNamedInTheReadersLanguage(t *testing.T) {
	coach := ct.NewMember(t)
	coach.Ask("club homework 2 forks, mixed 3")
	list := coach.Pupil("21").Ask("homework").Body
	german, _ := say.Find("de")
	for l, want := range map[say.Language]string{say.English: "fork 2, mixed 3", german: "2 × Gabel, 3 × Gemischt"} {
		if got := list.In(l); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
