package doctor

import (
	"github.com/dustin/go-humanize"

	"boardsight/internal/chess/engine"
	"boardsight/internal/memory"
)

func checkMemory(r *report, plan memory.Plan) {
	limit := "GOMEMLIMIT sets the bot's limit."
	if plan.Limit > 0 {
		limit = "The bot aims to stay under " + humanize.IBytes(plan.Limit) + "."
	}
	has, forStockfish := humanize.IBytes(plan.Available), humanize.IBytes(memory.LeastForStockfish)
	switch {
	case plan.Available == 0:
		r.add(warning, "memory", "this system does not say how much it has. %s", limit)
	case plan.Available < memory.Least:
		r.add(warning, "memory", "there is %s, and the largest searches need %s. %s", has, humanize.IBytes(memory.Least), limit)
	case plan.TooLittleForStockfish:
		r.add(passed, "memory", "there is %s. %s Stockfish needs %s, so the built-in search reviews games.", has, limit, forStockfish)
	case plan.Available < memory.LeastForStockfish && plan.Engine != engine.BuiltinName:
		r.add(warning, "memory", "there is %s, and with Stockfish the bot needs %s. Leave ENGINE empty to do without it. %s", has, forStockfish, limit)
	default:
		r.add(passed, "memory", "there is %s. %s", has, limit)
	}
}
