package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// A Command is a registered command, or an option of one.
type Command struct {
	ID           string
	Type         int
	Name         string
	Description  string
	Required     bool
	Autocomplete bool
	Choices      []struct{ Name, Value string }
	Options      []Command
	Permissions  int64 `json:"default_member_permissions"`
	Contexts     []int
	InstallTypes []int `json:"integration_types"`
}

func (s *Server) putCommands(r Request) (any, error) {
	var commands []Command
	guild := r.http.PathValue("guild_id")
	err := json.Unmarshal(r.payload, &commands)
	for _, c := range commands {
		switch {
		case c.characters() > 8000:
			err = fmt.Errorf("%s is over 8000 characters", c.Name)
		case guild != "" && len(c.Contexts)+len(c.InstallTypes) > 0:
			err = fmt.Errorf("%s has contexts, which are for global commands", c.Name)
		case s.options.NoUserInstall && slices.Contains(c.InstallTypes, 1):
			err = fmt.Errorf("%s is for user installs, which the application has not enabled", c.Name)
		}
	}
	err = errors.Join(err, checkCommands(commands, true))
	if err != nil {
		return nil, s.invalid(r, err)
	}
	if s.guilds.withoutBot[guild] {
		return nil, errMissingAccess
	}
	registered := []object{}
	for i, c := range commands {
		// A command keeps its ID for as long as it keeps its name.
		commands[i].ID = s.newID()
		if old := find(s.state.Commands, c.Name); old != nil {
			commands[i].ID = old.ID
		}
		registered = append(registered, object{"id": commands[i].ID, "name": c.Name, "type": cmp.Or(c.Type, 1)})
	}
	s.state.Commands, s.state.CommandsGuild = commands, guild
	return registered, nil
}

// messageCommand is the type of a command in a message's menu.
const messageCommand = 3

var commandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)

func checkCommands(commands []Command, topLevel bool) error {
	for i, c := range commands {
		switch {
		case topLevel && c.Type == messageCommand && c.Description == "" && c.Options == nil && length(c.Name) <= 32:
		case !commandName.MatchString(c.Name) || find(commands[:i], c.Name) != nil:
			return fmt.Errorf("the name %q is invalid or repeated", c.Name)
		case length(c.Description) < 1 || length(c.Description) > 100:
			return fmt.Errorf("the description of %s has %d characters", c.Name, length(c.Description))
		case c.Required && i > 0 && !commands[i-1].Required:
			return fmt.Errorf("%s is required but follows an optional option", c.Name)
		case c.Autocomplete && len(c.Choices) > 0:
			return fmt.Errorf("%s has both choices and autocomplete", c.Name)
		case len(c.Options) > 25 || len(c.Choices) > 25:
			return fmt.Errorf("%s has over 25 options or choices", c.Name)
		}
		if err := checkCommands(c.Options, false); err != nil {
			return err
		}
	}
	return nil
}

func (c Command) characters() int {
	total := length(c.Name + c.Description)
	for _, choice := range c.Choices {
		total += length(choice.Name + choice.Value)
	}
	for _, o := range c.Options {
		total += o.characters()
	}
	return total
}

func find(commands []Command, name string) *Command {
	if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i >= 0 {
		return &commands[i]
	}
	return nil
}
