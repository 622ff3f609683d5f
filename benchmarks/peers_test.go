package main

import (
	"bytes"
	"image/png"
	"slices"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"boardsight/internal/chess/rules"
)

// A ratio means something only if both sides do the same work.

func TestThePeersGiveTheSameAnswers(t *testing.T) {
	for n := range 3 {
		if f := newField(n, 1000, 20_000); f.queen() != f.queenByWalking() {
			t.Errorf("queen %d: %d against %d", n, f.queen(), f.queenByWalking())
		}
		if line := typedField(n).queenLine(); countTitle(line) != message.NewPrinter(language.English).Sprintf("The queen can reach %d squares", countPlainly(line)) {
			t.Errorf("typed queen %d: %s against %d", n, countTitle(line), countPlainly(line))
		}
		for _, obstacles := range []int{421_442, 3_000_000} {
			if f := newField(n, 2000, obstacles); f.knight() != f.knightByFlooding() {
				t.Errorf("knight %d among %d: %d against %d", n, obstacles, f.knight(), f.knightByFlooding())
			}
		}
	}
}

func TestThePeerReadsTheSameGames(t *testing.T) {
	file := fileOfGames(0)
	if ours, theirs := replay(file), replayWithScanner(file); len(ours) != 20 || !slices.Equal(ours, theirs) {
		t.Errorf("the games end in\n%v, against\n%v", ours, theirs)
	}
}

func TestThePeerCountsTheSameLines(t *testing.T) {
	if ours, theirs := perft(must(rules.ParseFEN(kiwipete)), 3), perftByPeer(peerPosition(kiwipete), 3); ours != theirs {
		t.Errorf("%d against %d", ours, theirs)
	}
}

func TestThePeerDrawsTheSamePicture(t *testing.T) {
	peer := newPainter()
	for n := range 6 {
		q, p := newQuestion(n), realPosition(4*n)
		for line, theirs := range map[string][]byte{q.line(): peer.picture(q), "position " + p.FEN(): peer.position(p.Pieces())} {
			if different := differentPixels(picture(line), theirs); different > 720*720/200 {
				t.Errorf("%s: %d pixels differ", line, different)
			}
		}
	}
}

func differentPixels(one, other []byte) (different int) {
	ours, theirs := must(png.Decode(bytes.NewReader(one))), must(png.Decode(bytes.NewReader(other)))
	for y := range 720 {
		for x := range 720 {
			a, _, _, _ := ours.At(x, y).RGBA()
			b, _, _, _ := theirs.At(x, y).RGBA()
			if max(a, b)-min(a, b) > 0x4000 {
				different++
			}
		}
	}
	return different
}
