package drill

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
)

// Mixed names a choice among the kinds. It is none itself.
const Mixed = "mixed"

// A Task is so many puzzles to one spec.
type Task struct {
	Spec
	Count int
	// Positions are the FENs to deal from, if the spec is for somebody's own games.
	Positions []string
}

// Name is that of its kind, as it is typed.
func (t Task) Name() string {
	if t.Kind == nil {
		return Mixed
	}
	return t.Kind.ID
}

// Total counts the puzzles in some tasks.
func Total(tasks []Task) (total int) {
	for _, t := range tasks {
		total += t.Count
	}
	return total
}

// TaskAt returns the task that holds a step, which counts from 1 up to their [Total].
func TaskAt(tasks []Task, step int) Task {
	for len(tasks) > 1 && step > tasks[0].Count {
		step, tasks = step-tasks[0].Count, tasks[1:]
	}
	return tasks[0]
}

// usualCount is for a kind that comes with no number. It fills a worksheet's page.
const usualCount = 6

var (
	mateInOne     = regexp.MustCompile(`\b(?:(?:check)?mates?[ -]in[ -](?:1|one)s?|checkmates?)\b`)
	looseOption   = regexp.MustCompile(`\b(?:due|role|level|piece|from|title|paper)\b`)
	taskSeparator = regexp.MustCompile(`[,;+&\n]|\b(?:and|then|plus)\b`)
	taskWord      = regexp.MustCompile(`tour-\w+|(?:^| )-\d+|\d+(?:\.\d+)?|\pL+`)
	taskFillers   = []string{"x", "of", "puzzle", "puzzles", "drill", "drills", "times"}
	numberWords   = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// ParseTasks reads "fork 5, checks 5", "5 forks and 5 checks" or "3x mate in one".
// It fails with a [*notation.Error].
func ParseTasks(text string) (tasks []Task, err error) {
	for _, part := range taskSeparator.Split(mateInOne.ReplaceAllString(strings.ToLower(text), "mate"), -1) {
		if option := looseOption.FindString(part); option != "" && !strings.Contains(part, "piece move") {
			return nil, &notation.Error{Text: option, Problem: "needs a colon after it, as in `" + option + ":…`."}
		}
		names, counts, ok := namesAndCounts(part)
		if !ok {
			return nil, &notation.Error{Text: part, Problem: "does not give each kind one whole number from 1 up. Write it as `fork 5, checks 5`."}
		}
		for i, name := range names {
			kind, err := kindNamed(name)
			if err != nil {
				return nil, err
			}
			tasks = append(tasks, Task{Spec: Spec{Kind: kind}, Count: counts[i]})
		}
	}
	if len(tasks) == 0 {
		return nil, &notation.Error{Text: text, Problem: "names no kind of puzzle."}
	}
	return merged(tasks), nil
}

// namesAndCounts needs the two to take turns, with either first.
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
		counts = []int{usualCount}
	}
	return names, counts, len(names) == len(counts)
}

// TaskKinds lists the IDs that a task may name.
func TaskKinds() []string {
	ids := []string{Mixed}
	for _, kind := range Dealt() {
		ids = append(ids, kind.ID)
	}
	return ids
}

// kindNamed takes an ID or a title, singular or plural. It returns nil for a mix.
func kindNamed(name string) (*Kind, error) {
	means := func(word string) bool {
		return strings.TrimSuffix(name, "s") == strings.TrimSuffix(strings.ToLower(word), "s")
	}
	for _, kind := range Dealt() {
		if means(kind.ID) || means(kind.Title) {
			return kind, nil
		}
	}
	if means(Mixed) || means("mix") {
		return nil, nil
	}
	if strings.HasSuffix(name, " in") {
		return nil, &notation.Error{Text: name, Problem: "is only to be had as mate in one, which is `mate`."}
	}
	ids := TaskKinds()
	if guess, ok := chat.Closest(name, ids); ok {
		return nil, &notation.Error{Text: name, Problem: "is not a kind of puzzle. Did you mean `" + guess + "`?"}
	}
	return nil, &notation.Error{Text: name, Problem: "is not a kind that I can set. They are `" + strings.Join(ids, "`, `") + "`."}
}

// merged adds up the tasks of each kind, at the place of its first.
func merged(tasks []Task) (each []Task) {
	for _, task := range tasks {
		if i := slices.IndexFunc(each, func(other Task) bool { return other.Kind == task.Kind }); i >= 0 {
			each[i].Count += task.Count
		} else {
			each = append(each, task)
		}
	}
	return each
}
