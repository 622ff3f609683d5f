// Package memory fits the program to the memory that its host or container has.
package memory

import (
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"boardsight/internal/chess/engine"
)

const (
	mebibyte = 1 << 20
	// Least is what the largest searches need, with the built-in engine.
	Least = 256 * mebibyte
	// Stockfish 17 takes this much while it runs, and older versions about half.
	engineBytes = 260 * mebibyte
	// LeastForStockfish is a little under 512 MiB, since a system keeps some for itself.
	LeastForStockfish = 500 * mebibyte
	// The largest searches hold about 150 MiB, which the collector would otherwise let double.
	highestLimit = 200 * mebibyte
)

// A Plan is how the memory is to be used.
type Plan struct {
	// Available is 0 if the system does not say.
	Available uint64
	// Limit is where the collector starts to work harder. It is 0 if the host has set GOMEMLIMIT.
	Limit uint64
	// Engine takes the place of the setting ENGINE. It differs from the host's only if TooLittleForStockfish is set.
	Engine                string
	TooLittleForStockfish bool
}

// Choose makes a plan for this host, given its setting ENGINE.
func Choose(engineSetting string) Plan {
	plan := choose(available(), engineSetting)
	if os.Getenv("GOMEMLIMIT") != "" {
		plan.Limit = 0
	}
	return plan
}

// Apply sets the collector's limit.
func (p Plan) Apply() {
	if p.Limit > 0 {
		debug.SetMemoryLimit(int64(p.Limit))
	}
}

// available is the lesser of the machine's memory and any limit on this container or service.
func available() (least uint64) {
	for _, provider := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup} {
		if bytes, err := provider(); err == nil && (least == 0 || bytes < least) {
			least = bytes
		}
	}
	return least
}

func choose(available uint64, engineSetting string) Plan {
	plan := Plan{Available: available, Limit: highestLimit, Engine: engineSetting}
	switch {
	case available == 0:
		return plan
	case available < LeastForStockfish && engineSetting == "":
		plan.Engine, plan.TooLittleForStockfish = engine.BuiltinName, true
	case available >= LeastForStockfish && engineSetting != engine.BuiltinName:
		available -= engineBytes
	}
	// The rest is for the program's code and for SQLite, which the collector does not count.
	plan.Limit = min(available/10*7, highestLimit)
	return plan
}
