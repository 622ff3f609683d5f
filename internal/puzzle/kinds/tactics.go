package kinds

import (
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Tactics is the only kind with themes. A coach's written puzzles and the mistakes of a game are of this kind too.
var Tactics = &puzzle.Kind{
	ID: "tactics", Title: msg.DrillTacticsTitle(), About: msg.DrillTacticsAbout(), FirstGameLevel: 1,
	Flow: puzzle.WithReplies, Advanced: true, TitleOf: titleWithTheme,
	Pose: poseTactic, Input: always(puzzle.LineInput), Line: restOfTactic, Hint: hintTactic, Grade: gradeTactic,
	Solve: func(p puzzle.Puzzle) explain.Card {
		c := showLine(p, explain.Result(p.Main), themeLesson(p, p.Main))
		c.Lines = append(c.Lines, p.Credit()...)
		return c
	},
}

func poseTactic(q puzzle.Question) puzzle.Prompt {
	return puzzle.PoseLine(q, aimText(q).Or(themes[q.NamedTheme].task).Or(msg.DrillTacticsTask()), say.Message{})
}

// aimText returns the task of a puzzle from a game's mistake, or a task that was stored as text. It is empty for any other
// puzzle.
func aimText(q puzzle.Question) say.Message {
	switch q.Aim.Goal {
	case puzzle.BetterMove:
		return msg.DrillTacticsTaskBetterMove(q.Aim.Mistake)
	case puzzle.Punish:
		return msg.DrillTacticsTaskPunish(q.Side.Other(), q.Aim.Mistake)
	}
	return q.Task
}

// followed returns the right line that the solver has followed for the most moves. If several tie, it returns the first,
// and the main line comes first.
func followed(p puzzle.Puzzle) rules.Game { return nearestLine(p, p.Played) }

func nearestLine(p puzzle.Puzzle, played rules.Game) rules.Game {
	return slices.MaxFunc(p.RightLines(), func(a, b rules.Game) int { return sharedPlies(a, played) - sharedPlies(b, played) })
}

// sharedPlies counts the half-moves with which two lines both begin.
func sharedPlies(a, b rules.Game) (plies int) {
	for plies < min(a.Plies(), b.Plies()) && a.Move(plies+1) == b.Move(plies+1) {
		plies++
	}
	return plies
}

func beginsWith(line, start rules.Game) bool { return sharedPlies(line, start) == start.Plies() }

// movesLeft counts the solver's remaining moves, including the one that is due now.
func movesLeft(p puzzle.Puzzle) int { return (followed(p).Plies() - p.Played.Plies() + 1) / 2 }

// restOfTactic returns the best play from where the puzzle stands. That is the rest of
// a right line, unless the solver has left it for another mate.
func restOfTactic(p puzzle.Puzzle) rules.Game {
	if line := followed(p); beginsWith(line, p.Played) && p.Played.Plies() < line.Plies() {
		return line.Part(p.Played.Plies(), line.Plies())
	}
	if line, found := terms.ForcedMate(p.Asked(), min(movesLeft(p), terms.LongestMate)); found {
		return line
	}
	return review.BestLine(p.Asked())
}

func hintTactic(p puzzle.Puzzle) explain.Card {
	rest := restOfTactic(p)
	first, moves := rest.Move(1), (rest.Plies()+1)/2
	switch {
	case rest.Last().Checkmate() && rest.After(1).InCheck():
		return puzzle.HintInGame(p, msg.DrillTacticsHintMateByCheck(moves))
	case rest.Last().Checkmate():
		return puzzle.HintInGame(p, msg.DrillTacticsHintQuietMate(moves))
	case p.Played.Plies() > 0 && rest.Plies() == 1 && p.Asked().Captured(first) != 0:
		return puzzle.HintInGame(p, msg.DrillTacticsHintCollect())
	case !beginsWith(p.Main, p.Played):
		// The theme is that of the main line.
		return puzzle.HintInGame(p, msg.DrillTacticsHint())
	}
	return puzzle.HintInGame(p, themes[p.Theme].hint.Or(msg.DrillTacticsHint()))
}

// themeLesson names the theme of a line, and says how it works.
func themeLesson(p puzzle.Puzzle, line rules.Game) say.Message {
	if line.Plies() == 1 && explain.Result(line).IsZero() && !line.Last().Checkmate() {
		// One move alone does not show what it is for.
		_, followed := review.Check(line.After(0), line.Move(1))
		return explain.Point(line.After(0), followed)
	}
	if p.Theme == "" {
		return say.Message{}
	}
	theme := msg.DrillTacticsTheme(ThemeTitle(p.Theme))
	// The idea of an imported puzzle is left out if package terms finds a different tactic from Lichess's, which would
	// confuse. It is also left out of a long line, which leaves no room for it beside the credit.
	const mostPlies = 5
	unexplained := p.LichessID != "" && (terms.ThemeOf(line) != p.Theme || line.Plies() > mostPlies)
	if p.Theme == terms.PromotionTheme || unexplained {
		return theme
	}
	return say.Sentences(theme, explain.Idea(line))
}

func gradeTactic(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	v := gradeTacticMove(p, a.Moves[0].Move)
	if v.Finishes {
		v.Lines = append(v.Lines, p.Credit()...)
	}
	return v
}

func gradeTacticMove(p puzzle.Puzzle, m rules.Move) puzzle.Verdict {
	ply := p.Played.Plies()
	line := p.SoFar().Then(m)
	right := nearestLine(p, line)
	onMain, onLine := beginsWith(p.Main, line), beginsWith(right, line)
	move, played := p.Asked().Numbered(m), say.Join(" ", msg.DrillLine(line.MoveText()), explain.Result(line))
	switch {
	case onMain && line.Plies() == p.Main.Plies():
		return endLine(p, m, append([]say.Message{played, themeLesson(p, line)}, p.CommentAfter(ply+1)...)...)
	case onMain:
		return playReply(p, m, p.Main.Move(ply+2), msg.DrillTacticsRight(move), slices.Concat(p.CommentAfter(ply+1), p.CommentAfter(ply+2))...)
	case onLine && line.Plies() < right.Plies():
		return playReply(p, m, right.Move(ply+2), msg.DrillTacticsRight(move), commentOn(p, m))
	case onLine || line.Last().Checkmate():
		return endLine(p, m, played, commentOn(p, m))
	case ply == 0 && slices.Contains(p.Also, m):
		return endLine(p, m, msg.DrillTacticsAsGood(move, p.Main.MoveText()), commentOn(p, m))
	}
	return gradeOffLine(p, m)
}

// commentOn returns what the author says of a move that leaves the main line, if anything.
func commentOn(p puzzle.Puzzle, m rules.Move) say.Message {
	for _, v := range p.Variations {
		if v.Ply == p.Played.Plies() && v.Move == m && beginsWith(p.Main, p.Played) {
			return msg.QuoteAtLength(v.Comment)
		}
	}
	return say.Message{}
}
