package deal

import (
	"cmp"
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// MaxAhead is the most half-moves that a member is asked to see ahead.
const MaxAhead = 3

// A Spec says what puzzle is wanted.
type Spec struct {
	// Kind is nil for a mix of kinds. [Spec.Suiting] turns that into a spec for each kind.
	Kind  *puzzle.Kind
	Level int
	// Piece is 0 if the kind is to choose the piece.
	Piece solver.Role
	// Ahead is how many half-moves the member must play in their head, between the picture and the question.
	Ahead     int
	Blindfold bool
	// Own is set to deal from somebody's own games.
	Own bool
	// Theme is empty if any theme will do.
	Theme terms.Theme
	// Brief is set if the puzzle must take few moves, as in a race or on paper.
	Brief bool
}

// MixAt leaves the advanced kinds out of a mix if the level is too low for them, or if it is dealt from
// a member's games. If that would leave nothing, it returns the whole mix.
func MixAt(specs []Spec, level int) []Spec {
	simple := slices.DeleteFunc(slices.Clone(specs), func(s Spec) bool {
		return s.Kind.Advanced && (s.Own || cmp.Or(s.Level, level) <= progress.AdvancedGap)
	})
	if len(simple) == 0 {
		return specs
	}
	return simple
}

// Beside is like [Spec.Near], for a puzzle that stands among other kinds of the given level. An
// advanced kind gets a lower level, so that it is about as hard as they are.
func (s Spec) Beside(level int) Spec {
	if s.Kind.Advanced {
		level -= progress.AdvancedGap
	}
	return s.Near(level)
}

// levels returns the lowest and the highest level that go with the spec's other options.
func (s Spec) levels() (lowest, highest int) {
	switch first := s.Kind.FirstGameLevel; {
	case s.Piece != 0 && first > 1:
		return 1, first - 1
	case s.Ahead > 0:
		return first, progress.MaxLevel
	}
	return 1, progress.MaxLevel
}

// Suiting returns a spec for each kind that goes with the other options of s. If s has a kind, only that
// one is tried. If none suits, it returns the option at fault and the reason.
func (s Spec) Suiting() (specs []Spec, option string, reason say.Message) {
	candidates := []*puzzle.Kind{s.Kind}
	if s.Kind == nil {
		candidates = kinds.Dealt()
	}
	for _, s.Kind = range candidates {
		option, reason = s.Objection()
		if reason.IsZero() {
			specs = append(specs, s)
		}
	}
	switch {
	case len(specs) > 0:
		return specs, "", say.Message{}
	case len(candidates) > 1:
		reason = msg.DealNoKindSuits()
	}
	return nil, option, reason
}

// Near gives the spec the possible level that is nearest to the given one. A spec that has a level keeps it.
func (s Spec) Near(level int) Spec {
	if lowest, highest := s.levels(); s.Level == 0 {
		s.Level = min(max(level, lowest), highest)
	}
	return s
}

// Objection names an option that does not go with the others, and says why. It takes a Level of 0 as not yet chosen.
func (s Spec) Objection() (option string, reason say.Message) {
	kind, inGames := s.Kind.ID, s.Kind.FirstGameLevel > 0
	switch lowest, highest := s.levels(); {
	case s.Kind.Tour != nil && s.Level != 0:
		return "level", msg.DealTourHasNoLevel(kind, s.Level)
	case s.Theme != "" && s.Kind != kinds.Tactics:
		return "theme", msg.DealNoThemes()
	case s.Theme != "" && s.Own:
		return "theme", msg.DealOwnThemes()
	case kinds.NeedsImport(s.Theme) && !s.SuitsImport():
		return "ahead", msg.DealThemeHasOneAhead(string(s.Theme))
	case s.Brief && s.Kind.Long:
		return "kind", msg.DealTooLong(kind)
	case s.Piece != 0 && len(s.Kind.Pieces) == 0:
		return "piece", msg.DealNoPiece(kind)
	case s.Piece != 0 && !slices.Contains(s.Kind.Pieces, s.Piece):
		var names []say.Message
		for _, role := range s.Kind.Pieces {
			names = append(names, msg.Piece(role))
		}
		return "piece", msg.DealOnlyPieces(kind, msg.And(names...))
	case s.Ahead > 0 && !inGames:
		return "ahead", msg.DealNothingAhead(kind)
	case s.Own && !inGames:
		return "from", msg.DealNotFromGames(kind)
	case s.Own && s.Kind.From == nil && s.Kind != kinds.Tactics:
		return "from", msg.DealOnlyFromBank(kind)
	case s.Piece != 0 && (s.Own || s.Ahead > 0):
		return "piece", msg.DealAnyPieceInGame()
	case s.Own && s.Level != 0:
		return "level", msg.DealNoLevelInGame()
	case s.Blindfold && s.Kind.NeedsPicture:
		return "blindfold", msg.DealNeedsPicture(kind)
	case s.Level != 0 && s.Level < lowest:
		return "ahead", msg.DealGamesFromLevel(kind, lowest)
	case s.Level > highest:
		return "piece", msg.DealAnyPieceAboveLevel(highest, kind)
	}
	return "", say.Message{}
}
