package game

import (
	"strings"
	"testing"
)

const placement = "4k3/8/2n5/3q4/8/8/5PPP/6K1"

var typedFENs = map[string]string{
	"@": "w", "@ b": "b", "@/ B": "b", "@ b KQkq e4 0 0": "b", "@ w - -": "w", "@ KQ - 3 9": "w", "@ b 0 1": "b", `"@ b - - 0 1"`: "b",
	`[FEN "@ b - - 0 1"]`: "b", `[Event "Club"] [SetUp "1"] [FEN "@ b - - 0 1"] *`: "b", `@ b - - bm Qd1+; id "mate: 1";`: "b", "@ b - - 0 1;": "b",
	"https://lichess.org/analysis/standard/@_b_-_-_0_1?color=black#3": "b", "lichess.org/editor/@%20b": "b", "<https://lichess.org/editor?fen=@_b>": "b",
	"https://www.chess.com/analysis?fen=" + strings.ReplaceAll(placement, "/", "%2F") + "+b+-+-+0+1&flip=true": "b",

	"https://lichess.org/q7ZvsdUF": "holds no position", "https://www.chess.com/game/live/123": "holds no position",
	"8/8/8": "8 ranks", "@1": "rank 1", "x@": "rank 8", "@ d4": "not part of a FEN", "@ w KQkq e5": "not part of a FEN", "@ w - - 0 1 d4": "not part of a FEN",
	"@ w - - 0 1 safe": "not part of a FEN", `[FEN "@ w - - 0 1"] 1. h3`: "do not play through", "1. e4 e5": "is a game",
}

func TestFENsAsPeoplePasteThem(t *testing.T) {
	for typed, want := range typedFENs {
		got, err := ParseFEN(strings.ReplaceAll(typed, "@", placement))
		if len(want) == 1 && (err != nil || got.String() != placement+" "+want) || len(want) > 1 && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
}
