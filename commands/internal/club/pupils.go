package club

import (
	"context"
	"errors"
	"slices"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/lazy"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// maxListed is the most pupils on one list. Discord gives only a few names a second, so a report could not name more.
const maxListed = 200

// PupilsCommand defines /club pupils.
func (c *Commands) PupilsCommand() chat.Command {
	return chat.Command{
		Name:     "club pupils",
		Summary:  msg.ClubPupilsSummary(),
		Details:  msg.ClubPupilsDetails(),
		Examples: []chat.Example{{Line: "club pupils", Meaning: msg.ClubPupilsExampleClub()}, {Line: "club pupils role:@Juniors", Meaning: msg.ClubPupilsExampleGroup()}},
		Options: []chat.Option{
			{Name: "role", Syntax: chat.Role, Description: msg.ClubPupilsRoleOption()},
			{Name: "add", ButtonOnly: true, Description: msg.ClubPupilsPickedOption()},
			{Name: "remove", ButtonOnly: true, Description: msg.ClubPupilsPickedOption()},
			options.Page(),
		},
		Audience: chat.Managers, Private: true,
		Run: c.pupils,
	}
}

// pickedIDs matches what a menu of members sends: up to 25 IDs, with spaces between them.
var pickedIDs = lazy.Compile(`^(?:\d{1,20} ?){0,25}$`)

func (c *Commands) pupils(ctx context.Context, req chat.Request) (chat.Reply, error) {
	role, err := server.ReadRole(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	var news say.Message
	switch added, removed := strings.Fields(req.Text("add")), strings.Fields(req.Text("remove")); {
	case !pickedIDs.MatchString(req.Text("add")) || !pickedIDs.MatchString(req.Text("remove")):
		err = chat.Refuse(msg.ClubPupilsUseMenu())
	case len(added) > 0:
		news, err = c.addPupils(ctx, req, role, added)
	case len(removed) > 0:
		news = msg.ClubPupilsRemoved(len(removed))
		err = refusal.CannotSave(c.Store.RemoveFromClass(ctx, req.Guild, role, removed))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.classList(ctx, req, role, news)
}

func (c *Commands) addPupils(ctx context.Context, req chat.Request, role string, picked []string) (news say.Message, err error) {
	people := slices.DeleteFunc(slices.Clone(picked), func(id string) bool { return slices.Contains(req.Bots, id) })
	if len(people) < len(picked) {
		news = msg.ClubPupilsBotsLeftOut(len(picked) - len(people))
	}
	err = c.Store.AddToClass(ctx, req.Guild, role, people, maxListed, c.Clock.Now())
	if errors.Is(err, store.ErrListFull) {
		return say.Message{}, chat.Refuse(msg.ClubPupilsFull(maxListed))
	}
	return news, refusal.CannotSave(err)
}

func (c *Commands) classList(ctx context.Context, req chat.Request, role string, news say.Message) (chat.Reply, error) {
	lists, err := c.Store.ClassLists(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	users := lists[role]
	line, size := "club pupils"+roleOption(role), msg.ClubPupilsInClub(len(users))
	if role != "" {
		size = msg.ClubPupilsInGroup(len(users), chat.MentionRole(role))
	}
	names := server.LookUp(ctx, req.Origin, users, reportNameTime, role != "")
	slices.SortStableFunc(users, func(a, b string) int { return compareNames(names.ByUser[a], names.ByUser[b]) })
	first, end, turns := options.PageOf(line, req.Int("page"), len(users), chat.MaxChoices)
	remove := chat.Menu{Placeholder: msg.ClubPupilsRemove(), Line: line + " remove:", Many: true}
	var shown []say.Message
	var warning say.Message
	for _, user := range users[first:end] {
		name := names.InChat(user)
		if role != "" && names.ByUser[user] != "" && !slices.Contains(names.Roles[user], role) {
			name, warning = say.Join(" ", name, say.Text("⚠️")), msg.ClubPupilsLackRole()
		}
		shown = append(shown, name)
		remove.Choices = append(remove.Choices, chat.Choice{Label: say.Text(markup.OneLine(names.ByUser[user])).Or(msg.ClubPupilsUnnamed(user)), Value: user})
	}
	reply := chat.Reply{
		Title: msg.ClubPupilsTitle(), Body: say.Lines(news, size, say.Join(", ", shown...), warning), Buttons: turns,
		Footer: msg.ClubPupilsFooter(),
		Menus:  []chat.Menu{{Placeholder: msg.ClubPupilsAdd(), Line: line + " add:", Many: true, Members: true}},
	}
	if len(users) > 0 {
		reply.Menus = append(reply.Menus, remove)
	}
	return reply, nil
}

func compareNames(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
