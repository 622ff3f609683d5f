package heavy

import "boardsight/internal/fair"

// A job that holds several of these takes them in this order.
var (
	// LargeFile is for fetching and reading one. A queue of fetched files would fill the memory.
	LargeFile = fair.Resource{Name: "a large file", Places: 1}
	// Memory is for work that may need most of it. A hard search for a route takes about 150 MiB.
	Memory = fair.Resource{Name: "much memory", Places: 1}
	// Program is the engine's. Its answers depend on the searches before them, so two reviews cannot take turns with it.
	Program = fair.Resource{Name: "the engine's program", Places: 1}
	// Builtin is for a review by the built-in search, whose tables take under 2 MiB.
	Builtin = fair.Resource{Name: "the built-in search", Places: 8}
)
