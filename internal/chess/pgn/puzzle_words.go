package pgn

import (
	"cmp"
	"slices"
	"strings"

	"boardsight/internal/chess/spelling"
)

// annotate takes the words from between a game's tokens, where the lexer passes over them.
// It stops if the meter runs out.
func (p *Puzzle) annotate(text string, work *meter) {
	var event, chapter string
	comments := make([]prose, len(p.Comments))
	played := -p.Lead.Plies()
	for l := newLexer(text, maxPasteEffort); !work.ranOut(); {
		from, spent := l.at, l.spent
		t := l.next()
		work.spend(l.spent - spent)
		ply := min(max(played, 0), p.Solution.Plies())
		variations := comments[ply].addAsides(text[from:t.start], work)
		if played == ply && ply%2 == 1 {
			p.addVariations(ply-1, variations, work)
		}
		switch {
		case t.kind == endToken:
			p.Title = cmp.Or(chapter, event)
			for i := range comments {
				p.Comments[i] = comments[i].String()
			}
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

// addVariations keeps the first variation of each move that has a comment, since only one can be shown.
func (p *Puzzle) addVariations(ply int, variations []string, work *meter) {
	for _, text := range variations {
		l := newLexer(text, work.left())
		first := l.next()
		for first.kind == numberToken {
			first = l.next()
		}
		if work.spend(l.spent + playEffort); work.ranOut() {
			return
		}
		m, err := spelling.InEnglish.ParseMove(p.Solution.After(ply), first.text)
		if err != nil || slices.ContainsFunc(p.Variations, func(v Variation) bool { return v.Ply == ply && v.Move == m }) {
			continue
		}
		var comment prose
		if comment.addAsides(text, work); comment.Len() > 0 {
			p.Variations = append(p.Variations, Variation{ply, m, comment.String()})
		}
	}
}

// prose is some comments, joined with single spaces. It takes no more words once it is longer than any message.
type prose struct{ strings.Builder }

// addAsides adds the comments in a text, and returns its variations. It passes over any that is inside another.
func (p *prose) addAsides(text string, work *meter) (variations []string) {
	l := newLexer(text, work.left())
	for l.at < len(text) && !l.ranOut() {
		from := l.at
		switch text[from] {
		case '{':
			l.scanComment()
			p.addComment(strings.Trim(text[from:l.at], "{}"))
		case '(':
			l.scanVariation()
			variations = append(variations, strings.TrimSuffix(text[from+1:l.at], ")"))
		case ';':
			l.at += len(restOfLine(text[from:]))
			p.addComment(text[from+1 : l.at])
		default:
			l.at++
			continue
		}
		l.spend(plainEffort)
	}
	work.spend(l.spent)
	return variations
}

// addComment leaves out the arrows, clocks and scores that programs put in comments, such as [%clk 0:05:00] and [#].
func (p *prose) addComment(text string) {
	// The text before plain has no command in it.
	for plain := 0; p.Len() <= longestMessage; {
		length := strings.IndexByte(text[plain:], ']') + 1
		if length == 0 {
			p.addWords(text)
			return
		}
		part := text[plain : plain+length]
		command := strings.Index(part, "[%")
		if command < 0 && strings.HasSuffix(part, "[#]") {
			command = length - len("[#]")
		}
		if command < 0 {
			plain += length
			continue
		}
		p.addWords(text[:plain+command])
		text, plain = text[plain+length:], 0
	}
}

func (p *prose) addWords(text string) {
	for word := range strings.FieldsSeq(text) {
		if p.Len() > longestMessage {
			return
		}
		if p.Len() > 0 {
			p.WriteByte(' ')
		}
		p.WriteString(strings.ToValidUTF8(word[:min(len(word), longestMessage)], ""))
	}
}
