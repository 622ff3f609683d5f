package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// describeBuild names the version. If the release script set none, it uses the one that the Go tool recorded, which names the commit.
func describeBuild(version string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, info.Main.Version)
	}
	return fmt.Sprintf("boardsight %s, built with %s for %s/%s", cmp.Or(version, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
