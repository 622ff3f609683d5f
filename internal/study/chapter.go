// Package study holds a lesson's chapters and the class's place in them, and says what each of the coach's actions does.
// It knows no Discord, no database and no engine.
package study

import (
	"errors"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
)

// MostChapters is as many as a study on Lichess can have. mostBytes limits what is stored of them.
const MostChapters, mostBytes = 64, 200_000

// A Chapter is one game or position of a lesson. It is stored as JSON, so its fields keep their names.
type Chapter struct {
	Title string `json:"title,omitempty"`
	// PGN is as a [pgn.Transcript] writes it, so it has no players' names.
	PGN string `json:"pgn"`
	// Exercise is set if the chapter is a diagram, with or without its solution. It can then be set as homework
	// unchanged.
	Exercise bool `json:"exercise,omitempty"`
}

// ChapterOf makes a chapter of a transcript.
func ChapterOf(t pgn.Transcript, exercise bool) Chapter {
	return Chapter{Title: t.Title, PGN: t.String(), Exercise: exercise}
}

// StartingPosition is a chapter with no moves.
func StartingPosition() Chapter { return ChapterOf(pgn.Transcript{Start: rules.Start()}, false) }

// Read makes a chapter of each game of a paste. The notes say what was left out. It fails if no game can be used.
func Read(paste pgn.Paste) (chapters []Chapter, notes []say.Message, err error) {
	tried := 0
	var firstFault error
	for tree, err := range paste.Trees() {
		var chapter Chapter
		if err == nil {
			chapter, err = readChapter(paste, tree)
		}
		if err == nil && !fits(append(chapters, chapter)) {
			break
		}
		tried++
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			if firstFault == nil {
				firstFault = fault
			}
			notes = append(notes, say.Sentences(msg.StudyLeftOut(tried), fault.Complaint))
			continue
		} else if err != nil {
			return nil, nil, err
		}
		if chapters = append(chapters, chapter); textfile.IsGarbled(chapter.PGN) {
			return nil, nil, notation.Fault("", msg.StudyGarbled(tried))
		}
		if fault, ok := errors.AsType[*notation.Error](errors.Join(tree.Faults()...)); ok {
			notes = append(notes, say.Sentences(msg.StudyVariationCut(len(chapters)), fault.Complaint))
		}
	}
	switch {
	case chapters == nil && firstFault != nil:
		return nil, nil, firstFault
	case chapters == nil:
		return nil, nil, notation.Fault("", msg.StudyTooLong(mostBytes))
	case tried < paste.Games():
		notes = append([]say.Message{msg.StudyReadFirst(tried, paste.Games(), MostChapters, mostBytes)}, notes...)
	}
	return chapters, notes, nil
}

func readChapter(paste pgn.Paste, tree *pgn.Tree) (Chapter, error) {
	t := tree.Transcript()
	t.FromBlack = paste.FacesBlack(tree.Game)
	chapter := ChapterOf(t, tree.IsPuzzle() || tree.Plies() == 0 && t.Start != rules.Start())
	return chapter, tree.CheckEffort()
}

func fits(chapters []Chapter) bool {
	bytes := 0
	for _, c := range chapters {
		bytes += len(c.PGN)
	}
	return len(chapters) <= MostChapters && bytes <= mostBytes
}

func (c Chapter) tree() (*pgn.Tree, error) {
	paste, err := pgn.Split(c.PGN)
	if err != nil {
		return nil, err
	}
	return paste.Tree(0)
}
