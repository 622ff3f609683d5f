// Package pieces holds /queen, /knight and the other pieces' commands: where one
// piece can go, on a board of any size.
package pieces

import (
	"boardsight/commands/internal/saved"
	"boardsight/internal/fair"
)

// Commands holds what the pieces' commands need.
type Commands struct {
	Heavy *fair.Queue
	Saved *saved.Lines
}
