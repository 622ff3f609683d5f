package commands

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/storetest"
)

func TestAnAccountThatIsStillBeingLookedUpIsNotStoredAfterADeletion(t *testing.T) {
	for _, deletion := range []string{"forget confirm:true", "games account:off"} {
		storetest.Each(t, func(t *testing.T, url string) {
			lichess := sitetest.Lichess(t)
			ada, elsewhere := memberWithConfig(t, wiring.Config{DatabaseURL: url, LichessURL: lichess.URL}), memberWith(t, url)
			// Lichess answers, with no games, only once another process has done the deletion.
			lichess.Intercept(func(w http.ResponseWriter, _ *http.Request) {
				if _, err := elsewhere.try(deletion); err != nil {
					t.Error(err)
				}
				w.Header().Set("Content-Type", "application/x-ndjson")
			})
			ada.refused(pupilsAccount, "being deleted")
			ada.refused("games", "I do not know your account")
			lichess.Intercept(nil)
			expect(t, ada.ask(pupilsAccount), "I will remember")
		})
	}
}

func TestASlowFileIsNotStoredAfterADeletion(t *testing.T) {
	for line, deletion := range map[string]string{
		"drill tactics file:1":                   "club erase confirm:true",
		"drill mate file:1":                      "forget confirm:true",
		"club homework tactics file:1":           "club erase confirm:true",
		"club homework tactics file:1 member:21": "forget confirm:true",
	} {
		storetest.Each(t, func(t *testing.T, url string) {
			coach, elsewhere := memberWith(t, url), memberWith(t, url)
			if strings.Contains(line, "member:21") {
				elsewhere = elsewhere.pupil("21")
			}
			coach.origin.Attached = func(string) (chat.Attachment, bool) {
				return chat.Attachment{Name: "a.pgn", Open: func(context.Context) (io.ReadCloser, error) {
					elsewhere.ask(deletion)
					return io.NopCloser(strings.NewReader(ladder)), nil
				}}, true
			}
			coach.refused(line, "being deleted")
			if used, err := coach.parts.Store.Pupils(t.Context(), "1"); err != nil || len(used) > 0 {
				t.Errorf("%s: the server has the pupils %q, %v", line, used, err)
			}
			expect(t, coach.ask("club homework list"), "No homework")
		})
	}
}

func TestADeletionSaysHowLongBackupsKeepACopy(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		want := "backups keep a copy for up to 7 days"
		if strings.HasPrefix(url, "postgres") {
			want = "until they delete it"
		}
		coach := memberWith(t, url)
		expect(t, coach.ask("forget confirm:true"), want)
		expect(t, coach.ask("club erase confirm:true"), want)
		expect(t, coach.ask("games account:off"), want)
	})
}

func TestAChallengeLosesItsAuthorsWordsWhenTheyAreForgotten(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		ada, post := coach.pupil("21"), coach.posted("challenge tactics fen:"+skewer)
		expect(t, ada.tap(post, "Ra8"), "`Skewer`")
		coach.ask("forget confirm:true")
		if text := words(ada.tap(post, "Ra8")) + words(ada.answer(post, "Rf8")); strings.Contains(text, "`Skewer`") || strings.Contains(text, "A gift") {
			t.Errorf("it still says:%s", text)
		}
		ada.solve(post)
	})
}

func TestACommandThatWaitsForDiscordsPermissionIsNotStoredAfterADeletion(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		coach := memberWith(t, url)
		assistant := coach.pupil("21")
		assistant.origin.Allowed = func(context.Context, string) (bool, error) {
			coach.ask("club erase confirm:true")
			return true, nil
		}
		assistant.refused("club setup timezone:london", "being deleted")
	})
}

func TestHomeworkThatAnotherCoachSetsAgainLosesItsWritersWordsToo(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		writer := memberWith(t, url)
		other := writer.as("12")
		again := other.tap(writer.ask("club homework tactics title:Mine from:"+skewer), "Set it again")
		writer.ask("forget confirm:true")
		if text := words(other.ask("club homework list")) + words(other.tap(again, "Preview")); strings.Contains(text, "Mine") || strings.Contains(text, "`Skewer`") {
			t.Errorf("it still says:%s", text)
		}
	})
}
