package commands

import (
	"context"
	"io"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/storetest"
)

const ownLink = "https://lichess.org/@/" + sitetest.Pupil

func fileOf(text string) chat.Attachment {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return chat.Attachment{Name: "games.txt", Size: len(text), Open: open}
}

// attaching gives the file to any option that takes one.
func (m member) attaching(text string) member {
	m.origin.Attached = func(string) (chat.Attachment, bool) { return fileOf(text), true }
	return m
}

// showPosition returns the call that Discord makes of Show position on a message.
func (m member) showPosition(on chat.Message) (member, chat.Call) {
	m.t.Helper()
	call, err := m.parts.App.ParseFields("Show position", nil)
	if err != nil {
		m.t.Fatal(err)
	}
	m.origin.Target = on
	return m, call
}

func (m member) call(line string) (member, chat.Call) {
	m.t.Helper()
	call, err := m.parts.App.ParseLine(line)
	if err != nil {
		m.t.Fatal(err)
	}
	return m, call
}

// waysToShowALink has those whose reply is public, unless the link is the member's own.
var waysToShowALink = map[string]func(member) (member, chat.Call){
	"as it is":    func(m member) (member, chat.Call) { return m.call("position " + ownLink) },
	"in capitals": func(m member) (member, chat.Call) { return m.call("position LICHESS.ORG/@/SOME_PUPIL/all") },
	"in markdown": func(m member) (member, chat.Call) { return m.call("position [me](<" + ownLink + ">) game:2") },
	"for a review": func(m member) (member, chat.Call) {
		return m.call("position lichess.org/de/@/some_pupil/ show:mistakes")
	},
	"in a message": func(m member) (member, chat.Call) {
		return m.showPosition(chat.Message{Texts: []string{"My games are at " + ownLink + ", have a look"}})
	},
	"in a file": func(m member) (member, chat.Call) {
		return m.showPosition(chat.Message{Attachments: []chat.Attachment{fileOf(ownLink + "\n")}})
	},
}

func TestAnOwnLinkIsShownInPrivateAndGoesWithTheAccount(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWithSites(t, database)
		for _, deletion := range []string{"games account:off", "forget confirm:true"} {
			for way, give := range waysToShowALink {
				coach.pupil("21").ask(pupilsAccount)
				ada, call := give(coach.pupil("21"))
				game, err := call.Run(t.Context(), ada.origin)
				if err != nil || !call.Private() {
					t.Fatalf("%s: private is %t, and the error %v", way, call.Private(), err)
				}
				lines := []string{ada.line(game, "Flip"), ada.line(game, "Post it, without names")}
				if menu := game.Menus[len(game.Menus)-1]; way != "for a review" {
					another := menu.Line + "3"
					lines = append(lines, another, ada.line(ada.ask(another), "Post it, without names"))
				}
				for _, line := range lines {
					coach.refused(line, "no longer have that question")
				}
				ada.ask(deletion)
				for _, line := range lines {
					ada.refused(line, "no longer have that question")
				}
			}
		}
	})
}

func TestAnotherPlayersLinkIsStillShownToAll(t *testing.T) {
	ben := memberWithSites(t, storetest.SQLite(t))
	ben.ask("games account:lichess.org/@/YourName")
	for way, give := range waysToShowALink {
		m, call := give(ben)
		if game, err := call.Run(t.Context(), m.origin); err != nil || call.Private() {
			t.Errorf("%s: private is %t, and the error %v", way, call.Private(), err)
		} else {
			ben.as("12").tap(game, "Flip")
		}
	}
}

func TestAnOwnLinkIsRefusedIfTheReplyIsAlreadyPublic(t *testing.T) {
	ada := memberWithSites(t, storetest.SQLite(t))
	ada.ask(pupilsAccount)
	for way, give := range waysToShowALink {
		m, call := give(ada)
		// The bot asks this when it has to tell Discord that a reply is coming.
		wasPrivate := call.Private()
		if _, err := call.Run(t.Context(), m.origin); wasPrivate || !strings.Contains(chat.Explain(err).Message, "`/games`") {
			t.Errorf("%s: got %v", way, err)
		}
	}
}

func TestADrillFromAnOwnLinkReachesNoCoach(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWithSites(t, database)
		ada := coach.pupil("21").attaching(ownLink)
		for _, line := range []string{"drill captures from:" + ownLink, "drill tactics from:Lichess.org/@/some_pupil/tv", "drill checks file:1"} {
			ada.ask(pupilsAccount)
			posed := ada.ask(line)
			expect(t, posed, "no coach sees it")
			next := ada.line(ada.solve(posed), "Next")
			expect(t, ada.ask(next), "no coach sees it")
			expect(t, coach.ask("club results"), "No results yet")
			ada.ask("games account:off")
			ada.refused(ada.line(posed, "Hint"), "no longer have")
			ada.refused(next, "do not know your account")
		}
	})
}

func TestAnOwnLinkIsNotSetForOthers(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		coach := memberWithSites(t, database).attaching(ownLink)
		coach.ask(pupilsAccount)
		for _, line := range []string{
			"club homework captures 1 from:" + ownLink, "club homework tactics 1 file:1 same:true", "challenge tactics fen:" + ownLink,
		} {
			coach.refused(line, "your own account")
		}
		coach.as("12").ask("club homework captures 1 from:" + ownLink)
	})
}
