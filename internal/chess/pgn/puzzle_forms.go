package pgn

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

var (
	epdBestMoves = lazy.Compile(`\bbm +([^;"\r\n]+)`)
	epdName      = lazy.Compile(`\bid +"([^"]*)"`)
	epdComment   = lazy.Compile(`\bc0 +"([^"]*)"`)
	// A spreadsheet may have saved Lichess's CSV with quotes, semicolons or tabs.
	csvRow = lazy.Compile(`((?:\w{1,8}/){7}\w{1,8} ([wb]) \S+ \S+ \d+ \d+)"?[,;\t] ?"?([a-h][1-8][a-h][1-8]\w?(?: \w{4,5})+)`)
)

// readEPD takes the best moves that follow a position.
func readEPD(g Game, text string, work *meter) (Puzzle, error) {
	// The text is searched for each of three fields.
	if work.spend(3 * searchEffort(text)); work.ranOut() {
		return Puzzle{}, errWordyGame
	}
	field := func(pattern *lazy.Regexp) string { return firstGroup(pattern, text) }
	var moves []rules.Move
	for word := range strings.FieldsSeq(strings.ReplaceAll(field(epdBestMoves), ",", " ")) {
		m, err := spelling.InEnglish.ParseMove(g.Last(), word)
		if err != nil {
			return Puzzle{}, err
		}
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	if moves == nil {
		return Puzzle{}, ErrNoSolution
	}
	return Puzzle{Lead: g.Game, Solution: g.Then(moves[0]), Also: moves[1:], Title: field(epdName), Comments: []string{field(epdComment), ""}}, nil
}

// SplitPuzzles is [Split] for a text that is meant as puzzles. It may be rows of Lichess's puzzle database, whose first move is the opponent's.
func SplitPuzzles(text string) (p Paste, err error) {
	const firstRows = 2000
	if len(text) > MaxPasteBytes {
		return Paste{}, errTooLarge
	}
	if !csvRow.MatchString(text[:min(len(text), firstRows)]) {
		return splitSolution(text)
	}
	for line := range strings.FieldsFuncSeq(text, isLineBreak) {
		if !strings.Contains(line, "/") {
			continue
		}
		// Discord puts a paste on one line.
		rows := csvRow.FindAllStringSubmatch(line, -1)
		for _, row := range rows {
			solver := map[string]string{"w": "black", "b": "white"}[row[2]]
			p.games = append(p.games, unlexedGame(writeTag("FEN", row[1])+writeTag("Orientation", solver)+row[3]))
		}
		if rows == nil {
			p.games = append(p.games, unlexedGame(line)) // it is left out later, with the reason
		}
		if len(p.games) > maxGames {
			return Paste{}, errTooManyGames
		}
	}
	return p, nil
}

// unlexedGame is for a game whose effort has not been counted, so it assumes that all of it is odd.
func unlexedGame(text string) gameText { return gameText{text, oddEffort * effort(len(text))} }

// splitSolution takes any moves after a first FEN for its solution.
func splitSolution(text string) (Paste, error) {
	bare := strings.TrimSpace(text)
	bare = strings.TrimSpace(bare[len(fenLabel.FindString(bare)):])
	head := bare[:min(len(bare), longestTalk)]
	if !beginsFEN(firstWord(head), head) || epdBestMoves.MatchString(head) || linkNext.MatchString(head) {
		return Split(text)
	}
	_, rest := cutFEN(bare)
	return splitText(writeTag("FEN", strings.TrimSuffix(bare, rest)) + rest)
}
