package deal

import (
	"cmp"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/solver"
)

// MaxAhead is the most half-moves that a member is asked to see ahead.
const MaxAhead = 3

// A Spec says what puzzle is wanted.
type Spec struct {
	// Kind is nil for a mix of kinds. [Spec.Suiting] turns that into a spec for each kind.
	Kind  *puzzle.Kind
	Level int
	// Piece is 0 to leave it to the kind.
	Piece solver.Role
	// Ahead is how many half-moves the member must play in their head, between the picture and the question.
	Ahead     int
	Blindfold bool
	// Own is set to deal from somebody's own games.
	Own bool
	// Theme is empty for any.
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
		reason = say.Todo("no kind of drill goes with all of these options. Leave this one out.")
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
	kind, inGames := "`"+s.Kind.ID+"`", s.Kind.FirstGameLevel > 0
	switch lowest, highest := s.levels(); {
	case s.Kind.Tour != nil && s.Level != 0:
		return "level", say.Todo(fmt.Sprintf("%s is the same for everybody, so it has no level %d. Leave the level out.", kind, s.Level))
	case s.Theme != "" && s.Kind != kinds.Tactics:
		return "theme", say.Todo("only `tactics` has themes, so leave that out.")
	case s.Theme != "" && s.Own:
		return "theme", say.Todo("your own puzzles and games have only the themes that are in them, so leave that out.")
	case s.Brief && s.Kind.Long:
		return "kind", say.Todo(kind + " takes too many moves for a race or a worksheet. Set it as homework instead.")
	case s.Piece != 0 && len(s.Kind.Pieces) == 0:
		return "piece", say.Todo(kind + " is not about one piece, so leave that out.")
	case s.Piece != 0 && !slices.Contains(s.Kind.Pieces, s.Piece):
		var names []string
		for _, role := range s.Kind.Pieces {
			names = append(names, explain.Role(role))
		}
		return "piece", say.Todo(kind + " is only for the " + chat.Listed(names) + ".")
	case s.Ahead > 0 && !inGames:
		return "ahead", say.Todo(kind + " is not set in a game, so there are no moves to see ahead.")
	case s.Own && !inGames:
		return "from", say.Todo(kind + " is not set in a game, so I cannot take it from one.")
	case s.Own && s.Kind.From == nil && s.Kind != kinds.Tactics:
		return "from", say.Todo(kind + " comes only from my own positions. `tactics` deals the mistakes of a game.")
	case s.Piece != 0 && (s.Own || s.Ahead > 0):
		return "piece", say.Todo("in a game, any piece may be the answer, so leave that out.")
	case s.Own && s.Level != 0:
		return "level", say.Todo("a game has only the puzzles that came up in it, so leave the level out.")
	case s.Blindfold && s.Kind.NeedsPicture:
		return "blindfold", say.Todo("in " + kind + ", the picture is the question.")
	case s.Level != 0 && s.Level < lowest:
		return "ahead", say.Todo(fmt.Sprintf("%s is set in a game only from level %d.", kind, lowest))
	case s.Level > highest:
		return "piece", say.Todo(fmt.Sprintf("above level %d, %s is set in a game, where any piece may be the answer.", highest, kind))
	}
	return "", say.Message{}
}
