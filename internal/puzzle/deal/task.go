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
	// Puzzles, if set, are dealt in their order, and none are made from the spec.
	Puzzles []puzzle.Puzzle
	// FromAccount is set if each pupil's puzzles come from the games of their own account.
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

// Typed returns the task's kind with any theme as they are typed in English, as in "tactics fork".
func (t Task) Typed() string { return strings.TrimSpace(t.Name() + " " + string(t.Theme)) }

// Title names the task's puzzles as their own titles do, as in "Rook route".
func (t Task) Title() say.Message {
	if t.Kind == nil {
		return msg.TaskMixed()
	}
	return puzzle.Question{Kind: t.Kind, Piece: t.Piece, NamedTheme: t.Theme}.Title()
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
	mateInOne       = lazy.Compile(`\b(?:(?:check)?mates?[ -]in[ -](?:1|one)s?|checkmates?)\b`)
	mateInMore      = lazy.Compile(`\b(?:(?:check)?mates?[ -]?in[ -]?|mate)(?:(2|two)|(3|three))s?\b`)
	looseOption     = lazy.Compile(`\b(?:due|start|role|member|ping|same|level|piece|ahead|blindfold|from|title|paper)\b`)
	namesWithPiece  = lazy.Compile(`piece (?:move|sac)|(?:trapped|trapping|hanging|undefended) piece`)
	endingWithPawns = lazy.Compile(`\b(?:king[ -](?:and|&)[ -](pawn)|(rook)[ -](?:and|&)[ -]pawn)`)
	taskSeparator   = lazy.Compile(`[,;+&\n]|\b(?:and|then|plus)\b`)
	taskWord        = lazy.Compile(`tour-\w+|(?:^| )-\d+|\d+(?:\.\d+)?|\pL+`)
	taskFillers     = []string{"x", "of", "puzzle", "puzzles", "drill", "drills", "times"}
	numberWords     = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// ParseTasks reads "fork 5, checks 5", "5 forks and 5 checks" or "3x mate in one". It fails with a [*notation.Error]. It
// accepts every theme, but a refusal lists only the themes that offered returns.
func ParseTasks(text string, offered func() []terms.Theme) (tasks []Task, err error) {
	for _, part := range taskSeparator.Split(inTaskWords(text), -1) {
		if option := looseOption.FindString(part); option != "" && !namesWithPiece.MatchString(part) {
			return nil, notation.Fault(option, msg.TaskNeedsColon(option, option))
		}
		names, counts, ok := namesAndCounts(part)
		if !ok {
			return nil, notation.Fault(part, msg.TaskBadCount(part))
		}
		for i, name := range names {
			spec, err := specNamed(name, offered)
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

// inTaskWords puts a text in lower case, and respells the names that have a number or an "and" in them. Those would be
// taken for a count, or for the start of another task.
func inTaskWords(text string) string {
	text = endingWithPawns.ReplaceAllString(strings.ToLower(text), "$1$2")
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

// specNamed reads the name of a kind or a theme. A word that names both means the kind, unless "tactics" stands beside it.
func specNamed(name string, offered func() []terms.Theme) (Spec, error) {
	if kind, known := kindNamed(name); known {
		return Spec{Kind: kind}, nil
	}
	if theme, known := ThemeNamed(name); known {
		return Spec{Kind: kinds.Tactics, Theme: theme}, nil
	}
	if strings.HasSuffix(name, " in") {
		return Spec{}, notation.Fault(name, msg.TaskMateTooLong(name))
	}
	ids, themes := TaskKinds(), TaskThemes(offered())
	if slices.ContainsFunc(strings.Fields(name), func(word string) bool { return strings.TrimSuffix(word, "s") == "tactic" }) {
		return Spec{}, notation.Fault(name, msg.TaskUnknownTheme(name, msg.CodeList(themes...)))
	}
	if guess, ok := chat.Closest(name, slices.Concat(ids, themes)); ok {
		return Spec{}, notation.Fault(name, msg.TaskMisspeltKind(name, guess), guess)
	}
	return Spec{}, notation.Fault(name, msg.TaskUnknownKind(name, msg.CodeList(ids...), msg.CodeList(themes...)))
}

// kindNamed reads a kind's ID or one of its other names, in the singular or the plural. The kind is nil for a mix.
func kindNamed(name string) (_ *puzzle.Kind, known bool) {
	means := func(word string) bool {
		return strings.TrimSuffix(name, "s") == strings.TrimSuffix(strings.ToLower(word), "s")
	}
	for _, kind := range kinds.Dealt() {
		if means(kind.ID) || slices.ContainsFunc(kind.OtherNames, means) {
			return kind, true
		}
	}
	return nil, means(Mixed) || means("mix")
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
