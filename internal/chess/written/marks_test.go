package written

import "testing"

func TestTheAuthorsMarksCount(t *testing.T) {
	check(t, map[string]string{
		tagged(ladder) + "1. Ra7 (1. Rb7! {Too.} Kg8 2. Ra8# {Mate.}) (1. Kf2!?) Kg8 2. Rb8#": `> a1a7 h8g8 b1b8 (b1b7 h8g8 a1a8); "" ["" "" "" ""] [{0 b1b7 Too.}]`,

		tagged(ladder) + "1. Ra7 (1. Kf2 (1. Rb7 $3 Kg8)) Kg8 2. Rb8#":                  "> a1a7 h8g8 b1b8 (b1b7);",
		tagged(ladder) + "1. Ra7 Kg8 (1... Kg8! 2. Kf2) 2. Rb8# (2. Rbb7! Kf8 3. Ra8#)": "> a1a7 h8g8 b1b8 (a1a7 h8g8 b1b7 g8f8 a7a8);",
		tagged(ladder) + "1. Ra7 (1. Rb7! Kg8 2. Kf2? (2. Ra8#) (2. Raa7!))":            "> a1a7 (b1b7 h8g8 a1a7);",
		tagged(ladder) + "1. Ra7 (1. Rb7! Kg8 2. Ra8# (2. Raa7!))":                      "> a1a7 (b1b7 h8g8 a1a8) (b1b7 h8g8 a1a7);",

		tagged(fork) + "1. h3?? {The game.} (1. Ne5+! Ke6 2. Nxc6) 1... Qc2 0-1": `> f3e5 f7e6 e5c6; "" ["" "" "" ""] [{0 h2h3 The game.}]`,
		tagged(fork) + "1. h3? (1. g3?) (1. Ne5+ Ke6 2. Nxc6) 1... Qc2":          "> f3e5 f7e6 e5c6;",
		tagged(fork) + "1. Ne5+ Ke6 2. h3? (2. Nxc6) Kxe5 3. Re1+":               "> f3e5 f7e6 e5c6;",
		tagged(fork) + "1. Ne5+ Ke6 2. h3?":                                      "> f3e5;",
		tagged(fork) + "1. h3? Qc2":                                              "1. h3, is marked as a mistake",

		tagged(beforeFork) + "1... Qc6?? (1... Qc2) 2. Ne5+ Ke6 3. Nxc6":   "c8c6 > f3e5 f7e6 e5c6;",
		tagged(beforeFork) + "1... Qc6?? (1... Qc2!) 2. Ne5+! Ke6 3. Nxc6": "cannot tell which side",
	})
}

func TestATrainingMarkAsksTheQuestion(t *testing.T) {
	const opening = "1. e4 e5 2. Bc4 Nc6 3. Qh5 "
	check(t, map[string]string{
		opening + `{Old.} Nf6 {Oops. [%tqu "En","Finish it,` + "\n" + `now","Hint","","h5f7","",10]} 4. Qxf7#`: `g8f6 > h5f7; "" ["Oops. Finish it, now" ""]`,

		opening + `Nf6 4. Qxf7# {[%tqu "Mate?","","",h5f7,"",10]}`:                            `g8f6 > h5f7; "" ["Mate?" ""]`,
		opening + `Nf6 {[%tqu "En","","","","h5f7","",10,"c4f7","",2]} 4. d3 Nxh5`:            "g8f6 > h5f7;",
		opening + `{[%tqu "En","","","","g7g6","",5,"d8e7","",5]} g6 4. Qf3 Nf6 5. Ne2`:       "d1h5 > g7g6 (d8e7);",
		opening + `{[%tqu]} g6 4. Qf3 {[%tqu "En","Again"]} Nf6 5. Ne2 Bg7`:                   `d1h5 > g7g6 h5f3 g8f6; "" ["" "" "Again" ""]`,
		opening + `{[%tqu "En","","","","a1a8","",5]} g6`:                                     "asks for `a1a8`",
		tagged(ladder) + `{[%tqu "De","Matt in zwei","","","a1a7","",10]} 1. Ra7 Kg8 2. Rb8#`: `> a1a7 h8g8 b1b8; "" ["Matt in zwei"`,
		tagged(ladder) + `{[%tqu "En","Cut him off","","","a1a7","",10]} *`:                   `> a1a7; "" ["Cut him off" ""]`,
		tagged(ladder) + `{[%tqu "En","Cut him off"]} *`:                                      `>; "" ["Cut him off"]`,
	})
}
