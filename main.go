// Boardsight is a Discord bot that teaches board vision to chess clubs. Given a
// command, it answers in the terminal instead; see boardsight --help.
package main

import (
	"os"

	"boardsight/internal/cli"
)

// version is set by the release script.
var version string

func main() { os.Exit(cli.Main(version, os.Args[1:])) }
