//go:build !js

package game

import (
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	canQuit    = true
	wheelNotch = 1
)

func captured() bool { return ebiten.CursorMode() == ebiten.CursorModeCaptured }

// announce names the screen that has opened, for a program that drives the window.
func announce(screen string) {
	if os.Getenv("SCRAPSIEGE_TRACE") != "" {
		fmt.Println("screen:", screen)
	}
}
