package game

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"scrapsiege/game/internal/display"
	"scrapsiege/game/internal/screens"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/terminal"
	"scrapsiege/render"
)

// window shows the game's frames, and hands it the devices.
type window struct {
	app        *screens.App
	arrivals   chan screens.File // to be imported
	devices    devices
	granted    screens.Wants // as of the last step
	fullscreen display.Fullscreen
	busy       sync.Mutex // held while the app steps or draws

	played, crashedAt time.Duration
	told              string // of the last crash
	fatal             error  // ends the game at its next frame

	frame   render.Frame
	pixels  []byte
	picture *ebiten.Image
	size    image.Point   // in the monitor's pixels
	place   screens.Place // the last that was announced
}

var errNoDisplay = errors.New("there is no display to open a window on; commands such as sim and shot run without one")

func newWindow(app *screens.App, arrivals chan screens.File) *window {
	return &window{
		app: app, arrivals: arrivals, devices: devices{system: newSystem(), controllers: controllers{}},
		pixels: make([]byte, 4*render.Width*render.Height), picture: ebiten.NewImage(render.Width, render.Height),
	}
}

func (w *window) run(withSound bool) error {
	if ebiten.Monitor() == nil {
		return errNoDisplay
	}
	ebiten.SetWindowTitle("Scrapsiege")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	size := display.FirstSize(image.Pt(ebiten.Monitor().Size()))
	ebiten.SetWindowSizeLimits(min(display.Smallest.X, size.X), min(display.Smallest.Y, size.Y), -1, -1)
	ebiten.SetWindowSize(size.X, size.Y)
	// The game keeps its own time, so that it can draw between updates at any display rate.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowClosingHandled(true)
	setIcon()
	w.app.Input.KeyName = new(keyNames).lookUp
	watchForClosing(w)
	if withSound {
		speaker, err := openSpeaker(w.app.Sound())
		if err != nil {
			return err
		}
		defer runtime.KeepAlive(speaker)
	}
	return ebiten.RunGame(w)
}

// survive turns a panic in the game into a report and a return to the title. If that panics too, it gives up.
func (w *window) survive() {
	const tooSoon = time.Second
	cause := recover()
	switch {
	case cause == nil:
	case w.told != "" && w.played-w.crashedAt < tooSoon:
		w.fatal = errors.New(w.told)
	default:
		w.told, w.crashedAt = w.app.Crashed(fmt.Sprint(cause), debug.Stack()), w.played
		_ = terminal.To(os.Stderr).Line(w.told) // the window tells it too
	}
}

func (w *window) Update() error {
	beginFrame()
	w.busy.Lock()
	defer w.busy.Unlock()
	defer w.survive()
	if w.fatal != nil {
		return w.fatal
	}
	if ebiten.IsWindowBeingClosed() {
		w.app.AskToQuit()
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go receiveDropped(dropped, w.arrivals)
	}
	select {
	case file := <-w.arrivals:
		w.app.Receive(file)
	default:
	}
	snapshot := w.devices.read(w.size, w.box(), w.app.Input.Bindings)
	w.played += snapshot.Elapsed
	w.app.Step(snapshot)
	wants := w.app.Wants()
	if wants.Quit {
		return ebiten.Termination
	}
	// The mouse comes first, since going fullscreen uses up a browser's gesture.
	if wants.Capture && !snapshot.Captured {
		w.devices.system.capture()
	} else if !wants.Capture && w.granted.Capture {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
	w.matchFullscreen(wants.Fullscreen, snapshot.Elapsed)
	w.granted = wants
	if place := w.app.Place(); place != w.place {
		w.place = place
		announce(place)
	}
	return nil
}

func (w *window) matchFullscreen(wanted bool, elapsed time.Duration) {
	actual := w.devices.system.fullscreen()
	switch w.fullscreen.Step(wanted, actual, wanted && !actual && w.devices.system.mayAsk(), elapsed) {
	case display.Enter, display.Leave:
		ebiten.SetFullscreen(wanted)
	case display.Follow:
		w.app.SetFullscreen(actual)
	case display.Stay:
	}
}

func (w *window) box() image.Rectangle { return ui.PictureBox(w.size, w.granted.SquarePixels) }

// Draw makes the picture, and leaves showing it to DrawFinalScreen. Going by way of
// the offscreen would fill the window twice, which tells where there is no graphics card.
func (w *window) Draw(offscreen *ebiten.Image) {
	w.busy.Lock()
	defer w.busy.Unlock()
	defer w.survive()
	w.app.Draw(&w.frame)
	w.frame.RGBA(w.pixels)
	w.picture.WritePixels(w.pixels)
	offscreen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear() // Ebitengine shows no frame that leaves it untouched
}

func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	// This filter keeps pixels sharp and even at any scale, blending only the one that straddles an edge.
	options, box := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}, w.box()
	options.GeoM.Scale(float64(box.Dx())/render.Width, float64(box.Dy())/render.Height)
	options.GeoM.Translate(float64(box.Min.X), float64(box.Min.Y))
	screen.DrawImage(w.picture, &options)
}

// Layout takes every pixel that the monitor has, so that nothing is scaled twice.
func (w *window) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(max(int(float64(width)*scale+.5), 1), max(int(float64(height)*scale+.5), 1))
	return w.size.X, w.size.Y
}
