package pgn

import (
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// outcome prints all that a paste gives. Games have " | " between them. A refusal
// begins with "!", and each note with " ~".
func outcome(text string) string {
	paste, err := Split(chat.NormalizeLines(text))
	if err != nil {
		return "!" + complaint(err)
	}
	var games []string
	for n := range paste.Games() {
		g, err := paste.Game(n)
		if err == nil {
			err = g.CheckStandard()
		}
		if err != nil {
			games = append(games, "!"+complaint(err))
			continue
		}
		games = append(games, strings.Join(append([]string{g.String()}, say.English.Words(g.Notes)...), " ~"))
	}
	return strings.Join(games, " | ")
}

// fits wants a game's moves exactly, and a part of each refusal and each note.
func fits(got, want string) bool {
	gotGames, wantGames := strings.Split(got, " | "), strings.Split(want, " | ")
	if len(gotGames) != len(wantGames) {
		return false
	}
	for i, game := range gotGames {
		if part, refused := strings.CutPrefix(wantGames[i], "!"); refused {
			if !strings.HasPrefix(game, "!") || !strings.Contains(game, part) {
				return false
			}
			continue
		}
		gotParts, wantParts := strings.Split(game, " ~"), strings.Split(wantGames[i], " ~")
		if len(gotParts) != len(wantParts) || gotParts[0] != wantParts[0] {
			return false
		}
		for j, note := range gotParts {
			if !strings.Contains(note, wantParts[j]) {
				return false
			}
		}
	}
	return true
}

// These stand for long texts, in pastes and in what is wanted of them.
var abbreviations = strings.NewReplacer(
	"<caro>", "1. e4 c6 2. d4 d5",
	"<reti>", "1. Nf3 d5 2. g3",
	"<short>", "1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6",
	"<rooks>", "r3k2r/8/8/8/8/8/8/R3K2R",
	"<pawn>", "3r4/2P5/8/8/8/7k/8/K7",
	"@", placement,
)

// checkPastes takes what is wanted, and then the pastes that must give it. Each is
// tried with Windows' line breaks too.
func checkPastes(t *testing.T, groups ...[]string) {
	t.Helper()
	for _, group := range groups {
		want := abbreviations.Replace(group[0])
		for _, text := range group[1:] {
			text = abbreviations.Replace(text)
			for _, lineBreak := range []string{"\n", "\r\n"} {
				if got := outcome(strings.ReplaceAll(text, "\n", lineBreak)); !fits(got, want) {
					t.Errorf("%q, with %q\n gives %s\n  want %s", text, lineBreak, got, want)
					break
				}
			}
		}
	}
}

func give(want string, pastes ...string) []string { return append([]string{want}, pastes...) }

func TestMoveNumbersAsOnAScoresheet(t *testing.T) {
	checkPastes(t,
		give("<caro>", "001. e4 c6 002. d4 d5", "01 e4 c6 02 d4 d5", "1:e4 c6 2:d4 d5", "1.- e4 c6 2.- d4 d5", "1-e4 c6 2-d4 d5",
			"1e4 c6 2d4 d5", "1 - e4 c6\n2 - d4 d5", "1,e4,c6\n2,d4,d5", "1. e4 1. c6 2. d4 2. d5", "1. e4 ...c6 2. d4 ... d5",
			"| No | White | Black |\n|---|---|---|\n| 1 | e4 | c6 |\n| 2 | d4 | d5 |", "0. e4 c6 1. d4 d5", "<caro>\n3.\n4.\n5.",
			"1 . e4 c6 2 . d4 d5", "1. e4 - c6\n2. d4 - d5"),
		give(`[FEN "@ b - - 0 1"] 1... Qd4 2. h3`, `[FEN "@ b - - 0 0"] 0... Qd4 1. h3`, "@ ... Qd4 2. h3", "@ 1. ... Qd4 2. h3"),
		give("!Is a move missing", "01. e4 c6 03. d4", "1: e4 2: d4", "1. e4 c6 3 d4", "1 e4 c6 2 d4 3 d5", "0. e4 c6 2. d4",
			"2. e4"),
	)
}

func TestNumbersAreEvidence(t *testing.T) {
	checkPastes(t,
		give("!numbered as Black's move, but the FEN says", `[FEN "<rooks> w - - 0 1"] 1... Rh4`, "<rooks> w 9...Ra3",
			"<rooks> w 3. ... Ra3",
			"<rooks> w KQkq 1... O-O", "@ w 1... Qd1#", "<rooks> w ...Ra4"),
		give("!numbered as Black's move, but it is White's turn", "1... e5", "1. e4 c6 2... d5", "1. d4 d5 2. c4 e5 3... e4"),
		give("<caro> ~only White could play it", "1. e4 c6 2... d4 d5", "1... e4 c6 2. d4 d5"),
		give(`[FEN "@ b - - 0 1"] 1... Qd1# ~it is Black's turn`, `[FEN "@ b - - 0 1"] 1. Qd1#`),
		give(`[FEN "@ w - - 0 1"] 1. h3 ~FEN is at move 30, but the moves begin at 1`, `[FEN "@ w - - 0 30"] 1. h3`),
		give("<caro> ~there is no FEN", `[SetUp "1"] <caro>`, `[SetUp "1"] [FEN ""] <caro>`),
	)
}

func TestResultsAreEvidence(t *testing.T) {
	checkPastes(t,
		give("<caro>", "<caro>*", "<caro>1-0", "<caro> 0,5:0,5", "<caro> ½ - ½", "<caro> 0-1/2", "<caro> 0:0", "<caro> +:-",
			"<caro> 1 : 0",
			"<caro> (1-0)", "1-0\n<caro>", "*<caro>*"),
		give("<caro> ~Result tag says 1-0, but the moves end with 0-1", `[Result "1-0"] <caro> 0-1`),
		give("1. f4 e6 2. g4 Qh4# ~given as 1-0, but on the board it is 0-1", "1. f4 e6 2. g4 Qh4#1-0",
			`[Result "1-0"] f4 e6 g4 Qh4`),
		give("<short> ~0-0 as the result", `[Result "0-0"] <short> 0-0`, `[Result "0:0"] <short> 0 - 0`,
			"[Result \"0-0\"]\n<short>\n0-0"),
		give("<short> 4. O-O ~0-0 as the result", `[Result "0-0"] <short> 4. 0-0 0-0`),
		give("<caro> ~0-0 as the result", "<caro> 0-0"),
		give("!could be castling, or the result", "<short> 0-0", `[Result "0-0"] <short> 0-0 *`),
		give("<short> 4. O-O", "<short> 4.0-0", "<short> 4.00", "<short> 0-0 1-0", "<short> 4.0 - 0", "<short> 4. O - O",
			"<short> 4. 0-01-0",
			"g3 g6 Bg2 Bg7 Nf3 Nf6 0-0", `[Result "0-0"] <short> 4. 0-0`),
		give("<short> 4. O-O O-O", "<short> 4. 0-0 0-0", "<short> 4. 0-0 - 0-0", `[Result "0-0"] <short> 4. O-O O-O`),
		give("!after the game's result", "1. e4 c6 1-0 2. d4"),
	)
}

func TestTimesBetweenTheMoves(t *testing.T) {
	checkPastes(t,
		give("<caro>", "1. e4 0:05 c6 1:00 2. d4 1:02:03 d5 0:00:07.5", "1. e4 (3s) c6 (1m) 2. d4 [12s] d5 [1:00]",
			"1. e4 1 c6 1 2. d4 2 d5 1", "1 e4 c6 1 1 2 d4 d5 1 2", "1 e4 1 c6 2\n2 d4 1 d5 3",
			"1. e4 c6 1m3s 5 sec 2. d4 d5 1,5 2,5", "1. e4 c6 1.00 4.00 2. d4 d5 5.00 3.00",
			"1\ne4\n0.3\nc6\n-0.1\n2\nd4\n#4\nd5\n-M2", "1. e4 +0.31/20 c6 +0.4/19 2. d4 98% d5 1h2m 1-0",
			"1. 0:01 e4 0:02 c6 2. 7 d4 d5"),
		give("<caro> ~number after the last move", "<caro> 3.43"),
		give("!has no move after it", "<caro> 12"),
	)
}

func TestMovesAsPeopleWriteThem(t *testing.T) {
	checkPastes(t,
		give("1. c4 d5 2. cxd5 Qxd5", "c4 d5 cd Qd5", "c4 d5 cxd Q x d5", "1. c2 - c4 d7 - d5 2. c4 x d5 Qd8 : d5",
			"c4 d5\nc:d Qx d5",
			"1. c2 -c4 d7- d5 2. c x d5 Qd8xd5", "1. с4 d5 2. схd5 Qхd5", "1. c4 d5 2. сd Qd5:", "c4⁈ d5⊕ TN cxd5👍 RR Qxd5"),
		give("1. Nf3 d5 2. d4", "1. Nf3 - d5 2. d2 - d4", "1. Ng1 - f3 d5 2. d4"),
		give("1. h4 a6 2. h5 g5 3. hxg6", "h4 a6 h5 g5 hg", "h4 a6 h5 g5 hxg6e.p.!", "h4 a6 h5 g5 hg ep"),
		give(`[FEN "<pawn> w - - 0 1"] 1. c8=N`, "<pawn> w 1. c8(n)", "<pawn> w 1. c8 N", "<pawn> w 1. c8 (N)",
			"<pawn> w 1. c7 - c8 = N",
			"<pawn> w 1. c8= N", "<pawn> w 1. c8♘", "<pawn> w 1. c8/N"),
		give(`[FEN "<pawn> w - - 0 1"] 1. cxd8=R`, "<pawn> w 1. cd=R", "<pawn> w 1. cd8 R", "<pawn> w 1. c7 x d8(r)"),
		give("!is ambiguous", "4k3/8/8/3p4/2P5/3p4/2P5/4K3 w 1. cd"),
		give("!no pawn that can make that capture", "1. e4 e5 2. ed"),
		give("!is illegal", "1. e2 - e5"),
		give("1. e4 e5 2. Nf3", "1. e4 e5 2. ♘ f3"),
		give("!is not a move", "1. e4 e5 2.\nN\nf3", "1. e4 e5 2. ¤ f3", "1. e4 e5\n2. Nf3\nS c6"),
	)
}

func TestAKingThatTakesItsOwnRookCastles(t *testing.T) {
	checkPastes(t,
		give(`[FEN "<rooks> w KQkq - 0 1"] 1. O-O O-O-O`, "<rooks> w KQkq moves e1h1 e8a8", "<rooks> w KQkq 1. Ke1-h1 Ke8xa8"),
		give(`[FEN "7k/8/8/8/8/8/K7/4R3 w - - 0 1"] 1. Rh1+`, "7k/8/8/8/8/8/K7/4R3 w moves e1h1"),
		give("!cannot castle", "<rooks> w kq moves e1h1"),
		give("!has White's own rook", "<rooks> w KQkq 1. Kh1"),
	)
}

func TestNullMoves(t *testing.T) {
	checkPastes(t,
		give("<caro> ~null move at the end", "<caro> 3. -- *", "<caro> 3. Z0 Z0 {plans} 1-0"),
		give("@ w - - 0 1 ~null move at the end", `[FEN "@ w"] 1. -- {a remark} *`),
		give("!is a null move", "1. --", "1. e4 Z0 2. d4", "1. -- e5", "1. e4\n--\n2. d4"),
	)
}

func TestCommentsAndVariations(t *testing.T) {
	checkPastes(t,
		give("<caro>", "1. e4 {a {b {c}} d} c6 2. d4 d5", "1. e4 c6 {a stray { here} 2. d4 {x} d5",
			"1. e4 c6 {not e5 { ever} 2. d4 d5",
			"1. e4 c6 (1... e5 {a {b} c}) 2. d4 d5", "1. e4 c6 [1... e5; 1... c5 [1... a6]] 2. d4 [Diagram] d5 [Nf6 is odd]",
			`1. e4 {as in [Event "x"] once} c6 2. d4 d5`, "1. e4 c6\n[White is better]\n2. d4 d5",
			"1. e4 c6 ; 2. Nc3\n2. d4 d5", "1. e4 c6 ; Nc3\n2. d4 d5",
			"1. e4 ; e5\nc6 2. d4 d5", "1. e4 ; e5 is usual\nc6 2. d4 d5", "; 1. d4 is next week\n<caro>",
			"1. e4 c6;\n2. d4 d5;"),
		give("!comment that is never closed", "1. e4 {best c6 2. d4 {too} d5", "1. e4 c6 {solid] 2. d4 d5 {x}",
			"1. e4 (1. d4 {x) c6",
			"1. e4 {best c6 {solid} *"),
		give("<caro> ~each ; as a sign between moves", "1. e4 c6; 2. d4 d5", "1. e4; c6; 2. d4; d5\n*", "e4; c6; d4; d5",
			"1. e4 c6 ; 2. d4 {centre} d5\n1-0", "1. e4; c6\n2. d4; d5", "1. e4 c6; 2. d4\n2... d5"),
		give("<caro> ~comment after a ; has moves", "<caro> ; now 3. e5 is best\n*", "<caro> ; 2... g6 3. Nc3\n*"),
		give("!is illegal", "1. e4 c6; 2. d5 d5\n1-0"),
		give(`!"2. d9"`, "1. e4; c6 2. d9\n1-0"),
	)
}

func TestTagsMayBeLoose(t *testing.T) {
	var loose []string
	for _, tag := range []string{
		`[Event "Open]`, `[Event Open"]`, `[Event "Open"`, `[Event Open]`, `[Event 'Open']`, `[Event]`, `[Event: "Open"]`,
		`[Event="Open"]`,
		`[White Elo "900"]`, `[Time-Control "5+3"]`, `[Белые "Иван"]`, "[Event \"Long\nname\"]", `[Event "a "b" c"]`,
		`[Site "C:\"]`,
		`[Event "Cup [U9]]`, `[Annotator "a"] [Annotator "b"]`, `[Round "1"] [Date "1"] [Date "2"]`, "[White \"M\xfcller\"]",
		"[Wei\xdf \"x\"]",
		`[FEN ""]`, `[FEN "?"]`, `[Variant ""]`, `[Variant "-"]`, `[Variant "Standard Chess"]`, `[Event "1. d4 {"]`, `[]`,
		`["Open"]`,
	} {
		loose = append(loose, tag+"\n<caro>", tag+" <caro>")
		withFEN := `[FEN "@ w - - 0 1"] 1. h3`
		if !strings.Contains(tag, "FEN") {
			checkPastes(t, give(withFEN, tag+"\n"+withFEN, tag+" "+withFEN))
		}
	}
	checkPastes(t,
		give("<caro>", loose...),
		give(`[FEN "@ w - - 0 1"] 1. h3`, "[FEN @ w] 1. h3", "[fen '@ w'] 1. h3", `[FEN: "@ w"] 1. h3`, "[FEN \"@ w]\n1. h3",
			"[FEN \"@\nw\"] 1. h3"),
		give("!not a PGN tag", "[@ w] 1. h3", `[Start FEN "@ w"] 1. h3`, `[FEN "@ w"] [Event "Open 1. h3`),
	)
}

func TestVariantsAreRefusedByName(t *testing.T) {
	checkPastes(t,
		give(`!"Atomic" is a variant`, `[Variant Atomic] <caro>`, `[Variant "Atomic] <caro>`, "Atomic, round two\n<caro>",
			`[Variant "Atomic"] 1. e4 {open`, `[Round "1"] Variant "Atomic"] 1. e4`,
			"https://lichess.org/analysis/pgn/e4?variant=Atomic"),
		give(`!"crazyhouse" is a variant`, "lichess.org/analysis/crazyhouse?pgn=e4", "lichess.org/analysis/crazyhouse/pgn/e4_e5",
			"lichess.org/analysis/crazyhouse", "lichess.org/editor/crazyhouse/@_w", "crazyhouse 1. e4"),
		give(`!"three-check" is a variant`, "https://www.chess.com/analysis?fen=@+w&variant=three-check"),
		give(`!"spell-chess" is a variant`, "https://www.chess.com/variants/spell-chess/analysis?pgn=e4"),
		give("1. e4", "lichess.org/analysis/pgn/e4?variant=fromPosition", "lichess.org/analysis/standard?pgn=e4",
			`[Event "Atomic Cup"] 1. e4`),
	)
}

func TestAFaultCostsOneGame(t *testing.T) {
	for faulty, why := range map[string]string{
		"1. c4 {open e5 *": "comment", "1. c4 {open e5 {shut} *": "comment", "1. c4 (1. b3 e5 *": "variation",
		"1. c4 [1. b3 e5 *": "variation",
		"1. c4 e5) *":       "never opened", "1. c4 e5} *": "never opened", "1. c5 *": "illegal", "1. c4 e\xe9 *": "UTF-8",
		"1. c4 https://lichess.org/abcdEFGH e5 *": "has a link", shuffle(MaxPlies+1) + " *": "2,000 half-moves",
	} {
		want := "<caro> | !" + why + " | <reti>"
		checkPastes(t, give(want,
			"[Round \"1\"]\n\n<caro> *\n\n[Round \"2\"]\n\n"+faulty+"\n\n[Round \"3\"]\n\n1. Nf3 {a} d5 (1... c5) 2. g3 *",
			`[Round "1"] <caro> * [Round "2"] `+faulty+` [Round "3"] 1. Nf3 {a} d5 (1... c5) 2. g3 *`,
			"<caro> *\n1. "+strings.TrimPrefix(faulty, "1. ")+"\n<reti> *"))
	}
	checkPastes(t,
		give("!comment | !never opened", `[Round "1"] 1. c4 {open * [Round "2"] 1. d4 } *`),
		give("!comment | <reti>", "[Round \"1\"]\n1. c4 {open *\n[Round 2]\n<reti>"),
		give("1. c4 | <reti>", "[Round 1] 1. c4 [Round 2] <reti>"),
		give("!rank 8 | <reti>", "[Round \"1\"]\n[FEN \"9@\"]\n[Result \"*\"]\n1. h3 *\n[Round \"2\"]\n<reti>"),
	)
}

func TestAGameWithNoMovesStaysApart(t *testing.T) {
	checkPastes(t,
		give("@ w - - 0 1 | 1. h3", "[Black \"a\"]\n[FEN \"@ w\"]\n\n[Black \"b\"]\n1. h3",
			`[Date "1"] [FEN "@ w"] [Date "2"] 1. h3`,
			"[White \"a\"]\n[FEN \"@ w\"]\n\n[Event \"b\"]\n[White \"b\"]\n1. h3", "@ w\n[Event \"b\"]\n1. h3",
			"[FEN \"@ w\"]\n\n[White \"a\"]\n[Black \"b\"]\n1. h3",
			"[Event \"a\"]\n[Result \"*\"]\n[FEN \"@ w\"]\n\n[Result \"*\"]\n1. h3",
			"[Event \"a\"]\n[FEN \"@ w\"]\n{Find it}\n[Event \"b\"]\n1. h3"),
		give(`!no position and no moves | [FEN "@ w - - 0 1"] 1. h3`,
			"[White \"a\"]\n[Black \"bye\"]\n\n[FEN \"@ w\"]\n[White \"b\"]\n1. h3"),
		give(`[FEN "@ w - - 0 1"] 1. h3`, "[Event \"a\"]\n\n[FEN \"@ w\"]\n[White \"b\"]\n1. h3",
			"[FEN \"@ w\"]\n[Event \"a\"]\n1. h3"),
	)
}

func TestHeadingsAndClosingLines(t *testing.T) {
	checkPastes(t,
		give("<caro>", "Ann (1200) - Bo (950), 12/03/2026 1-0\n<caro>", "B12 Caro-Kann\nU10, board 1\n<caro>", "Ann v Bo <caro>",
			"1. Ann v Bo\n<caro>", "Game 2\ne4 c6 d4 d5", "Game 2: <caro>", "Jan de Wit :)\n<caro>",
			"White Black\n1 e4 c6\n2 d4 d5",
			"<caro> 1-0 White won on time\nSee https://example.org/a/b\n--\nAnn", "1. e4 c6\nPage two\n2. d4 d5",
			"M\xfcller - S\xf6hne\n<caro>",
			"Dutch Defence? French!\n<caro>", "Партия дня\n<caro>", "From: ann\nDate: 2026-03-12\n\n[Event \"x\"]\n<caro> *"),
		give("<caro> ~words after the last move", "<caro>\nSent from a tablet", "<caro>\nWhite lost on time\n0-1"),
		give("<caro> ~may be moves", "Caro-Kann with 3. e5\n<caro>", "Ann (1. e4 player)\n<caro>",
			"<caro> 1-0\nI missed Qh5 there"),
		give("<caro> | <reti>", "Round 1\n<caro>\nRound 2\n<reti>", "Game 1\n<caro> *\nGame 2\n<reti> *",
			"<caro> 1-0 Ann v Bo <reti>",
			"[Event \"a\"] <caro> *\n=====\nhttps://lichess.org/abcdEFGH\n[Event \"b\"] <reti> *"),
		give(`!"Mine:" is not a move`, "Mine: e4 e5\nNf3 Nc6", "Mine: e4 e5\n2. Nf3", "Mine:"),
		give(`!"then" is not a move`, "1. e4 e5\nthen Nf3 Nc6", "1. e4 e5\nthen\nNf3", "1. e4 e5\n2.\nthen"),
		give("!is not a move", "1. e4 e5\n2. castles", "1. e4 e5\nNz3", "1. e4 d5\nPxP", `[FEN "@ w"] 1. hello *`,
			`[FEN "@ w"] Kz1 *`, "1. e9 e5"),
		give("!is not a move | <reti>", "1. e9 e5 2. Nf3\n<reti>", "1. e4 e5\nNz3\n<reti>"),
		give("!has a link and other text", "see https://lichess.org/abcdEFGHsEcR e4 e5", "see lichess.org/analysis/@_w\n1. h3"),
	)
}

func TestListsOfPositions(t *testing.T) {
	checkPastes(t,
		give("@ w - - 0 1 | @ b - - 0 1", "// week 1\n@ w # easy\n@ b // hard",
			"id,fen,rating\n0001a,@ w - - 0 1,900\n00002,@ b - - 0 1,1",
			"\"@ w\",\"back rank\"\n\"@ b\",\"pin\"", "1. @ w\n2. @ b", "Mate: @ w Pin: @ b", "@ w\tback rank\n@ b\tpin",
			"Mate:@ w\nPin:@ b",
			"@;White to move;1\n@;Black to move;2", "White to move: @\nBlack to move: @",
			"Pin, White to move\n@\nFork, Black to move\n@",
			"@\nPin, White to move\n@\nFork, Black to move", `@ w - - bm h3; id "a"; @ b - - bm Qd1#; id "b";`,
			"@ w - - 0 1 900\n@ b - - 0 1 1200", "@ w - easy\n@ b - hard"),
		give("@ w - - 0 1 ~may be moves", "00a1b,@ w - - 0 1,h2h3 d5d1,1200,short", "@ w\nBest is h3"),
		give("@ w - - 0 1 ~does not say whose move", "Schwarz am Zug: @", "@,black"),
		give(`[FEN "@ b - - 0 1"] 1... Qd1#`, "@ b\nSolution: 1... Qd1#", "@ b,mate in one,1... Qd1#",
			"@, Black to move 1... Qd1#"),
		give("!not part of a FEN | @ b - - 0 1", "@ s KQkq\n@ b"),
	)
}

func TestBytesThatAreNotUTF8(t *testing.T) {
	checkPastes(t,
		give("!not saved as UTF-8", "1. e4 c6 \xbd-\xbd", "1.\xa0e4\xa0c6", "1. e4 1\x85c6", "1. e4 e5 2. \xcaf3", "1. e2\x96e4",
			"1. \xe54 \xe55", "[Event \"x\"]\n1. e4 c6\n1\x960", "1\x00.\x00 \x00e\x004\x00", "1. e4 e5\n2. Nf3\xb1"),
		give("<caro>", "[White \"Jos\xe9\"] 1. e4 {tr\xe8s bien} c6 (1... e5 \xb1) 2. d4 d5 * Gr\xfc\xdfe"),
		give("!never closed", "1. e4 {tr\xe8s bien"),
	)
}

func TestOtherLanguages(t *testing.T) {
	const ruy = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8"
	checkPastes(t,
		give(ruy+" ~as German.", "e4 e5 Sf3 Sc6 Lb5 De7 Ke2 Tb8", "E4 E5 SF3 SC6 LB5 DE7 KE2 TB8",
			"e4 e5 sf3 sc6 lb5 de7 ke2 tb8"),
		give(ruy+" ~as French.", "e2-e4 e7-e5 Cg1-f3 Cb8-c6 Ff1-b5 Dd8-e7 Re1-e2 Ta8-b8"),
		give(ruy+" ~as Spanish or Italian.", "e4 e5 Cf3 Cc6 Ab5 De7 Re2 Tb8"),
		give(ruy+" ~as Dutch.", "e4 e5 Pf3 Pc6 Lb5 De7 Ke2 Tb8"),
		give(ruy+" ~as Polish.", "e4 e5 Sf3 Sc6 Gb5 He7 Ke2 Wb8"),
		give(ruy+" ~as Russian.", "е4 е5 Кf3 Кс6 Сb5 Фе7 Кре2 Лb8", "e4 e5 Kf3 Kc6 Cb5 Фe7 Kpe2 Лb8"),
		give(ruy, "е4 е5 Nf3 Nс6 Вb5 Qе7 Kе2 Rb8"),
		give(`[FEN "<pawn> w - - 0 1"] 1. c8=Q+ ~German`, "<pawn> w 1. c8D", "<pawn> w 1. c8 (D)"),
		give(`[FEN "<rooks> w - - 0 1"] 1. Rf1`, "<rooks> w 1. Rf1"),
		give(`[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"] 1. Kf1 ~French`, "4k3/8/8/8/8/8/8/4K3 w 1. Rf1"),
		give("1. e4 e5 ~as English", "1. Pe4 Pe5"),
		give("!no rook that can go to e2. If the piece letters are French, write \"French letters\"", "e4 e5 Re2"),
		give("!no bishop that can go to b6. I guessed that the piece letters are German", "e4 e5 Sf3 Sc6 Lb6"),
		give("!Use the English piece letters", "e4 e5 Nf3 Sc6"),
	)
}

func TestTheMemberIsAskedWhichLanguage(t *testing.T) {
	const doubtful, dutch = "1. d4 d5 2. Pc3", "1. d4 d5 2. Nc3"
	checkPastes(t,
		give("!White's move 2 is a pawn's in English, but a knight's in Dutch. To choose, write \"English letters\" or \"Dutch letters\"", doubtful),
		give("!a king's in English, but a knight's in Russian", "1. e4 e5 2. Кe2"),
		give(dutch, "Dutch letters\n"+doubtful, "dutch letters: d4 d5 Pc3", "\"Dutch letters\" [Event \"x\"] "+doubtful,
			"Ann v Bo, Dutch letters "+doubtful),
		give("1. d4 d5 2. c3", "English letters "+doubtful),
		give("1. e4 e5 2. Ke2", "French letters e4 e5 Re2"),
		give(dutch+" ~as Dutch", "Dutch letters https://lichess.org/analysis/pgn/d4_d5_Pc3"),
		give(dutch+" | <reti> | "+dutch+" ~as Dutch", "Dutch letters\n"+doubtful+"\n<reti>\n"+doubtful),
		give("<reti> | "+dutch, "<reti>\nDutch letters\n"+doubtful),
	)
}

// complaint gives an error's words with quotation marks for its backticks, so that a test's raw strings can hold them.
func complaint(err error) string { return strings.ReplaceAll(err.Error(), "`", `"`) }
