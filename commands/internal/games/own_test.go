package games_test

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

func fileOf(text string) chat.Attachment {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return chat.Attachment{Name: "games.txt", Size: len(text), Open: open}
}

// attaching returns a member who gives a file with this text to any option that takes one.
func attaching(m ct.Member, text string) ct.Member {
	m.Origin.Attached = func(string) (chat.Attachment, bool) { return fileOf(text), true }
	return m
}

// A linkUse is a line that a member types or, if that is empty, a message on which they use Show position.
type linkUse struct {
	line    string
	message chat.Message
}

// call returns the member who makes the use, and the call that Discord makes of it.
func (u linkUse) call(t *testing.T, m ct.Member) (ct.Member, chat.Call) {
	t.Helper()
	call, err := m.App.ParseFields("Show position", nil)
	if u.line != "" {
		call, err = m.App.ParseLine(u.line)
	}
	if err != nil {
		t.Fatal(err)
	}
	m.Origin.Target = u.message
	return m, call
}

// Each of these gets a public reply, unless the link is the member's own.
var waysToShowALink = map[string]linkUse{
	"as it is":     {line: "position " + ct.OwnLink},
	"in capitals":  {line: "position LICHESS.ORG/@/SOME_PUPIL/all"},
	"in markdown":  {line: "position [me](<" + ct.OwnLink + ">) game:2"},
	"for a review": {line: "position lichess.org/de/@/some_pupil/ show:mistakes"},
	"in a message": {message: chat.Message{Texts: []string{"My games are at " + ct.OwnLink + ", have a look"}}},
	"in a file":    {message: chat.Message{Attachments: []chat.Attachment{fileOf(ct.OwnLink + "\n")}}},
}

// moreOf goes from a game's board or its review to the buttons behind More.
func moreOf(m ct.Member, game chat.Reply) chat.Reply {
	for _, label := range []string{"Show me", "See the game"} {
		if slices.Contains(ct.Labels(game), label) {
			game = m.Tap(game, label)
		}
	}
	return m.Tap(game, "More")
}

func TestAnOwnLinkIsShownInPrivateAndGoesWithTheAccount(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		for _, deletion := range []string{"games account:off", "forget confirm:true"} {
			for way, use := range waysToShowALink {
				coach.Pupil("21").Ask(ct.PupilsAccount)
				ada, call := use.call(t, coach.Pupil("21"))
				game, err := call.Run(t.Context(), ada.Origin)
				if err != nil || !call.Private() {
					t.Fatalf("%s: private is %t, and the error %v", way, call.Private(), err)
				}
				more := moreOf(ada, game)
				lines := []string{ada.Line(more, "Flip"), ada.Line(more, "Post it, without names")}
				if way != "for a review" {
					another := game.Menus[len(game.Menus)-1].Line + "3"
					lines = append(lines, another, ada.Line(moreOf(ada, ada.Ask(another)), "Post it, without names"))
				}
				for _, line := range lines {
					coach.Refused(line, "no longer have that question")
				}
				ada.Ask(deletion)
				for _, line := range lines {
					ada.Refused(line, "no longer have that question")
				}
			}
		}
	})
}

func TestAnotherPlayersLinkIsStillShownToAll(t *testing.T) {
	slow.Test(t)
	ben := ct.MemberWithLichess(t, ct.SQLite(t))
	ben.Ask("games account:lichess.org/@/YourName")
	for way, use := range waysToShowALink {
		m, call := use.call(t, ben)
		if game, err := call.Run(t.Context(), m.Origin); err != nil || call.Private() {
			t.Errorf("%s: private is %t, and the error %v", way, call.Private(), err)
		} else {
			ben.As("12").Tap(moreOf(ben, game), "Flip")
		}
	}
}

func TestAnOwnLinkIsRefusedIfTheReplyIsAlreadyPublic(t *testing.T) {
	slow.Test(t)
	ada := ct.MemberWithLichess(t, ct.SQLite(t))
	ada.Ask(ct.PupilsAccount)
	for way, use := range waysToShowALink {
		m, call := use.call(t, ada)
		// The bot asks this when it has to tell Discord that a reply is coming.
		wasPrivate := call.Private()
		if _, err := call.Run(t.Context(), m.Origin); wasPrivate || !strings.Contains(chat.Explain(err).Message.English(), "`/games`") {
			t.Errorf("%s: got %v", way, err)
		}
	}
}

func TestADrillFromAnOwnLinkReachesNoCoach(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		ada := attaching(coach.Pupil("21"), ct.OwnLink)
		for _, line := range []string{"drill captures from:" + ct.OwnLink, "drill tactics from:Lichess.org/@/some_pupil/tv", "drill checks file:1"} {
			ada.Ask(ct.PupilsAccount)
			posed := ada.Ask(line)
			ct.Expect(t, posed, "no coach sees it")
			next := ada.Line(ada.Solve(posed), "Next")
			ct.Expect(t, ada.Ask(next), "no coach sees it")
			ct.Expect(t, coach.Ask("club results"), "No results yet")
			ada.Ask("games account:off")
			ada.Refused(ada.Line(posed, "Hint"), "no longer have")
			ada.Refused(next, "do not know your account")
		}
	})
}

func TestAnOwnLinkIsNotSetForOthers(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := attaching(ct.MemberWithLichess(t, database), ct.OwnLink)
		coach.Ask(ct.PupilsAccount)
		for _, line := range []string{
			"club homework captures 1 from:" + ct.OwnLink, "club homework tactics 1 file:1 same:true", "challenge tactics fen:" + ct.OwnLink,
		} {
			coach.Refused(line, "your own account")
		}
		coach.As("12").Ask("club homework captures 1 from:" + ct.OwnLink)
	})
}
