package stored

import (
	"encoding/json"
	"slices"

	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

// A written puzzle's title and comments are its writer's words. They are deleted when the writer is
// forgotten, while the moves stay for those who are still solving it.

// HasWords reports whether a puzzle holds any of its writer's words.
func HasWords(p puzzle.Puzzle) bool {
	written := func(comment string) bool { return comment != "" }
	return p.Kind == kinds.Tactics && (p.Heading != "" || p.Intro != "" || len(p.Variations) > 0 || slices.ContainsFunc(p.Comments, written))
}

// dropWords deletes the variations too, since they are only kept for their comments.
func (s *scriptJSON) dropWords() {
	s.Heading, s.Intro, s.Comments, s.Variations = "", "", nil, nil
}

// BodyWithoutWords deletes the writer's words from what [EncodeBody] wrote.
func BodyWithoutWords(text string) (string, error) {
	var stored body
	if err := json.Unmarshal([]byte(text), &stored); err != nil || stored.Script == nil {
		return text, err
	}
	stored.Script.dropWords()
	rewritten, err := json.Marshal(stored)
	return string(rewritten), err
}

// TasksWithoutWords deletes the writer's words from what [EncodeTasks] wrote.
func TasksWithoutWords(text string) (string, error) {
	var stored []taskJSON
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return text, err
	}
	for _, task := range stored {
		for i := range task.Scripts {
			task.Scripts[i].dropWords()
		}
	}
	rewritten, err := json.Marshal(stored)
	return string(rewritten), err
}
