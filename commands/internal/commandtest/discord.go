package commandtest

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
)

// quietDiscord says that every channel is open, names members after their IDs, and discards what is sent.
type quietDiscord struct{ chat.Discord }

func (quietDiscord) MentionCommand(string) string { return "" }
func (quietDiscord) PrivacyPolicy() string        { return "" }

func (quietDiscord) Access(context.Context, string, string) (chat.ChannelAccess, error) {
	return chat.ChannelAccess{}, nil
}

func (quietDiscord) MemberName(_ context.Context, _, user string) (string, error) {
	return "user" + user, nil
}
func (quietDiscord) Met(string) (members, coaches []string) { return nil, nil }
func (quietDiscord) Forget(string)                          {}

func (quietDiscord) MemberRoles(context.Context, string, string) ([]string, error) { return nil, nil }

func (quietDiscord) Mentionable(context.Context, string, string) (bool, error) { return true, nil }

func (quietDiscord) Edit(context.Context, string, string, chat.Reply) error { return nil }

func (quietDiscord) Post(context.Context, string, string, chat.Reply) (string, error) {
	return "900", nil
}

func (quietDiscord) RoleSizes(context.Context, string) (map[string]int, error) { return nil, nil }

func (quietDiscord) RoleNames(context.Context, string) (map[string]string, error) {
	return map[string]string{"71": "Juniors"}, nil
}

// listeningDiscord keeps what the bot posts by itself.
type listeningDiscord struct {
	quietDiscord
	posts *[]chat.Reply
}

func (d listeningDiscord) Post(_ context.Context, _, _ string, post chat.Reply) (string, error) {
	*d.posts = append(*d.posts, post)
	return "900", nil
}

// Posted runs a line, and returns the one message that it makes the bot post.
// The line's own reply is that message's Aside.
func (m Member) Posted(line string) chat.Reply {
	m.t.Helper()
	var posts []chat.Reply
	m.Origin.Discord = listeningDiscord{posts: &posts}
	reply := m.Ask(line)
	if len(posts) != 1 {
		m.t.Fatalf("%s made %d posts", markup.Clip(line, 200), len(posts))
	}
	m.translator.check(m.t, partsOf(posts[0]))
	m.checkScreen(line, posts[0])
	posts[0].Aside = &reply
	return posts[0]
}
