package written

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

var (
	// moveInText matches castling, and any word with a square in it. A figurine may stand apart from its square.
	moveInText = lazy.Compile(`[O0](?:-[O0]){1,2}|(?:[♔-♟] ?|\pL)\pL{0,3}[1-8]?[x:-]?\pL?[1-8](?:=?[QRBN]\b)?`)
	// sentenceEnd does not match the dot of a move's number.
	sentenceEnd = lazy.Compile(`[^\d.][.!?] `)
)

// hideAnswer keeps the title and the prompt from giving away a right first move. A title that names one is moved to
// the solution's last comment. So is the end of a prompt, from the sentence that names one.
func (p *Puzzle) hideAnswer() {
	var hidden string
	if p.answerIn(p.Title) >= 0 {
		hidden, p.Title = p.Title, ""
	}
	prompt := p.Comments[0]
	if at := p.answerIn(prompt); at >= 0 {
		kept := 0
		for _, end := range sentenceEnd.FindAllStringIndex(prompt[:at], -1) {
			kept = end[1]
		}
		hidden, p.Comments[0] = joinWords(hidden, prompt[kept:]), strings.TrimSpace(prompt[:kept])
	}
	last := &p.Comments[len(p.Comments)-1]
	*last = joinWords(*last, hidden)
}

// answerIn returns where a text first names a right first move, or else -1.
func (p *Puzzle) answerIn(text string) int {
	answers := append([]rules.Move{p.Solution.Move(1)}, p.Also...)
	for _, line := range p.Alternatives {
		answers = append(answers, line.Move(1))
	}
	for _, at := range moveInText.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		if slices.ContainsFunc(answers, func(m rules.Move) bool { return spelling.MayMean(p.Solution.After(0), word, m) }) {
			return at[0]
		}
	}
	return -1
}
