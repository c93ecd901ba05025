//go:build !js

package game

import (
	"bytes"
	"cmp"
	_ "embed"
	"image"
	"image/png"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"scrapsiege/game/internal/screens"
	"scrapsiege/internal/terminal"
)

const inBrowser = false

// watchForClosing saves the game and ends it on Ctrl+C, a request to end, or the loss of its terminal. Windows
// sends a game none of these when it shuts down. It does not wait for a frame, since the display may be going too.
func watchForClosing(w *window) {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-stop
		w.busy.Lock()
		defer w.busy.Unlock()
		_, err := w.app.Close()
		w.fatal = cmp.Or(err, ebiten.Termination)
	}()
}

// startMission goes to the cockpit of the mission that the command line names.
func startMission(app *screens.App, id string) error { return app.Launch(id) }

// storageAtRisk is false, since nothing clears a folder unasked.
func storageAtRisk() bool { return false }

// newLinks returns none, since a window has no address.
func newLinks() screens.Links { return nil }

// beginFrame has nothing to do where sound has a thread of its own.
func beginFrame() {}

// replaceProcess runs this program again in place of this one, or where the system cannot, waits for it.
func replaceProcess(program string, env []string) error {
	if runtime.GOOS != "windows" {
		return syscall.Exec(program, os.Args, env)
	}
	again := exec.Command(program, os.Args[1:]...)
	again.Env, again.Stdout, again.Stderr = env, os.Stdout, os.Stderr
	return again.Run()
}

//go:embed icon.png
var icon []byte

func setIcon() {
	if picture, err := png.Decode(bytes.NewReader(icon)); err == nil {
		ebiten.SetWindowIcon([]image.Image{picture})
	}
}

// announce says where the player is, for a program that drives the window.
func announce(place screens.Place) {
	if os.Getenv("SCRAPSIEGE_TRACE") != "" {
		_ = terminal.To(os.Stdout).Line(place.Screen + ": " + place.Item) // a trace is not worth stopping for
	}
}
