package endtoend

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/database"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/storetest"
)

// newPingedClass has a homework that opens at 16:00 on Monday 22 March, with a reminder at 17:00 on the Thursday.
func newPingedClass(t *testing.T, url string) (s *season, coach dt.Client, card *dt.Message) {
	s = newSeason(t, url)
	s.discord.AddRole(juniors, "Juniors")
	s.discord.AllowMentions(juniors)
	coach = s.member("10", "1", true)
	return s, coach, coach.Command("club homework", dt.With("task", "mate 1 role:@Juniors ping:true start:today 4pm due:friday")).Message
}

func (s *season) expectPings(posts []*dt.Message, want ...bool) {
	s.t.Helper()
	var got []bool
	for _, post := range posts {
		got = append(got, post.Pinged != nil)
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("whether each post pinged is %v, want %v", got, want)
	}
}

func TestAHomeworkIsTriedUntilItIsDue(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s, coach, card := newPingedClass(t, url)
		coach.Tap(card, "Set it again")
		list := func() *dt.Message { return coach.Command("club homework", dt.With("task", "list")).Message }
		outage := func(day, hour int) {
			s.failPosts(&dt.Fault{Status: 503})
			for _, minute := range []int{0, 1, 3, 40} {
				s.at(day, hour, minute)
			}
			expect(t, list(), "still trying")
		}
		outage(22, 16)
		s.failPosts(nil)
		s.expectPings(s.at(22, 16, 41), true)
		outage(25, 17)
		s.failPosts(nil)
		s.expectPings(s.at(25, 17, 41), true, true)

		outage(29, 16)
		s.at(34, 0, 0)
		s.failPosts(nil)
		s.expectPings(s.at(34, 1, 0), true, true)
		expect(t, list(), "had not accepted it by the time it was due")
	})
}

func TestATapShowsThatAnUnconfirmedPostArrived(t *testing.T) {
	slow.Test(t)
	s, coach, _ := newPingedClass(t, storetest.SQLite(t))
	s.discord.Intercept(lostReply)
	coach.Tap(s.at(22, 16, 0)[0], "Start")
	tries := s.discord.State().Requests[dt.CreatePost]
	s.at(22, 17, 0)
	s.expectTries(tries, 1)
}

func TestAfterARestoreAClassIsNotPingedForWhatItHasHad(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s, coach, card := newPingedClass(t, url)
		coach.Tap(card, "Set it again")
		backup := storetest.SQLite(t)
		_, err := database.New(url).CopyTo(t.Context(), database.New(backup))
		check(t, err)
		s.at(22, 16, 0)
		s.expectPings(s.at(25, 17, 0), true, true)

		s.stop()
		s.config.DatabaseURL = storetest.SQLite(t)
		if strings.HasPrefix(url, "postgres") {
			s.config.DatabaseURL = storetest.Postgres(t)
		}
		restored := database.New(s.config.DatabaseURL)
		_, err = database.New(backup).CopyTo(t.Context(), restored)
		check(t, errors.Join(err, restored.Close()))
		s.clock.Advance(time.Hour)
		s.start()
		s.expectPings(s.at(25, 19, 0), true, true, false)
		s.expectPings(s.at(29, 16, 0), true, true, false, true)
		s.stop()
		s.stop = func() {}
	})
}

func TestNoticesFollowANewTimeZone(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s, coach, _ := newPingedClass(t, url)
		coach.Command("club setup", dt.With("timezone", "new york"))
		s.expectPings(s.at(22, 19, 59))
		s.expectPings(s.at(22, 20, 0), true)
		// Now it is open, and only its reminder waits.
		coach.Command("club setup", dt.With("timezone", "los angeles"))
		s.expectPings(s.at(25, 23, 59), true)
		s.expectPings(s.at(26, 0, 0), true, true)
		coach.Command("club setup", dt.With("timezone", "honolulu"))
		s.expectPings(s.at(26, 12, 0), true, true)
	})
}

func TestTheBotKeepsADailyCopyByItself(t *testing.T) {
	slow.Test(t)
	const lookEvery = 10 * time.Minute
	path := filepath.Join(t.TempDir(), "club.db")
	s := newSeason(t, path)
	s.clock.Await(t, lookEvery, 1)
	s.member("11", "1", false).Command("drill", dt.With("kind", "mate"))
	for day := 22; day <= 31; day++ {
		s.at(day, 12, 0)
		s.clock.Await(t, lookEvery, 1)
	}
	copies, err := os.ReadDir(filepath.Join(filepath.Dir(path), "backups"))
	if err != nil || len(copies) != 7 || copies[0].Name() != "club-2027-03-25.db" {
		t.Errorf("the copies are %v, %v", copies, err)
	}
}
