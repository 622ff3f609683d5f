package study

import (
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Record writes the lesson as PGN. What was tried is in variations, and each vote is a comment in the given language.
func (s *Study) Record(l say.Language) (string, error) {
	var games []string
	for n, chapter := range s.Chapters {
		tree, err := chapter.tree()
		if err != nil {
			return "", err
		}
		t := tree.Transcript()
		for _, tried := range s.triedIn(n) {
			line, _ := rules.ReadLine(t.Start, tried.Moves)
			added := pgn.AddedLine{Moves: line.Moves()}
			if tried.Votes != nil {
				name := func(uci string) say.Message { return explain.NameMove(line.Last(), uci) }
				added.Comment = markup.PlainText(msg.StudyVotes(explain.ListTally(tried.Votes, len(tried.Votes), name)).In(l))
			}
			t.Added = append(t.Added, added)
		}
		games = append(games, t.String())
	}
	return strings.Join(games, "\n"), nil
}

func (s *Study) triedIn(chapter int) []trial {
	return slices.DeleteFunc(slices.Clone(s.Tried), func(t trial) bool { return t.Chapter != chapter })
}

// Exercises writes the positions that can be homework as PGN, or returns "" if there are none. Those are the chapters that
// are diagrams, and each other position on which the class voted. The move that followed a vote may have been
// a mistake, so such a position is given with no solution.
func (s *Study) Exercises() (string, error) {
	var games []string
	for n, chapter := range s.Chapters {
		if chapter.Exercise {
			games = append(games, chapter.PGN)
			continue
		}
		voted := slices.DeleteFunc(s.triedIn(n), func(t trial) bool { return t.Votes == nil })
		if len(voted) == 0 {
			continue
		}
		tree, err := chapter.tree()
		if err != nil {
			return "", err
		}
		for _, t := range voted {
			line, _ := rules.ReadLine(tree.After(0), t.Moves)
			if diagram := (pgn.Transcript{Start: line.Last()}).String(); line.Last() != rules.Start() && !slices.Contains(games, diagram) {
				games = append(games, diagram)
			}
		}
	}
	return strings.Join(games, "\n"), nil
}
