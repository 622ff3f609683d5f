package kinds

import (
	"cmp"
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
	ID: "tactics", Title: say.Todo("Tactics"), About: say.Todo("find the winning line, while the board answers"), FirstGameLevel: 1,
	Flow: puzzle.WithReplies, Advanced: true, TitleOf: titleWithTheme,
	Pose: poseTactic, Input: always(puzzle.LineInput), Line: restOfTactic, Hint: hintTactic, Grade: gradeTactic,
	Solve: func(p puzzle.Puzzle) explain.Card {
		return solveLine(p, explain.Result(p.Main).Todo(), themeLesson(p, p.Main))
	},
}

func poseTactic(q puzzle.Question) puzzle.Prompt {
	if task := aimText(q); task != "" {
		return puzzle.PoseLine(q, say.Todo(task), say.Message{})
	}
	task := cmp.Or(themes[q.NamedTheme].task, "Find the winning line.")
	if q.NamedTheme.Mates() {
		return puzzle.PoseLine(q, say.Todo(task), say.Todo("Play it to the end."))
	}
	return puzzle.PoseLine(q, say.Todo(task), say.Todo("Play it to the mate, or until the material is won."))
}

// aimText words the aim of a written puzzle, or of one from a game's mistake. It is empty for a puzzle from the bank.
func aimText(q puzzle.Question) string {
	switch q.Aim.Goal {
	case puzzle.BestLine:
		return "Find the best line."
	case puzzle.BetterMove:
		return "In the game, " + q.Aim.Mistake + " was a mistake. Find a better move."
	case puzzle.Punish:
		return explain.Side(q.Side.Other()) + "'s " + q.Aim.Mistake + " was a mistake. Punish it."
	}
	return q.Task.Todo()
}

// movesLeft counts the solver's remaining moves, including the one that is due now.
func movesLeft(p puzzle.Puzzle) int { return (p.Main.Plies() - p.Played.Plies() + 1) / 2 }

// restOfTactic returns the best play from where the puzzle stands. That is the rest of
// the main line, unless the solver has left it for another mate.
func restOfTactic(p puzzle.Puzzle) rules.Game {
	if isOnMain(p) {
		return p.Main.Part(p.Played.Plies(), p.Main.Plies())
	}
	if line, found := terms.ForcedMate(p.Asked(), min(movesLeft(p), terms.LongestMate)); found {
		return line
	}
	return review.BestLine(p.Asked())
}

func hintTactic(p puzzle.Puzzle) explain.Card {
	rest := restOfTactic(p)
	first, moves := rest.Move(1), explain.Counted((rest.Plies()+1)/2, "move")
	switch {
	case rest.Last().Checkmate() && rest.After(1).InCheck():
		return puzzle.HintInGame(p, say.Todo("The line ends in mate, in **"+moves+"**. Look at every check, even one that gives a piece away."))
	case rest.Last().Checkmate():
		return puzzle.HintInGame(p, say.Todo("The line ends in mate, in **"+moves+"**, and does not begin with a check. Where could the king run to?"))
	case p.Played.Plies() > 0 && rest.Plies() == 1 && p.Asked().Captured(first) != 0:
		return puzzle.HintInGame(p, say.Todo("Now collect: what can you take?"))
	}
	return puzzle.HintInGame(p, say.Todo(cmp.Or(themes[p.Theme].hint, "Look at every check, every capture and every threat, for both sides.")))
}

// themeLesson names the theme of a line, and says how it works.
func themeLesson(p puzzle.Puzzle, line rules.Game) string {
	if line.Plies() == 1 && explain.Result(line).IsZero() && !line.Last().Checkmate() {
		// One move alone does not show what it is for.
		_, followed := review.Check(line.After(0), line.Move(1))
		return explain.Point(line.After(0), followed).Todo()
	}
	if p.Theme == "" {
		return ""
	}
	text := "Theme: **" + ThemeTitle(p.Theme).Todo() + "**."
	if idea := explain.Idea(line); !idea.IsZero() && p.Theme != terms.PromotionTheme {
		text += " " + idea.Todo()
	}
	return text
}

func gradeTactic(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m, ply := a.Moves[0].Move, p.Played.Plies()
	line := p.SoFar().Then(m)
	onMain := isOnMain(p) && m == p.Main.Move(ply+1)
	played := "**" + line.MoveText() + "**. " + explain.Result(line).Todo()
	switch {
	case onMain && line.Plies() == p.Main.Plies():
		return finish(p, m, say.TodoWords(slices.Concat([]say.Message{say.Todo(played), say.Todo(themeLesson(p, line))}, p.CommentAfter(ply+1)))...)
	case onMain:
		return goOn(p, m, p.Main.Move(ply+2), " is right.", say.TodoWords(slices.Concat(p.CommentAfter(ply+1), p.CommentAfter(ply+2)))...)
	case line.Last().Checkmate():
		return finish(p, m, played)
	case ply == 0 && slices.Contains(p.Also, m):
		return finish(p, m, p.Numbered(m)+" is as good as the solution, "+p.Main.MoveText()+".")
	}
	answered := review.Glance(p.Asked(), m)
	if reply, mates := defenceToMate(p, m, answered); mates {
		return goOn(p, m, reply, " mates just as soon.")
	}
	if winsToo(p, answered) {
		return puzzle.Verdict{GoesOn: true, Card: card(p.Kind.Pose(p.Question).Diagram, say.Todos(append([]string{goodButNotBest(p, m)}, commentOn(p, m)...))...)}
	}
	words, d, _ := explain.Punishment(p.Numbered(m), p.Asked(), answered, p.FromBlacksSide())
	return puzzle.Wrong(card(d, say.Todos(append([]string{words.Todo()}, commentOn(p, m)...))...), m.To())
}

// defenceToMate returns the best reply to a move, if the main line is a mate and this move mates as soon.
func defenceToMate(p puzzle.Puzzle, m rules.Move, answered review.Line) (reply rules.Move, mates bool) {
	if !p.Main.Last().Checkmate() {
		return reply, false
	}
	line, mates := terms.LongestDefence(rules.NewGame(p.Asked(), []rules.Move{m}), min(movesLeft(p), terms.LongestMate)-1)
	// A longer mate would take too long to prove, so the quick search is trusted.
	if moves, seen := answered.Score.MateIn(); !mates && seen && terms.LongestMate < moves && moves <= movesLeft(p) {
		line, mates = rules.NewGame(p.Asked(), answered.Moves(p.Asked())), true
	}
	if !mates || line.Plies() < 2 {
		return reply, false
	}
	return line.Move(2), true
}

// winsToo reports whether a move that is not the solution is too good to cost a try.
func winsToo(p puzzle.Puzzle, answered review.Line) bool {
	const clearWin, wellAhead, aboutAsGood = 88, 65, 4
	switch chances := answered.Score.Chances(); {
	// For a line from the bank that is not a mate, Stockfish has already shown that no other move wins.
	case p.Level > 0 && !p.Main.Last().Checkmate() || chances < wellAhead:
		return false
	case chances >= clearWin || p.Level > 0:
		return chances >= clearWin
	default:
		return chances >= review.Glance(p.Asked(), restOfTactic(p).Move(1)).Score.Chances()-aboutAsGood && !p.Main.Last().Checkmate()
	}
}

func goodButNotBest(p puzzle.Puzzle, m rules.Move) string {
	better := "it is not the line that I am looking for."
	if p.Main.Last().Checkmate() {
		better = "there is a quicker win: mate in " + explain.Counted(movesLeft(p), "move") + "."
	}
	return p.Numbered(m) + " keeps you well ahead too, so it costs no try. But " + better
}

// isOnMain reports whether the line so far is the start of the main one.
func isOnMain(p puzzle.Puzzle) bool {
	played := p.Played.Plies()
	return played < p.Main.Plies() && slices.Equal(p.Played.Moves(), p.Main.Moves()[:played])
}

// commentOn returns what the author says of a move that is not the main line's.
func commentOn(p puzzle.Puzzle, m rules.Move) []string {
	for _, v := range p.Variations {
		if v.Ply == p.Played.Plies() && v.Move == m && isOnMain(p) {
			return []string{msg.QuoteAtLength(v.Comment).Todo()}
		}
	}
	return nil
}
