package server

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

// IsCoach reports whether a member may use /club.
func IsCoach(ctx context.Context, req chat.Request) (bool, error) {
	if req.Coach || req.Allowed == nil {
		return req.Coach, nil
	}
	return req.Allowed(ctx, "club")
}

// ReadRole returns a role's ID, or "" for everybody. A role that was typed inside
// another option comes as its name.
func ReadRole(ctx context.Context, req chat.Request) (string, error) {
	name, typed := strings.CutPrefix(req.Text("role"), "@")
	switch {
	case name == req.Guild, strings.EqualFold(name, "everyone"):
		return "", nil
	case !typed:
		return name, nil
	}
	names, err := req.Discord.RoleNames(ctx, req.Guild)
	if err != nil {
		return "", &chat.Error{Cause: chat.Unavailable, Err: err, Message: msg.ServerCannotListRoles()}
	}
	var ids []string
	for id := range names {
		if strings.EqualFold(chat.Normalize(names[id]), name) {
			ids = append(ids, id)
		}
	}
	switch len(ids) {
	case 0:
		return "", req.Refuse("role", msg.ServerNoSuchRole(name))
	case 1:
		return ids[0], nil
	}
	return "", req.Refuse("role", msg.ServerSeveralRoles(name))
}

// HoldsRole reports whether the member is in a group. Everybody is in the group "".
func HoldsRole(req chat.Request, role string) bool {
	return role == "" || slices.Contains(req.Roles, role)
}
