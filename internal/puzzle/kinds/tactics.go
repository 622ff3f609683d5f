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
	Solve: func(p puzzle.Puzzle) explain.Card { return showLine(p, explain.Result(p.Main), themeLesson(p, p.Main)) },
}

func poseTactic(q puzzle.Question) puzzle.Prompt {
	if task := aimText(q); !task.IsZero() {
		return puzzle.PoseLine(q, task, say.Message{})
	}
	task := themes[q.NamedTheme].task.Or(msg.DrillTacticsTask())
	if q.NamedTheme.Mates() {
		return puzzle.PoseLine(q, task, msg.DrillTacticsRuleMate())
	}
	return puzzle.PoseLine(q, task, msg.DrillTacticsRule())
}

// aimText words the aim of a written puzzle, or of one from a game's mistake. It says nothing for a puzzle from the bank.
func aimText(q puzzle.Question) say.Message {
	switch q.Aim.Goal {
	case puzzle.BestLine:
		return msg.DrillTacticsTaskBestLine()
	case puzzle.BetterMove:
		return msg.DrillTacticsTaskBetterMove(q.Aim.Mistake)
	case puzzle.Punish:
		return msg.DrillTacticsTaskPunish(q.Side.Other(), q.Aim.Mistake)
	}
	return q.Task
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
	first, moves := rest.Move(1), (rest.Plies()+1)/2
	switch {
	case rest.Last().Checkmate() && rest.After(1).InCheck():
		return puzzle.HintInGame(p, msg.DrillTacticsHintMateByCheck(moves))
	case rest.Last().Checkmate():
		return puzzle.HintInGame(p, msg.DrillTacticsHintQuietMate(moves))
	case p.Played.Plies() > 0 && rest.Plies() == 1 && p.Asked().Captured(first) != 0:
		return puzzle.HintInGame(p, msg.DrillTacticsHintCollect())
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
	if p.Theme == terms.PromotionTheme {
		return theme
	}
	return say.Sentences(theme, explain.Idea(line))
}

func gradeTactic(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m, ply := a.Moves[0].Move, p.Played.Plies()
	line := p.SoFar().Then(m)
	onMain := isOnMain(p) && m == p.Main.Move(ply+1)
	move, played := p.Asked().Numbered(m), say.Join(" ", msg.DrillLine(line.MoveText()), explain.Result(line))
	switch {
	case onMain && line.Plies() == p.Main.Plies():
		return endLine(p, m, append([]say.Message{played, themeLesson(p, line)}, p.CommentAfter(ply+1)...)...)
	case onMain:
		return playReply(p, m, p.Main.Move(ply+2), msg.DrillTacticsRight(move), slices.Concat(p.CommentAfter(ply+1), p.CommentAfter(ply+2))...)
	case line.Last().Checkmate():
		return endLine(p, m, played)
	case ply == 0 && slices.Contains(p.Also, m):
		return endLine(p, m, msg.DrillTacticsAsGood(move, p.Main.MoveText()))
	}
	answered := review.Glance(p.Asked(), m)
	if reply, mates := defenceToMate(p, m, answered); mates {
		return playReply(p, m, reply, msg.DrillTacticsMatesAsSoon(move))
	}
	if winsToo(p, answered) {
		return puzzle.Verdict{GoesOn: true, Card: card(p.Kind.Pose(p.Question).Diagram, say.NonZero(goodButNotBest(p, m), commentOn(p, m))...)}
	}
	words, d, _ := explain.Punishment(p.Asked(), answered, p.FromBlacksSide())
	return puzzle.Wrong(card(d, say.NonZero(words, commentOn(p, m))...), m.To())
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

func goodButNotBest(p puzzle.Puzzle, m rules.Move) say.Message {
	if p.Main.Last().Checkmate() {
		return msg.DrillTacticsQuickerMate(p.Asked().Numbered(m), movesLeft(p))
	}
	return msg.DrillTacticsOtherLine(p.Asked().Numbered(m))
}

// isOnMain reports whether the line so far is the start of the main one.
func isOnMain(p puzzle.Puzzle) bool {
	played := p.Played.Plies()
	return played < p.Main.Plies() && slices.Equal(p.Played.Moves(), p.Main.Moves()[:played])
}

// commentOn returns what the author says of a move that leaves the main line, if anything.
func commentOn(p puzzle.Puzzle, m rules.Move) say.Message {
	for _, v := range p.Variations {
		if v.Ply == p.Played.Plies() && v.Move == m && isOnMain(p) {
			return msg.QuoteAtLength(v.Comment)
		}
	}
	return say.Message{}
}
