package study

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/solver"
)

// A Study is a lesson as it stands. Only one goroutine may use it at a time.
type Study struct {
	state
	// game has the moves that lead to the board. nodes[n] is the place in the chapter after n of them.
	game  rules.Game
	nodes []pgn.Node
}

// state is what is stored, as JSON. So its fields keep their names, as do those of the types in it.
type state struct {
	Chapters []Chapter `json:"chapters"`
	// At is the position on the board.
	At     place  `json:"at"`
	Flip   bool   `json:"flip,omitempty"`
	Extras Extras `json:"extras,omitzero"`
	// Tried holds the lines that were played off the chapters, and the positions on which the class voted, oldest first.
	Tried []trial `json:"tried,omitempty"`
	Vote  Vote    `json:"vote,omitzero"`
	// Bot is zero unless the class is playing a game.
	Bot         Bot  `json:"bot,omitzero"`
	Ended       bool `json:"ended,omitempty"`
	HomeworkSet bool `json:"homework_set,omitempty"`
}

// A place is a chapter, counted from 0, and the moves from its start in UCI.
type place struct {
	Chapter int    `json:"chapter"`
	Moves   string `json:"moves,omitempty"`
}

// A trial is a line that was played off the chapter, or a position on which the class voted.
type trial struct {
	place
	Votes []explain.Count `json:"votes,omitempty"`
}

// Extras are what the coach has added to the position on the board. They are cleared when the position changes.
type Extras struct {
	// Arrows are written as "e2e4". One that ends where it begins is a ring.
	Arrows []string `json:"arrows,omitempty"`
	// Show is a choice of /position's option show, and Square is the name of a square whose attackers are shown.
	Show   string `json:"show,omitempty"`
	Square string `json:"square,omitempty"`
	// Opinion is the engine's line, once the coach has chosen to show it.
	Opinion Opinion `json:"opinion,omitzero"`
}

// An Opinion is the engine's best line as it is stored. It has the fields of review.Line, and converts to and from one.
type Opinion struct {
	UCI   string       `json:"moves"`
	Score engine.Score `json:"score"`
}

// A Bot is the class's opponent.
type Bot struct {
	// Strength counts from 1, which is the weakest.
	Strength int          `json:"strength"`
	Side     solver.Color `json:"side"`
}

// New opens a lesson on its first chapter.
func New(chapters []Chapter) (*Study, error) {
	s := &Study{state: state{Chapters: chapters}}
	return s, s.Open(0)
}

// Decode reads what [Study.Encode] wrote.
func Decode(text string) (*Study, error) {
	s := new(Study)
	if err := json.Unmarshal([]byte(text), &s.state); err != nil {
		return nil, err
	}
	_, err := s.load()
	return s, err
}

// Encode returns the form in which the lesson is stored.
func (s *Study) Encode() (string, error) {
	text, err := json.Marshal(s.state)
	return string(text), err
}

func (s *Study) load() (*pgn.Tree, error) {
	if s.At.Chapter < 0 || s.At.Chapter >= len(s.Chapters) {
		return nil, errors.New("the lesson has no such chapter")
	}
	tree, err := s.Chapters[s.At.Chapter].tree()
	if err != nil {
		return nil, err
	}
	s.game, _ = rules.ReadLine(tree.After(0), s.At.Moves)
	s.nodes = []pgn.Node{tree.Root()}
	for i, m := range s.game.Moves() {
		s.nodes = append(s.nodes, s.nodes[i].After(m))
	}
	return tree, nil
}

// Moment returns the board. Its game ends there, so it cannot give a later move away.
func (s *Study) Moment() explain.Moment {
	return explain.Moment{Game: s.game, Ply: s.game.Plies(), Flip: s.Flip}
}

// Position returns the position on the board.
func (s *Study) Position() rules.Position { return s.game.Last() }

// Step returns what the author added to the position on the board.
func (s *Study) Step() pgn.Step { return s.here().Step() }

func (s *Study) here() pgn.Node { return s.nodes[len(s.nodes)-1] }

// Open goes to the start of a chapter, counting from 0. That ends any game against the bot.
func (s *Study) Open(chapter int) error {
	s.At, s.Bot = place{Chapter: chapter}, Bot{}
	s.clear()
	tree, err := s.load()
	if err == nil {
		s.Flip = tree.Transcript().FromBlack
	}
	return err
}

// Add puts chapters at the end and opens the first of them. It reports false, and changes nothing, if there is no room.
func (s *Study) Add(chapters ...Chapter) (added bool, err error) {
	if !fits(slices.Concat(s.Chapters, chapters)) {
		return false, nil
	}
	s.Chapters = append(s.Chapters, chapters...)
	return true, s.Open(len(s.Chapters) - len(chapters))
}

func (s *Study) clear() {
	s.Extras, s.Vote = Extras{}, Vote{Number: s.Vote.Number}
}

// Play makes a legal move.
func (s *Study) Play(m rules.Move) {
	s.game, s.nodes = s.game.Then(m), append(s.nodes, s.here().After(m))
	s.At.Moves = s.game.UCI()
	if s.clear(); !s.here().OnTree() {
		s.note(trial{place: s.At})
	}
}

// note adds to what was tried. A line takes the place of a shorter one that it continues.
func (s *Study) note(t trial) {
	const mostTrials = 300
	s.Tried = slices.DeleteFunc(s.Tried, func(earlier trial) bool { return earlier.Votes == nil && t.continues(earlier.place) })
	s.Tried = append(s.Tried[max(len(s.Tried)+1-mostTrials, 0):], t)
}

// continues reports whether p is the same place as other, or lies further along the same line.
func (p place) continues(other place) bool {
	return p.Chapter == other.Chapter && (other.Moves == "" || strings.HasPrefix(p.Moves+" ", other.Moves+" "))
}

// BackTo takes back moves until only the given number of half-moves is left.
func (s *Study) BackTo(plies int) {
	plies = min(max(plies, 0), s.game.Plies())
	s.game, s.nodes = s.game.Part(0, plies), s.nodes[:plies+1]
	s.At.Moves = s.game.UCI()
	s.clear()
}

// Written returns the moves that the author gives for the position on the board, with the main one first.
func (s *Study) Written() []pgn.Node { return s.here().Next() }

// NextMove returns the author's main move, or else the one that was last tried here.
func (s *Study) NextMove() (m rules.Move, found bool) {
	if next := s.Written(); next != nil {
		return next[0].Move(), true
	}
	for _, t := range slices.Backward(s.Tried) {
		if moves := strings.Fields(t.Moves); t.continues(s.At) && len(moves) > s.game.Plies() {
			return s.Position().ParseUCI(moves[s.game.Plies()])
		}
	}
	return m, false
}

// Variation returns the author's next alternative to the last move that was played.
func (s *Study) Variation() (m rules.Move, found bool) {
	plies := s.game.Plies()
	if plies == 0 || !s.here().OnTree() {
		return m, false
	}
	siblings := s.nodes[plies-1].Next()
	i := slices.IndexFunc(siblings, func(n pgn.Node) bool { return n.Move() == s.game.Move(plies) })
	if i+1 == len(siblings) {
		return m, false
	}
	return siblings[i+1].Move(), true
}

// Fork finds the latest point at which the board left the author's main move, and returns the number of half-moves
// before it. It reports false if the board never did.
func (s *Study) Fork() (plies int, left bool) {
	for plies = s.game.Plies() - 1; plies >= 0; plies-- {
		if next := s.nodes[plies].Next(); next != nil && next[0].Move() != s.game.Move(plies+1) {
			return plies, true
		}
	}
	return 0, false
}

// ToggleArrow draws an arrow such as "e2e4", or rubs it out if it is there.
func (s *Study) ToggleArrow(arrow string) {
	const mostArrows = 16
	arrows := s.Extras.Arrows
	if i := slices.Index(arrows, arrow); i >= 0 {
		s.Extras.Arrows = slices.Delete(arrows, i, i+1)
	} else {
		arrows = append(arrows, arrow)
		s.Extras.Arrows = arrows[max(len(arrows)-mostArrows, 0):]
	}
}
