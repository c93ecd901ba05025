// Package game is the program: its command line, and the window that it plays in.
// It is the only package that knows of Ebitengine.
package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"scrapsiege/game/internal/cli"
	"scrapsiege/game/internal/screens"
	"scrapsiege/saves"
)

// Main carries out a command line, and returns the exit code.
func Main(args []string) int {
	return cli.Program{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: version(), Play: play}.Run(args)
}

// release is set by the linker for a packaged build.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("dev-%.7s", setting.Value)
			}
		}
	}
	return "dev"
}

func play(session cli.Session) error {
	arrivals := make(chan screens.File)
	app := screens.New(session.Library, screens.Host{
		Store: saves.Open(session.Home), Exchange: newExchange(session.Home, arrivals), Version: version(), CanQuit: canQuit, Seed: rand.Uint64,
	})
	if session.Mission != "" {
		if err := app.Launch(session.Mission); err != nil {
			return err
		}
	}
	if session.Replay != nil {
		app.Watch(session.Replay)
	}
	return runWindow(app, arrivals)
}
