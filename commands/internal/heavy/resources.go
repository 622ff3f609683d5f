package heavy

import "boardsight/internal/fair"

// A job that holds several of these takes them in this order.
var (
	// LargeFile is held while a large file is fetched and read. A queue of fetched files would fill the memory.
	LargeFile = fair.Resource{Name: "a large file", Places: 1}
	// Memory is held by work that may need most of the memory. A hard search for a route takes about 150 MiB.
	Memory = fair.Resource{Name: "much memory", Places: 1}
	// Program is held while the engine's program is used. Its answers depend on the searches before them, so two
	// reviews cannot take turns with it.
	Program = fair.Resource{Name: "the engine's program", Places: 1}
	// Builtin is held during a review by the built-in search, whose tables take under 2 MiB.
	Builtin = fair.Resource{Name: "the built-in search", Places: 8}
)
