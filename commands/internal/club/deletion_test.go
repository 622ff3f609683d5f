package club_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/sitetest"
)

func TestAnAccountThatIsStillBeingLookedUpIsNotStoredAfterADeletion(t *testing.T) {
	slow.Test(t)
	for _, deletion := range []string{"forget confirm:true", "games account:off"} {
		ct.EachDatabase(t, func(t *testing.T, url string) {
			lichess := sitetest.Lichess(t)
			ada, elsewhere := ct.MemberWith(t, wiring.Config{DatabaseURL: url, LichessURL: lichess.URL}), ct.MemberOn(t, url)
			// Another process does the deletion while Lichess is being asked. Lichess then answers with no games.
			lichess.Intercept(func(w http.ResponseWriter, _ *http.Request) {
				if _, err := elsewhere.Try(deletion); err != nil {
					t.Error(err)
				}
				w.Header().Set("Content-Type", "application/x-ndjson")
			})
			ada.Refused(ct.PupilsAccount, "being deleted")
			ada.Refused("games", "I do not know your account")
			lichess.Intercept(nil)
			ct.Expect(t, ada.Ask(ct.PupilsAccount), "I will remember")
		})
	}
}

func TestASlowFileIsNotStoredAfterADeletion(t *testing.T) {
	slow.Test(t)
	for line, deletion := range map[string]string{
		"drill tactics file:1":                   "club erase confirm:true",
		"drill mate file:1":                      "forget confirm:true",
		"club homework tactics file:1":           "club erase confirm:true",
		"club homework tactics file:1 member:21": "forget confirm:true",
	} {
		ct.EachDatabase(t, func(t *testing.T, url string) {
			coach, elsewhere := ct.MemberOn(t, url), ct.MemberOn(t, url)
			if strings.Contains(line, "member:21") {
				elsewhere = elsewhere.Pupil("21")
			}
			coach.Origin.Attached = func(string) (chat.Attachment, bool) {
				return chat.Attachment{Name: "a.pgn", Open: func(context.Context) (io.ReadCloser, error) {
					elsewhere.Ask(deletion)
					return io.NopCloser(strings.NewReader(ct.Ladder)), nil
				}}, true
			}
			coach.Refused(line, "being deleted")
			if used, err := coach.Store.Pupils(t.Context(), "1"); err != nil || len(used) > 0 {
				t.Errorf("%s: the server has the pupils %q, %v", line, used, err)
			}
			ct.Expect(t, coach.Ask("club homework list"), "No homework")
		})
	}
}

func TestADeletionSaysHowLongBackupsKeepACopy(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		want := "backups keep a copy for up to 7 days"
		if strings.HasPrefix(url, "postgres") {
			want = "until they delete it"
		}
		coach := ct.MemberOn(t, url)
		ct.Expect(t, coach.Ask("forget confirm:true"), want)
		ct.Expect(t, coach.Ask("club erase confirm:true"), want)
		ct.Expect(t, coach.Ask("games account:off"), want)
	})
}

func TestAChallengeLosesItsAuthorsWordsWhenTheyAreForgotten(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		ada, post := coach.Pupil("21"), coach.Posted("challenge tactics fen:"+ct.Skewer)
		ct.Expect(t, ada.Tap(post, "♖a8"), "`Skewer`")
		coach.Ask("forget confirm:true")
		if text := ct.Words(ada.Tap(post, "♖a8")) + ct.Words(ada.Answer(post, "Rf8")); strings.Contains(text, "`Skewer`") || strings.Contains(text, "A gift") {
			t.Errorf("it still says:%s", text)
		}
		ada.Solve(post)
	})
}

func TestACommandThatWaitsForDiscordsPermissionIsNotStoredAfterADeletion(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, url string) {
		coach := ct.MemberOn(t, url)
		assistant := coach.Pupil("21")
		assistant.Origin.Allowed = func(context.Context, string) (bool, error) {
			coach.Ask("club erase confirm:true")
			return true, nil
		}
		assistant.Refused("club setup timezone:london", "being deleted")
	})
}

func TestHomeworkThatAnotherCoachSetsAgainLosesItsWritersWordsToo(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, url string) {
		writer := ct.MemberOn(t, url)
		other := writer.As("12")
		again := other.Tap(writer.Ask("club homework tactics title:Mine from:"+ct.Skewer), "Set it again")
		writer.Ask("forget confirm:true")
		text := ct.Words(other.Ask("club homework list")) + ct.Words(other.Tap(again, "Preview"))
		if strings.Contains(text, "Mine") || strings.Contains(text, "`Skewer`") {
			t.Errorf("it still says:%s", text)
		}
	})
}
