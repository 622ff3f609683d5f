package deal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Mixed is what members type for a mix of kinds. It is not the ID of a kind.
const Mixed = "mixed"

// A Task asks for a number of puzzles that all fit one spec.
type Task struct {
	Spec
	Count int
	// Positions is set if the puzzles come from somebody's own games. Each is a FEN,
	// or a game whose moves are to be played in the head.
	Positions []string
	// Puzzles, if set, are dealt in order instead.
	Puzzles []puzzle.Puzzle
	// FromAccount is set if each pupil's own games are dealt from instead.
	FromAccount bool
	// Uncounted is set if it was typed with no number.
	Uncounted bool
}

// Name returns the task's kind as it is typed.
func (t Task) Name() string {
	if t.Kind == nil {
		return Mixed
	}
	return t.Kind.ID
}

// Label returns the task's name with any theme as they are typed, as in "tactics fork".
func (t Task) Label() say.Message {
	return say.Text(strings.TrimSpace(t.Name() + " " + string(t.Theme)))
}

// Total counts the puzzles in some tasks.
func Total(tasks []Task) (total int) {
	for _, t := range tasks {
		total += t.Count
	}
	return total
}

// TaskAt returns the task to which a step belongs, and how many of that task's puzzles come
// before the step. Steps count from 1 up to the tasks' [Total].
func TaskAt(tasks []Task, step int) (task Task, before int) {
	for len(tasks) > 1 && step > tasks[0].Count {
		step, tasks = step-tasks[0].Count, tasks[1:]
	}
	return tasks[0], step - 1
}

// usualCount is the count of a task that is typed with no number. That many puzzles fill one page of a worksheet.
const usualCount = 6

var (
	mateInOne      = lazy.Compile(`\b(?:(?:check)?mates?[ -]in[ -](?:1|one)s?|checkmates?)\b`)
	mateInMore     = lazy.Compile(`\b(?:(?:check)?mates?[ -]?in[ -]?|mate)(?:(2|two)|(3|three))s?\b`)
	looseOption    = lazy.Compile(`\b(?:due|start|role|member|ping|same|level|piece|ahead|blindfold|from|title|paper)\b`)
	namesWithPiece = lazy.Compile(`piece move|trapped piece`)
	taskSeparator  = lazy.Compile(`[,;+&\n]|\b(?:and|then|plus)\b`)
	taskWord       = lazy.Compile(`tour-\w+|(?:^| )-\d+|\d+(?:\.\d+)?|\pL+`)
	taskFillers    = []string{"x", "of", "puzzle", "puzzles", "drill", "drills", "times"}
	numberWords    = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// ParseTasks reads "fork 5, checks 5", "5 forks and 5 checks" or "3x mate in one".
// It fails with a [*notation.Error].
func ParseTasks(text string) (tasks []Task, err error) {
	for _, part := range taskSeparator.Split(withoutMateNumbers(strings.ToLower(text)), -1) {
		if option := looseOption.FindString(part); option != "" && !namesWithPiece.MatchString(part) {
			return nil, notation.Fault(option, msg.TaskNeedsColon(option, option))
		}
		names, counts, ok := namesAndCounts(part)
		if !ok {
			return nil, notation.Fault(part, msg.TaskBadCount(part))
		}
		for i, name := range names {
			spec, err := specNamed(name)
			if err != nil {
				return nil, err
			}
			tasks = append(tasks, Task{Spec: spec, Count: cmp.Or(counts[i], usualCount), Uncounted: counts[i] == 0})
		}
	}
	if len(tasks) == 0 {
		return nil, notation.Fault(text, msg.TaskNoKind(notation.Subject(text)))
	}
	return merged(tasks), nil
}

// withoutMateNumbers spells the length of a mate so that it is not taken for a count.
func withoutMateNumbers(text string) string {
	return mateInMore.ReplaceAllStringFunc(mateInOne.ReplaceAllString(text, "mate"), func(mate string) string {
		if mateInMore.FindStringSubmatch(mate)[1] != "" {
			return "matetwo"
		}
		return "matethree"
	})
}

// namesAndCounts splits one part of a task into names and counts. The two must alternate, and
// either may come first. A single name with no number gets the count 0.
func namesAndCounts(part string) (names []string, counts []int, ok bool) {
	const anyLimit = 1_000_000
	var afterName, afterCount bool
	for _, word := range taskWord.FindAllString(part, -1) {
		if n := slices.Index(numberWords, word); n >= 0 {
			word = strconv.Itoa(n)
		}
		switch n, _ := strconv.Atoi(word); {
		case slices.Contains(taskFillers, word):
		case strings.ContainsAny(word[:1], " -0123456789"):
			if n < 1 || afterCount {
				return nil, nil, false
			}
			counts, afterName, afterCount = append(counts, min(n, anyLimit)), false, true
		case afterName:
			names[len(names)-1] += " " + word
		default:
			names, afterName, afterCount = append(names, word), true, false
		}
	}
	if names == nil && len(counts) == 1 && strings.Contains(part, "puzzle") {
		names = []string{Mixed}
	}
	if len(names) == 1 && counts == nil {
		counts = []int{0}
	}
	return names, counts, len(names) == len(counts)
}

// TaskKinds lists the IDs that a task may name.
func TaskKinds() []string {
	ids := []string{Mixed}
	for _, kind := range kinds.Dealt() {
		ids = append(ids, kind.ID)
	}
	return ids
}

// TaskThemes lists the themes as a task may name them.
func TaskThemes() []string {
	return []string{"mate in two", "mate in three", "tactics fork", "tactics pin", "skewer", "discovered", "trapped", "defender", "promotion"}
}

// otherThemeNames holds what may be typed for a theme, besides its ID and its English title.
var otherThemeNames = map[string]terms.Theme{
	"matetwo": terms.Mate2Theme, "matethree": terms.Mate3Theme, "discovery": terms.DiscoveredTheme, "discoverie": terms.DiscoveredTheme,
	"trap": terms.TrappedTheme, "remove the defender": terms.DefenderTheme, "deflection": terms.DefenderTheme,
	"mate in two": terms.Mate2Theme, "mate in three": terms.Mate3Theme, "discovered attack": terms.DiscoveredTheme,
	"back rank mate": terms.BackRankTheme, "double check": terms.DoubleCheckTheme,
	"trapped piece": terms.TrappedTheme, "removing the defender": terms.DefenderTheme,
}

// specNamed reads the name of a kind or a theme. A word that names both means the kind, unless "tactics" stands beside it.
func specNamed(name string) (Spec, error) {
	kind, err := kindNamed(name)
	if err == nil {
		return Spec{Kind: kind}, nil
	}
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return strings.TrimSuffix(word, "s") == "tactic" })
	bare := strings.TrimSuffix(strings.Join(words, " "), "s")
	for _, theme := range terms.Themes() {
		if bare == string(theme) || otherThemeNames[bare] == theme {
			return Spec{Kind: kinds.Tactics, Theme: theme}, nil
		}
	}
	if len(words) < len(strings.Fields(name)) {
		err = notation.Fault(name, msg.TaskUnknownTheme(name, msg.CodeList(kinds.ThemeNames()...)))
	}
	return Spec{}, err
}

// kindNamed reads a kind's ID or one of its other names, in the singular or the plural. It returns nil for a mix.
func kindNamed(name string) (*puzzle.Kind, error) {
	means := func(word string) bool {
		return strings.TrimSuffix(name, "s") == strings.TrimSuffix(strings.ToLower(word), "s")
	}
	for _, kind := range kinds.Dealt() {
		if means(kind.ID) || slices.ContainsFunc(kind.OtherNames, means) {
			return kind, nil
		}
	}
	if means(Mixed) || means("mix") {
		return nil, nil
	}
	if strings.HasSuffix(name, " in") {
		return nil, notation.Fault(name, msg.TaskMateTooLong(name))
	}
	ids := TaskKinds()
	if guess, ok := chat.Closest(name, ids); ok {
		return nil, notation.Fault(name, msg.TaskMisspeltKind(name, guess), guess)
	}
	return nil, notation.Fault(name, msg.TaskUnknownKind(name, msg.CodeList(ids...)))
}

// merged joins the tasks that have the same spec into the first of them.
func merged(tasks []Task) (each []Task) {
	for _, task := range tasks {
		if i := slices.IndexFunc(each, func(other Task) bool { return other.Spec == task.Spec }); i >= 0 {
			each[i].Count += task.Count
		} else {
			each = append(each, task)
		}
	}
	return each
}
