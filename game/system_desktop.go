//go:build !js

package game

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"scrapsiege/game/internal/input"
)

// system is the desktop, which grants the mouse and fullscreen whenever it is asked.
type system struct{}

func newSystem() *system { return new(system) }

func (*system) captured() bool   { return ebiten.CursorMode() == ebiten.CursorModeCaptured }
func (*system) fullscreen() bool { return ebiten.IsFullscreen() }
func (*system) mayAsk() bool     { return true }
func (*system) capture()         { ebiten.SetCursorMode(ebiten.CursorModeCaptured) }

func (*system) readWheel(wheel *input.Scroller) {
	_, turned := ebiten.Wheel()
	wheel.Turn(input.DesktopNotches(runtime.GOOS, turned))
}

// learntKeyName has nothing to add to what Ebitengine knows.
func learntKeyName(string) string { return "" }
