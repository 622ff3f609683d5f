package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// Discord tells of a few members a second, so a longer list could not be named in a report.
const maxListed = 200

// PupilsCommand defines /club pupils.
func (c *Commands) PupilsCommand() chat.Command {
	return chat.Command{
		Name:    "club pupils",
		Summary: say.Todo("Keep the class list."),
		Details: say.Todo("Discord does not tell me who is in a group, so pick your pupils here, and the report will name those who never start. " +
			"There is one list for each role and one for the whole club, of up to 200 each. I store only their Discord IDs."),
		Examples: []chat.Example{{Line: "club pupils", Meaning: say.Todo("the whole club's list")}, {Line: "club pupils role:@Juniors", Meaning: say.Todo("one group's")}},
		Options: []chat.Option{
			{Name: "role", Syntax: chat.Role, Description: say.Todo("The group. Left out, it is the whole club.")},
			{Name: "add", ButtonOnly: true, Description: say.Todo("The IDs that were picked.")},
			{Name: "remove", ButtonOnly: true, Description: say.Todo("The IDs that were picked.")},
			options.Page(),
		},
		Audience: chat.Managers, Private: true,
		Run: c.pupils,
	}
}

var pickedIDs = lazy.Compile(`^(?:\d{1,20} ?){0,25}$`)

func (c *Commands) pupils(ctx context.Context, req chat.Request) (chat.Reply, error) {
	role, err := server.ReadRole(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	var news string
	switch added, removed := strings.Fields(req.Text("add")), strings.Fields(req.Text("remove")); {
	case !pickedIDs.MatchString(req.Text("add")) || !pickedIDs.MatchString(req.Text("remove")):
		err = chat.RefuseTodo("Pick the pupils from the menu under `/club pupils`.")
	case len(added) > 0:
		news, err = c.addPupils(ctx, req, role, added)
	case len(removed) > 0:
		news = "I have taken " + explain.Counted(len(removed), "pupil") + " off the list. What they have done stays."
		err = refusal.CannotSave(c.Store.RemoveFromClass(ctx, req.Guild, role, removed))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.classList(ctx, req, role, news)
}

func (c *Commands) addPupils(ctx context.Context, req chat.Request, role string, picked []string) (news string, err error) {
	people := slices.DeleteFunc(slices.Clone(picked), func(id string) bool { return slices.Contains(req.Bots, id) })
	if len(people) < len(picked) {
		news = "I have left out " + explain.Counted(len(picked)-len(people), "bot") + "."
	}
	err = c.Store.AddToClass(ctx, req.Guild, role, people, maxListed, c.Clock.Now())
	if errors.Is(err, store.ErrListFull) {
		return "", chat.RefuseTodo("That would take the list past its limit of %d, so I have added nobody. Keep one list for each `role` instead.", maxListed)
	}
	return news, refusal.CannotSave(err)
}

func (c *Commands) classList(ctx context.Context, req chat.Request, role, news string) (chat.Reply, error) {
	lists, err := c.Store.ClassLists(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	line, whose, users := "club pupils", "the whole club", lists[role]
	if role != "" {
		line, whose = line+" role:"+role, chat.MentionRole(role)
	}
	names := server.LookUp(ctx, req.Origin, users, reportNameTime, role != "")
	slices.SortStableFunc(users, func(a, b string) int { return compareNames(names.ByUser[a], names.ByUser[b]) })
	first, end, turns := options.PageOf(line, req.Int("page"), len(users), chat.MaxChoices)
	remove := chat.Menu{Placeholder: say.Todo("Remove…"), Line: line + " remove:", Many: true}
	var shown []string
	var lackRole bool
	for _, user := range users[first:end] {
		name := names.InChat(user)
		if role != "" && names.ByUser[user] != "" && !slices.Contains(names.Roles[user], role) {
			name, lackRole = say.Todo(name.Todo()+" ⚠️"), true
		}
		shown = append(shown, name.Todo())
		remove.Choices = append(remove.Choices, chat.Choice{Label: say.Todo(cmp.Or(markup.OneLine(names.ByUser[user]), "Member "+user)), Value: user})
	}
	lines := []string{news, fmt.Sprintf("**%s** on the list for %s.", explain.Counted(len(users), "pupil"), whose), strings.Join(shown, ", ")}
	if lackRole {
		lines = append(lines, "⚠️ They do not have the role, and cannot start its homework until you give it to them.")
	}
	reply := chat.Reply{
		Title: say.Todo("Class list"), Body: say.Todo(strings.TrimSpace(strings.Join(lines, "\n"))), Buttons: turns,
		Footer: say.Todo("/club report names everybody here who has not started. Only their Discord IDs are stored."),
		Menus:  []chat.Menu{{Placeholder: say.Todo("Add pupils, up to 25 at a time…"), Line: line + " add:", Many: true, Members: true}},
	}
	if len(users) > 0 {
		reply.Menus = append(reply.Menus, remove)
	}
	return reply, nil
}

func compareNames(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
