// Scrapsiege is a first-person walking-tank simulator. Run it with --help for its commands.
package main

import (
	"os"

	"scrapsiege/game"
)

func main() { os.Exit(game.Main(os.Args[1:])) }
