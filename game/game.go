// Package game is the program: its command line, and the window that it plays in.
// It is the only package that knows of Ebitengine.
package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"scrapsiege/game/internal/cli"
	"scrapsiege/game/internal/screens"
	"scrapsiege/saves"
)

// Main carries out a command line, and returns the exit code.
func Main(args []string) int {
	delayFirstCollection()
	return run(args, systemAlert())
}

// run carries out a command line. If it fails, and alert is not nil, that shows why in place of standard error.
func run(args []string, alert func(message string)) int {
	program := cli.Program{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: version(), Play: play}
	if alert == nil {
		return program.Run(args)
	}
	var said strings.Builder
	program.Err = &said
	code := program.Run(args)
	if code != 0 {
		alert(strings.TrimSpace(said.String()))
	}
	return code
}

// delayFirstCollection lets the heap grow to about 64 MB, which it soon would anyway, before garbage is
// collected as usual. In a browser, collecting at every doubling on the way takes a fifth of the start.
func delayFirstCollection() {
	const percent = 1600 // of the 4 MB at which the first collection usually comes
	type garbage [64]byte
	runtime.AddCleanup(new(garbage), func(usual int) { debug.SetGCPercent(usual) }, debug.SetGCPercent(percent))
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
	arrivals, relaunch := make(chan screens.File), os.Getenv(relaunchVariable)
	host := screens.Host{Store: saves.Open(session.Home), Exchange: newExchange(session.Home, arrivals), Version: version(), CanQuit: !inBrowser, InBrowser: inBrowser, Seed: rand.Uint64}
	host.StorageAtRisk, host.Links = storageAtRisk, newLinks()
	switch {
	case relaunch != "":
		host.Silence = "There is no sound device, or it went away. Plug one in and start the game again to hear it."
	case session.Mute:
		host.Silence = "The game was started with --mute."
	}
	app := screens.New(session.Library, host)
	switch {
	case relaunch == toContinue:
		app.Continue()
	case relaunch == toTitle:
	case session.Replay != nil:
		app.Watch(session.Replay)
	case session.War != "":
		app.SetUpWar(session.War)
	case session.Mission != "":
		if err := startMission(app, session.Mission); err != nil {
			return err
		}
	}
	w := newWindow(app, arrivals)
	err := w.run(host.Silence == "")
	if isSpeakerError(err) && host.Silence == "" {
		return relaunchSilently(w)
	}
	return err
}

// relaunchVariable tells a game that it has been started again for want of a sound device, and where to pick up.
// With no sound device Ebitengine closes the window, and cannot open another in that process.
const relaunchVariable = "SCRAPSIEGE_RELAUNCH"

const (
	asBefore   = "start"
	toTitle    = "title"
	toContinue = "continue"
)

// relaunchSilently goes on in a new process, since Ebitengine closes the window for good when
// sound fails. That process never opens the speaker, so it cannot end the same way.
func relaunchSilently(w *window) error {
	const atOnce = time.Second
	pickUp := asBefore
	if w.played > atOnce {
		continuable, err := w.app.Close()
		if err != nil {
			return fmt.Errorf("the sound device went away, and %w", err)
		}
		pickUp = toTitle
		if continuable {
			pickUp = toContinue
		}
	}
	program, err := os.Executable()
	if err == nil {
		err = replaceProcess(program, append(os.Environ(), relaunchVariable+"="+pickUp))
	}
	if err != nil {
		return fmt.Errorf("there is no sound device, and going on without one failed (try --mute): %w", err)
	}
	return nil
}
