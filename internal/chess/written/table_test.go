package written

import (
	"strings"
	"testing"
)

func TestATableIsReadWithAnySeparatorAndOrder(t *testing.T) {
	const want = `> a1a7 h8g8 b1b8; "Rooks, two" ["Mate him." | c8c6 > f3e5 f7e6 e5c6; "" [""`
	for _, moves := range [][2]string{{"1. Ra7 Kg8 2. Rb8#", "Qc6 Ne5+ Ke6 Nxc6"}, {"a1a7 h8g8 b1b8", "c8c6 f3e5 f7e6 e5c6"}} {
		rows := [][]string{{"Title", "FEN", "Level", "Solution", "Question"}, {`"Rooks, two"`, ladder, "B2", moves[0], "Mate him."}, {"", beforeFork, "A1", moves[1], ""}}
		for _, separator := range []string{",", ";", "\t", "|", " | ", ", "} {
			for shift := range rows[0] {
				text := "Week 3\n\n"
				for _, row := range rows {
					text += strings.Join(append(row[shift:len(row):len(row)], row[:shift]...), separator) + "\n"
				}
				check(t, map[string]string{text: want})
			}
		}
	}
}

func TestATableNeedsNoHeader(t *testing.T) {
	const row = "Ab1cD," + blackFirst + ",g8h8 a1a7 h8g8 b1b8,900,75,90,10,mate short,https://lichess.org/abcdefgh#9,"
	const fromRow, mate = `g8h8 > a1a7 h8g8 b1b8; "" ["" "" "" ""] []`, "> a1a7 h8g8 b1b8;"
	check(t, map[string]string{
		"PuzzleId,FEN,Moves,Rating\r\n" + row + "\r\n" + row: fromRow + " | " + fromRow,
		"PuzzleId,FEN,Moves,Rating " + row + " " + row:       fromRow + " | " + fromRow,
		`"` + strings.ReplaceAll(row, ",", `";"`) + `"`:      fromRow,
		row + "\n" + strings.Replace(row, "a1a7", "a1b7", 1): fromRow + " | illegal",
		row + "\n" + strings.Replace(row, "8/8/", "8/", 1):   fromRow + " | ranks",

		"Ra7 Kg8 Rb8#;" + ladder + "\n;" + ladder:                         mate + " | >;",
		ladder + ",a1a7,h8g8,b1b8,easy":                                   mate,
		ladder + ", 1. Ra7 Kg8, 2. Rb8#":                                  mate,
		ladder + `,"['a1a7', 'h8g8', 'b1b8']"`:                            mate,
		"Stellung;Lösung\n" + ladder + ";Ta7 Kg8 Tb8#":                    mate,
		"FEN,Moves,Solution\n" + ladder + ",2,Ra7 Kg8 Rb8#":               mate,
		"FEN,Move 1,Move 2,Move 3\n" + ladder + ",Ra7,Kg8,Rb8#":           mate,
		"| FEN | Moves |\n|---|---|\n| " + ladder + " | Ra7 Kg8 Rb8# |\n": mate,

		"Name,FEN,Moves\n\"Open quote," + ladder + ",Ra7\nNext," + ladder + ",Rb7": `> a1a7; "Open quote" | > b1b7; "Next"`,
	})
}

func TestATitleInATableKeepsItsQuotes(t *testing.T) {
	check(t, map[string]string{
		"Title,FEN,Moves\n" + `"The ""ladder""",` + ladder + ",Ra7": `> a1a7; "The \"ladder\""`,
		"Title,FEN,Moves\n" + `"""Ladder""",` + ladder + ",Ra7":     `> a1a7; "\"Ladder\""`,
	})
}
