package lichess

import (
	"container/heap"
	"hash/maphash"
	"slices"
	"strings"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// mostMoves is the most moves that the solver may have to play in a puzzle that is kept. The verdict on a longer line
// would not fit on a phone.
const mostMoves = 6

// themeTags gives our theme for each of Lichess's tags. If a puzzle has several themes, the one that is listed first here
// is its main theme.
var themeTags = []struct {
	tag   string
	theme terms.Theme
}{
	{"backRankMate", terms.BackRankTheme}, {"doubleCheck", terms.DoubleCheckTheme},
	{"mateIn2", terms.Mate2Theme}, {"mateIn3", terms.Mate3Theme},
	{"trappedPiece", terms.TrappedTheme}, {"skewer", terms.SkewerTheme}, {"fork", terms.ForkTheme},
	{"discoveredAttack", terms.DiscoveredTheme}, {"discoveredCheck", terms.DiscoveredTheme},
	{"capturingDefender", terms.DefenderTheme}, {"pin", terms.PinTheme}, {"deflection", kinds.DeflectionTheme},
	{"attraction", kinds.AttractionTheme}, {"promotion", terms.PromotionTheme}, {"hangingPiece", kinds.HangingTheme},
	{"sacrifice", kinds.SacrificeTheme}, {"pawnEndgame", kinds.PawnEndingTheme}, {"rookEndgame", kinds.RookEndingTheme},
	{"quietMove", kinds.QuietTheme}, {"opening", kinds.OpeningTheme},
}

// themes lists a row's themes, the main one first. A row with none has the empty theme.
func (r row) themes() (themes []terms.Theme) {
	for _, t := range themeTags {
		if slices.Contains(r.tags, t.tag) && !slices.Contains(themes, t.theme) {
			themes = append(themes, t.theme)
		}
	}
	if themes == nil {
		return []terms.Theme{""}
	}
	return themes
}

// suits leaves out the puzzles that only save the game, since the tasks ask for a win.
func (r row) suits() bool {
	return r.rating <= deal.HighestRating && r.game.Plies() <= 2*mostMoves && !slices.Contains(r.tags, "equality")
}

// liking scores a puzzle by its popularity, which it moves towards 0 if few have played the puzzle. A few votes say
// little, and the puzzle's rating is then only a guess too.
func (r row) liking() float64 {
	const few = 20
	return float64(r.popularity) * float64(r.plays+1) / float64(r.plays+1+few)
}

// A candidate is a puzzle that is among the best so far, on one shelf or more.
type candidate struct {
	deal.Imported
	liking float64
	// position is a hash of where the pieces stand in the question.
	position uint64
}

// worseThan breaks a tie by the ID, so that the order of the rows does not matter.
func (c *candidate) worseThan(other *candidate) bool {
	return c.liking < other.liking || c.liking == other.liking && c.ID > other.ID
}

// A shelf is a heap with its worst candidate on top. It holds no position twice.
type shelf struct {
	candidates []*candidate
	positions  map[uint64]bool
}

func (s *shelf) Len() int           { return len(s.candidates) }
func (s *shelf) Less(i, j int) bool { return s.candidates[i].worseThan(s.candidates[j]) }
func (s *shelf) Swap(i, j int)      { s.candidates[i], s.candidates[j] = s.candidates[j], s.candidates[i] }

func (s *shelf) Push(c any) {
	s.candidates, s.positions[c.(*candidate).position] = append(s.candidates, c.(*candidate)), true
}

func (s *shelf) Pop() any {
	last := s.candidates[s.Len()-1]
	s.candidates = s.candidates[:s.Len()-1]
	delete(s.positions, last.position)
	return last
}

// shelves keeps the best rows that it has been offered.
type shelves struct {
	all      map[deal.Shelf]*shelf
	perShelf int
	seed     maphash.Seed
}

func newShelves(perShelf int) shelves {
	return shelves{make(map[deal.Shelf]*shelf), perShelf, maphash.MakeSeed()}
}

func (all shelves) offer(r row) {
	if !r.suits() {
		return
	}
	themes := r.themes()
	c := &candidate{deal.Imported{ID: r.id, Rating: r.rating, Theme: themes[0]}, r.liking(), maphash.Comparable(all.seed, r.game.After(1).Board())}
	for _, theme := range themes {
		s := all.shelf(deal.Shelf{Theme: theme, Level: deal.LevelOfRating(r.rating)})
		if s.Len() == all.perShelf && !s.candidates[0].worseThan(c) || s.positions[c.position] {
			continue
		}
		if c.FEN == "" {
			// Without a copy, the ID would keep its whole line in memory.
			c.ID, c.FEN, c.Moves = strings.Clone(r.id), r.game.After(0).FEN(), r.game.UCI()
		}
		if heap.Push(s, c); s.Len() > all.perShelf {
			heap.Pop(s)
		}
	}
}

func (all shelves) shelf(name deal.Shelf) *shelf {
	if all.all[name] == nil {
		all.all[name] = &shelf{positions: make(map[uint64]bool)}
	}
	return all.all[name]
}

// contents returns each shelf's puzzles, and counts the different ones.
func (all shelves) contents() (contents map[deal.Shelf][]deal.Imported, puzzles int) {
	contents = make(map[deal.Shelf][]deal.Imported)
	for name, s := range all.all {
		contents[name] = make([]deal.Imported, s.Len())
		for i, c := range s.candidates {
			if c.Fingerprint == "" {
				p, _ := c.Puzzle(deal.Spec{}) // its moves were checked when its row was read
				c.Fingerprint = p.Fingerprint()
				puzzles++
			}
			contents[name][i] = c.Imported
		}
	}
	return contents, puzzles
}
