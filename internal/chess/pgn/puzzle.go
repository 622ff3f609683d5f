package pgn

import (
	"cmp"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/solver"
)

// A Puzzle is a game that was written as one, with its author's words. It keeps no players' names.
type Puzzle struct {
	// Lead ends in the diagram. It holds the opponent's move, if that was written first.
	Lead rules.Game
	// Solution runs from the diagram to the solver's last move. Also holds other first moves that are right.
	Solution rules.Game
	Also     []rules.Move
	Title    string
	// Comments[n] follows n half-moves of the solution, so the first is the prompt.
	Comments   []string
	Variations []Variation
	// Notes are as in [Game].
	Notes []string
}

// A Variation is what the author says of another move by the solver.
type Variation struct {
	// Ply counts the solution's half-moves before it.
	Ply     int
	Move    rules.Move
	Comment string
}

// These say why a game is no puzzle.
var (
	ErrNoSolution = fault("", "is a position with no solution.")
	ErrWholeGame  = fault("", "is a game, and no puzzle. A puzzle has a FEN tag and at most %d half-moves.", maxPuzzlePlies)
)

// Puzzle reads one of a paste's games, counting from 0, as a puzzle.
func (p Paste) Puzzle(n int) (Puzzle, error) {
	g, err := p.Game(n)
	if err == nil {
		err = g.CheckStandard()
	}
	switch {
	case err != nil:
		return Puzzle{}, err
	case g.Plies() == 0:
		return readEPD(g, p.games[n])
	case !g.IsPuzzle():
		return Puzzle{}, ErrWholeGame
	}
	lead := 0
	if g.orientation != "" && (g.orientation == "black") != (g.After(0).Turn() == solver.Black) {
		lead = 1
	}
	if lead == g.Plies() {
		return Puzzle{}, fault("", "has no move for %s, whom its Orientation makes the solver.", rules.SideName(g.Last().Turn()))
	}
	end := g.Plies() - (g.Plies()-lead+1)%2
	puzzle := Puzzle{Lead: g.Part(0, lead), Solution: g.Part(lead, end), Comments: make([]string, end-lead+1), Notes: g.Notes}
	puzzle.annotate(p.games[n])
	return puzzle, nil
}

// annotate takes the words from between a game's tokens, where the lexer passes over them.
func (p *Puzzle) annotate(text string) {
	var event, chapter string
	played := -p.Lead.Plies()
	for l := (lexer{text: text}); ; {
		from := l.at
		t := l.next()
		comments, variations := asides(text[from:t.start])
		ply := min(max(played, 0), p.Solution.Plies())
		p.Comments[ply] = joinComments(append([]string{p.Comments[ply]}, comments...))
		if played == ply && ply%2 == 1 {
			p.addVariations(ply-1, variations)
		}
		switch {
		case t.kind == endToken:
			p.Title = cmp.Or(chapter, event)
			return
		case t.kind == wordToken:
			played++
		case t.kind == tagToken && t.name == "chaptername":
			chapter = t.value
		case t.kind == tagToken && t.name == "event" && strings.Trim(t.value, "?- ") != "":
			event = t.value
		}
	}
}

func (p *Puzzle) addVariations(ply int, variations []string) {
	for _, text := range variations {
		l := lexer{text: text}
		first := l.next()
		for first.kind == numberToken {
			first = l.next()
		}
		comments, _ := asides(text)
		if m, err := inEnglish.parseMove(p.Solution.After(ply), first.text); err == nil && joinComments(comments) != "" {
			p.Variations = append(p.Variations, Variation{ply, m, joinComments(comments)})
		}
	}
}

// asides returns the comments and the variations in a text, but none that is inside another.
func asides(text string) (comments, variations []string) {
	for l := (lexer{text: text}); l.at < len(text); {
		from := l.at
		switch text[from] {
		case '{':
			l.scanComment()
			comments = append(comments, strings.Trim(text[from:l.at], "{}"))
		case '(':
			l.scanVariation()
			variations = append(variations, strings.TrimSuffix(text[from+1:l.at], ")"))
		case ';':
			l.at += len(restOfLine(text[from:]))
			comments = append(comments, text[from+1:l.at])
		default:
			l.at++
		}
	}
	return comments, variations
}

// commands are the arrows, clocks and scores that programs put in comments.
var commands = lazy.Compile(`\[%[^\]]*\]|\[#\]`)

func joinComments(comments []string) string {
	return strings.Join(strings.Fields(commands.ReplaceAllString(strings.Join(comments, " "), " ")), " ")
}
