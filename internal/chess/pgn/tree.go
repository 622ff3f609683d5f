package pgn

import (
	"cmp"
	"iter"
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// A Tree is a game with all that its author added: variations, marks, comments and drawings.
//
// Each part is read when it is first asked for, so a part that nobody wants costs nothing.
// All the parts share one limit on effort. Only one goroutine may use a Tree at a time.
type Tree struct {
	Game
	text string
	// work counts the effort of all but the moves of the main line, which have a limit of their own.
	work                    lex.Meter
	main                    *Line
	event, chapter, heading string
	faults                  []error
}

// A Line is the main line of a game, or one of its variations.
type Line struct {
	rules.Game
	// Steps[n] is what the author added after n half-moves. Steps[0] comes before the first move.
	Steps []Step
	// Fault says why the rest of the line could not be read. It is nil if the line is whole.
	Fault       error
	isVariation bool
}

// A Branch is a variation: a line that could have been played instead of a move.
type Branch struct {
	tree  *Tree
	start rules.Position
	text  string
	line  *Line
}

// Tree reads one of the paste's games, counting from 0. It refuses a position from a variant.
func (p Paste) Tree(n int) (*Tree, error) {
	t, _, err := p.tree(n)
	return t, err
}

// Trees reads the paste's games in order. It ends early once they have taken too much effort,
// which includes the parts of each tree that the loop's body has read.
func (p Paste) Trees() iter.Seq2[*Tree, error] {
	return func(yield func(*Tree, error) bool) {
		work := lex.Meter{Most: maxListEffort}
		for n := 0; n < p.Games() && !work.RanOut(); n++ {
			t, spent, err := p.tree(n)
			if !yield(t, err) {
				return
			}
			if work.Spend(spent); err == nil {
				work.Spend(t.work.Spent)
			}
		}
	}
}

// tree is like [Paste.Tree], but also returns the effort of reading the moves, even if they were refused.
func (p Paste) tree(n int) (*Tree, lex.Effort, error) {
	g, spent, err := p.game(n)
	if err = cmp.Or(err, g.CheckStandard()); err != nil {
		return nil, spent, err
	}
	return &Tree{Game: g, text: p.games[n].text, work: lex.Meter{Most: maxGameEffort}}, spent, nil
}

// MainLine returns the game's moves, with what the author added to each.
func (t *Tree) MainLine() Line {
	if t.main == nil {
		t.main = new(t.annotate(Line{Game: t.Game.Game}, t.text))
	}
	return *t.main
}

// Title returns the name of the study's chapter, or else that of the event, or else the line above a bare FEN. Such a
// line is not used if it names a game, since it would give away the players' names. The title may be empty.
func (t *Tree) Title() string {
	t.MainLine()
	if namesGame.MatchString(t.heading) {
		return cmp.Or(t.chapter, t.event)
	}
	return cmp.Or(t.chapter, t.event, t.heading)
}

// titleIn returns the talk before a FEN without any label for the FEN itself.
func titleIn(talk string) string {
	talk = strings.ToValidUTF8(talk[:min(len(talk), lex.LongestMessage)], "")
	return strings.Trim(fenLabel.ReplaceAllString(talk, ""), ` ,;:|"#`)
}

var fenLabel = lazy.Compile(`(?i)(?:\bfen|^\s*position)\s*[:=]?\s*$`)

// namesGame matches a heading such as "Morphy vs Allies" or "Morphy - Allies, Paris 1858".
var namesGame = lazy.Compile(`(?i) (?:vs?\.?|versus) |-.*\b(?:1[5-9]|20)\d\d\b`)

// Search returns the groups of each match of a pattern in the game's text.
// It is for what PGN has no place for, such as the operations of an EPD.
func (t *Tree) Search(pattern *lazy.Regexp) [][]string {
	if t.work.Spend(lex.SearchEffort(t.text)); t.work.RanOut() {
		return nil
	}
	return pattern.FindAllStringSubmatch(t.text, -1)
}

// ReadLine reads moves that [Tree.Search] found, as a line from the game's last position.
func (t *Tree) ReadLine(moves string) Line {
	return (&Branch{tree: t, start: t.Last(), text: moves}).Line()
}

// CheckEffort fails if the tree has passed its limit on effort. Some of what was asked for is then missing.
func (t *Tree) CheckEffort() error {
	if t.work.RanOut() {
		return errWordyGame
	}
	return nil
}

// Faults says what cut short each of the variations that have been read so far.
func (t *Tree) Faults() []error { return t.faults }

// annotate fills in the steps of a line whose moves have been read from a text.
func (t *Tree) annotate(line Line, text string) Line {
	line.Steps = make([]Step, line.Plies()+1)
	step := stepSoFar{Step: &line.Steps[0]}
	// played counts the words that were read as moves. It passes the end of the line at a fault, or at a last null move.
	played, from := 0, 0
	var last lex.Token
	for l := lex.New(text, lex.MaxPasteEffort); !t.work.RanOut() && (line.Fault == nil || played <= line.Plies()); {
		spent := l.Spent
		next := l.Next()
		t.work.Spend(l.Spent - spent)
		followsMove := 0 < played && played <= line.Plies()
		for a := range lex.Asides(text[from:next.Start], &t.work) {
			switch {
			case a.Kind == lex.CommentAside:
				step.addComment(a.Text)
			case a.Kind == lex.MarkAside && followsMove:
				step.addMark(a.Text)
			case a.Kind == lex.VariationAside && followsMove:
				step.Variations = append(step.Variations, &Branch{tree: t, start: line.After(played - 1), text: a.Text})
			}
		}
		if next.Kind == lex.End {
			break
		}
		from = next.Start + len(next.Text)
		switch {
		case next.Kind == lex.Word:
			if played++; played <= line.Plies() {
				step = stepSoFar{Step: &line.Steps[played]}
				step.addMark(markIn(next.Text))
			}
		case next.Kind == lex.Tag && next.Name == "chaptername":
			t.chapter = next.ShownValue()
		case next.Kind == lex.Tag && next.Name == "event" && strings.Trim(next.Value, "?- ") != "":
			t.event = next.ShownValue()
		case next.Kind == lex.BareFEN && next.Breaks <= 1 && last.Kind == lex.Talk && !last.Shape.HoldsLink && line.Fault == nil:
			t.heading = titleIn(last.Text)
		}
		last = next
	}
	line.Fault = cmp.Or(t.CheckEffort(), line.Fault)
	return line
}

// Line reads the variation in the language of its game. A fault ends this line, and leaves the other lines as they are.
func (b *Branch) Line() Line {
	if b.line == nil {
		if b.line = new(b.tree.annotate(b.play(), b.text)); b.line.Fault != nil {
			b.tree.faults = append(b.tree.faults, b.line.Fault)
		}
	}
	return *b.line
}

// play returns the variation's moves up to the first fault.
func (b *Branch) play() Line {
	work := &b.tree.work
	// Passing over brackets is otherwise free, and a nested variation is passed over again at each level.
	work.Spend(lex.SkimEffort(b.text))
	r := record{text: b.text}
	err := r.gather(work.Left())
	if r.start != nil {
		text := strings.TrimSpace(b.text)
		r.moves, err = nil, notation.Fault(text, msg.SpellingNotAMove(notation.Subject(text)))
	}
	read := r.play(b.start, b.tree.language)
	// The main line may have too few piece letters to show its language.
	if read.err != nil && !read.language.Reads(read.stuckAt) && spelling.IsMove(read.stuckAt) {
		if other := r.chooseReading(b.start); len(other.moves) > len(read.moves) {
			read = other
		}
	}
	work.Spend(r.spent)
	return Line{Game: rules.NewGame(b.start, read.moves), Fault: cmp.Or(read.err, err), isVariation: true}
}

// Comments joins the comments on all the variation's own moves, without reading those moves.
func (b *Branch) Comments() string {
	all := stepSoFar{Step: new(Step)}
	for a := range lex.Asides(b.text, &b.tree.work) {
		if a.Kind == lex.CommentAside {
			all.addComment(a.Text)
		}
	}
	return all.Comment
}
