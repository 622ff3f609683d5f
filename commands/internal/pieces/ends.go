package pieces

import (
	"slices"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// readEnds reads the piece's square and any target.
func (q *question) readEnds(args chat.Args) error {
	start := startOption(q.Role)
	ends, err := notation.ParseRoute(args.Text(start), q.Position.Board)
	switch {
	case err != nil && len(ends) == 0:
		return refusal.Misread(args, start, err)
	case err != nil:
		return refusal.MisreadPart(args, start, err, func(complaint say.Message, guesses ...chat.Guess) error {
			// The start was read, so the fault is in what follows it.
			if len(ends) == 1 && q.Role != solver.Queen && q.Role != solver.Pawn {
				complaint = msg.PiecesRefusalTarget(complaint)
			}
			return chat.Refuse(complaint, guesses...)
		})
	}
	q.From = ends[0]
	if err := q.checkEnds(args, ends); err != nil {
		return err
	}
	targets := ends[1:]
	if args.Has("to") {
		named, err := notation.ParseRoute(args.Text("to"), q.Position.Board)
		if err != nil {
			return refusal.Misread(args, "to", err)
		}
		targets = slices.Compact(append(targets, named...))
	}
	if len(targets) > 1 {
		return args.Refuse("to", msg.PiecesRefusalTwoTargets(targets[0], targets[1]))
	}
	if len(targets) == 1 {
		q.To = &targets[0]
	}
	return nil
}

// checkEnds refuses squares that the first option cannot hold, and guesses what they are.
func (q question) checkEnds(args chat.Args, ends []solver.Square) error {
	start := startOption(q.Role)
	// guess keeps the first squares where they are, and gives the rest to an option.
	guess := func(label say.Message, kept int, option string) chat.Guess {
		meant := coord.Join(ends[:kept], " ") + " " + option + ":" + coord.Join(ends[kept:], " ")
		return chat.Guess{Label: label, Typed: args.Text(start), Meant: meant}
	}
	walls := func(kept int) chat.Guess {
		return guess(msg.GuessWalls(explain.SomeOf(ends[kept:], " ", 3), len(ends)-kept), kept, "obstacles")
	}
	switch {
	case q.Role == solver.Queen && len(ends) == 2 && !args.Has("to"):
		return chat.Refuse(msg.PiecesRefusalWallOrTarget(ends[1]), walls(1), guess(msg.GuessTarget(ends[1]), 1, "to"))
	case (q.Role == solver.Queen || q.Role == solver.Pawn) && len(ends) > 1:
		return chat.Refuse(msg.PiecesRefusalExtraSquare(ends[1]), walls(1))
	case q.Role == solver.Pawn && !rules.PawnCanStand(q.From):
		return args.Refuse(start, msg.PiecesRefusalPawnCannotStand(q.From))
	case len(ends) > 2:
		return chat.Refuse(msg.PiecesRefusalExtraSquare(ends[2]), walls(2))
	}
	return nil
}
