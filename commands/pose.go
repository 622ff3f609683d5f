package commands

import (
	"fmt"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// pose presents a puzzle.
func pose(a store.Assignment) chat.Reply { return poseWith(a, drill.Draft{}) }

func poseWith(a store.Assignment, draft drill.Draft) chat.Reply {
	card := explain.Card{Title: titleOf(a)}
	if !a.Blindfold {
		card.Diagram = a.Kind.Pose(a.Question).Diagram
		a.Sketch(draft, card.Diagram)
	}
	reply := turn{Assignment: a, draft: draft}.reply(card)
	switch {
	case a.Source == store.Race:
		reply.Body += "\n" + raceEndsText(*a.Series)
	case a.ForClub:
		reply.Footer = contestTerms(a)
	}
	return reply
}

func contestTerms(a store.Assignment) string {
	switch {
	case a.Guild == "":
		return whyNoPoints[progress.OutsideClub]
	case !a.Closed.IsZero():
		return whyNoPoints[progress.Closed]
	case a.RetryOf != "":
		return whyNoPoints[progress.ForTheClass] + " " + coachesSee
	case a.Kind.Input(a.Question).ManyAnswers:
		return "Only coaches see your answers. " + scoring
	}
	return "Only coaches see your answers. " + scoring + " Only two tries can score."
}

func titleOf(a store.Assignment) string {
	switch {
	case a.Leg > 0:
		return fmt.Sprintf("%s, leg %d of %d", a.Kind.Title, a.Leg, len(a.Kind.Tour().Legs))
	case a.Source == store.Challenge:
		return "Challenge"
	case a.Source == store.Daily:
		date, _ := time.Parse(time.DateOnly, a.Day)
		return "Daily puzzle, " + date.Format(longDate)
	case a.Source == store.Homework:
		return fmt.Sprintf("Homework, %d of %d: %s", a.Step, drill.Total(a.Series.Tasks), a.Question.Title())
	case a.Source == store.Race:
		return fmt.Sprintf("Race, puzzle %d", a.Step)
	case a.Step > 0:
		return fmt.Sprintf("%s, %d of %d", stageOf(a).Title, a.Step, len(stageOf(a).Puzzles))
	case a.Level == 0:
		return a.Question.Title()
	}
	return fmt.Sprintf("%s, level %d", a.Question.Title(), a.Level)
}

func solutionButton(a store.Assignment) chat.Button {
	return chat.Button{Label: "Show solution", Line: "solution " + a.ID}
}

func nextButton(a store.Assignment, style chat.ButtonStyle) chat.Button {
	if a.NextLine == "" {
		return chat.Button{Label: "Practise more", Line: "drill " + a.Kind.ID, Style: style}
	}
	return chat.Button{Label: "Next", Line: a.NextLine, Style: style}
}
