package commands

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/practice"
	"boardsight/internal/store"
	"boardsight/render"
	"boardsight/solver"
)

// newPuzzleID is random, so that it says nothing about the puzzle.
func newPuzzleID() string { return strings.ToLower(rand.Text()[:16]) }

func puzzleOption() chat.Option {
	return chat.Option{Name: "puzzle", Required: true, Description: "The ID of the puzzle."}
}

// addPuzzle stores a puzzle that a member has asked for or set.
func (t *trainer) addPuzzle(ctx context.Context, p store.Puzzle) error {
	p.Created = t.clock.Now()
	if _, err := t.store.Enrol(ctx, p.Author, p.Created); err != nil {
		return err
	}
	return t.store.AddPuzzle(ctx, p)
}

// loadPuzzle returns the puzzle behind a button, and when the record of the
// member who tapped it began.
func (t *trainer) loadPuzzle(ctx context.Context, req chat.Request) (p store.Puzzle, memberSince time.Time, err error) {
	p, err = t.store.Puzzle(ctx, req.Guild, req.Text("puzzle"))
	if err == nil && req.Post != "" && p.Message == "" {
		// The reply to a command has no ID until somebody taps it.
		p.Channel, p.Message = req.Channel, req.Post
		err = t.store.SetPost(ctx, p.ID, p.Channel, p.Message)
	}
	if err == nil {
		memberSince, err = t.store.Enrol(ctx, req.User, t.clock.Now())
	}
	if errors.Is(err, store.ErrNotFound) {
		err = chat.Refuse("I no longer have that puzzle. `/drill` gives you a new one.")
	} else if err != nil {
		err = cannotSave(err)
	}
	return p, memberSince, err
}

// pose presents a puzzle. Nothing in it depends on the solution.
func pose(p store.Puzzle) chat.Reply {
	reply := chat.Reply{Title: puzzleTitle(p), Body: statement(p), Buttons: answerButtons(p, "Answer", true)}
	if !p.Blindfold {
		illustrate(&reply, puzzleDiagram(p.Puzzle))
	}
	if p.Source != store.Drill {
		reply.Footer = "Answers are private. " + scoring
	}
	return reply
}

func puzzleTitle(p store.Puzzle) string {
	if tour, ok := p.Kind.Tour(); ok {
		return fmt.Sprintf("%s, leg %d of %d", kindNames[p.Kind], p.Leg, len(tour.Legs))
	}
	switch p.Source {
	case store.Challenge:
		return "Challenge"
	case store.Daily:
		date, _ := time.Parse(time.DateOnly, p.Day)
		return "Daily puzzle, " + date.Format("Monday 2 January")
	default:
		return fmt.Sprintf("%s, level %d", kindNames[p.Kind], p.Level)
	}
}

var kindNames = map[practice.Kind]string{
	practice.Count: "Queen count", practice.Distance: "Knight distance", practice.Route: "Knight route",
	practice.Stars: "Star hunt", practice.Fork: "Fork",
	practice.TourD5: "Tour of the queen on d5", practice.TourD4: "Tour of the queen on d4", practice.TourPawns: "Tour of the four pawns",
}

// statement is the whole puzzle in words, enough to solve it blindfold.
func statement(p store.Puzzle) string {
	var lines []string
	if p.Title != "" {
		lines = append(lines, chat.Quote(p.Title))
	}
	lines = append(lines, "**"+task(p.Puzzle)+"**")
	if rule := rules(p.Puzzle); rule != "" {
		lines = append(lines, rule)
	}
	return strings.Join(append(lines, contents(p.Position)...), "\n")
}

func task(p practice.Puzzle) string {
	piece, board := pieceName(solver.Piece{Color: p.Position.Mover, Role: p.Piece}), onBoard(p.Position.Board)
	start, targets := notation.Name(p.Start), chat.Listed(names(p.Targets))
	switch p.Kind {
	case practice.Count:
		return fmt.Sprintf("How many squares can the %s on %s reach%s?", piece, start, board)
	case practice.Distance:
		return fmt.Sprintf("How many moves does the %s need from %s to %s%s?", piece, start, targets, board)
	case practice.Stars:
		return fmt.Sprintf("Take the %s from %s over the stars on %s, in any order and the fewest moves.", piece, start, targets)
	case practice.Fork:
		return fmt.Sprintf("From which empty square does a %s attack both %s?", piece, piecesOn(p.Position, p.Targets))
	default:
		return fmt.Sprintf("Take the %s from %s to %s in the fewest moves%s.", piece, start, targets, board)
	}
}

func rules(p practice.Puzzle) string {
	enemy := capitalized(colorNames[p.Position.Mover.Other()])
	switch position := p.Position; {
	case len(position.Pieces) == 0, p.Kind == practice.Fork && !position.Safe:
		return ""
	case p.Kind == practice.Fork:
		return "It must be a square that " + enemy + " does not attack."
	case p.Kind == practice.Count && position.NoCaptures:
		return "She may not capture, and squares that " + enemy + " attacks do not count."
	case p.Kind == practice.Count && position.Safe:
		return "Captures count, but no square that " + enemy + " attacks or defends does."
	case p.Kind == practice.Count:
		return "Captures count. Ignore checks and pins."
	case position.Safe:
		return "On the way, land on no piece and on no square that " + enemy + " attacks."
	}
	return "On the way, land on no piece."
}

func contents(p solver.Position) []string {
	var lines []string
	if len(p.Obstacles) > 0 {
		lines = append(lines, "Obstacles: "+someOf(p.Obstacles, " ", 80))
	}
	squares := sortedSquares(p.Pieces)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return int(p.Pieces[a].Role) - int(p.Pieces[b].Role) })
	for color, side := range colorNames {
		var men []string
		for _, s := range squares {
			if piece := p.Pieces[s]; piece.Color == solver.Color(color) {
				men = append(men, roleNames[piece.Role]+" "+notation.Name(s))
			}
		}
		if len(men) > 0 {
			lines = append(lines, chat.Clip(capitalized(side)+": "+strings.Join(men, ", "), 600))
		}
	}
	return lines
}

// summaryOf is a generated puzzle in one line, for the coach's results.
func summaryOf(p practice.Puzzle) string {
	return strings.Join(append([]string{task(p)}, contents(p.Position)...), " ")
}

// puzzleDiagram leaves attacked squares unshaded: seeing them is the exercise.
func puzzleDiagram(p practice.Puzzle) render.Diagram {
	d, kind := diagramOf(p.Position), render.Target
	if p.Kind != practice.Fork {
		d = diagramFrom(p.Position, p.Piece, p.Start)
	}
	if p.Kind == practice.Stars {
		kind = render.Star
	}
	mark(&d, kind, p.Targets...)
	d.Flip = fromBlacksSide(p)
	return d
}

func fromBlacksSide(p practice.Puzzle) bool { return facesBlack(p.Position) != p.Turned }

// answerButtons offers the ways to answer, then to give up.
func answerButtons(p store.Puzzle, label string, hint bool) [][]chat.Button {
	var rows [][]chat.Button
	var last []chat.Button
	if p.Kind == practice.Distance && p.Source != store.Challenge {
		var numbers []chat.Button
		for n := 1; n <= practice.MaxGeneratedMoves; n++ {
			numbers = append(numbers, chat.Button{Label: strconv.Itoa(n), Line: fmt.Sprintf("answer %s text:%d", p.ID, n), Style: chat.Primary})
		}
		rows = slices.Collect(slices.Chunk(numbers, 5))
	} else {
		last = append(last, chat.Button{Label: label, Line: "answer " + p.ID + " as:" + string(p.Kind.Shape()), Style: chat.Primary})
	}
	if hint {
		last = append(last, chat.Button{Label: "Hint", Line: "hint " + p.ID})
	}
	return append(rows, append(last, solutionButton(p)))
}

func solutionButton(p store.Puzzle) chat.Button {
	return chat.Button{Label: "Show solution", Line: "solution " + p.ID}
}

func nextButton(p store.Puzzle, style chat.ButtonStyle) chat.Button {
	if p.Source != store.Drill {
		return chat.Button{Label: "Practise more", Line: "drill " + string(p.Kind), Style: style}
	}
	return chat.Button{Label: "Next", Line: p.NextLine, Style: style}
}
