package stored

import (
	"cmp"
	"fmt"
	"strings"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
)

// TasksKey returns a key that is the same for two homeworks that set the same tasks. It is hashed into the ID of a
// homework that is set again, so it must never change. That is why it begins with the wording of an earlier release's
// post.
func TasksKey(tasks []deal.Task) string {
	var lines []string
	for _, task := range tasks {
		lines = append(lines, fmt.Sprintf("**%d** × %s", task.Count, specInKey(task.Spec)))
	}
	key := fmt.Sprintln(lines)
	for _, task := range tasks {
		key += fmt.Sprintln(task.FromAccount, task.Positions)
		for _, p := range task.Puzzles {
			key += p.Fingerprint()
		}
	}
	return key
}

func specInKey(spec deal.Spec) string {
	key, piece := kindInKey(spec), ""
	if spec.Piece != 0 {
		piece = puzzle.RoleInKey(spec.Piece)
	}
	if !strings.Contains(strings.ToLower(key), piece) {
		key += ", with the " + piece
	}
	if spec.Level > 0 {
		key += fmt.Sprint(", level ", spec.Level)
	}
	switch {
	case spec.Ahead == 1:
		key += ", 1 half-move ahead"
	case spec.Ahead > 1:
		key += fmt.Sprint(", ", spec.Ahead, " half-moves ahead")
	}
	if spec.Blindfold {
		key += ", blindfold"
	}
	return key
}

// kindInKey names a spec's kind or theme in a key. A kind or a theme that the maps below do not list is named by its ID.
func kindInKey(spec deal.Spec) string {
	if spec.Kind == nil {
		return "Mixed"
	}
	switch id := spec.Kind.ID; {
	case spec.Theme != "":
		return "Tactics: " + cmp.Or(themesInKeys[spec.Theme], string(spec.Theme))
	case spec.Piece != 0 && (id == "count" || id == "distance" || id == "route"):
		piece := puzzle.RoleInKey(spec.Piece)
		return strings.ToUpper(piece[:1]) + piece[1:] + " " + id
	default:
		return cmp.Or(kindsInKeys[id], id)
	}
}

var kindsInKeys = map[string]string{
	"squares": "Square names", "moves": "Piece moves", "count": "Queen count", "distance": "Knight distance", "route": "Knight route",
	"stars": "Star hunt", "attackers": "Attackers", "undefended": "Undefended pieces", "pins": "Pins", "danger": "In danger",
	"captures": "Captures", "checks": "Checks", "escape": "Out of check", "win": "Win material", "mate": "Mate in one",
	"fork": "Fork", "tactics": "Tactics", "defend": "Defend", "endgame": "Endgame",
}

var themesInKeys = map[terms.Theme]string{
	terms.Mate2Theme: "mate in two", terms.Mate3Theme: "mate in three", terms.DiscoveredTheme: "discovered attack",
	terms.TrappedTheme: "trapped piece", terms.DefenderTheme: "removing the defender",
}
