package endtoend

import (
	"testing"

	"boardsight/internal/testkit/slow"

	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/storetest"
)

func TestOptionsThatHoldAnAnswerNeverGetAPublicReply(t *testing.T) {
	slow.Test(t)
	const mateInOne = `[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"] 1. Ra8#`
	for _, c := range []struct {
		command, option, text string
		// The first is on the private reply, and the second on the post.
		postButton, pupilsButton string
	}{
		{"challenge", "question", "tactics fen:" + mateInOne, "Post it", "Hint"},
		{"challenge", "question", "mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#", "Post it", "Hint"},
		{"club homework", "task", "tactics from:" + mateInOne, "Post it here", "Start"},
	} {
		storetest.Each(t, func(t *testing.T, url string) {
			s := newSeason(t, url)
			coach, ada := s.member("10", "1", true), s.member("11", "1", false)
			reply, posts := coach.Command(c.command, dt.With(c.option, c.text)), s.discord.State().Posts
			if !reply.Private || len(posts) != 1 {
				t.Fatalf("%s: private is %v, and there are %d posts", c.text, reply.Private, len(posts))
			}
			refute(t, posts[0], "Ra8")
			expect(t, ada.Tap(posts[0], c.pupilsButton).Message, "White")

			// A bot that is not in the server can still reply to a tap.
			s.discord.SetBotPresent("1", false)
			reply = coach.Command(c.command, dt.With(c.option, c.text))
			post := coach.Tap(reply.Message, c.postButton)
			if !reply.Private || post.Private {
				t.Errorf("%s: without the bot, the reply is public or the post private", c.text)
			}
			expect(t, ada.Tap(post.Message, c.pupilsButton).Message, "White")
			expect(t, coach.Tap(reply.Message, c.postButton).Message, "posted already")
		})
	}
}

func TestAChallengeThatTheBotPostsNamesItsAuthorAndCountsItsSolvers(t *testing.T) {
	slow.Test(t)
	url := storetest.SQLite(t)
	s := newSeason(t, url)
	c := newClassroom(t, s.discord, url)
	ada, ben := c.member("11", "Ada_"), c.member("12", "Ben")
	expect(t, ada.Command("challenge", dt.With("question", "tactics fen:6k1/5ppp/8/8/8/8/8/R5K1 w Ra8#")).Message, "is posted", "Ra8#")
	post := s.discord.State().Posts[0]
	expect(t, post, `Set by Ada\_`)
	expect(t, ben.Fill(post, "Answer", "Ra8").Message, "2 points")
	expect(t, ada.Tap(c.awaitText(post, "Solved by **1 member**"), "Close").Message, "Challenge closed", "Ben")
}
