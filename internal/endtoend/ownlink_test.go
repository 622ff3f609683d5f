package endtoend

import (
	"testing"

	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestAMembersOwnLinkIsNeitherPostedNorKept(t *testing.T) {
	slow.Test(t)
	const link = "https://www.chess.com/member/HIDDEN_pupil"
	storetest.Each(t, func(t *testing.T, url string) {
		s := newSeasonWithSites(t, url)
		ada, ben := s.member("11", "1", false), s.member("12", "1", false)
		// An empty database cannot be copied and searched.
		ben.Command("drill", dt.With("kind", "count"))
		ada.Command("games", dt.With("account", "chess.com/member/hidden_pupil"))
		posted := dt.Posted{Files: []dt.Upload{{Name: "me.txt", Content: []byte(link)}}}
		for _, shown := range []dt.Answer{ada.Command("position", dt.With("of", link)), ada.Answer(s.discord.OnMessage(ada.Member, "Show position", posted))} {
			if !shown.Private || len(shown.Files) == 0 {
				t.Errorf("private is %t for %q", shown.Private, shown.Text())
			}
			ada.Tap(shown.Message, "Where did it go wrong?")
		}
		ada.Command("drill", dt.With("kind", "captures"), dt.With("from", link))
		s.expectStored(true, "Bc4 Na6", "Nh3 d5")
		ada.Tap(ada.Command("forget").Message, "Delete it all")
		s.expectStored(false, "Bc4 Na6", "Nh3 d5", "hidden_pupil")

		if shown := ben.Command("position", dt.With("of", link)); shown.Private {
			t.Errorf("another player's game is private: %q", shown.Text())
		}
	})
}
