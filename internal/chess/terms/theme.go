package terms

import "boardsight/internal/chess/rules"

// A Theme is what a winning line is about. Members type these values and databases hold them, so they must never change.
type Theme string

// The themes.
const (
	Mate2Theme      Theme = "mate2"
	Mate3Theme      Theme = "mate3"
	ForkTheme       Theme = "fork"
	PinTheme        Theme = "pin"
	SkewerTheme     Theme = "skewer"
	DiscoveredTheme Theme = "discovered"
	TrappedTheme    Theme = "trapped"
	DefenderTheme   Theme = "defender"
	PromotionTheme  Theme = "promotion"
	// BackRankTheme is a mate along the first rank, where the king is shut in by its own pieces.
	BackRankTheme Theme = "back-rank"
	// DoubleCheckTheme is a line in which two pieces give check at once.
	DoubleCheckTheme Theme = "double-check"
)

// Themes lists the themes that [ThemeOf] can name.
func Themes() []Theme {
	return []Theme{
		Mate2Theme, Mate3Theme, ForkTheme, PinTheme, SkewerTheme, DiscoveredTheme, TrappedTheme, DefenderTheme, PromotionTheme,
		BackRankTheme, DoubleCheckTheme,
	}
}

var themeOfTactic = [...]Theme{
	ForkTactic: ForkTheme, PinTactic: PinTheme, SkewerTactic: SkewerTheme, DiscoveryTactic: DiscoveredTheme,
	TrapTactic: TrappedTheme, DefenderTactic: DefenderTheme, PinnedGuardTactic: PinTheme,
}

// ThemeOf returns the theme of a line, or "" if none fits. The line must begin and end with the winner's move.
func ThemeOf(line rules.Game) Theme {
	switch mates := line.Last().Checkmate(); {
	case line.Plies() >= 3 && anyOwnMove(line, func(ply int) bool { return checkers(line.After(ply)).Len() > 1 }):
		return DoubleCheckTheme
	case line.Plies() >= 3 && mates && onBackRank(line.Last()):
		return BackRankTheme
	case mates:
		return map[int]Theme{3: Mate2Theme, 5: Mate3Theme}[line.Plies()]
	case anyOwnMove(line, func(ply int) bool { return line.Move(ply).Promotion() != 0 }):
		return PromotionTheme
	}
	t, _ := FirstTactic(line)
	return themeOfTactic[t.Kind]
}

// anyOwnMove reports whether one of the first player's half-moves passes a test.
func anyOwnMove(line rules.Game, suits func(ply int) bool) bool {
	for ply := 1; ply <= line.Plies(); ply += 2 {
		if suits(ply) {
			return true
		}
	}
	return false
}

// checkers returns the pieces that give check.
func checkers(p rules.Position) rules.Set {
	king, checked := p.CheckedKing()
	if !checked {
		return 0
	}
	return p.Board().Attackers(king, p.Turn().Other())
}

// onBackRank reports whether a king is in check along its first rank, and only its own pieces keep it from stepping forward.
func onBackRank(p rules.Position) bool {
	king, _ := p.CheckedKing()
	b, by := p.Board(), checkers(p)
	for s := range (b.Attacks(king) | by).Squares {
		if s.Rank != king.Rank && (!b.Side(p.Turn()).Has(s) || b.Attackers(s, p.Turn().Other())&^by != 0) {
			return false
		}
	}
	return OwnRank(king, p.Turn()) == 1
}

// FirstTactic returns the first tactic that the winner of a line makes, and its half-move. The half-move is 0 if there
// is no tactic. A move that depends on a pin comes before the others, since the line would fail without it.
func FirstTactic(line rules.Game) (t Tactic, ply int) {
	for ply = 1; ply <= line.Plies(); ply += 2 {
		if t, found := pinnedGuardIn(line.Part(ply-1, line.Plies())); found {
			return t, ply
		}
	}
	for ply = 1; ply < line.Plies(); ply += 2 {
		if t, found := TacticIn(line.Part(ply-1, line.Plies())); found {
			return t, ply
		}
	}
	if t, found := lastPinIn(line); found {
		return t, line.Plies()
	}
	return Tactic{}, 0
}

// Mates reports whether the theme's lines end in mate.
func (t Theme) Mates() bool { return t == Mate2Theme || t == Mate3Theme || t == BackRankTheme }

// PlainGain is the material that a line has won for its first player, less the most that the reply could win back.
// The line must end with that player's move.
func PlainGain(line rules.Game) int {
	side, back := line.After(0).Turn(), 0
	for _, w := range Winnable(line.Last()) {
		back = max(back, w.Gain)
	}
	return Lead(line.Last(), side) - Lead(line.After(0), side) - back
}

// ShowsGain reports whether a line has mated, or has plainly won two pawns' worth and left its first player ahead.
func ShowsGain(line rules.Game) bool {
	return line.Last().Checkmate() || PlainGain(line) >= 2 && Lead(line.Last(), line.After(0).Turn()) > 0
}

// UntilPlain cuts a line off as soon as it [ShowsGain], looking at the solver's first four moves. A mate within those
// moves is played out.
func UntilPlain(line rules.Game) (cut rules.Game, found bool) {
	const longest = 7
	if line.Last().Checkmate() && line.Plies() <= longest && line.Plies()%2 == 1 {
		return line, true
	}
	for ply := 1; ply <= min(line.Plies(), longest); ply += 2 {
		if ShowsGain(line.Part(0, ply)) {
			return line.Part(0, ply), true
		}
	}
	return line, false
}
