package keypad

import (
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// AnySquare returns a keypad on which any square takes two taps: its letter, and then its number. file is the letter that
// has been tapped, from 1 for a, or else 0.
func AnySquare(file int, lineOfFile func(file int) string, keysOf func(solver.Square) []Key) Pad {
	pad := Pad{Prompt: msg.KeypadTapFile()}
	for n := 1; n <= 8; n++ {
		if file == 0 {
			pad.Keys = append(pad.Keys, Key{Label: say.Text(string(rune('a' + n - 1))), Line: lineOfFile(n)})
		} else {
			pad.Prompt, pad.Keys = msg.KeypadTapRank(), append(pad.Keys, keysOf(solver.Square{File: file, Rank: n})...)
		}
	}
	return pad
}
