package main

import (
	"bytes"
	"image/png"
	"testing"
)

// A ratio means something only if both sides do the same work.

func TestThePeersGiveTheSameAnswers(t *testing.T) {
	for n := range 3 {
		if f := newField(n, 1000, 20_000); f.queen() != f.queenByWalking() {
			t.Errorf("queen %d: %d against %d", n, f.queen(), f.queenByWalking())
		}
		for _, obstacles := range []int{421_442, 3_000_000} {
			if f := newField(n, 2000, obstacles); f.knight() != f.knightByFlooding() {
				t.Errorf("knight %d among %d: %d against %d", n, obstacles, f.knight(), f.knightByFlooding())
			}
		}
	}
}

func TestThePeerDrawsTheSamePicture(t *testing.T) {
	peer := newPainter()
	for n := range 6 {
		q := newQuestion(n)
		ours, theirs := must(png.Decode(bytes.NewReader(picture(q.line())))), must(png.Decode(bytes.NewReader(peer.picture(q))))
		different := 0
		for y := range 720 {
			for x := range 720 {
				a, _, _, _ := ours.At(x, y).RGBA()
				b, _, _, _ := theirs.At(x, y).RGBA()
				if max(a, b)-min(a, b) > 0x4000 {
					different++
				}
			}
		}
		if different > 720*720/200 {
			t.Errorf("%s: %d pixels differ", q.line(), different)
		}
	}
}
