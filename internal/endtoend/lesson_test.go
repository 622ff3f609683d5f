package endtoend

import (
	"strings"
	"testing"
	"time"

	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

const ladderLesson = `[Event "The ladder"] [FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"]` + "\r\n\r\n{Look, <@11> @everyone} 1. Ra7 {A rung.} Kg8 2. Rb8# *"

func TestALessonOutlivesItsTokenAndARestart(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeason(t, url)
		coach, ada, ben := s.member("10", "1", true), s.member("11", "1", false), s.member("12", "1", false)
		if opened := coach.Command("club lesson", dt.With("file", dt.Upload{Name: "a.pgn", Content: []byte(ladderLesson)})); !opened.Private {
			t.Error("the command, with its file, is shown to the class")
		}
		board := s.discord.State().Posts[0]
		expect(t, board, "`Look, <@11> @everyone`")
		if copied := ada.Tap(board, "Next"); !copied.Private || strings.Contains(copied.Text(), "Ra7") {
			t.Errorf("a pupil's tap is public, or shows the next move:\n%s", copied.Text())
		}
		voting := coach.Tap(board, "Ask the class")
		if voting.ID != board.ID {
			t.Error("the coach's tap made another message")
		}

		s.restartAfter(20 * time.Minute)
		for pupil, move := range map[*dt.Client]string{&ada: "Ra7", &ben: "Rb7"} {
			if cast := pupil.Fill(pupil.Tap(voting.Message, "Vote").Message, "Type", move); !cast.Private {
				t.Error("a vote is public")
			}
		}
		s.tick(raceInterval)
		counting, err := s.discord.AwaitText(board, "**2** votes so far")
		check(t, err)
		x, err := s.discord.Tap(coach.Member, counting, "Show votes")
		counted := coach.Answer(x, err)
		names, err := x.AwaitAside()
		check(t, err)
		if expect(t, counted.Message, "**Ra7** (1), **Rb7** (1)"); !names.Private {
			t.Error("the names are public")
		}

		// What a coach does in private reaches the board too.
		notes := coach.Tap(coach.Tap(coach.Tap(counted.Message, "Hide votes").Message, "More").Message, "Only for me")
		s.tick(raceInterval)
		coach.Tap(notes.Message, "Play Ra7")
		s.tick(raceInterval)
		_, err = s.discord.AwaitText(board, "A rung.")
		check(t, err)
	})
}
